package dev.sandtable.sample;

import dev.sandtable.api.Api;
import dev.sandtable.api.Order;
import dev.sandtable.api.Rules;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.game.Cue;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Block;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.level.MissionJson;
import dev.sandtable.level.Player;
import dev.sandtable.level.Trigger;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchView;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets out a flat level, and plays the sample's rules on it. What is placed after the first look at the match is too late. */
final class Board {
    static final Project SAMPLE = Project.open(Installation.sample());
    static final Catalog TYPES = SAMPLE.readCatalog();
    static final GameModule CODE = GameCode.of(SAMPLE);

    private final List<Entity> entities = new ArrayList<>();
    private final List<Player> players = new ArrayList<>(List.of(Player.numbered(1), Player.numbered(2)));
    private Mission mission = Mission.EMPTY;
    private final Catalog types;
    private final GameModule code;
    private @Nullable Match match;

    Board() {
        this(TYPES, CODE);
    }

    Board(Catalog types, GameModule code) {
        this.types = types;
        this.code = code;
    }

    long place(String type, int player, double x, double z) {
        return place(type, player, x, z, "{}");
    }

    long place(String type, int player, double x, double z, String components) {
        var id = new EntityId(entities.size() + 1);
        entities.add(new Entity(id, type, "", player, x, z, 0, 1, 0, Fields.of("game", Json.parse(components))));
        return id.value();
    }

    void player(int number, int team, Player.Control control, int gold, int crystal) {
        String stock =
                "{\"stock\":{\"amounts\":[{\"resource\":\"gold\",\"amount\":%d},{\"resource\":\"crystal\",\"amount\":%d}]}}"
                        .formatted(gold, crystal);
        if (number > players.size()) {
            players.add(Player.numbered(number));
        }
        Player usual = Player.numbered(number);
        players.set(
                number - 1,
                new Player(usual.name(), usual.colour(), team, control, Fields.of("game", Json.parse(stock))));
    }

    /** Its statements are JSON with single quotes. */
    void trigger(String event, String... actions) {
        var id = new EntityId(1000 + mission.triggers().size());
        List<Block> blocks = new ArrayList<>();
        for (String written :
                Stream.concat(Stream.of(event), Stream.of(actions)).toList()) {
            blocks.add(MissionJson.block(
                    ((Fields) Json.parse(written.replace('\'', '"'))).with("id", id.derived(blocks.size()))));
        }
        mission = mission.with(Trigger.of(id, id.toString())
                .withBlocks(blocks.subList(0, 1), List.of(), blocks.subList(1, blocks.size())));
    }

    void fund(int gold, int crystal) {
        player(1, 1, Player.Control.HUMAN, gold, crystal);
    }

    Match match() {
        if (match == null) {
            Level level = Level.flat(96, "grass")
                    .withPlayers(players)
                    .withEntities(Entities.EMPTY.with(entities))
                    .withMission(mission);
            match = new Match(level, types, code, 1);
            match.step(1);
        }
        return match;
    }

    void play(double seconds) {
        match().step(Api.ticks(seconds));
    }

    Type type(String name) {
        return match().world().type(name);
    }

    Unit unit(long id) {
        return match().world().unit(id).orElseThrow();
    }

    List<Unit> all(String type) {
        return match().world().units().stream()
                .filter(unit -> unit.type().name().equals(type))
                .toList();
    }

    dev.sandtable.api.Player.Outcome outcome(int player) {
        return match().world().player(player).outcome();
    }

    /** One of the sample's orders, whose classes only the module has. */
    Order order(String name, Object... fields) {
        return order(match().module(), name, fields);
    }

    static Order order(GameModule module, String name, Object[] fields) {
        try {
            Class<?> order =
                    module.make(Rules.class).getClass().getClassLoader().loadClass("skirmish.order." + name);
            return (Order) order.getConstructors()[0].newInstance(fields);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the sample has no such order: " + name, e);
        }
    }

    void give(int player, Order order, long... units) {
        match().submit(match().orderOf(player, units, order, false));
        match().step(2);
    }

    void queue(Order order, long... units) {
        match().submit(match().orderOf(1, units, order, true));
        match().step(2);
    }

    void build(String type, double x, double z, long... builders) {
        give(1, order("Build", type(type), new Vec(x, z)), builders);
    }

    void produce(String type, long... buildings) {
        give(1, order("Produce", type(type)), buildings);
    }

    void cast(String ability, double x, double z, long... casters) {
        give(1, order("Cast", type(ability), new Vec(x, z)), casters);
    }

    /** What player 1 has. It must have been funded, or have spent. */
    int stock(String resource) {
        return stock(1, resource);
    }

    int stock(int player, String resource) {
        return ((List<?>)
                        Objects.requireNonNull(match().playerComponents(player).get(List.of("stock", "amounts"))))
                .stream()
                        .map(Fields.class::cast)
                        .filter(amount -> resource.equals(amount.get("resource")))
                        .mapToInt(amount -> ((Number) Objects.requireNonNull(amount.get("amount"))).intValue())
                        .sum();
    }

    /** The latest lines, sounds or effects. */
    List<String> cues(Cue.Kind kind) {
        match().publish();
        try (MatchView view = match().views().acquire()) {
            return view.cues().stream()
                    .filter(cue -> cue.kind() == kind)
                    .map(Cue::text)
                    .toList();
        }
    }

    List<String> lines() {
        return cues(Cue.Kind.TEXT);
    }
}

package dev.sandtable.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.api.Component;
import dev.sandtable.api.Default;
import dev.sandtable.api.Event;
import dev.sandtable.api.Game;
import dev.sandtable.api.Holder;
import dev.sandtable.api.Order;
import dev.sandtable.api.Player;
import dev.sandtable.api.Range;
import dev.sandtable.api.Row;
import dev.sandtable.api.Rules;
import dev.sandtable.api.Stat;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.Compiled;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchView;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.match.SavedGame;
import dev.sandtable.sim.Battlefield;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game sees through the API. Rules that assert fail the test through the fault that they cause. */
class GameplayTest {
    private static Catalog types(String type, String fields) {
        return Battlefield.TYPES.with(TypeEntry.of(
                type, Battlefield.TYPES.entry(type).orElseThrow().fields().patched((Fields) Json.parse(fields))));
    }

    private static Match play(Battlefield field, Class<? extends Rules> rules, int ticks) {
        var match = new Match(field.level(), Battlefield.TYPES, Toys.module(rules), 1);
        match.step(ticks);
        return match;
    }

    static final class Stores implements Rules {
        enum Mood {
            CALM,
            VERY_CROSS
        }

        record Part(Type type, Optional<Vec> at) {}

        @Component
        record All(int a, long b, double c, boolean d, String e, Mood f, Unit g, Player h, Row i, List<Part> j) {}

        @Component
        record Fresh(
                @Default("7") int a,
                @Default("very-cross") Mood b,
                @Default("[1.5, 2]") Vec c,
                Optional<Unit> d,
                Unit e,
                Type f) {}

        static All all(Game game, Row row) {
            return new All(
                    -1,
                    Long.MAX_VALUE,
                    0.1,
                    true,
                    "Żółw 🐢",
                    Mood.VERY_CROSS,
                    game.units().getFirst(),
                    game.player(2),
                    row,
                    List.of(
                            new Part(game.type("ox"), Optional.empty()),
                            new Part(game.type("none"), Optional.of(new Vec(1, -2.5)))));
        }

        @Override
        public void start(Game game) {
            Row row = game.newRow();
            for (Holder holder : List.of(game, row, game.player(1), game.units().getFirst())) {
                game.set(holder, all(game, row));
            }
        }

        @Override
        public void tick(Game game) {
            Row row = game.rows(All.class).getFirst();
            for (Holder holder :
                    List.of(game, row, game.player(1), game.units(All.class).getFirst())) {
                assertThat(holder.get(All.class)).contains(all(game, row));
            }
            assertThat(game.player(2).has(All.class)).isFalse();
            Fresh fresh = game.getOrDefault(Fresh.class);
            assertThat(List.of(
                            fresh.a(),
                            fresh.b(),
                            fresh.c(),
                            fresh.d(),
                            fresh.e().isAlive(),
                            fresh.f().exists()))
                    .containsExactly(7, Mood.VERY_CROSS, new Vec(1.5, 2), Optional.empty(), false, false);
            // Garbage, so that the heap is compacted.
            game.set(
                    game.player(2),
                    new Fresh(
                            1,
                            Mood.CALM,
                            new Vec(game.random(), 0),
                            Optional.empty(),
                            fresh.e(),
                            game.type("x".repeat(game.tick() % 90))));
        }
    }

    @Test
    void everyKindOfFieldSurvivesCompactingARewindAndASave(@TempDir Path folder) {
        var field = new Battlefield(32);
        long ox = field.place("ox", 1, 5, 5);
        Match match = play(field, Stores.class, 700);
        String end = match.checksum();
        match.seek(310);
        SavedGame.write(folder.resolve("a.save"), match, "Before the storm");
        match.seek(700);
        assertThat(match.checksum()).isEqualTo(end);

        SavedGame saved = SavedGame.read(folder.resolve("a.save"));
        assertThat(List.of(saved.label(), saved.tick())).containsExactly("Before the storm", 310);
        Match resumed = saved.resume(match.module(), match.catalog());
        resumed.step(390);
        assertThat(resumed.checksum()).isEqualTo(end);
        assertThat(resumed.components(ox).get(List.of("all", "j")).toString())
                .isEqualTo("[{\"type\":\"ox\",\"at\":null}, {\"type\":\"none\",\"at\":[1,-2.5]}]");
    }

    static final class Inherits implements Rules {
        @Component
        record Purse(@Range(min = 0, max = 99) int gold, int wood) {}

        @Override
        public void tick(Game game) {}
    }

    @Test
    void aPlacedEntityOverridesItsTypeFieldByFieldAndABadValueIsNamed() {
        var field = new Battlefield(32);
        long plain = field.place("ox", 1, 5, 5);
        var rich = new Entity(new EntityId(9), "ox", "", 1, 9, 9, 0, 1, 0, (Fields)
                Json.parse("{\"game\": {\"purse\": {\"gold\": 50}}}"));
        Level level = field.level().withEntities(field.level().entities().with(List.of(rich)));
        GameModule module = Toys.module(Inherits.class);
        var match = new Match(level, types("ox", "{\"game\": {\"purse\": {\"gold\": 1, \"wood\": 2}}}"), module, 1);
        assertThat(match.components(plain)).hasToString("{\"purse\":{\"gold\":1,\"wood\":2}}");
        assertThat(match.components(9)).hasToString("{\"purse\":{\"gold\":50,\"wood\":2}}");

        assertThatThrownBy(() -> new Match(level, types("ox", "{\"game\": {\"purse\": {\"gold\": 100}}}"), module, 1))
                .hasMessage("the type ox: \"game.purse.gold\" is 100. Give a number from 0 to 99.");
        assertThat(Components.faults(
                        module, match.catalog(), (Fields) Json.parse("{\"purse\": {\"glod\": 1}, \"pruse\": {}}")))
                .extracting(fault -> fault.in("", 0).fix())
                .containsExactly("Perhaps you meant \"gold\"", "Perhaps you meant \"purse\"");
    }

    static final class Chronicle implements Rules {
        record Summon(Type type, @Range(min = 1, max = 3) int count) implements Order {}

        @Component
        record Seen(List<String> lines) {}

        @Override
        public void tick(Game game) {
            var lines = new ArrayList<>(game.getOrDefault(Seen.class).lines());
            for (Event event : game.events(Event.class)) {
                if (event instanceof Event.Ordered ordered) {
                    lines.add(game.tick() + " " + ordered.order().getClass().getSimpleName() + " "
                            + ordered.units().size());
                    if (ordered.order() instanceof Summon summon) {
                        game.spawn(summon.type(), ordered.player(), new Vec(20, 20), 0);
                    }
                } else if (event instanceof Event.Spawned spawned) {
                    lines.add(game.tick() + " spawned " + spawned.unit().type());
                    game.hurt(spawned.unit(), 1000, game.units().getFirst());
                } else if (event instanceof Event.Hurt hurt) {
                    lines.add(game.tick() + " hurt " + hurt.damage());
                } else if (event instanceof Event.Died died) {
                    lines.add(game.tick() + " " + died.unit().type() + " killed by "
                            + died.killer().orElseThrow().type());
                    game.tell(game.player(1), "Alas");
                }
            }
            game.set(game, new Seen(lines));
        }
    }

    @Test
    void ordersAndWhatTheyCauseArriveInOrderAndReplayEvenAcrossASwap(@TempDir Path folder) {
        var field = new Battlefield(32);
        long[] both = {field.place("ox", 1, 5, 5), field.place("ox", 2, 28, 28)};
        Match match = play(field, Chronicle.class, 0);
        match.submit(match.orderOf(1, both, new Order.Move(new Vec(9, 9)), false));
        for (String words : List.of(
                "{\"summon\": {\"type\": \"worker\", \"count\": 9}}",
                "{\"nonsense\": {}}",
                "{",
                "{\"summon\": {\"type\": \"worker\", \"count\": 1}}")) {
            match.submit(dev.sandtable.sim.Order.game(1, new long[0], words));
        }
        match.step(1);
        Compiled same = match.module().compiled();
        match.swap(GameModule.load(same), match.catalog());
        assertThat(match.firstTick()).isZero();
        match.swap(GameModule.load(new Compiled(same.api(), "later", same.classes(), same.sources())), match.catalog());
        match.submit(dev.sandtable.sim.Order.game(2, both, "{\"summon\": {\"type\": \"none\", \"count\": 0}}"));
        match.step(40);
        match.publish();

        assertThat(match.playerComponents(0).get(List.of("seen", "lines")))
                .isEqualTo(List.of("1 Move 1", "1 Summon 0", "2 spawned worker", "3 hurt 40", "3 worker killed by ox"));
        try (MatchView view = match.views().acquire()) {
            assertThat(view.cues()).extracting(Cue::text).containsExactly("Alas");
        }
        ReplayFile.write(folder.resolve("r"), match.replay());
        Match again = Match.of(ReplayFile.read(folder.resolve("r")), match.module());
        again.step(40);
        assertThat(again.whyUnverifiable()).isEmpty();
        assertThat(again.divergedAt()).isEmpty();
        assertThat(again.checksum()).isEqualTo(match.checksum());
        assertThatThrownBy(() -> match.seek(0)).hasMessageContaining("recorded from tick 1");
    }

    static final class Boosts implements Rules {
        @Override
        public void start(Game game) {
            Unit hero = game.player(1).units().getFirst();
            game.setHealth(hero, 50);
            game.setBonus(hero, Stat.HEALTH, 100);
            game.setBonus(hero, Stat.DAMAGE, 88);
            game.setBonus(hero, Stat.SPEED, 1.5);
            game.setBuilt(game.player(2).units().getFirst(), 0.5);
        }

        @Override
        public void tick(Game game) {
            game.events(Event.Hurt.class)
                    .forEach(hurt -> assertThat(hurt.damage()).isEqualTo(100));
        }
    }

    @Test
    void bonusesCountInAFightAndAnUnfinishedTowerHoldsItsFire() {
        var field = new Battlefield(32);
        long hero = field.place("swordsman", 1, 10, 10);
        long tower = field.place("tower", 2, 16, 10);
        Match match = play(field, Boosts.class, 200);
        Unit unit = match.world().unit(hero).orElseThrow();
        assertThat(List.of(
                        (double) unit.health(),
                        unit.stat(Stat.HEALTH),
                        unit.stat(Stat.SPEED),
                        unit.type().stat(Stat.SPEED)))
                .containsExactly(100.0, 200.0, 4.5, 3.0);
        assertThat(match.world().unit(tower).orElseThrow().built()).isEqualTo(0.5);
        match.step(400);
        assertThat(match.world().unit(tower)).isEmpty();
    }

    @Test
    void newTypesReachARunningMatchWhoseUnitsKeepTheirShareOfHealthAndTheirOrders() {
        var field = new Battlefield(64).cliff(31, 0, 33, 50).withoutFog();
        long hero = field.place("swordsman", 1, 10, 10);
        long doomed = field.place("worker", 2, 60, 60);
        Match match = play(field, Boosts.class, 0);
        match.submit(match.orderOf(1, new long[] {hero}, new Order.Move(new Vec(50, 10)), false));
        match.step(60);
        Unit unit = match.world().unit(hero).orElseThrow();

        match.swap(
                match.module(),
                types("swordsman", "{\"health\": 300, \"radius\": 1.2}")
                        .without("worker")
                        .without("archer"));
        assertThat(unit.health()).isEqualTo(200);
        assertThat(match.world().unit(doomed)).isEmpty();
        match.step(1600);
        assertThat(unit.position().distanceTo(new Vec(50, 10))).isLessThan(1);
        Match again = Match.of(match.replay(), match.module());
        again.step(1600);
        assertThat(again.checksum()).isEqualTo(match.checksum());
    }

    @Test
    void aRenamedTypeKeepsItsUnitsInARunningMatchAndInALevelThatStillHasTheOldName() {
        var field = new Battlefield(32);
        long ox = field.place("ox", 1, 5, 5);
        Catalog renamed = Battlefield.TYPES.without("ox").with(TypeEntry.of("yak", (Fields)
                Json.parse("{\"kind\": \"unit\", \"formerly\": [\"ox\"]}")));
        Match running = play(field, Inherits.class, 1);
        running.swap(running.module(), renamed);
        for (Match match : List.of(running, new Match(field.level(), renamed, running.module(), 1))) {
            assertThat(match.world().unit(ox).orElseThrow().type())
                    .isEqualTo(match.world().type("ox"))
                    .hasToString("yak");
        }
    }

    static final class Meddles implements Rules {
        @Component
        record Mark(int at) {}

        @Override
        public void tick(Game game) {
            List<Unit> units = game.units();
            Unit unit = units.get(game.random(units.size()));
            var place = new Vec(game.random() * 70 - 3, game.random() * 70 - 3);
            Player player = game.player(game.random(3));
            switch (game.random(40)) {
                case 0 ->
                    game.remove(
                            units.size() > 20
                                    ? unit
                                    : game.spawn(game.type("ox"), player, place, 0)
                                            .orElseThrow());
                case 1, 2 ->
                    game.spawn(
                            game.type(List.of("archer", "catapult", "keep", "bird", "tower")
                                    .get(game.random(5))),
                            player,
                            place,
                            30);
                case 3 -> game.setOwner(unit, player);
                case 4 -> game.teleport(unit, place);
                case 5, 6 -> game.setBonus(unit, Stat.values()[game.random(Stat.values().length)], game.random(9) - 4);
                case 7 -> game.setBuilt(unit, game.random(3) / 2.0);
                case 8 -> game.act(unit, Game.Act.values()[game.random(3)], place);
                case 9 ->
                    game.order(unit.owner(), unit.owner().units(), new Order.AttackMove(place), game.random(2) == 0);
                case 10 -> game.direct(unit, new Order.Follow(units.getFirst()));
                case 11 ->
                    game.set(
                            unit,
                            new Mark(game.events(Event.class).size()
                                    + game.units(Mark.class).size()));
                default -> {}
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void whateverTheRulesDoARewindAndASavedStatePlayOnAlike(long seed, @TempDir Path folder) {
        var match = new Match(Battlefield.skirmish().level(), Battlefield.TYPES, Toys.module(Meddles.class), seed);
        match.step(1111);
        SavedGame.write(folder.resolve("s"), match, "");
        match.step(900);
        String end = match.checksum();
        match.seek(650);
        match.seek(2011);
        Match resumed = SavedGame.read(folder.resolve("s")).resume(match.module(), match.catalog());
        resumed.step(900);
        assertThat(List.of(match.checksum(), resumed.checksum())).containsOnly(end);
    }

    @Test
    void theWorldAnswersAboutRoomReachAndSight() {
        var field = new Battlefield(64).cliff(31, 0, 33, 64);
        long ox = field.place("ox", 1, 10, 10);
        long house = field.place("house", 2, 20, 10);
        var world = play(field, Inherits.class, 1).world();
        Unit unit = world.unit(ox).orElseThrow();
        Type type = world.type("house");
        assertThat(Stream.of(new Vec(10, 10), new Vec(22, 12), new Vec(24, 10), new Vec(30, 30), new Vec(1, 30))
                        .map(at -> world.fits(type, at, 0)))
                .containsExactly(true, false, true, false, false);
        assertThat(List.of(unit.canReach(new Vec(20, 10)), unit.canReach(new Vec(50, 10))))
                .containsExactly(true, false);
        assertThat(world.unitsNear(new Vec(16, 10), 6)).extracting(Unit::id).containsExactly(house, ox);
        assertThat(world.unitsNear(new Vec(16, 10), 2.1)).extracting(Unit::id).containsExactly(house);
        assertThat(unit.gapTo(world.unit(house).orElseThrow())).isCloseTo(7.55, within(0.01));
        assertThat(List.of(
                        unit.owner().hasExplored(new Vec(12, 12)), unit.owner().hasExplored(new Vec(12, 60))))
                .containsExactly(true, false);
        assertThat(world.type("pikeman").factorAgainst(world.type("horse"))).isEqualTo(3);
        assertThat(world).isNotInstanceOf(Game.class);
    }
}

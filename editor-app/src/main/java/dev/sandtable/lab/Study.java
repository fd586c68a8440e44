package dev.sandtable.lab;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.match.Replay;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import dev.sandtable.survey.MapReport;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that decides the lab's results, and the plan of matches that follows from it. Immutable. */
public final class Study {
    public static final int MOST_MATCHES = 100_000;

    /** What tells one study from another. */
    record Identity(int rules, String level, String data, String code, Settings settings) {}

    private final String name;
    private final Level level;
    private final Catalog catalog;
    private final GameModule module;
    private final Settings settings;
    private final List<Integer> starts;
    private final List<Sweep.Variant> variants;
    private @Nullable MapReport map;

    /** Throws {@link BadInput} for a level with no two sides, or settings that do not fit it. */
    public Study(String name, Level level, Catalog catalog, GameModule module, Settings settings) {
        this.name = name;
        this.level = level;
        this.catalog = catalog;
        this.module = module;
        this.settings = settings;
        starts = IntStream.rangeClosed(1, Player.MOST)
                .filter(player -> level.player(player).control() != Player.Control.CLOSED
                        && level.player(player).control() != Player.Control.NOBODY
                        && Entity.startOf(player, level.entities()).isPresent())
                .boxed()
                .toList();
        if (teams() < 2) {
            throw new BadInput(
                    "",
                    "the level \"" + name + "\" has no two starts that are enemies",
                    "Place start locations for players of different teams, whom a person or the computer plays");
        } else if (settings.ai().size() != 1 && settings.ai().size() != starts.size()) {
            throw new BadInput(
                    "",
                    settings.ai().size() + " strengths are given for " + starts.size() + " starts",
                    "Give one for all, or one for each");
        }
        variants = Sweep.variants(settings.sweep(), level, catalog);
    }

    public String name() {
        return name;
    }

    public Level level() {
        return level;
    }

    public Catalog catalog() {
        return catalog;
    }

    public GameModule module() {
        return module;
    }

    public Settings settings() {
        return settings;
    }

    /** Worked out when it is first asked for. */
    synchronized MapReport map() {
        if (map == null) {
            map = MapReport.of(level, catalog);
        }
        return map;
    }

    List<Integer> starts() {
        return starts;
    }

    int teams() {
        int[] teams = Scenario.teamsOf(level);
        return (int) starts.stream().map(start -> teams[start]).distinct().count();
    }

    /** Of the sweep; one empty value if there is none. */
    List<String> values() {
        return variants.stream().map(Sweep.Variant::value).toList();
    }

    /** Triggers name players by number, so under them each start keeps its own. */
    boolean renumbers() {
        return level.mission().triggers().isEmpty();
    }

    Identity identity() {
        return new Identity(
                Sim.RULES_VERSION,
                level.hash().hex(),
                Hash.of(catalog.toJson()).hex(),
                module.compiled().fingerprint(),
                settings);
    }

    /** Equal for two studies whose results are the same. */
    public String key() {
        return Hash.of(Json.write(identity())).hex().substring(0, 12);
    }

    /** How many matches are played, for this many at each value of the sweep. Throws {@link BadInput} for too few or too many. */
    public int planned(int matches) {
        int most = MOST_MATCHES / variants.size();
        if (matches < 1 || matches > most) {
            throw new BadInput("", "the lab cannot play " + matches + " matches", "Give 1 to " + most);
        }
        return matches * variants.size();
    }

    /** Matches count from 1, and take the sweep's values in turn, so that every value meets the same seeds and seats. */
    int variantOf(int match) {
        return (match - 1) % variants.size();
    }

    long seedOf(int match) {
        return settings.seed() + (match - 1) / variants.size();
    }

    /** Numbers move on by one start with each seed, and strengths after each full turn of the numbers. */
    List<Seat> seatsOf(int match) {
        int round = (match - 1) / variants.size();
        int count = starts.size();
        return IntStream.range(0, count)
                .mapToObj(at -> new Seat(
                        starts.get(at),
                        starts.get(renumbers() ? (at + round) % count : at),
                        settings.ai().get((at + round / count) % settings.ai().size())))
                .toList();
    }

    public Trial trial(int match) {
        List<Seat> seats = seatsOf(match);
        return new Trial(
                match,
                seated(variants.get(variantOf(match)).level(), seats),
                catalog,
                seedOf(match),
                settings.ticks(),
                seats);
    }

    /** A start takes its units, name, colour, team, stock and permissions to its new number. */
    private static Level seated(Level level, List<Seat> seats) {
        int[] numbers = IntStream.rangeClosed(0, Player.HOSTILE).toArray();
        var players = new ArrayList<Player>();
        for (int player = 1;
                player <= Math.max(level.players().size(), seats.getLast().start());
                player++) {
            players.add(level.player(player));
        }
        for (Seat seat : seats) {
            numbers[seat.start()] = seat.player();
            players.set(
                    seat.player() - 1,
                    level.player(seat.start())
                            .controlledBy(Player.Control.valueOf(seat.ai().name())));
        }
        Fields allowed = level.settings().allowed();
        for (var type : allowed.asMap().entrySet()) {
            if (type.getValue() instanceof Fields before) {
                Fields after = before;
                for (Seat seat : seats) {
                    after = after.with(String.valueOf(seat.player()), before.get(String.valueOf(seat.start())));
                }
                allowed = allowed.with(type.getKey(), after);
            }
        }
        return level.withPlayers(players)
                .withSettings(level.settings().with("allowed", allowed))
                .withEntities(level.entities()
                        .with(level.entities().stream()
                                .filter(entity -> numbers[entity.player()] != entity.player())
                                .map(entity -> entity.ownedBy(numbers[entity.player()]))
                                .toList()));
    }

    /** The match to watch. Playing it compares the state with what the lab saw, each minute and at the end. */
    public Replay replay(Report.Row row) {
        Trial trial = trial(row.match());
        if (row.checksums().isEmpty()) {
            throw new BadInput(
                    "",
                    "match " + row.match() + " failed as it started: " + row.fault(),
                    "Mend the game's code, and run it again");
        }
        List<Replay.Check> checks = IntStream.range(0, row.checksums().size())
                .mapToObj(minute -> new Replay.Check(
                        Math.min(minute * Trial.TICKS_A_CHECK, row.ticks()),
                        HexFormat.fromHexDigitsToLong(row.checksums().get(minute))))
                .toList();
        return new Replay(
                Sim.RULES_VERSION,
                module.compiled().fingerprint(),
                trial.level(),
                catalog.on(trial.level()),
                trial.seed(),
                null,
                List.of(),
                checks,
                /* cutOff= */ false);
    }
}

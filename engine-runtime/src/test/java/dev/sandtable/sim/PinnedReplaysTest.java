package dev.sandtable.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.match.Match;
import dev.sandtable.match.Replay;
import dev.sandtable.match.ReplayFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Recordings that every machine must verify. When a change of rule moves their checksums, raise {@link
 * Sim#RULES_VERSION} and run this class with {@code -Dsandtable.repin=true}, which records them again.
 */
class PinnedReplaysTest {
    private static final Path FOLDER =
            Path.of(System.getProperty("sandtable.home"), "engine-runtime/src/test/resources/replays");
    private static final Path SKIRMISH = FOLDER.resolve("skirmish.replay");
    private static final Path BATTLE = FOLDER.resolve("battle.replay");
    private static final String ADVICE = "If a rule has changed, pin the replays again as docs/replays.md says";

    /** Says what it runs on, and then how each replay ends. */
    static final class Verifier {
        public static void main(String[] files) {
            System.out.println(System.getProperty("os.arch") + " " + Locale.getDefault() + " "
                    + System.getProperty("java.vm.info"));
            for (String file : files) {
                Replay replay = ReplayFile.read(Path.of(file));
                Match match = Match.of(replay);
                match.step(replay.ticks());
                System.out.println(
                        match.divergedAt().isPresent() ? "diverged at " + match.divergedAt() : match.checksum());
            }
        }
    }

    @BeforeAll
    static void pinAgainIfAsked() {
        if (Boolean.getBoolean("sandtable.repin")) {
            pin(SKIRMISH, new Turmoil(11, 64, 120), 1200);
            pin(BATTLE, new Turmoil(12, 128, 1200), 300);
        }
    }

    private static void pin(Path file, Turmoil turmoil, int ticks) {
        var match = new Match(turmoil.level, Battlefield.TYPES, 7);
        var guide = new Sim(turmoil.scenario, 7);
        while (match.tick() < ticks) {
            for (Order order : turmoil.orders(guide)) {
                match.submit(order);
                guide.apply(order);
            }
            match.step(1);
            guide.tick();
        }
        ReplayFile.write(file, match.replay());
    }

    private static void verify(Path file, Workers workers, Consumer<Sim> afterEachTick) {
        Replay replay = ReplayFile.read(file);
        assertThat(Match.of(replay).whyUnverifiable()).as(ADVICE).isEmpty();
        var sim = new Sim(Scenario.of(replay.level(), replay.catalog()), replay.seed(), workers);
        for (Replay.Check check : replay.checks()) {
            while (sim.ticks() < check.tick()) {
                replay.orders().stream()
                        .filter(order -> order.tick() == sim.ticks())
                        .forEach(order -> sim.apply(order.order()));
                sim.tick();
                afterEachTick.accept(sim);
            }
            assertThat(sim.checksum())
                    .as("%s at tick %d. %s", file.getFileName(), check.tick(), ADVICE)
                    .isEqualTo(check.checksum());
        }
    }

    /** Verifies each replay twice in one process, and returns what that ran on. */
    private static String verifyOn(Jvm jvm) throws IOException, InterruptedException {
        List<Path> files = List.of(SKIRMISH, BATTLE, SKIRMISH, BATTLE);
        List<String> lines =
                jvm.run(Verifier.class, files.stream().map(Path::toString).toArray(String[]::new));
        assertThat(lines.subList(1, lines.size()))
                .as(ADVICE)
                .isEqualTo(files.stream()
                        .map(file -> HexFormat.of()
                                .toHexDigits(
                                        ReplayFile.read(file).checks().getLast().checksum()))
                        .toList());
        return lines.getFirst();
    }

    @Test
    void betweenThemTheyUseEveryOrderAndEveryPartOfTheSimulation() {
        Set<String> used = new TreeSet<>();
        verify(SKIRMISH, Workers.shared(), sim -> note(sim, used));
        verify(BATTLE, Workers.shared(), sim -> note(sim, used));
        List<Order> orders = Stream.of(SKIRMISH, BATTLE)
                .flatMap(file -> ReplayFile.read(file).orders().stream())
                .map(Replay.Stamped::order)
                .toList();

        assertThat(orders)
                .extracting(Order::kind)
                .containsAll(EnumSet.complementOf(EnumSet.of(
                        Order.Kind.GAME,
                        Order.Kind.SKIP,
                        Order.Kind.FIRE,
                        Order.Kind.EDIT,
                        Order.Kind.TEST,
                        Order.Kind.LEAVE)));
        assertThat(orders).anyMatch(Order::queued);
        assertThat(used)
                .contains(
                        "over 1024 units",
                        "fog",
                        "splash",
                        "death",
                        "flow",
                        "route",
                        "moving by AIR",
                        "moving by WATER",
                        "moving by GROUND");
    }

    private static void note(Sim sim, Set<String> used) {
        Units units = sim.units();
        BiConsumer<String, Boolean> noteIf = (part, seen) -> used.add(seen ? part : "");
        noteIf.accept("over 1024 units", units.count > 1024);
        for (int row = 0; row < units.count; row++) {
            noteIf.accept("fog", !sim.sight().sees(2, units.x[row], units.z[row]));
            noteIf.accept("death", !units.isAlive(row));
            noteIf.accept("flow", units.way[row] == Units.BY_FLOW);
            noteIf.accept("route", units.way[row] == Units.BY_ROUTE);
            noteIf.accept("moving by " + sim.world.stats(row).travel(), units.activity[row] == Units.WALK);
            int attacker = sim.world.livingRow(units.attacker[row]);
            noteIf.accept(
                    "splash",
                    attacker >= 0 && sim.world.stats(attacker).weapon().splash() > 0);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void theyVerifyOnAnyNumberOfWorkers(int count) {
        try (var workers = Workers.exactly(count)) {
            verify(SKIRMISH, workers, _ -> {});
            verify(BATTLE, workers, _ -> {});
        }
    }

    @Test
    @Tag("slow")
    void theyVerifyUnderC1InTurkish() throws IOException, InterruptedException {
        assertThat(verifyOn(Jvm.local().with("-XX:TieredStopAtLevel=1", "-Duser.language=tr", "-Duser.country=TR")))
                .contains("tr_TR");
    }

    @Test
    @Tag("slow")
    void theyVerifyUnderC2Alone() throws IOException, InterruptedException {
        // Without the last two, much of so short a run would be over before it was compiled.
        assertThat(verifyOn(Jvm.local().with("-XX:-TieredCompilation", "-Xbatch", "-XX:CompileThreshold=1000")))
                .contains("mixed mode");
    }

    @Test
    @Tag("slow")
    void theyVerifyUnderTheInterpreter() throws IOException, InterruptedException {
        assertThat(verifyOn(Jvm.local().with("-Xint"))).contains("interpreted mode");
    }

    @Test
    @Tag("slow")
    void theyVerifyOnArm() throws IOException, InterruptedException {
        assertThat(verifyOn(Jvm.arm().with("-Dsandtable.workers=2"))).startsWith("aarch64");
    }
}

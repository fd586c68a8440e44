package dev.sandtable.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Pack;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.core.Hash;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.LevelFile;
import dev.sandtable.match.Match;
import dev.sandtable.match.Replay;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import dev.sandtable.sim.Order;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code play}, {@code replay} and a shipped game's main, as real processes. */
class PlayCommandTest {
    private static final String EDITOR = Main.class.getName();
    private static final String GAME = "dev.sandtable.player.Main";

    @TempDir
    static Path folder;

    private static Project project;
    private static Replay recorded;
    private static String outcome;

    @BeforeAll
    static void playOnce() {
        project = NewProject.create(folder.resolve("my game"), NewProject.Template.NO_ART);
        Finished run = run(
                EDITOR,
                "play",
                "my game",
                "--headless",
                "--ticks",
                "200",
                "--seed",
                "7",
                "--json",
                "--record",
                "a.replay");
        assertThat(run.err()).isEmpty();
        assertThat(run.exit()).isZero();
        outcome = run.out();
        recorded = ReplayFile.read(folder.resolve("a.replay"));
    }

    private static Finished run(String... arguments) {
        return run(Map.of(), arguments);
    }

    private static Finished run(Map<String, String> environment, String... arguments) {
        return Finished.run(folder, environment, "", Finished.java(arguments));
    }

    private static void write(String name, int rules, String code, List<Replay.Stamped> orders) {
        ReplayFile.write(
                folder.resolve(name),
                new Replay(
                        rules,
                        code,
                        recorded.level(),
                        recorded.catalog(),
                        recorded.seed(),
                        null,
                        orders,
                        recorded.checks(),
                        false));
    }

    @Test
    void playPrintsWhatAMatchInThisProcessReaches() {
        var match = new Match(
                project.readLevel(project.settings().startLevel()), project.readCatalog(), GameCode.of(project), 7);
        match.step(200);

        assertThat(outcome.strip())
                .isEqualTo("{\"ticks\":200,\"units\":%d,\"checksum\":\"%s\"}", match.units(), match.checksum());
    }

    @Test
    void aRecordingVerifiesWithTheSameOutcome() {
        Finished run = run(EDITOR, "replay", "a.replay", "--headless", "--json");

        assertThat(run.exit()).isZero();
        assertThat(run.out()).isEqualTo(outcome);
    }

    @Test
    void aReplayWithAnOrderSlippedInDivergesAtTheNextChecksumAndItsAdviceLeadsToTheUnit() {
        long[] everyone = recorded.level().entities().stream()
                .mapToLong(entity -> entity.id().value())
                .toArray();
        write(
                "tampered.replay",
                recorded.rules(),
                recorded.code(),
                List.of(new Replay.Stamped(100, Order.move(1, everyone, 0, 0))));

        Finished run = run(EDITOR, "replay", "tampered.replay", "--dump", "here.dump");

        assertThat(run.out().strip()).isEqualTo("replay DIVERGED at tick 120");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("--dump there.dump --from 90 --to 120", "compare here.dump there.dump");

        assertThat(Main.run("replay", path("a.replay"), "--dump", path("there.dump"), "--from", "90", "--to", "120"))
                .isZero();
        Finished compared = run(EDITOR, "compare", "here.dump", "there.dump");

        assertThat(compared.out())
                .startsWith("dumps DIFFER first at tick 101")
                .containsPattern("unit [0-9a-f]{16} \\(\\S+ of player 1\\)")
                .containsPattern("goalX: \\d+ in here.dump, \\d+ in there.dump");
        assertThat(compared.exit()).isEqualTo(2);
        assertThat(Main.run("compare", path("here.dump"), path("here.dump"))).isZero();
    }

    @Test
    void aDumpOfTicksThatAreNotThereOrOverItsReplayIsRefused() {
        assertThat(Main.run("replay", path("a.replay"), "--from", "3")).isEqualTo(64);
        assertThat(Main.run("replay", path("a.replay"), "--dump", path("no.dump"), "--to", "201"))
                .isEqualTo(1);
        assertThat(Main.run("replay", path("a.replay"), "--dump", path("a.replay")))
                .isEqualTo(1);

        assertThat(folder.resolve("no.dump")).doesNotExist();
        assertThat(ReplayFile.read(folder.resolve("a.replay")).ticks()).isEqualTo(200);
    }

    @Test
    @Tag("slow")
    void aRecorderThatIsKilledLeavesAReplayThatVerifiesUpToTheCut() throws IOException, InterruptedException {
        Path file = folder.resolve("killed.replay");
        long enough = Files.size(folder.resolve("a.replay"));
        Process player = new ProcessBuilder(Finished.java(
                        EDITOR,
                        "play",
                        path("my game"),
                        "--headless",
                        "--ticks",
                        "5000000",
                        "--record",
                        file.toString()))
                .start();
        try {
            while (player.isAlive() && file.toFile().length() <= enough) {
                Thread.sleep(5);
            }
        } finally {
            player.destroyForcibly().waitFor();
        }

        Finished run = run(EDITOR, "replay", "killed.replay", "--headless", "--json");

        assertThat(run.err()).contains("replay is cut off, and verified up to the cut");
        assertThat(run.out()).contains("\"cutOff\":true").doesNotContain("\"ticks\":0,");
        assertThat(run.exit()).isZero();
    }

    private static String path(String name) {
        return folder.resolve(name).toString();
    }

    @Test
    void aReplayOfOtherRulesAndCodeSaysThatItCannotBeVerified() {
        write("other.replay", 99, "c0de", List.of());

        Finished run = run(EDITOR, "replay", "other.replay", "--headless");

        assertThat(run.err().lines())
                .singleElement()
                .asString()
                .contains("other.replay", "cannot be verified", "rules 99", "other game code (code c0de");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void aHeadlessMatchWithNoEndIsWrongUsage() {
        assertThat(Main.run("play", "--headless")).isEqualTo(64);
        assertThat(Main.run("play", "--headless", "--ticks", "-1")).isEqualTo(64);
    }

    @Test
    void withNoDisplayItSaysSoAndLeavesAnOldRecordingAlone() throws IOException {
        Path old = Files.writeString(folder.resolve("old.replay"), "mine");

        Finished run = run(EDITOR, "play", "my game", "--record", "old.replay");

        assertThat(run.err().lines()).singleElement().asString().contains("no window can be opened", "--headless");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(old).hasContent("mine");
    }

    @Test
    void aWindowEndsAtItsLastTickWithTheHeadlessOutcome() {
        // OpenAL's null device stands in for a sound card, so that the mixer runs too.
        var environment = new HashMap<>(System.getenv());
        environment.put("ALSOFT_DRIVERS", "null");
        Finished run = run(
                environment,
                "-Dsandtable.validation=true",
                EDITOR,
                "play",
                "my game",
                "--ticks",
                "200",
                "--seed",
                "7",
                "--json");

        assertThat(run.err()).isEmpty();
        assertThat(run.out()).isEqualTo(outcome);
    }

    @Test
    void aShippedGameReachesTheSameOutcomeAndLoadsNoGraphics() throws IOException {
        byte[] level = LevelFile.write(recorded.level()).getBytes(UTF_8);
        byte[] code = CompiledFormat.encode(GameCode.of(project).compiled());
        var levels = new TreeMap<>(Map.of("only", Hash.of(level)));
        new Pack(
                        "Game",
                        "only",
                        Map.of(),
                        recorded.catalog().toJson(),
                        levels,
                        Optional.of(Hash.of(code)),
                        Assets.over(hash -> hash.equals(Hash.of(code)) ? code : level))
                .write(folder.resolve("game.pack"));
        String pack = "-D" + Pack.PROPERTY + "=game.pack";

        Finished run = run(
                pack,
                "-Xlog:class+load:file=classes.txt",
                GAME,
                "--headless",
                "--ticks",
                "200",
                "--seed",
                "7",
                "--json");

        assertThat(run.out()).isEqualTo(outcome);
        assertThat(Files.readString(folder.resolve("classes.txt")))
                .contains("dev.sandtable.sim.Sim ")
                .doesNotContain(" org.lwjgl.");
        assertThat(run(pack, GAME, "--headless", "--replay", "a.replay").out()).startsWith("replay verified");
    }
}

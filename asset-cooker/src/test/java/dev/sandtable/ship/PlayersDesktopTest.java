package dev.sandtable.ship;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.importer.TestFiles;
import dev.sandtable.platform.GameFolders;
import dev.sandtable.player.Guard;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Starts a small packaged game on the desktop, as a player does. It needs an X display. */
@Tag("slow")
@Timeout(600)
class PlayersDesktopTest {
    private static final String TITLE = "Brittle";
    private static final String NAME = GameFolders.nameOf(TITLE);

    @TempDir
    static Path shared;

    private static Path launcher;

    private final List<Process> started = new ArrayList<>();

    @TempDir
    Path home;

    @BeforeAll
    static void packageAGameWhoseRulesThrow() {
        Project project = NewProject.create(shared.resolve(TITLE), NewProject.Template.EMPTY);
        TestFiles.write(project.root().resolve("src/toy/Brittle.java"), """
                package toy;
                import dev.sandtable.api.*;
                public class Brittle implements Rules {
                    public void tick(Game game) {
                        if (game.tick() == 100) throw new IllegalStateException("snapped");
                    }
                }""");
        launcher = Packager.build(project, shared.resolve("out"), (_, _) -> {}).launcher();
    }

    /** A file in the way of the caches keeps a test from leaving their builder at work. */
    @BeforeEach
    void allowNoCache() throws IOException {
        Files.createFile(home.resolve(".cache"));
    }

    private Process start(Map<String, String> environment, String... arguments) throws IOException {
        var builder = new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), Stream.of(arguments))
                        .toList())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("output").toFile());
        builder.environment().keySet().retainAll(Set.of("DISPLAY", "XAUTHORITY"));
        builder.environment().put("HOME", home.toString());
        builder.environment().put("XDG_RUNTIME_DIR", shared.toString());
        builder.environment().putAll(environment);
        Process game = builder.start();
        started.add(game);
        return game;
    }

    @AfterEach
    void endTheGames() {
        started.forEach(Process::destroyForcibly);
    }

    private String output() throws IOException {
        return Files.readString(home.resolve("output"));
    }

    private List<Path> files(String folder, String suffix) {
        return Stream.ofNullable(home.resolve(folder).resolve(NAME).toFile().listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(file -> file.toString().endsWith(suffix))
                .sorted()
                .toList();
    }

    private List<Path> logs(String suffix) {
        return files(".local/state", suffix);
    }

    private static void await(Callable<Boolean> done) throws Exception {
        while (!done.call()) {
            Thread.sleep(100);
        }
    }

    private void dismissTheBoxThatSays(String text, Process game) throws Exception {
        await(() -> output().contains(text) || !game.isAlive());
        assertThat(game.waitFor(Duration.ofSeconds(1)))
                .as("The box waits for the player: " + output())
                .isFalse();
        // The box stands in the middle of the screen, a third of the way down.
        String press = """
                set -- $(xdotool getdisplaygeometry)
                eval "$(xdotool mousemove $(($1 / 2)) $(($2 / 3)) getmouselocation --shell)"
                xdotool windowfocus $WINDOW sleep 0.3 key Return""";
        do {
            new ProcessBuilder("sh", "-c", press).start().waitFor();
        } while (!game.waitFor(Duration.ofSeconds(1)));
        assertThat(game.exitValue()).isOne();
    }

    private void playToTheEnd() throws Exception {
        assertThat(start(Map.of(), "--ticks", "5").waitFor()).as(output()).isZero();
        assertThat(output().lines().filter(line -> !line.contains("no sound device")))
                .singleElement()
                .asString()
                .startsWith("5 ticks");
    }

    @Test
    void rulesThatThrowLeaveALogAndAReplayThatThrowsAgain() throws Exception {
        dismissTheBoxThatSays("Brittle has crashed", start(Map.of()));

        Path replay = logs(".replay").getFirst();
        assertThat(output())
                .contains(replay.getFileName().toString(), replay.getParent().toString());
        assertThat(logs(".log").getFirst()).content().contains("snapped", "toy.Brittle.tick");
        assertThat(start(Map.of(), "--headless", "--replay", replay.toString()).waitFor())
                .isOne();
        assertThat(output()).contains("Brittle.java:5", "snapped");
    }

    @Test
    void aNativeCrashLeavesAReportAndAReplayWhichTheNextStartTellsOf() throws Exception {
        Process game = start(Map.of());
        await(() -> !logs(".log").isEmpty()
                && Files.readString(logs(".log").getFirst()).contains(Guard.LEVEL_SHOWN));
        new ProcessBuilder("sh", "-c", "kill -SEGV " + game.pid()).start().waitFor();
        game.waitFor();

        Path replay = logs(".replay").getFirst();
        assertThat(start(Map.of(), "--headless", "--replay", replay.toString()).waitFor())
                .as(output())
                .isZero();
        start(Map.of());
        await(() -> output().contains("from the folder"));
        assertThat(output())
                .contains("did not close properly", replay.getFileName().toString(), "native-" + game.pid() + ".log");
    }

    @Test
    void aMissingDriverIsABox() throws Exception {
        dismissTheBoxThatSays("Install a Vulkan driver", start(Map.of("VK_ICD_FILENAMES", "/none")));
    }

    @Test
    void aDamagedPackIsABoxWhereverTheDamageIsButNeverWithNoWindow() throws Exception {
        Path pack = launcher.resolveSibling("app/game.pack");
        byte[] sound = Files.readAllBytes(pack);
        try {
            byte[] hollow = sound.clone();
            Arrays.fill(hollow, sound.length / 4, sound.length * 3 / 4, (byte) 0);
            Files.write(pack, hollow);
            dismissTheBoxThatSays("Brittle cannot run", start(Map.of()));
            assertThat(output()).contains("pack is damaged");

            Files.write(pack, Arrays.copyOf(sound, 100));
            dismissTheBoxThatSays("pack is damaged", start(Map.of()));
            assertThat(start(Map.of(), "--headless", "--ticks", "1").waitFor()).isOne();
        } finally {
            Files.write(pack, sound);
        }
    }

    @Test
    void theFirstRunBuildsACacheThatTheNextUsesAndThatIsBuiltAgainOnceDamaged() throws Exception {
        Files.delete(home.resolve(".cache"));
        assertThat(start(Map.of(), "--headless", "--ticks", "5").waitFor()).isZero();
        assertThat(home.toFile().list()).containsExactly("output");

        playToTheEnd();
        awaitTheBuilder();
        Path cache = files(".cache", ".aot").getFirst();
        playToTheEnd();
        assertThat(logs(".log").getLast()).content().contains("sharing");

        try (var file = new RandomAccessFile(cache.toFile(), "rw")) {
            file.seek(file.length() / 2);
            file.write(new byte[1 << 20]);
        }
        var damagedAt = Files.getLastModifiedTime(cache);
        playToTheEnd();
        await(() -> !Files.getLastModifiedTime(cache).equals(damagedAt)
                || !files(".cache", ".failed").isEmpty());
        awaitTheBuilder();
    }

    private void awaitTheBuilder() throws Exception {
        await(() -> files(".cache", "training").isEmpty()
                && !(files(".cache", ".aot").isEmpty()
                        && files(".cache", ".failed").isEmpty()));
        assertThat(files(".cache", ".failed")).isEmpty();
    }
}

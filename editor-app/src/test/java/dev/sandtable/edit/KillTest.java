package dev.sandtable.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.history.Document;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Terrain;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import dev.sandtable.recovery.Presence;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KillTest {
    /** Saves version after version of a level and a type, and prints each number once it is saved. */
    static final class Saver {
        static Level level(long version) {
            Level flat = Level.flat(64, "grass");
            Layer.Draft heights = flat.terrain().heights().draft();
            var random = new Random(version);
            for (int i = 0; i < 64 * 64; i++) {
                heights.set(i % 64, i / 64, random.nextInt(Terrain.MAX_HEIGHT));
            }
            return flat.withTerrain(flat.terrain().withHeights(heights.finish()));
        }

        public static void main(String[] arguments) {
            var store = new Store(Project.open(Path.of(arguments[0])), "one");
            for (long version = Long.parseLong(arguments[1]);
                    ProcessHandle.current()
                            .parent()
                            .filter(parent -> parent.pid() == Long.parseLong(arguments[2]))
                            .isPresent();
                    version++) {
                Document saved = store.saved();
                Document next = saved.withLevel(level(version))
                        .withCatalog(saved.catalog()
                                .with("sword", Fields.of("kind", "weapon").with("title", "v" + version)));
                store.save(store.look(next), next, null, false);
                System.out.println(version);
            }
        }

        private Saver() {}
    }

    /** Replaces a file with one version and then another. It loads few classes, so a round is cheap. */
    static final class Replacer {
        public static void main(String[] arguments) throws IOException {
            byte[][] versions = {Files.readAllBytes(Path.of(arguments[1])), Files.readAllBytes(Path.of(arguments[2]))};
            for (int i = 0; !System.out.checkError(); i++) {
                AtomicFile.write(Path.of(arguments[0]), versions[i % 2]);
                System.out.println(i);
            }
        }

        private Replacer() {}
    }

    @TempDir
    Path root;

    private static Process start(Class<?> main, Object... arguments) throws IOException {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Dsandtable.home=" + Installation.home(),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private void killWhileSaving(int rounds) throws IOException, InterruptedException {
        Project project = TestProject.in(root);
        var random = new Random(rounds);
        int drafts = 0;
        for (int round = 0; round < rounds; round++) {
            Process saver = start(
                    Saver.class, root, round * 1000L, ProcessHandle.current().pid());
            long last;
            try (BufferedReader out = saver.inputReader()) {
                last = Long.parseLong(out.readLine());
                assertThat(drafts(project).filter(name -> !name.contains("-" + saver.pid() + "-")))
                        .as("drafts of earlier rounds")
                        .isEmpty();
                Thread.sleep(Duration.ofNanos(random.nextInt(100_000_000)));
                saver.toHandle().destroyForcibly();
                saver.waitFor();
                last = out.lines().mapToLong(Long::parseLong).max().orElse(last);
            } finally {
                saver.destroyForcibly();
            }
            drafts += drafts(project).findAny().isPresent() ? 1 : 0;
            assertThat(project.readLevel("one")).as("round " + round).isIn(Saver.level(last), Saver.level(last + 1));
            assertThat(project.levelNames()).containsExactly("one");
            assertThat(project.readCatalog().entry("sword").orElseThrow().title())
                    .isIn("v" + last, "v" + (last + 1));
        }
        assertThat(drafts).as("kills that fell between a draft and its rename").isGreaterThanOrEqualTo(rounds / 10);
    }

    private static Stream<String> drafts(Project project) {
        return Stream.of("levels", "data")
                .flatMap(folder ->
                        Arrays.stream(project.root().resolve(folder).toFile().list()))
                .filter(name -> name.endsWith(".tmp"));
    }

    @Test
    void aFewKillsLeaveTheOldVersionOrTheNew() throws IOException, InterruptedException {
        killWhileSaving(3);
    }

    @Test
    @Tag("slow")
    void twoHundredKillsLeaveTheOldVersionOrTheNew() throws IOException, InterruptedException {
        killWhileSaving(200);
    }

    @Test
    @Tag("slow")
    void twoHundredKillsOfTheWriteAloneLeaveTheOldBytesOrTheNew() throws IOException, InterruptedException {
        List<String> versions = List.of(LevelFile.write(Saver.level(0)), LevelFile.write(Saver.level(1)));
        Path even = Files.writeString(root.resolve("even"), versions.getFirst());
        Path odd = Files.writeString(root.resolve("odd"), versions.getLast());
        Path file = root.resolve("levels/one.level");
        var random = new Random(1);
        for (int round = 0; round < 200; round++) {
            Process replacer = start(Replacer.class, file, even, odd);
            try (BufferedReader out = replacer.inputReader()) {
                assertThat(out.readLine()).isEqualTo("0");
                Thread.sleep(Duration.ofNanos(random.nextInt(10_000_000)));
                replacer.toHandle().destroyForcibly();
                replacer.waitFor();
            }
            assertThat(Files.readString(file)).as("round " + round).isIn(versions);
        }
        assertThat(root.resolve("levels").toFile().list())
                .as("with the drafts of kills in mid-write")
                .hasSizeGreaterThan(20);
        AtomicFile.sweep(root.resolve("levels"));
        assertThat(root.resolve("levels").toFile().list()).containsExactly("one.level");
    }

    @Test
    void aScriptIsNoticedWhileItLivesAndItsWorkComesBackTwoSecondsAfterTheLastEdit()
            throws IOException, InterruptedException {
        Project project = TestProject.in(root);
        Process script = start(Class.forName(getClass().getModule(), "dev.sandtable.cli.Main"), "script", root);
        try (Workspace workspace = Workspace.open(project, "one");
                BufferedReader out = script.inputReader();
                BufferedWriter in = script.outputWriter()) {
            workspace.safeguard("editor", _ -> {});
            Object hash = "";
            for (String call : List.of(
                    "'terrain.sculpt','params':{'points':[[20,20]],'radius':5,'amount':3}",
                    "'type.set','params':{'name':'soldier','fields':{'health':7}}",
                    "'level.hash'")) {
                in.write(("{'jsonrpc':'2.0','id':1,'method':" + call + "}\n").replace('\'', '"'));
                in.flush();
                hash = ((Fields) Json.parse(out.readLine())).get("result");
            }
            Thread.sleep(2000);
            assertThat(workspace.call(new SafetyVerbs.Editors()))
                    .isEqualTo(List.of(new Presence.Other("script", script.pid())));
            assertThat(workspace.call(new SafetyVerbs.Abandoned())).isEqualTo(List.of());
            script.toHandle().destroyForcibly();
            script.waitFor();

            assertThat(workspace.call(new SafetyVerbs.Editors())).isEqualTo(List.of());
            assertThat(workspace.call(new SafetyVerbs.Abandoned()).toString())
                    .contains("\"level\":\"one\"", "\"steps\":2");
            workspace.call(new SafetyVerbs.Recover(null));
            assertThat(workspace.call(new LevelVerbs.HashLevel())).isEqualTo(hash);
            assertThat(((Fields) TestProject.call(workspace, "type.get", "{'name':'soldier'}")).get("health"))
                    .isEqualTo(7L);
        } finally {
            script.destroyForcibly();
        }
    }
}

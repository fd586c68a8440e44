package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.farm.Tether;
import dev.sandtable.project.Installation;
import dev.sandtable.project.NewProject;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class FarmCommandTest {
    private static final String FARMS_LIBRARIES = "(io.temporal|io.grpc|com.google.protobuf|software.amazon)[./].*";

    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>();
    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void stopWhatWasStarted() {
        started.forEach(Process::destroyForcibly);
    }

    private String[] command(String... words) {
        return Finished.java(Stream.concat(
                        Stream.of(
                                "-Djava.io.tmpdir=" + folder,
                                "-Dsandtable.config=" + folder.resolve("config"),
                                Main.class.getName()),
                        Stream.of(words))
                .toArray(String[]::new));
    }

    private Finished run(String... words) {
        return Finished.run(folder, environment, "", command(words));
    }

    private Process start(String log, String... words) throws IOException {
        var builder = new ProcessBuilder(new ArrayList<>(List.of(command(words))))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(log).toFile());
        builder.environment().keySet().retainAll(List.of("PATH", "XDG_DATA_HOME"));
        builder.environment().putAll(environment);
        started.add(Tether.start(builder));
        return started.getLast();
    }

    private List<String> lines(String log, String words) throws IOException {
        return Files.readAllLines(folder.resolve(log)).stream()
                .filter(line -> line.contains(words))
                .toList();
    }

    private static void until(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(100);
        }
    }

    private Process startTrial() throws Exception {
        Process trial = start("trial", "farm", "try");
        until(() -> !trial.isAlive() || lines("trial", "Working for").size() == 2);
        assertThat(lines("trial", "Working for")).as("%s", lines("trial", "")).hasSize(2);
        lines("trial", "export ").stream()
                .map(line -> line.split("[ =]"))
                .forEach(words -> environment.put(words[1], words[2]));
        return trial;
    }

    @Test
    void theVersionIsPrintedAndAWorkerSaysWhatItLacks() {
        assertThat(run("--version")).isEqualTo(new Finished(0, "Sandtable " + Installation.version() + "\n", ""));
        assertThat(run("worker", "--store", "shared").err())
                .contains("--farm", "TEMPORAL_ADDRESS")
                .hasLineCount(1);
    }

    @Test
    void aPlainCookThroughTheParserLoadsNoneOfTheFarmsLibraries() throws IOException {
        NewProject.create(folder.resolve("game"), NewProject.Template.EMPTY);
        assertThat(classesOf("cook", "game", "--verbose")).contains(WorkerCommand.class.getName());
    }

    @Test
    @Tag("slow")
    void theEditorStartsWithNoneOfTheFarmsLibraries() throws IOException {
        NewProject.create(folder.resolve("game"), NewProject.Template.EMPTY);
        environment.putAll(System.getenv());
        assertThat(classesOf("edit", "game", "--quit-when-shown")).contains("javafx.stage.Stage");
    }

    private List<String> classesOf(String... words) throws IOException {
        var logged = new ArrayList<>(List.of(command(words)));
        logged.add(1, "-Xlog:class+load:file=classes.txt:none");
        Finished run = Finished.run(folder, environment, "", logged.toArray(String[]::new));
        assertThat(run.exit()).as(run.err()).isZero();
        List<String> classes = lines("classes.txt", "").stream()
                .map(line -> line.replaceFirst(" .*", ""))
                .toList();
        assertThat(classes).noneMatch(name -> name.matches(FARMS_LIBRARIES));
        return classes;
    }

    @Test
    void theLibrariesThatGamesShipWithHoldNothingOfTheFarm() throws IOException {
        var entries = new ArrayList<String>();
        try (Stream<Path> files = Files.walk(Installation.engineLibraries())) {
            for (Path jar :
                    files.filter(file -> file.toString().endsWith(".jar")).toList()) {
                try (var zip = new ZipFile(jar.toFile())) {
                    zip.stream().map(ZipEntry::getName).forEach(entries::add);
                }
            }
        }
        assertThat(entries)
                .contains("org/lwjgl/Version.class")
                .noneMatch(name -> name.matches(FARMS_LIBRARIES) || name.matches("dev/sandtable/(farm|store)/.*"));
    }

    @Test
    @Tag("slow")
    void aTrialFarmRunsWhatIsPastedOnLoopbackAndLeavesNothing() throws Exception {
        NewProject.create(folder.resolve("game"), NewProject.Template.EMPTY);
        ImageIO.write(
                new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
                "png",
                Files.createDirectories(folder.resolve("game/assets"))
                        .resolve("a.png")
                        .toFile());
        Process trial = startTrial();
        List<ProcessHandle> children = trial.descendants().toList();
        assertThat(Finished.run(folder, System.getenv(), "", "ss", "-Hlntup")
                        .out()
                        .lines())
                .filteredOn(line -> children.stream().anyMatch(child -> line.contains("pid=" + child.pid() + ",")))
                .hasSizeGreaterThanOrEqualTo(9)
                .allMatch(line -> line.contains(" 127.0.0.1:"));

        assertThat(run("farm", "status", "game").out()).contains("no run");
        signalWorkers(trial, "-STOP");
        Process client = start("client", "cook", "game", "--farm");
        until(() -> !client.isAlive() || run("farm", "status", "game").out().contains("cook: running, 0 of "));
        assertThat(run("farm", "cancel", "game")).isEqualTo(new Finished(0, "cook: cancelled\n", ""));
        assertThat(client.waitFor()).isNotZero();
        signalWorkers(trial, "-CONT");
        Finished cooked = run("cook", "game", "--farm");
        assertThat(cooked.exit()).as(cooked.err()).isZero();
        assertThat(lines("trial", " is done in ")).isNotEmpty();

        trial.toHandle().destroy();
        trial.waitFor();
        until(() -> children.stream().noneMatch(FarmCommandTest::runs));
        assertThat(folder.toFile().list()).noneMatch(name -> name.startsWith("sandtable-farm"));
        assertThat(lines("trial", "WARNING")).isEmpty();
    }

    @Test
    @Tag("slow")
    void nothingOutlivesATrialThatIsKilledAndAWorkerWaitsForItsServer() throws Exception {
        Process trial = startTrial();
        List<ProcessHandle> children = trial.descendants().toList();
        assertThat(children).hasSizeGreaterThanOrEqualTo(4);
        trial.toHandle().destroyForcibly();
        until(() -> children.stream().noneMatch(FarmCommandTest::runs));

        Process worker = start("worker", "worker");
        until(() -> !worker.isAlive() || !lines("worker", "Waiting for it").isEmpty());
        assertThat(worker.isAlive()).isTrue();
        worker.toHandle().destroy();
        worker.waitFor();
        assertThat(lines("worker", "")).hasSize(1);
    }

    private void signalWorkers(Process trial, String signal) {
        trial.children()
                .filter(child -> child.info().command().orElseThrow().endsWith("java"))
                .forEach(worker ->
                        Finished.run(folder, Map.of(), "", "/bin/sh", "-c", "kill " + signal + " " + worker.pid()));
    }

    /** An orphan that nobody has reaped counts as alive, but has no command. */
    private static boolean runs(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }
}

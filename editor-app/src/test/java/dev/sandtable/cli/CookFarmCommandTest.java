package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.cook.Cooker;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.farm.LocalServers;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@Timeout(600)
class CookFarmCommandTest {
    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void killWhatIsLeft() {
        started.forEach(CookFarmCommandTest::kill);
    }

    @Test
    void aKilledWorkerAndAKilledClientLoseNothing() throws Exception {
        Path project = project("farmed");
        Path temporary = Files.createDirectory(folder.resolve("temporary"));
        Finished local = Finished.run(
                folder, Map.of(), "", command("cook", project("alone").toString(), "--json"));
        try (var servers = new LocalServers(folder.resolve("servers"))) {
            servers.startStore();
            servers.startTemporal();
            Map<String, String> environment = servers.environment();
            String[] cook = command("cook", project.toString(), "--farm", "--json");
            Process doomed = start(environment, command("worker", "--threads", "1"));
            Process client = start(environment, cook);
            // A worker's warm-up looks like a job, so each must first have said that it is past its start.
            while (!(logOf(doomed).contains("Working for")
                    && logOf(client).contains("Cooking on the farm")
                    && isInAJob(temporary))) {
                assertThat(client.isAlive() && doomed.isAlive()).isTrue();
                Thread.sleep(10);
            }
            kill(doomed);
            kill(client);
            assertThat(isInAJob(temporary)).isTrue();

            Process heir = start(environment, command("worker"));
            Finished farmed = Finished.run(folder, environment, "", cook);
            heir.destroy();
            heir.waitFor();

            assertThat(farmed.err())
                    .contains("Picking up", "Cooking on the farm")
                    .doesNotContain("cooked here");
            assertThat(farmed.exit()).isEqualTo(local.exit()).isEqualTo(1);
            Fields expected = (Fields) Json.parse(local.out());
            Fields report = (Fields) Json.parse(farmed.out());
            assertThat(report.get("digest")).isEqualTo(expected.get("digest"));
            assertThat(report.get("failed")).isEqualTo(expected.get("failed"));
            assertThat(good(report)).isEqualTo(good(expected));
            assertThat(Cooker.cacheOf(Project.open(project)).resolve("importer.log"))
                    .doesNotExist();
            assertThat(scratchFolders(temporary)).isEmpty();
        }
    }

    private static long good(Fields report) {
        return (Long) report.get("cooked") + (Long) report.get("cached");
    }

    private static List<File> scratchFolders(Path temporary) {
        return List.of(temporary.toFile().listFiles((_, name) -> name.startsWith("sandtable-cooking-")));
    }

    private static boolean isInAJob(Path temporary) {
        return scratchFolders(temporary).stream()
                .anyMatch(
                        scratch -> new File(scratch, "sources").exists() && new File(scratch, "importer.log").exists());
    }

    private Path project(String name) throws IOException {
        Path root = folder.resolve(name);
        Path assets = Files.createDirectories(root.resolve("assets"));
        Files.writeString(root.resolve("sandtable.toml"), "version = 1\nname = \"Farmed\"\nstartLevel = \"none\"\n");
        Files.writeString(assets.resolve("bad.png"), "no picture");
        for (String file : List.of(
                "characters/Knight.glb",
                "ground/grass_albedo.png",
                "ground/grass_normal.png",
                "ground/sand_albedo.png")) {
            Path source = Installation.home().resolve("../shared/corpus/art").resolve(file);
            Files.copy(source, assets.resolve(source.getFileName()));
        }
        return root;
    }

    private String[] command(String... words) {
        return Finished.java(Stream.concat(
                        Stream.of("-Djava.io.tmpdir=" + folder.resolve("temporary"), Main.class.getName()),
                        Stream.of(words))
                .toArray(String[]::new));
    }

    private Process start(Map<String, String> environment, String[] command) throws IOException {
        var builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(started.size() + ".log").toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        started.add(builder.start());
        return started.getLast();
    }

    private String logOf(Process process) throws IOException {
        return Files.readString(folder.resolve(started.indexOf(process) + ".log"));
    }

    private static void kill(Process process) {
        process.destroyForcibly().onExit().join();
    }
}

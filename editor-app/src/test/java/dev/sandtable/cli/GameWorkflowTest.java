package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import dev.sandtable.farm.LocalServers;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.NewProject.Template;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the shell steps of the workflow that {@code new} writes, as GitHub's runner does. */
class GameWorkflowTest {
    private static final String TITLE = "it's \"$(touch oops)\" ${{ x }} #1 & `war`";

    @TempDir
    Path top;

    private final Map<String, String> environment = new HashMap<>();
    private Path project;
    private String workflow;
    private HttpServer server;

    @BeforeEach
    void serveSandtable() throws IOException {
        project = NewProject.create(top.resolve(TITLE), Template.EMPTY).root();
        workflow = Files.readString(project.resolve(".github/workflows/game.yml"));

        // The archive's command starts the classes under test.
        Path command = Files.createDirectories(top.resolve("sandtable/bin")).resolve("sandtable");
        Files.writeString(
                command,
                Stream.of(Finished.java(Main.class.getName()))
                        .map(word -> "'" + word.replace("'", "'\\''") + "'")
                        .collect(Collectors.joining(" ", "#!/bin/sh\nexec ", " \"$@\"\n")));
        Files.setPosixFilePermissions(command, PosixFilePermissions.fromString("rwxr-xr-x"));
        Finished.run(top, Map.of("PATH", "/usr/bin:/bin"), "", "tar", "-czf", "portable.tar.gz", "sandtable");
        server = SimpleFileServer.createFileServer(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), top, SimpleFileServer.OutputLevel.NONE);
        server.start();

        environment.put("PATH", "/usr/bin:/bin");
        environment.put("LC_ALL", "C.UTF-8");
        environment.put("HOME", top.toString());
        environment.put(
                "RUNNER_TEMP", Files.createDirectory(top.resolve("runner temp")).toString());
        environment.put("GITHUB_PATH", top.resolve("path").toString());
        environment.put("SANDTABLE_URL", address("portable.tar.gz"));
        environment.put("SANDTABLE_SHA256", "");
    }

    @AfterEach
    void stopServing() {
        server.stop(0);
    }

    @Test
    void aFetchThatFailsNamesTheVariableToCorrect() throws IOException {
        environment.put("SANDTABLE_SHA256", "0".repeat(64));
        assertFetchFails("does not have the checksum in the repository variable SANDTABLE_SHA256");
        environment.put("SANDTABLE_SHA256", "");
        environment.put("SANDTABLE_URL", "");
        assertFetchFails("SANDTABLE_URL is not set");
        environment.put("SANDTABLE_URL", address("absent.tar.gz"));
        assertFetchFails("could not be downloaded");
        environment.put("SANDTABLE_URL", address("sandtable/bin/sandtable"));
        assertFetchFails("does not lead to Sandtable's portable archive");
    }

    @Test
    @Tag("slow")
    void aProjectOfAnyTitleIsPackagedAndABrokenOneFailsItsCheck() throws IOException {
        environment.put(
                "SANDTABLE_SHA256",
                Finished.run(top, environment, "", "sha256sum", "portable.tar.gz")
                        .out()
                        .substring(0, 64));
        for (String name : List.of("Fetch Sandtable", "Check", "Package")) {
            Finished run = step(name);
            assertThat(run.exit()).as(name + ": " + run).isZero();
        }
        assertThat(top.resolve("runner temp/game")).isDirectoryContaining("glob:**.tar.gz");
        assertThat(project.resolve("oops")).doesNotExist();

        Files.writeString(project.resolve("data/broken.toml"), "kind = ");
        Finished broken = step("Check");
        assertThat(broken.exit()).isEqualTo(1);
        assertThat(broken.out()).contains("data/broken.toml");
    }

    @Test
    @Tag("slow")
    void theSharedCacheIsFilledOnlyWhenTheSecretsAreSet() throws Exception {
        assertThat(step("Fetch Sandtable").exit()).isZero();
        ImageIO.write(
                new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
                "png",
                Files.createDirectories(project.resolve("assets"))
                        .resolve("black.png")
                        .toFile());
        try (var servers = new LocalServers(top.resolve("servers"))) {
            servers.startStore();
            environment.putAll(servers.environment());
            environment.put("AWS_SECRET_ACCESS_KEY", "");
            Finished without = step("Fill the shared cache");
            assertThat(without.exit()).isZero();
            assertThat(without.out()).contains("is not filled");

            environment.putAll(servers.environment());
            // A new SeaweedFS can take longer over its first write than a cook waits, and the next cook uploads the
            // rest.
            assertThat(step("Fill the shared cache").exit()).isZero();
            assertThat(step("Fill the shared cache").err()).doesNotContain("warning");
            Files.move(project.resolve(".sandtable"), top.resolve("first runner"));
            assertThat(step("Fill the shared cache").out()).containsPattern("[1-9]\\d* hits?, 0 misses");
        }
    }

    private void assertFetchFails(String words) throws IOException {
        Finished run = step("Fetch Sandtable");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).startsWith("::error::").contains(words);
        assertThat(top.resolve("path")).doesNotExist();
    }

    private String address(String file) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + file;
    }

    private Finished step(String name) throws IOException {
        Matcher script = Pattern.compile("- name: " + name + "\n(?s:.*?) run: \\|\n((?: {10}.*\n)+)")
                .matcher(workflow);
        assertThat(script.find()).as(name).isTrue();
        if (Files.exists(top.resolve("path"))) {
            environment.put("PATH", Files.readString(top.resolve("path")).strip() + ":/usr/bin:/bin");
        }
        return Finished.run(
                project, environment, "", "bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script.group(1));
    }
}

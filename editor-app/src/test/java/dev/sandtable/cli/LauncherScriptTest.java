package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The real scripts in a miniature checkout. Java, Maven, apt and sudo are stand-ins that record their arguments, so
 * that a test can be any user on any machine and install nothing.
 */
class LauncherScriptTest {
    private static final String SOURCE = "editor-app/src/main/A.java";

    @TempDir
    Path top;

    private Path checkout;
    private final Map<String, String> environment = new HashMap<>();

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = top.resolve("my $games (new)");
        Files.createDirectories(checkout.resolve("installer"));
        for (String file : List.of(
                "sandtable",
                "installer/common.sh",
                "installer/setup.sh",
                "installer/machine.sh",
                "installer/arm.sh",
                "installer/wine.sh")) {
            Files.copy(Installation.home().resolve(file), checkout.resolve(file));
        }
        for (String file : List.of("pom.xml", ".mvn/jvm.config", "editor-app/pom.xml", SOURCE)) {
            write(checkout.resolve(file), "one");
        }
        makeJdk("jdk", "25.0.1");
        program("bin/mvn", "echo built >>\"$HOME/builds\"; cat; echo noise; mkdir -p editor-app/target/lib");
        program("bin/apt-get", "echo \"$*\" >>\"$HOME/apt\"; cat; echo noise");
        program("bin/id", "echo 0");
        environment.put("HOME", top.toString());
        environment.put("JAVA_HOME", top.resolve("jdk").toString());
        environment.put("PATH", top.resolve("bin") + ":/usr/bin:/bin");
    }

    @Test
    void argumentsInputAndOutputBelongToTheProgramEvenOnTheRunThatBuilds() {
        environment.put("SANDTABLE_OPTS", "-Xmx1g *");

        Finished run = Finished.run(top, environment, "typed\n", launcher(), "a  b", "$HOME", "");

        assertThat(run.out().lines())
                .startsWith(top.resolve("jdk/bin/java").toString())
                .contains("-Dsandtable.home=" + checkout)
                .endsWith("-Xmx1g", "*", "dev.sandtable.cli.Main", "a  b", "$HOME", "", "typed");
        assertThat(run.err()).contains("Building");
    }

    @Test
    void onlyTheEditorGetsItsClassCacheOrElseTheScriptThatMakesIt() throws IOException {
        start();
        Path warm = Files.createDirectories(checkout.resolve("editor-app/target/lib/warm"));
        write(top.resolve("game/sandtable.toml"), "");
        String script = "-Dsandtable.warmUp=" + checkout.resolve("installer/setup.sh");
        String cache = "-XX:AOTCache=" + warm.resolve("edit.aot");

        assertThat(Finished.run(top, environment, "", launcher()).out().lines())
                .contains(script)
                .doesNotContain(cache);

        write(warm.resolve("edit.aot"), "");
        for (String word : List.of("edit", "game", "my game/levels/a.level")) {
            assertThat(Finished.run(top, environment, "", launcher(), word)
                            .out()
                            .lines())
                    .contains(cache)
                    .doesNotContain(script);
        }
        assertThat(Finished.run(top, environment, "", launcher(), "simulate")
                        .out()
                        .lines())
                .doesNotContain(cache, script);
    }

    @Test
    void itBuildsOnlyWhenTheContentOfTheSourcesChanges() throws IOException {
        start();
        Files.setLastModifiedTime(checkout.resolve(SOURCE), FileTime.fromMillis(4_000_000_000_000L));
        assertThat(start().err()).isEmpty();
        assertThat(log("builds")).hasSize(1);

        write(checkout.resolve(SOURCE), "two");
        Files.setLastModifiedTime(checkout.resolve(SOURCE), FileTime.fromMillis(0));
        start();
        assertThat(log("builds")).hasSize(2);

        Files.delete(checkout.resolve(SOURCE));
        start();
        assertThat(log("builds")).hasSize(3);
    }

    @Test
    void aFailedBuildRunsNothingAndIsNeverTakenForFresh() throws IOException {
        start();
        program("bin/mvn", "echo 'A.java does not compile'; exit 1");
        write(checkout.resolve(SOURCE), "two");

        Finished broken = start();
        write(checkout.resolve(SOURCE), "one");

        assertThat(broken.exit()).isEqualTo(1);
        assertThat(broken.out()).isEmpty();
        assertThat(broken.err()).contains("A.java does not compile");
        assertThat(start().err()).contains("Building");
    }

    @Test
    void startsAtTheSameMomentShareOneBuild() throws IOException {
        program("bin/mvn", "echo built >>\"$HOME/builds\"; sleep 0.5; mkdir -p editor-app/target/lib");

        var starts = Stream.generate(() -> CompletableFuture.supplyAsync(this::start, Thread::startVirtualThread))
                .limit(3)
                .toList();

        assertThat(starts).allSatisfy(start -> assertThat(start.join().exit()).isZero());
        assertThat(log("builds")).hasSize(1);
    }

    @Test
    void anOlderJavaHomeIsPassedOver() throws IOException {
        makeJdk("jdk", "17.0.25");
        makeJdk(".local/share/sandtable/jdk-25", "25");

        assertThat(start().out()).startsWith(top + "/.local/share/sandtable/jdk-25/bin/java");
    }

    @Test
    void rootIsToldWhatIsMissingAndGetsOnlyThat() throws IOException {
        lackGtk();

        Finished run = start();

        assertThat(run.err()).contains("will install", "with apt: libgtk-3-0\n");
        assertThat(log("apt").getLast()).endsWith("install --yes --no-install-recommends libgtk-3-0");
        assertThat(run.out()).doesNotContain("noise");
    }

    @Test
    void aUserInstallsThroughSudo() throws IOException {
        lackGtk();
        program("bin/id", "echo 1000");
        program("bin/sudo", "echo \"$*\" >>\"$HOME/sudo\"");

        start();

        assertThat(log("sudo").getLast()).contains("apt-get").endsWith("libgtk-3-0");
    }

    @Test
    void aUserWhoCannotInstallGetsTheCommandAndTheProgramStillRuns() throws IOException {
        lackGtk();
        program("bin/id", "echo 1000");
        program("bin/sudo", "exit 1");

        Finished run = start();

        assertThat(run.err())
                .contains("sudo apt-get update && sudo apt-get install --no-install-recommends libgtk-3-0\n");
        assertThat(top.resolve("apt")).doesNotExist();
        assertThat(run.out()).contains("dev.sandtable.cli.Main");
    }

    @Test
    void onATerminalItAsksAndNoMeansNo() throws IOException {
        lackGtk();

        Finished run = Finished.run(checkout, environment, "n\n", "script", "-qec", "./sandtable", "/dev/null");

        assertThat(run.out()).contains("Go ahead?", "apt-get install --no-install-recommends libgtk-3-0");
        assertThat(top.resolve("apt")).doesNotExist();
    }

    @Test
    void aDownloadedJdkIsKeptOnlyIfItHasThePinnedChecksum() throws IOException {
        String download = """
                tar -czf jdk.tar.gz jdk
                sum=$(sha256sum <jdk.tar.gz)
                echo "$(uname -s)-$(uname -m) ${sum%% *} file://$PWD/jdk.tar.gz" >"$home/installer/temurin.txt"
                printf %s "$0" >>jdk.tar.gz
                . "$home/installer/common.sh" && . "$home/installer/machine.sh" && download_jdk
                """;
        environment.put("home", checkout.toString());
        Path installed = top.resolve(".local/share/sandtable/jdk-25");

        Finished damaged = Finished.run(top, environment, "", "sh", "-c", download, "extra bytes");
        assertThat(damaged.exit()).isEqualTo(1);
        assertThat(damaged.err()).contains("SHA-256");
        assertThat(installed.resolve("bin")).doesNotExist();

        assertThat(Finished.run(top, environment, "", "sh", "-c", download, "").exit())
                .isZero();
        assertThat(installed.resolve("bin/javac")).isExecutable();
    }

    @Test
    void actionlintComesFromCondaOrElseFromItsPinnedDownloadAndOnlyOnce() throws IOException {
        String prepare = """
                . "$home/installer/common.sh" && . "$home/installer/machine.sh" && prepare_actionlint && actionlint
                """;
        String pin = """
                tar -czf lint.tar.gz -C release actionlint
                sum=$(sha256sum <lint.tar.gz)
                echo "$(uname -s)-$(uname -m) ${sum%% *} file://$PWD/lint.tar.gz" >"$home/installer/actionlint.txt"
                """;
        environment.put("home", checkout.toString());
        program("release/actionlint", "echo linted");
        program("bin/micromamba", "exit 1");
        write(checkout.resolve("installer/actionlint.txt"), "");

        Finished lacking = Finished.run(top, environment, "", "sh", "-c", prepare);
        assertThat(lacking.exit()).isEqualTo(1);
        assertThat(lacking.err()).contains("actionlint is missing");
        assertThat(Finished.run(top, environment, "", "sh", "-c", pin + prepare).out())
                .isEqualTo("linted\n");
        assertThat(Finished.run(top, environment, "", "sh", "-c", prepare)).isEqualTo(new Finished(0, "linted\n", ""));

        Files.delete(top.resolve("lint.tar.gz"));
        environment.put("XDG_DATA_HOME", top.resolve("other").toString());
        program("bin/micromamba", "mkdir -p \"$5/bin\" && cp \"release/$9\" \"$5/bin\"");
        assertThat(Finished.run(top, environment, "", "sh", "-c", prepare).out())
                .isEqualTo("linted\n");
    }

    @Test
    void farmTryInstallsTheServersOnceWithAPinnedMicromambaThatItDoesNotKeep() throws IOException {
        program("release/mamba", "mkdir -p \"$5/bin\" && cp \"$0\" \"$5/bin/weed\" && cp \"$0\" \"$5/bin/temporal\"");
        String pin = """
                sum=$(sha256sum <"$1")
                echo "$(uname -s)-$(uname -m) ${sum%% *} file://$PWD/release/mamba" >"$2/installer/micromamba.txt"
                """;
        Path own = top.resolve(".local/share/sandtable");

        Finished.run(top, environment, "", "sh", "-c", pin, "sh", "/dev/null", checkout.toString());
        Finished refused = Finished.run(top, environment, "", launcher(), "farm", "try");
        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.err()).contains("does not have the SHA-256", "weed or temporal is missing");

        Finished.run(top, environment, "", "sh", "-c", pin, "sh", "release/mamba", checkout.toString());
        assertThat(Finished.run(top, environment, "", launcher(), "farm", "try")
                        .out()
                        .lines())
                .endsWith("farm", "try");
        assertThat(own.toFile().list()).containsExactly("servers");
        assertThat(own.resolve("servers/bin/weed")).isExecutable();
        assertThat(Finished.run(top, environment, "", launcher(), "farm", "try").err())
                .isEmpty();
    }

    @Test
    void anUnknownTestOptionIsWrongUsage() {
        assertThat(Finished.run(top, environment, "", launcher(), "test", "--al")
                        .exit())
                .isEqualTo(64);
    }

    private String launcher() {
        return checkout.resolve("sandtable").toString();
    }

    private Finished start() {
        return Finished.run(top, environment, "", launcher());
    }

    private void lackGtk() throws IOException {
        program("bin/ldconfig", "printf '%s (libc6)\\n' libXtst.so.6 libGL.so.1 libvulkan.so.1");
    }

    private void makeJdk(String folder, String version) throws IOException {
        write(top.resolve(folder + "/release"), "IMPLEMENTOR=\"Test\"\nJAVA_VERSION=\"" + version + "\"\n");
        program(folder + "/bin/javac", "exit 1");
        program(folder + "/bin/java", "printf '%s\\n' \"$0\" \"$@\"; [ -t 0 ] || cat");
    }

    private void program(String path, String body) throws IOException {
        write(top.resolve(path), "#!/bin/sh\n" + body + "\n");
        Files.setPosixFilePermissions(top.resolve(path), PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    private List<String> log(String name) throws IOException {
        return Files.readAllLines(top.resolve(name));
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}

package dev.sandtable.cli;

import static dev.sandtable.cli.BareUser.asRoot;
import static dev.sandtable.cli.BareUser.finish;
import static dev.sandtable.cli.BareUser.succeed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Installs the real {@code .deb}. {@code -Dsandtable.installers=DIR} names ones that are built already. */
@Tag("slow")
@Timeout(600)
class InstalledWindowTest {
    private static final List<Path> PLACES = List.of(Path.of("/usr/bin/sandtable"), Path.of("/usr/lib/sandtable"));

    @TempDir
    static Path folder;

    private static Path installers;
    private static BareUser user;
    private static boolean ours;

    @BeforeAll
    static void install() throws IOException {
        refuseAnotherSandtable();
        String built = System.getProperty("sandtable.installers");
        installers = built == null ? folder.resolve("out") : Path.of(built).toAbsolutePath();
        if (built == null) {
            String launcher = Installation.home().resolve("sandtable").toString();
            succeed(new ProcessBuilder(launcher, "installer", "--quick", "--out", installers.toString()));
            refuseAnotherSandtable();
        }
        user = BareUser.in(folder);
        ours = true;
        succeed(apt("install", "--no-install-recommends", built(".deb").toString()));
        user.run("for tool in java javac mvn; do if $tool -version; then exit 1; fi; done");
        assertThat(user.run("cat /proc/net/route").lines()).hasSizeLessThan(2);
    }

    private static void refuseAnotherSandtable() {
        String reason = "A Sandtable is installed already, and this test leaves it alone. Remove it, or test elsewhere";
        assertThat(finish(new ProcessBuilder("dpkg", "--status", "sandtable")).exit())
                .as(reason)
                .isNotZero();
        assertThat(PLACES).as(reason).noneMatch(Files::exists);
    }

    @AfterAll
    static void removingItLeavesOnlyTheUsersFiles() {
        if (!ours) {
            return;
        }
        List<Path> owned = finish(new ProcessBuilder("dpkg", "--listfiles", "sandtable"))
                .out()
                .lines()
                .filter(name -> name.contains("sandtable"))
                .map(Path::of)
                .toList();
        String before = user.run("find . | sort");

        succeed(apt("remove", "sandtable"));

        assertThat(owned).containsAll(PLACES).noneMatch(path -> Files.exists(path, LinkOption.NOFOLLOW_LINKS));
        assertThat(user.run("cat /usr/share/mime/globs2; find /usr/share/mime")).doesNotContain("sandtable");
        assertThat(user.run("find . | sort")).isEqualTo(before);
        refuseAnotherSandtable();
    }

    @Test
    void theDesktopKnowsItsFiles() {
        assertThat(user.run("cat /usr/share/mime/globs2"))
                .contains("application/x-sandtable-level:*.level", "application/x-sandtable-replay:*.replay");
        assertThat(user.run("cat /usr/share/applications/sandtable.desktop"))
                .contains("application/x-sandtable-level;application/x-sandtable-replay;");
        assertThat(Path.of("/usr/share/icons/hicolor/256x256/apps/sandtable.png"))
                .isNotEmptyFile();
        assertThat(Path.of("/usr/share/doc/sandtable/manual/editor.md")).isNotEmptyFile();
        assertThat(succeed(new ProcessBuilder("dpkg", "--verify", "sandtable"))).doesNotContain("/usr/lib/");
    }

    @Test
    void itMakesCooksPlaysAndPackagesAGame() throws IOException {
        user.run("PATH= /usr/bin/sandtable new 'my game'");
        assertThat(user.run("sandtable doctor")).containsPattern("ok +physics");
        assertThat(user.run("cat 'my game/.sandtable/ide/sandtable-api-sources.jar'"))
                .contains("api/Rules.java");

        // This mode stops a JVM that cannot use its cache, and the importers' JVM inherits it.
        assertThat(cooked(user.run("JAVA_TOOL_OPTIONS=-XX:AOTMode=on sandtable cook 'my game' --json")))
                .isPositive();
        user.run("sandtable play 'my game' --headless --ticks 300 --record match.replay");
        var built = (Fields) Json.parse(user.run("sandtable package 'my game' --out games --json"));

        assertThat(user.run("rm -r 'my game'; '" + built.get("launcher") + "' --headless --replay match.replay"))
                .contains("300");
    }

    @Test
    void withNoProjectItOpensACookedCopyOfTheSample() {
        assertThat(cooked(user.run("sandtable cook --json"))).isZero();

        whileOpen("", "meadow.*Meadow Skirmish", () -> {
            ask("Sandtable/Meadow Skirmish", "level.save", "{}");
            ask("Sandtable/Meadow Skirmish", "view.screenshot", "{\"file\": \"seen.png\"}");
            assertThat(user.home().resolve("seen.png")).isNotEmptyFile();
        });
    }

    @Test
    void aLevelOpensInTheWindowWhereCodeReloadsAndAReplayOpensToo() {
        user.run("sandtable new plain --no-art");

        whileOpen("plain/levels/twin-fords.level", "twin-fords.*plain", () -> {
            ask("plain", "play.start", "{}");
            ask("plain", "play.step", "{\"ticks\": 45}");
            ask("plain", "play.record", "{\"file\": \"plain/short.replay\"}");
            user.run("cd plain/src/skirmish/order; sed s/Surrender/Salute/ Surrender.java >Salute.java");
            assertThat(ask("plain", "code.reload", "{}").toString()).containsIgnoringCase("salute");
            assertThat(ask("plain", "play.step", "{}").get("tick")).isEqualTo(46L);
            user.run("rm plain/src/skirmish/order/Salute.java");
        });
        whileOpen(
                "plain/short.replay",
                "meadow.*plain",
                () -> assertThat(ask("plain", "timeline.status", "{}").get("last"))
                        .isEqualTo(45L));
    }

    @Test
    void thePortableArchiveRunsReadOnlyFromAnyFolderAndIsQuietWhenItsCachesAreStale() throws IOException {
        Path archive = Files.copy(built(".tar.gz"), folder.resolve("portable.tar.gz"));
        Files.setPosixFilePermissions(archive, PosixFilePermissions.fromString("rw-r--r--"));
        String script = """
                place="$HOME/my $(printf '\\320\\257')"
                trap 'chmod -R u+w "$place"; rm -r "$place"' EXIT
                mkdir "$place" && tar -xzf ../portable.tar.gz -C "$place" && chmod -R a-w "$place"
                run=$place/sandtable/bin/sandtable
                "$run" new carried --no-art 2>/dev/null
                SANDTABLE_OPTS=-XX:AOTMode=on "$run" cook carried --json >/dev/null
                touch "$place"/sandtable/lib/app/lib/*.jar
                cp "$place/sandtable/lib/app/sample-project/assets/palette.png" carried/assets
                "$run" cook carried --json 2>&1
                """;

        assertThat(cooked(user.run(script))).isPositive();
    }

    /** The editor must use its cache, and print no warning. */
    private static void whileOpen(String file, String title, Runnable work) {
        Path log = folder.resolve("editor.log");
        try {
            Process editor = user.shell(
                            "echo $$ >pid; SANDTABLE_OPTS=\"$SANDTABLE_OPTS -XX:AOTMode=on\" exec sandtable " + file)
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            try {
                Finished seen = finish(new ProcessBuilder(
                        "timeout", "240", "xdotool", "search", "--sync", "--onlyvisible", "--name", title));
                assertThat(seen.exit()).as(Files.readString(log)).isZero();
                work.run();
            } finally {
                finish(user.shell("kill -KILL $(cat pid)"));
                editor.onExit().join();
            }
            assertThat(log).content().doesNotContainIgnoringCase("warning", "error", "exception", "cannot");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Fields ask(String project, String verb, String parameters) {
        String request =
                "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"%s\", \"params\": %s}".formatted(verb, parameters);
        var answer =
                (Fields) Json.parse(user.run("echo '%s' | sandtable script '%s' --attach".formatted(request, project)));
        assertThat(answer.get("error")).isNull();
        return (Fields) answer.get("result");
    }

    private static long cooked(String report) {
        return (Long) ((Fields) Json.parse(report)).get("cooked");
    }

    private static ProcessBuilder apt(String... words) {
        ProcessBuilder builder = asRoot("apt-get", "--yes", "-o", "DPkg::Lock::Timeout=300");
        builder.command().addAll(List.of(words));
        return builder;
    }

    private static Path built(String suffix) {
        return installers.resolve("sandtable-" + Installation.version() + "-"
                + dev.sandtable.ship.Target.host().id() + suffix);
    }
}

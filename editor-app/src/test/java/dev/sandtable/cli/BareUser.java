package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** An ordinary user, whose commands see no network, no JDK, no Maven and no checkout. It takes root, or sudo. */
record BareUser(Path home) {
    private static final long ME =
            Long.parseLong(succeed(new ProcessBuilder("id", "-u")).strip());
    private static final long NOBODY = 65534;
    private static final String HIDE = """
            while [ "$1" != -- ]; do
                [ ! -d "$1" ] || mount -t tmpfs -o ro,mode=755 none "$1"
                shift
            done
            shift
            exec "$@"
            """;

    static BareUser in(Path folder) throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path home = Files.createDirectory(folder.resolve("home"));
        if (System.getenv("XAUTHORITY") instanceof String key) {
            Files.copy(Path.of(key), home.resolve(".Xauthority"));
        }
        succeed(asRoot("chown", "-R", String.valueOf(uid()), home.toString()));
        return new BareUser(home);
    }

    static ProcessBuilder asRoot(String... command) {
        var builder = new ProcessBuilder(command);
        if (ME != 0) {
            builder.command().addAll(0, List.of("sudo", "-n"));
        }
        return builder;
    }

    /** Gives what it printed on standard output. */
    static String succeed(ProcessBuilder command) {
        Finished run = finish(command);
        assertThat(run.exit())
                .as("%s%n%s%s", command.command().getLast(), run.out(), run.err())
                .isZero();
        return run.out();
    }

    static Finished finish(ProcessBuilder command) {
        return Finished.run(Path.of("/"), System.getenv(), "", command.command().toArray(String[]::new));
    }

    /** A shell script that starts in the home folder and stops at the first failure. */
    ProcessBuilder shell(String script) {
        ProcessBuilder builder = asRoot("unshare", "--net", "--mount", "sh", "-ec", HIDE, "sh");
        List<String> command = builder.command();
        command.addAll(List.of(System.getProperty("java.home"), "/usr/lib/jvm", "/usr/share/maven"));
        command.addAll(List.of(
                System.getProperty("user.home") + "/.m2", Installation.home().toString(), "--"));
        command.addAll(List.of("setpriv", "--reuid=" + uid(), "--regid=" + NOBODY, "--clear-groups"));
        command.addAll(List.of("env", "-i", "--chdir=" + home, "HOME=" + home, "PATH=/usr/bin:/bin"));
        command.add("DISPLAY=" + System.getenv("DISPLAY"));
        // Java asks the system for the home folder, and nobody has none.
        command.add("SANDTABLE_OPTS=-Duser.home=" + home);
        command.addAll(List.of("sh", "-ec", script));
        return builder;
    }

    String run(String script) {
        return succeed(shell(script));
    }

    private static long uid() {
        return ME == 0 ? NOBODY : ME;
    }
}

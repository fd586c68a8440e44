package dev.sandtable.ship;

import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** Links a runtime from the JDK that is running. It starts a little sooner than a trimmed one, and is smaller. */
final class Jlink {
    private Jlink() {}

    /** Some JDKs have jlink but nothing for it to link: neither jmods nor a linkable image of their own. */
    static boolean works() {
        return java.util.spi.ToolProvider.findFirst("jlink").isPresent()
                && (Files.isDirectory(Path.of(System.getProperty("java.home"), "jmods"))
                        || Files.exists(Path.of(
                                URI.create("jrt:/jdk.jlink/jdk/tools/jlink/internal/runtimelink/diff_java.base"))));
    }

    /** {@code pulse} may throw to cancel. */
    static void link(Path image, Runnable pulse) throws IOException {
        Path tool = Path.of(System.getProperty("java.home"), "bin", "jlink");
        Path log = image.resolveSibling("jlink.log");
        Process process = new ProcessBuilder(
                        tool.toString(),
                        "-J-XX:TieredStopAtLevel=1",
                        "--output",
                        image.toString(),
                        "--add-modules",
                        String.join(",", GameRuntime.MODULES),
                        "--strip-java-debug-attributes",
                        "--no-header-files",
                        "--no-man-pages")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
                pulse.run();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The build was interrupted");
        } finally {
            process.destroyForcibly().onExit().join();
        }
        if (process.exitValue() != 0) {
            String said = Files.readString(log).lines().findFirst().orElse("exit code " + process.exitValue());
            throw new BadInput(tool, "it cannot make the game's runtime (" + said + ")", "Use a complete JDK 25");
        }
    }
}

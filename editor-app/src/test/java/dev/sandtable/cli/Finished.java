package dev.sandtable.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.project.Installation;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A process that has run to its end. */
record Finished(int exit, String out, String err) {
    /** The command for a JVM on the tests' class path that will end before the optimising compiler would pay. */
    static String[] java(String... arguments) {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED",
                "-Dorg.lwjgl.system.memoryBackend=ffm",
                "--sun-misc-unsafe-memory-access=allow",
                "-Djoml.nounsafe=true",
                "-Dsandtable.home=" + Installation.home(),
                "-cp",
                System.getProperty("java.class.path")));
        if (System.getProperty("sandtable.warmStart") instanceof String folder) {
            command.add("-Dsandtable.warmStart=" + folder);
        }
        command.addAll(List.of(arguments));
        return command.toArray(String[]::new);
    }

    /** Runs with no environment but the one given. */
    static Finished run(Path folder, Map<String, String> environment, String input, String... command) {
        var builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        try {
            Process process = builder.start();
            var err = CompletableFuture.supplyAsync(() -> text(process.getErrorStream()), Thread::startVirtualThread);
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            String out = text(process.getInputStream());
            return new Finished(process.onExit().join().exitValue(), out, err.join());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String text(InputStream stream) {
        try (stream) {
            return new String(stream.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

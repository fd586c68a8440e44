package dev.sandtable.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A way to start another Java process on the tests' class path. */
public record Jvm(List<String> command) {
    public static Jvm local() {
        return new Jvm(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    }

    static Jvm arm() {
        String root = System.getenv("SANDTABLE_ARM_ROOT");
        assertThat(root)
                .as("SANDTABLE_ARM_ROOT, which `./sandtable test --all` fills and sets")
                .isNotNull();
        Path java = Path.of(root, "usr/lib/jvm/java-25-openjdk-arm64/bin/java");
        assertThat(java)
                .as("the ARM JVM, which `./sandtable test --all` downloads")
                .exists();
        return new Jvm(List.of("qemu-aarch64-static", "-L", root, java.toString()));
    }

    public Jvm with(String... options) {
        return new Jvm(Stream.concat(command.stream(), Stream.of(options)).toList());
    }

    /** Returns the lines that it printed. */
    public List<String> run(Class<?> main, String... arguments) throws IOException, InterruptedException {
        Jvm whole = with(
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName())
                .with(arguments);
        Process process = new ProcessBuilder(whole.command).start();
        try (BufferedReader out = process.inputReader();
                BufferedReader err = process.errorReader()) {
            var errors = CompletableFuture.supplyAsync(() -> err.lines().toList(), Thread::startVirtualThread);
            List<String> lines = out.lines().toList();
            assertThat(process.waitFor())
                    .as("exit code, after %s and %s", lines, errors.join())
                    .isZero();
            return lines;
        } finally {
            process.destroyForcibly();
        }
    }
}

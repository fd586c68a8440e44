package dev.sandtable.player;

import dev.sandtable.core.FileTree;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds Java's ahead-of-time cache of a shipped game, for its launcher to use from the next start on. The work is done
 * by processes of low priority that the game never waits for, and a failure costs nothing but the speed.
 */
public final class AotCache {
    /** The system property in which a launcher names the cache's file, which ends in {@link #SUFFIX}. */
    public static final String PROPERTY = "sandtable.aot";

    public static final String SUFFIX = ".aot";

    /**
     * With the cache, Java must keep quiet about one that it cannot use, and notice one that is damaged. The machine code
     * that it would cache fits only the processor that made it, and a home folder may serve several.
     */
    public static final List<String> OPTIONS = List.of(
            "-Xlog:disable",
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:+VerifySharedSpaces",
            "-XX:-AOTAdapterCaching");

    private static final Duration LONGEST_STEP = Duration.ofMinutes(10);
    private static final Duration REST_AFTER_FAILURE = Duration.ofDays(1);
    private static final Pattern LAUNCHERS_PROPERTY =
            Pattern.compile("(sandtable|org\\.lwjgl|joml|msgpack)\\..*|Zstd.*|java\\.library\\.path");
    private static final int BUILDS_KEPT = 2;

    private AotCache() {}

    /** Returns at once. */
    static void buildIfDue() {
        try {
            Path cache = Path.of(System.getProperty(PROPERTY, ""));
            // The Windows launcher of Java 24 leaves the variable that names the user's folder as it is.
            if (!cache.isAbsolute()) {
                return;
            }
            boolean inUse =
                    Files.exists(cache) && System.getProperty("java.vm.info").contains("sharing");
            if (!inUse && !failedLately(cache) && Files.isWritable(Files.createDirectories(cache.getParent()))) {
                var command = new ArrayList<>(java(
                        List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"),
                        AotCache.class.getName(),
                        cache.toString()));
                if (Files.isExecutable(Path.of("/usr/bin/nice"))) {
                    command.addAll(0, List.of("/usr/bin/nice", "-n", "10"));
                }
                quietly(command);
            }
        } catch (IOException | InvalidPathException _) {
            // The game starts without a cache.
        }
    }

    private static boolean failedLately(Path cache) throws IOException {
        Path note = failureNote(cache);
        return Files.exists(note)
                && Files.getLastModifiedTime(note)
                        .toInstant()
                        .plus(REST_AFTER_FAILURE)
                        .isAfter(Instant.now());
    }

    private static Path failureNote(Path cache) {
        return cache.resolveSibling(cache.getFileName() + ".failed");
    }

    /** Builds the cache named, unless another process is at it. It appears whole or not at all. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path cache = Path.of(args[0]);
        Path work = cache.resolveSibling("training");
        try (FileChannel lock =
                FileChannel.open(cache.resolveSibling("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() == null) {
                return;
            }
            FileTree.delete(work);
            Path made = Files.createDirectory(work).resolve("cache");
            String notes = "-XX:AOTConfiguration=" + work.resolve("notes");
            if (train(work, "-XX:AOTMode=record", notes)
                    && train(work, "-XX:AOTMode=create", notes, "-XX:AOTCache=" + made)) {
                // Java makes it read-only, and Windows then refuses to replace it.
                var _ = made.toFile().setWritable(true);
                Files.move(made, cache, StandardCopyOption.ATOMIC_MOVE);
                dropOldBuilds(cache);
            } else {
                Files.write(failureNote(cache), new byte[0]);
            }
            FileTree.delete(work);
        }
    }

    private static boolean train(Path work, String... step) throws IOException, InterruptedException {
        var options = new ArrayList<>(OPTIONS);
        options.addAll(List.of(step));
        // Profiles of the training run would have the compilers take a core for the whole of every start.
        options.add("-XX:TieredStopAtLevel=1");
        options.add("-XX:ErrorFile=" + work.resolve("crash"));
        if (System.getProperty("os.name").startsWith("Mac")) {
            options.add("-XstartOnFirstThread");
        }
        Process process = quietly(java(options, TrainingRun.class.getName(), work.toString()));
        try {
            return process.waitFor(LONGEST_STEP) && process.exitValue() == 0;
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    /** A command for the same Java, libraries and game as this process has. */
    private static List<String> java(List<String> options, String main, String argument) {
        String program = File.separatorChar == '\\' ? "javaw.exe" : "java";
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", program).toString(),
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-XX:-UsePerfData"));
        command.addAll(options);
        System.getProperties().stringPropertyNames().stream()
                .filter(LAUNCHERS_PROPERTY.asMatchPredicate())
                .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(jar -> Path.of(jar).toAbsolutePath().normalize().toString())
                .collect(Collectors.joining(File.pathSeparator));
        command.addAll(List.of("-cp", classPath, main, argument));
        return command;
    }

    /** It holds none of the game's streams, so nothing that reads those waits for it. */
    private static Process quietly(List<String> command) throws IOException {
        return new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static void dropOldBuilds(Path cache) throws IOException {
        try (Stream<Path> files = Files.list(cache.getParent())) {
            for (Path old : files.filter(file -> file.toString().endsWith(SUFFIX))
                    .sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
                    .skip(BUILDS_KEPT)
                    .toList()) {
                Files.delete(old);
            }
        }
    }
}

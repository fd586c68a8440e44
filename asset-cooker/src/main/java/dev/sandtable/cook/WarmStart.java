package dev.sandtable.cook;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the build leaves behind to spare each cook its slowest steps: the importers' classes, loaded and linked, and the
 * engine's shaders, compiled. The launcher names the folder in {@code sandtable.warmStart}. Results are the same without.
 */
final class WarmStart {
    private WarmStart() {}

    /** True in the one cook that the build runs to fill the folder. */
    static boolean isRecording() {
        return Boolean.getBoolean("sandtable.warmStart.record");
    }

    /** The JVM ignores an archive that other jars or another JDK made. */
    static List<String> importerOptions() {
        return folder().map(folder -> folder.resolve("importers.aot"))
                .filter(archive -> isRecording() || Files.isRegularFile(archive))
                .map(archive -> List.of((isRecording() ? "-XX:AOTCacheOutput=" : "-XX:AOTCache=") + archive))
                .orElse(List.of());
    }

    /** The cache of the build's cook. */
    static Optional<Path> cache() {
        return folder().filter(_ -> !isRecording()).map(folder -> folder.resolve("cache"));
    }

    private static Optional<Path> folder() {
        return Optional.ofNullable(System.getProperty("sandtable.warmStart")).map(Path::of);
    }
}

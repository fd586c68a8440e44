package dev.sandtable.ship;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Whole folders. Links are listed and deleted as themselves, never followed. */
final class Trees {
    private Trees() {}

    /** All that is not a folder, as sorted paths from {@code root} with forward slashes. */
    static List<String> files(Path root) throws IOException {
        return walk(root).stream()
                .filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
                .map(path -> root.relativize(path).toString().replace(File.separatorChar, '/'))
                .sorted()
                .toList();
    }

    /** A name in {@code folder} for something that is not ready. */
    static Path draftIn(Path folder) {
        return folder.resolve(
                ".packaging-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    }

    static Path withParents(Path file) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return file;
    }

    static void delete(Path root) throws IOException {
        if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
            for (Path path : walk(root).reversed()) {
                Files.delete(path);
            }
        }
    }

    /** Parents come first. */
    static List<Path> walk(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.sorted(Comparator.naturalOrder()).toList();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }
}

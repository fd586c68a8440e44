package dev.sandtable.core;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Whole folders. Links are listed and deleted as themselves, never followed. */
public final class FileTree {
    private FileTree() {}

    /** Sorted, so parents come first. */
    public static List<Path> walk(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.sorted().toList();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    /** Makes the folders that the file needs, and returns it. */
    public static Path withParents(Path file) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return file;
    }

    /** A file or a folder, if it is there. */
    public static void delete(Path root) throws IOException {
        if (!Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        for (Path path : walk(root).reversed()) {
            // Windows deletes no read-only file, and Java's class archives are such.
            if (File.separatorChar == '\\') {
                Files.setAttribute(path, "dos:readonly", false, LinkOption.NOFOLLOW_LINKS);
            }
            Files.delete(path);
        }
    }

    /** For a scratch folder, whose staying is worth only a warning. */
    public static void discard(Path root) {
        try {
            delete(root);
        } catch (IOException e) {
            Log.warn(root + " could not be removed: " + e.getMessage());
        }
    }
}

package dev.sandtable.ship;

import dev.sandtable.core.FileTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Whole folders. Links are listed and deleted as themselves, never followed. */
final class WholeFolders {
    private WholeFolders() {}

    /** All that is not a folder, as sorted paths from {@code root} with forward slashes. */
    static List<String> files(Path root) throws IOException {
        return FileTree.walk(root).stream()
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
}

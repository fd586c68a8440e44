package dev.sandtable.lab;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The folders that the editor chooses for the lab's runs. */
public final class RunFolders {
    static final int KEPT = 10;

    private RunFolders() {}

    /** Gives a run's folder, and deletes the oldest of the other runs so that {@value #KEPT} remain. A failure to is only logged. */
    public static Path makeRoomFor(String name, Path parent) {
        Path folder = parent.resolve(name);
        try {
            List<Path> others = Files.isDirectory(parent) ? list(parent) : List.of();
            for (Path old : others.stream()
                    .filter(other -> !other.equals(folder)
                            && Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
                            && Files.exists(other.resolve(Logbook.FILE)))
                    .sorted(Comparator.comparingLong(
                                    (Path other) -> other.toFile().lastModified())
                            .reversed())
                    .skip(KEPT - 1)
                    .toList()) {
                for (Path file : list(old)) {
                    Files.delete(file);
                }
                Files.delete(old);
            }
        } catch (IOException e) {
            Log.warn(BadInput.io(parent, "clear", e).problem().toString());
        }
        return folder;
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }
}

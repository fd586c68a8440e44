package dev.sandtable.lab;
import java.util.stream.Stream;
import dev.sandtable.core.Log;
import java.util.Comparator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.CRC32;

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
                    .filter(other -> !other.equals(folder) && Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS) && Files.exists(other.resolve(Logbook.FILE)))
                    .sorted(Comparator.comparingLong((Path other) -> other.toFile().lastModified()).reversed())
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

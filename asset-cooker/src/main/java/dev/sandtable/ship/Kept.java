package dev.sandtable.ship;

import dev.sandtable.core.FileTree;
import dev.sandtable.core.Hash;
import dev.sandtable.platform.UserFolders;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Folders in the user's cache that are slow to make and serve every project. A damaged one is made again. */
final class Kept {
    private static final int MOST_OF_A_KIND = 12;

    interface Maker {
        /** {@code folder} does not exist yet. Its parent does, and takes scratch files. */
        void make(Path folder) throws IOException;
    }

    private final Path home;

    /** {@code recipe} holds all that the content depends on. */
    Kept(String kind, String recipe) {
        home = UserFolders.cache().resolve(kind).resolve(Hash.of(recipe).hex().substring(0, 16));
    }

    boolean exists() {
        return Files.exists(home);
    }

    Path get(Maker maker) throws IOException {
        if (isWhole()) {
            Files.setLastModifiedTime(home, FileTime.from(Instant.now()));
            return home.resolve("files");
        }
        Path kind = home.resolveSibling("");
        Path draft = Files.createDirectories(WholeFolders.draftIn(kind));
        try {
            Path made = Files.createDirectory(draft.resolve("made"));
            maker.make(draft.resolve("files"));
            Files.writeString(
                    made.resolve("digest"), digest(Files.move(draft.resolve("files"), made.resolve("files"))));
            install(made);
        } finally {
            FileTree.delete(draft);
        }
        dropLeastUsed(kind);
        return home.resolve("files");
    }

    // Another build may get there first, at any moment.
    private void install(Path made) throws IOException {
        if (exists() && !isWhole()) {
            FileTree.delete(home);
        }
        try {
            Files.move(made, home, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (!isWhole()) {
                throw e;
            }
        }
    }

    private static void dropLeastUsed(Path kind) throws IOException {
        try (Stream<Path> all = Files.list(kind)) {
            var used = new HashMap<Path, Long>();
            all.forEach(folder -> used.put(folder, folder.toFile().lastModified()));
            for (var old : used.entrySet().stream()
                    .sorted(Map.Entry.<Path, Long>comparingByValue().reversed())
                    .skip(MOST_OF_A_KIND)
                    .toList()) {
                FileTree.delete(old.getKey());
            }
        }
    }

    private boolean isWhole() {
        try {
            return Files.readString(home.resolve("digest")).equals(digest(home.resolve("files")));
        } catch (IOException _) {
            return false;
        }
    }

    static String digest(Path folder) throws IOException {
        var sum = new java.util.zip.CRC32C();
        var chunk = ByteBuffer.allocateDirect(1 << 18);
        for (String name : WholeFolders.files(folder)) {
            sum.update(name.getBytes(StandardCharsets.UTF_8));
            try (var file = FileChannel.open(folder.resolve(name))) {
                while (file.read(chunk.clear()) >= 0) {
                    sum.update(chunk.flip());
                }
            }
        }
        return Long.toHexString(sum.getValue());
    }

    /** Changes when the file does, and costs no reading. */
    static String stamp(Path file) throws IOException {
        return file + " " + Files.size(file) + " " + Files.getLastModifiedTime(file) + "\n";
    }
}

package dev.sandtable.cook;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A worker's temporary folder. Making one removes those that killed workers left. */
final class Scratch implements AutoCloseable {
    private static final String PREFIX = "sandtable-cooking-";

    final Path folder;
    private final Lease lease;

    Scratch(Path parent) throws IOException {
        folder = Files.createTempDirectory(parent, PREFIX);
        lease = new Lease(folder);
        try (DirectoryStream<Path> others = Files.newDirectoryStream(parent, PREFIX + "*")) {
            for (Path other : others) {
                if (isAbandoned(other)) {
                    remove(other);
                }
            }
        }
    }

    private boolean isAbandoned(Path other) {
        try {
            if (Files.isSymbolicLink(other) || !Files.getOwner(other).equals(Files.getOwner(folder))) {
                return false;
            }
        } catch (IOException _) {
            return false;
        }
        try (var visitor = new Lease(other)) {
            return visitor.company() == Lease.Company.DEAD;
        }
    }

    /** Deletes what it can, and follows no link. */
    static void remove(Path top) {
        File[] inside = Files.isSymbolicLink(top) ? null : top.toFile().listFiles();
        if (inside != null) {
            Arrays.stream(inside).map(File::toPath).forEach(Scratch::remove);
        }
        BlobStore.discard(top);
    }

    @Override
    public void close() {
        lease.close();
        remove(folder);
    }
}

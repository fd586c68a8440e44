package dev.sandtable.cook;

import dev.sandtable.core.FileTree;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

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
                    FileTree.discard(other);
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

    @Override
    public void close() {
        lease.close();
        FileTree.discard(folder);
    }
}

package dev.sandtable.cook;

import dev.sandtable.asset.Assets;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;

/** Immutable files named by their hash. Nothing is synced to disk, as every read is checked. Any thread or process. */
final class BlobStore implements Assets.Blobs {
    private final Path folder;
    private final AtomicBoolean lost = new AtomicBoolean();

    BlobStore(Path cache) {
        folder = cache.resolve("blobs");
    }

    Path file(Hash hash) {
        return folder.resolve(hash.hex().substring(0, 2)).resolve(hash.hex());
    }

    Hash put(byte[] blob) throws IOException {
        Hash hash = Hash.of(blob);
        if (!isWhole(hash)) {
            publish(file(hash), blob);
        }
        return hash;
    }

    boolean isWhole(Hash hash) {
        try {
            return Files.exists(file(hash))
                    && Hash.of(Files.readAllBytes(file(hash))).equals(hash);
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public byte[] read(Hash hash) {
        try {
            byte[] blob = Files.readAllBytes(file(hash));
            if (Hash.of(blob).equals(hash)) {
                return blob;
            }
            throw new IOException("its bytes have changed");
        } catch (IOException e) {
            lost.set(true);
            var error = new BadInput(file(hash), "this part of the cache is gone or damaged", "Cook the project again");
            error.initCause(e);
            throw error;
        }
    }

    /** Whether a read has failed since the last call. */
    boolean takeLost() {
        return lost.getAndSet(false);
    }

    /** Makes the file appear whole or not at all. */
    static void publish(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Path draft =
                file.resolveSibling(Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            Files.write(draft, bytes);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}

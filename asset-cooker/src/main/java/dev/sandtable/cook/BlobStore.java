package dev.sandtable.cook;

import dev.sandtable.asset.Assets;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Packed;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Immutable files named by their hash. Nothing is synced to disk, as every read is checked. Any thread or process. */
final class BlobStore implements Assets.Blobs {
    private static final int LARGEST = 1100 << 20;
    private static final String UNFINISHED = ".tmp";

    private final Path cache;
    private final Path folder;
    private final AtomicBoolean lost = new AtomicBoolean();

    BlobStore(Path cache) {
        this.cache = cache;
        folder = cache.resolve("blobs");
    }

    Path file(Hash hash) {
        return folder.resolve(hash.hex().substring(0, 2) + File.separatorChar + hash.hex());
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

    /** Empty unless the frame holds the blob of this hash. */
    static Optional<byte[]> unpack(byte[] frame, @Nullable Hash hash) {
        return Packed.open(frame, LARGEST).filter(blob -> Hash.of(blob).equals(hash));
    }

    /** Whether a read has failed since the last call. */
    boolean takeLost() {
        return lost.getAndSet(false);
    }

    /** Deletes all but these blobs, and the unfinished files of killed cooks. Nothing may be writing to the cache. */
    void sweep(Set<Hash> kept) {
        for (File shelf : list(folder)) {
            for (File file : list(shelf.toPath())) {
                if (!kept.contains(new Hash(file.getName()))) {
                    discard(file.toPath());
                }
            }
        }
        for (File file : list(cache)) {
            if (file.getName().endsWith(UNFINISHED)) {
                discard(file.toPath());
            }
        }
    }

    // A link is not followed, so that a sweep stays inside the cache.
    private static File[] list(Path folder) {
        File[] files = Files.isSymbolicLink(folder) ? null : folder.toFile().listFiles();
        return files == null ? new File[0] : files;
    }

    /** Deletes a file if it can, and says whether it did. What stays is tried again by the next sweep. */
    static boolean discard(Path file) {
        return file.toFile().delete();
    }

    static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java runtime has SHA-256", e);
        }
    }

    /** Makes the file appear whole or not at all. */
    static void publish(Path file, byte[] bytes) throws IOException {
        String draft = Long.toHexString(ThreadLocalRandom.current().nextLong()) + UNFINISHED;
        AtomicFile.publish(file, file.resolveSibling(draft), bytes);
    }
}

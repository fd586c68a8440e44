package dev.sandtable.cook;

import dev.sandtable.asset.Assets;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;

/** Immutable files named by their hash. Nothing is synced to disk, as every read is checked. Any thread or process. */
final class BlobStore implements Assets.Blobs {
    private static final int WRITE_STEP = 256 << 10;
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
        publish(file, ByteBuffer.wrap(bytes));
    }

    static void publish(Path file, ByteBuffer bytes) throws IOException {
        Path folder = Objects.requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path draft =
                file.resolveSibling(Long.toHexString(ThreadLocalRandom.current().nextLong()) + UNFINISHED);
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                // In steps, as each thread keeps a native buffer of the largest size that it has written.
                for (int at = bytes.position(); at < bytes.limit(); ) {
                    at += out.write(bytes.slice(at, Math.min(WRITE_STEP, bytes.limit() - at)));
                }
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            discard(draft);
        }
    }
}

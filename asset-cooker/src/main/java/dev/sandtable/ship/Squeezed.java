package dev.sandtable.ship;

import dev.sandtable.asset.Pack;
import dev.sandtable.core.FileTree;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.CRC32C;

/** Compressed bytes that are kept from one build to the next, a file for each. It changes a build's time, never its bytes. */
final class Squeezed implements Pack.Frames {
    private static final Duration KEPT_UNUSED = Duration.ofDays(14);
    private static final int CHECKSUM = 4;

    private final Path folder;
    private final Set<String> used = new HashSet<>();

    Squeezed(Path folder) {
        this.folder = folder;
    }

    @Override
    public byte[] get(String key, Supplier<byte[]> compress) {
        used.add(key);
        return find(key).orElseGet(() -> keep(key, compress.get()));
    }

    /** Deletes what is old and was of no use to this build. */
    void prune() {
        long limit = System.currentTimeMillis() - KEPT_UNUSED.toMillis();
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            if (!used.contains(file.getName()) && file.lastModified() < limit) {
                file.delete();
            }
        }
    }

    private Optional<byte[]> find(String key) {
        try {
            byte[] file = Files.readAllBytes(folder.resolve(key));
            int length = file.length - CHECKSUM;
            return length > 0 && ByteBuffer.wrap(file).getInt(length) == checksum(file, length)
                    ? Optional.of(Arrays.copyOf(file, length))
                    : Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private byte[] keep(String key, byte[] bytes) {
        try (OutputStream out = Files.newOutputStream(FileTree.withParents(folder.resolve(key)))) {
            out.write(bytes);
            out.write(ByteBuffer.allocate(CHECKSUM)
                    .putInt(checksum(bytes, bytes.length))
                    .array());
        } catch (IOException _) {
            // The next build compresses it again.
        }
        return bytes;
    }

    private static int checksum(byte[] bytes, int length) {
        var crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}

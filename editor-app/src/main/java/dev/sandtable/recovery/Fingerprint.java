package dev.sandtable.recovery;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** Tells a file's versions apart by their bytes, since sizes and times can stay the same. */
public record Fingerprint(long size, long checksums) {
    /** Of a file that is not there. */
    public static final Fingerprint NONE = new Fingerprint(-1, 0);

    private static final int BLOCK = 1 << 16;

    public static Fingerprint of(Path file) throws IOException {
        try {
            if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
                return NONE;
            }
            try (InputStream in = Files.newInputStream(file)) {
                return of(in);
            }
        } catch (NoSuchFileException _) {
            return NONE;
        }
    }

    public static Fingerprint of(byte[] bytes) {
        try {
            return of(new ByteArrayInputStream(bytes));
        } catch (IOException e) {
            throw new AssertionError("Memory can always be read", e);
        }
    }

    private static Fingerprint of(InputStream in) throws IOException {
        var high = new CRC32();
        var low = new CRC32C();
        byte[] block = new byte[BLOCK];
        long size = 0;
        for (int count = in.read(block); count >= 0; count = in.read(block)) {
            high.update(block, 0, count);
            low.update(block, 0, count);
            size += count;
        }
        return new Fingerprint(size, high.getValue() << 32 | low.getValue());
    }

    /** Differs, nearly always, once a file has been touched. It does not read the file. */
    public static Object stamp(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            boolean unix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
            return Arrays.asList(
                    now.size(),
                    now.lastModifiedTime(),
                    now.fileKey(),
                    unix ? Files.getAttribute(file, "unix:ctime") : null);
        } catch (IOException _) {
            return NONE;
        }
    }
}

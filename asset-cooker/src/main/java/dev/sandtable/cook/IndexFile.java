package dev.sandtable.cook;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.WireReader;
import dev.sandtable.asset.WireWriter;
import dev.sandtable.core.Hash;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;

/**
 * The stored form of a {@link CookIndex}, which ends in a checksum.
 *
 * @param entries those of one key are in order, most recently used first
 * @param blobs the stamp that each had when it was last found whole
 */
record IndexFile(List<Remembered> entries, Map<AssetPath, Known> sources, Map<Hash, Stamp> blobs) {
    private static final int VERSION = 2;

    /** {@code used} is when the outcome last became, or stopped being, its key's present one, in epoch milliseconds. */
    record Remembered(Outcome outcome, long used) {}

    /** What a file held while it had this stamp. */
    record Known(Stamp stamp, Hash content) {}

    /** Empty if the file is missing, damaged or of another version. */
    static IndexFile read(Path file) {
        try {
            return parse(Files.readAllBytes(file));
        } catch (IOException _) {
            return empty();
        }
    }

    static IndexFile parse(byte[] bytes) {
        int length = bytes.length - Integer.BYTES;
        if (length < 0 || checksum(bytes, length) != ByteBuffer.wrap(bytes).getInt(length)) {
            return empty();
        }
        try {
            var in = new WireReader(bytes, "cook index", VERSION);
            List<Remembered> entries = in.list(() -> new Remembered(Outcome.read(in), in.wide()));
            Map<AssetPath, Known> sources = HashMap.newHashMap(entries.size());
            for (int left = in.integer(); left > 0; left--) {
                sources.put(new AssetPath(in.text()), new Known(Stamp.read(in), new Hash(in.text())));
            }
            Map<Hash, Stamp> blobs = HashMap.newHashMap(entries.size());
            for (int left = in.integer(); left > 0; left--) {
                blobs.put(new Hash(in.text()), Stamp.read(in));
            }
            return new IndexFile(entries, sources, blobs);
        } catch (RuntimeException _) {
            return empty();
        }
    }

    byte[] toBytes() {
        var out = new WireWriter("cook index", VERSION);
        out.list(entries, entry -> {
            entry.outcome.write(out);
            out.wide(entry.used);
        });
        out.list(sources.entrySet(), source -> {
            source.getValue().stamp.write(out.text(source.getKey().text()));
            out.text(source.getValue().content.hex());
        });
        out.list(
                blobs.entrySet(),
                blob -> blob.getValue().write(out.text(blob.getKey().hex())));
        return seal(out.integer(0).toBytes());
    }

    /** Writes the checksum over the last four bytes. */
    static byte[] seal(byte[] bytes) {
        int length = bytes.length - Integer.BYTES;
        ByteBuffer.wrap(bytes).putInt(length, checksum(bytes, length));
        return bytes;
    }

    private static int checksum(byte[] bytes, int length) {
        var sum = new CRC32C();
        sum.update(bytes, 0, length);
        return (int) sum.getValue();
    }

    private static IndexFile empty() {
        return new IndexFile(List.of(), new HashMap<>(), new HashMap<>());
    }
}

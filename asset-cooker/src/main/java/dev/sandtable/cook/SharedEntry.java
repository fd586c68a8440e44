package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.WireReader;
import dev.sandtable.asset.WireWriter;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Packed;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One result as a store holds it: the length of the head, the head (the entry's name and the outcome), the head's hash,
 * and the blob as a zstd frame. The outcome gives the blob's hash.
 */
@SuppressWarnings("ArrayRecordComponent")
record SharedEntry(Outcome outcome, byte[] blob) {
    private static final String KIND = "shared result";
    /** Part of every name, so that two versions never meet. */
    private static final int VERSION = 1;

    private static final int SEAL_BYTES = 32;

    /** The name under which to look for {@code key} while these files are as they are. {@code after} did not hold. */
    static Hash name(AssetKey key, String after, List<Outcome.Read> reads) {
        var out = new WireWriter(KIND, VERSION);
        out.key(key).text(Importers.version(key)).text(after).list(reads, read -> read.write(out));
        return Hash.of(out.toBytes());
    }

    /** The name under which a look-up first seeks this outcome, if no other outcome can belong there. */
    static Optional<Hash> soleName(Outcome outcome) {
        AssetPath path = outcome.key().path();
        return outcome.reads().stream()
                        .map(Outcome.Read::path)
                        .toList()
                        .equals(List.of(path, new AssetPath(path + ".toml")))
                ? Optional.of(name(outcome.key(), "", outcome.reads()))
                : Optional.empty();
    }

    /** A failure is not shared, as its words may be one machine's. Only what is no texture needs others, so needs have no cycle. */
    static boolean mayHold(Outcome outcome) {
        AssetKey key = outcome.key();
        return outcome.repeatable()
                && outcome.blob() != null
                && outcome.importer().equals(Importers.version(key))
                && outcome.reads().stream().anyMatch(read -> read.path().equals(key.path()) && read.content() != null)
                && outcome.needs().stream()
                        .allMatch(need -> need.usage().isTexture()
                                && !key.usage().isTexture()
                                && need.image() >= AssetKey.WHOLE_FILE)
                && Stream.concat(
                                outcome.reads().stream().map(Outcome.Read::path),
                                outcome.needs().stream().map(AssetKey::path))
                        .allMatch(path -> AssetPath.parse(path.text()).equals(Optional.of(path)));
    }

    byte[] seal(Hash name) {
        var out = new WireWriter(KIND, VERSION).text(name.hex());
        outcome.write(out);
        byte[] head = out.toBytes();
        byte[] packed = Packed.quickly(blob);
        return ByteBuffer.allocate(Integer.BYTES + head.length + SEAL_BYTES + packed.length)
                .putInt(head.length)
                .put(head)
                .put(HexFormat.of().parseHex(Hash.of(head).hex()))
                .put(packed)
                .array();
    }

    /** Empty unless the bytes are whole, and are the entry of this name and key. */
    static Optional<SharedEntry> open(byte[] bytes, Hash name, AssetKey key) {
        int room = bytes.length - Integer.BYTES - SEAL_BYTES;
        int length = room < 0 ? -1 : ByteBuffer.wrap(bytes).getInt();
        if (length < 0 || length > room) {
            return Optional.empty();
        }
        int seal = Integer.BYTES + length;
        byte[] head = Arrays.copyOfRange(bytes, Integer.BYTES, seal);
        if (!Hash.of(head).hex().equals(HexFormat.of().formatHex(bytes, seal, seal + SEAL_BYTES))) {
            return Optional.empty();
        }
        try {
            var in = new WireReader(head, KIND, VERSION);
            boolean named = in.text().equals(name.hex());
            Outcome outcome = Outcome.read(in);
            if (!named || !outcome.key().equals(key) || !mayHold(outcome)) {
                return Optional.empty();
            }
            return BlobStore.unpack(Arrays.copyOfRange(bytes, seal + SEAL_BYTES, bytes.length), outcome.blob())
                    .map(blob -> new SharedEntry(outcome, blob));
        } catch (RuntimeException _) {
            return Optional.empty();
        }
    }
}

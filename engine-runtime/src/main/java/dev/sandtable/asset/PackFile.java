package dev.sandtable.asset;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.util.ZstdVersion;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Packed;
import dev.sandtable.core.Versions;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessageUnpacker;

/**
 * The bytes of a pack: a version byte, a magic text, one zstd frame for each blob, a zstd frame of the MessagePack
 * index, then that frame's length and SHA-256.
 */
final class PackFile {
    /** A step takes the index's MessagePack. */
    static final Versions<byte[]> VERSIONS = Versions.first("pack");

    private static final int LARGEST_INDEX = 256 << 20;
    private static final int LARGEST_BLOB = 1 << 30;
    private static final byte[] HEAD = {(byte) VERSIONS.current(), 's', 'a', 'n', 'd', 'p', 'a', 'c', 'k'};
    private static final int TAIL = 4 + 32;
    private static final int ZSTD_LEVEL = 9;

    private record Span(long offset, int stored, int size) {}

    static {
        // Otherwise MessagePack reads memory through sun.misc.Unsafe, and the JVM warns.
        System.setProperty("msgpack.universal-buffer", "true");
    }

    private PackFile() {}

    static Map<Hash, Integer> write(Pack pack, Path file, Pack.Frames frames) throws IOException {
        var stored = new HashMap<Hash, Integer>();
        Map<AssetKey, Hash> keys = pack.assets().entries();
        var hashes = new LinkedHashSet<>(pack.levels().values());
        pack.code().ifPresent(hashes::add);
        hashes.addAll(keys.values());
        try (OutputStream out = Files.newOutputStream(file);
                MessageBufferPacker index = MessagePack.newDefaultBufferPacker()) {
            out.write(HEAD);
            index.packArrayHeader(hashes.size());
            for (Hash hash : hashes) {
                byte[] frame = frames.get(
                        hash.hex() + "-zstd" + ZstdVersion.VERSION + "-" + ZSTD_LEVEL,
                        () -> compressed(pack.assets().blob(hash), LARGEST_BLOB));
                stored.put(hash, frame.length);
                out.write(frame);
                index.packArrayHeader(3)
                        .packString(hash.hex())
                        .packInt(frame.length)
                        .packInt(Math.toIntExact(Zstd.getFrameContentSize(frame)));
            }
            index.packArrayHeader(keys.size());
            for (var entry : keys.entrySet()) {
                AssetKey key = entry.getKey();
                index.packArrayHeader(4)
                        .packString(key.path().text())
                        .packString(key.usage().name());
                index.packInt(key.image()).packString(entry.getValue().hex());
            }
            writeTable(index, pack.levels());
            index.packString(pack.code().map(Hash::hex).orElse(""));
            index.packString(pack.title()).packString(pack.version()).packString(pack.startLevel());
            writeTable(index, pack.bindings());
            index.packString(pack.catalogJson());
            byte[] frame = compressed(index.toByteArray(), LARGEST_INDEX);
            out.write(frame);
            out.write(ByteBuffer.allocate(4).putInt(frame.length).array());
            out.write(HexFormat.of().parseHex(Hash.of(frame).hex()));
        }
        return stored;
    }

    private static byte[] compressed(byte[] bytes, int limit) {
        if (bytes.length > limit) {
            throw new BadInput(
                    "",
                    "a part of the pack is over the limit of " + (limit >> 20) + " MiB",
                    "Make the largest asset smaller");
        }
        return Zstd.compress(bytes, ZSTD_LEVEL);
    }

    static Pack open(Path file) {
        try (FileChannel channel = FileChannel.open(file)) {
            MemorySegment bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), Arena.ofAuto());
            return read(file, bytes, MessagePack.newDefaultUnpacker(index(file, bytes)));
        } catch (MessagePackException | IllegalArgumentException | BadInput e) {
            throw e instanceof BadInput named && named.problem().file().equals(file.toString()) ? named : damaged(file);
        } catch (IOException e) {
            throw BadInput.io(file, "read", e);
        }
    }

    private static byte[] index(Path file, MemorySegment bytes) {
        long tail = bytes.byteSize() - TAIL;
        if (tail < HEAD.length
                || bytes.asSlice(1, 8).mismatch(MemorySegment.ofArray(HEAD).asSlice(1)) >= 0) {
            throw damaged(file);
        }
        UnaryOperator<byte[]> forward = VERSIONS.from(bytes.get(ValueLayout.JAVA_BYTE, 0) & 255, file, 0);
        int length = bytes.asSlice(tail, 4).asByteBuffer().getInt();
        if (length < 0 || length > Math.min(tail, LARGEST_INDEX)) {
            throw damaged(file);
        }
        byte[] frame = copy(bytes, tail - length, length);
        if (!Hash.of(frame).hex().equals(HexFormat.of().formatHex(copy(bytes, tail + 4, 32)))) {
            throw damaged(file);
        }
        return forward.apply(Packed.open(frame, LARGEST_INDEX).orElseThrow(() -> damaged(file)));
    }

    private static Pack read(Path file, MemorySegment bytes, MessageUnpacker index) throws IOException {
        var spans = new HashMap<Hash, Span>();
        long offset = HEAD.length;
        for (int left = index.unpackArrayHeader(); left > 0; left--) {
            index.unpackArrayHeader();
            var hash = new Hash(index.unpackString());
            var span = new Span(offset, index.unpackInt(), index.unpackInt());
            if (span.stored <= 0
                    || offset + span.stored > bytes.byteSize()
                    || span.size < 0
                    || span.size > LARGEST_BLOB) {
                throw damaged(file);
            }
            spans.put(hash, span);
            offset += span.stored;
        }
        var keys = new HashMap<AssetKey, Hash>();
        for (int left = index.unpackArrayHeader(); left > 0; left--) {
            index.unpackArrayHeader();
            keys.put(
                    new AssetKey(
                            new AssetPath(index.unpackString()),
                            Usage.valueOf(index.unpackString()),
                            index.unpackInt()),
                    new Hash(index.unpackString()));
        }
        var levels = new TreeMap<String, Hash>();
        readTable(index).forEach((name, hex) -> levels.put(name, new Hash(hex)));
        Optional<Hash> code =
                Optional.of(index.unpackString()).filter(hex -> !hex.isEmpty()).map(Hash::new);
        Assets assets = Assets.over(hash -> blob(file, bytes, spans, hash)).with(keys, List.of());
        var pack = new Pack(
                index.unpackString(),
                index.unpackString(),
                index.unpackString(),
                readTable(index),
                index.unpackString(),
                levels,
                code,
                assets);
        if (index.hasNext() || !levels.containsKey(pack.startLevel())) {
            throw damaged(file);
        }
        return pack;
    }

    private static byte[] blob(Path file, MemorySegment bytes, Map<Hash, Span> spans, Hash hash) {
        Span span = spans.get(hash);
        if (span == null) {
            throw damaged(file);
        }
        return Packed.open(copy(bytes, span.offset, span.stored), span.size)
                .filter(blob -> Hash.of(blob).equals(hash))
                .orElseThrow(() -> damaged(file));
    }

    private static void writeTable(MessageBufferPacker out, Map<String, ?> table) throws IOException {
        out.packMapHeader(table.size());
        for (var entry : new TreeMap<>(table).entrySet()) {
            out.packString(entry.getKey()).packString(entry.getValue().toString());
        }
    }

    private static Map<String, String> readTable(MessageUnpacker in) throws IOException {
        var table = new LinkedHashMap<String, String>();
        for (int left = in.unpackMapHeader(); left > 0; left--) {
            table.put(in.unpackString(), in.unpackString());
        }
        return table;
    }

    private static byte[] copy(MemorySegment bytes, long offset, int length) {
        return bytes.asSlice(offset, length).toArray(ValueLayout.JAVA_BYTE);
    }

    private static BadInput damaged(Path file) {
        return new BadInput(file, "the game's pack is damaged", "Install the game again");
    }
}

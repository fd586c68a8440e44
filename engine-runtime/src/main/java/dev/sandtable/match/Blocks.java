package dev.sandtable.match;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdException;
import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;

/**
 * The container of replays and dumps: a name, a version, and blocks of MessagePack. Each block is packed and checked by
 * itself, so a file can grow as a match goes, and a cut can be told from damage.
 *
 * @param kind what such a file is called
 * @param maker the command that writes one
 */
record Blocks(String kind, int version, String maker) {
    /** For one block, packed or not, and for the whole of a file that is read at once. */
    static final int LIMIT_BYTES = 256 << 20;

    /** A block's length, and then its complement. */
    private static final int PREFIX_BYTES = 8;

    static {
        // Otherwise MessagePack reads memory through sun.misc.Unsafe, and the JVM warns.
        System.setProperty("msgpack.universal-buffer", "true");
    }

    interface Packing {
        void pack(MessagePacker out) throws IOException;
    }

    interface Unpacking<T> {
        /** No string or array in the block can be longer than its {@code bytes}. */
        T unpack(MessageUnpacker in, int bytes) throws IOException;
    }

    void begin(OutputStream out) throws IOException {
        out.write(magic());
        out.write(version);
    }

    /** Writes a block in one piece, and returns its size before compression. */
    int append(OutputStream out, Packing packing) throws IOException {
        try (MessageBufferPacker packer = MessagePack.newDefaultBufferPacker();
                var zstd = new ZstdCompressCtx()) {
            packing.pack(packer);
            byte[] body = packer.toByteArray();
            byte[] frame = zstd.setChecksum(true).compress(body);
            out.write(ByteBuffer.allocate(PREFIX_BYTES + frame.length)
                    .putInt(frame.length)
                    .putInt(~frame.length)
                    .put(frame)
                    .array());
            return body.length;
        }
    }

    /** Reads up to the first block. */
    void open(InputStream in, Path file) throws IOException {
        if (!Arrays.equals(in.readNBytes(magic().length), magic())) {
            throw new BadInput(file, "it is not a Sandtable " + kind, "Give a file that `" + maker + "` wrote");
        }
        int found = in.read();
        if (found >= 0 && found != version) {
            throw new BadInput(
                    file,
                    "it has " + kind + " format " + found + ", and this Sandtable reads format " + version,
                    found > version ? "Update Sandtable" : "Make it again with `" + maker + "`");
        }
    }

    /** Empty where the file ends before the block does. */
    <T> Optional<T> next(InputStream in, Path file, Unpacking<T> unpacking) throws IOException {
        var prefix = ByteBuffer.wrap(in.readNBytes(PREFIX_BYTES));
        if (prefix.remaining() < PREFIX_BYTES) {
            return Optional.empty();
        }
        int length = prefix.getInt();
        require(length > 0 && length <= LIMIT_BYTES && prefix.getInt() == ~length, file);
        byte[] frame = in.readNBytes(length);
        if (frame.length < length) {
            return Optional.empty();
        }
        try {
            long size = Zstd.getFrameContentSize(frame);
            require(size > 0 && size <= LIMIT_BYTES, file);
            try (MessageUnpacker unpacker = MessagePack.newDefaultUnpacker(Zstd.decompress(frame, (int) size))) {
                T value = unpacking.unpack(unpacker, (int) size);
                require(!unpacker.hasNext(), file);
                return Optional.of(value);
            }
        } catch (ZstdException | MessagePackException e) {
            BadInput error = damaged(file);
            error.initCause(e);
            throw error;
        }
    }

    void require(boolean sound, Path file) {
        if (!sound) {
            throw damaged(file);
        }
    }

    BadInput damaged(Path file) {
        return new BadInput(
                file, "the " + kind + " is damaged", "Copy it again, or make it again with `" + maker + "`");
    }

    private byte[] magic() {
        return ("sandtable-" + kind).getBytes(StandardCharsets.US_ASCII);
    }
}

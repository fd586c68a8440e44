package dev.sandtable.match;

import com.github.luben.zstd.ZstdCompressCtx;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Packed;
import dev.sandtable.core.Versions;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;

/**
 * The container of replays, saved games and dumps: a name, a version, and blocks of MessagePack. Each block is packed and checked by
 * itself, so a file can grow as a match goes, and a cut can be told from damage.
 *
 *
 * @param maker the command that writes one
 */
record Blocks(Versions<Block> versions, String maker) {
    /** What a step from one version to the next takes: a block's MessagePack, and its place in the file, from 0. */
    record Block(int index, byte[] body) {}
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
        out.write(versions.current());
    }

    /** Writes a block in one piece, and returns its size before compression. */
    int append(OutputStream out, Packing packing) throws IOException {
        try (var zstd = new ZstdCompressCtx()) {
            byte[] body = body(packing);
            if (body.length > LIMIT_BYTES) {
                throw new IOException("the match is over the limit of " + (LIMIT_BYTES >> 20) + " MB");
            }
            byte[] frame = zstd.setChecksum(true).compress(body);
            out.write(ByteBuffer.allocate(PREFIX_BYTES + frame.length)
                    .putInt(frame.length)
                    .putInt(~frame.length)
                    .put(frame)
                    .array());
            return body.length;
        }
    }

    byte[] body(Packing packing) {
        try (MessageBufferPacker packer = MessagePack.newDefaultBufferPacker()) {
            packing.pack(packer);
            return packer.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads up to the first block. */
    Reader open(InputStream in, Path file) throws IOException {
        if (!Arrays.equals(in.readNBytes(magic().length), magic())) {
            throw new BadInput(
                    file, "it is not a Sandtable " + versions.format(), "Give a file that `" + maker + "` wrote");
        }
        int found = in.read();
        return new Reader(in, file, versions.from(found < 0 ? versions.current() : found, file, 0));
    }

    /** One file's blocks in turn, each brought up to the present version. */
    final class Reader {
        private final InputStream in;
        private final Path file;
        private final UnaryOperator<Block> forward;
        private int index;

        private Reader(InputStream in, Path file, UnaryOperator<Block> forward) {
            this.in = in;
            this.file = file;
            this.forward = forward;
        }

        /** Empty where the file ends before the block does. */
        <T> Optional<T> next(Unpacking<T> unpacking) throws IOException {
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
            byte[] stored = Packed.open(frame, LIMIT_BYTES).orElseThrow(() -> damaged(file));
            try {
                byte[] body = forward.apply(new Block(index++, stored)).body();
                try (MessageUnpacker unpacker = MessagePack.newDefaultUnpacker(body)) {
                    T value = unpacking.unpack(unpacker, body.length);
                    require(!unpacker.hasNext(), file);
                    return Optional.of(value);
                }
            } catch (MessagePackException e) {
                BadInput error = damaged(file);
                error.initCause(e);
                throw error;
            }
        }
    }

    /** The level in a block, whose lines are not the file's. */
    Level level(String text, Path file) {
        try {
            return LevelFile.read(text, file);
        } catch (BadInput e) {
            throw new BadInput(
                    file,
                    "its level cannot be read: " + e.problem().cause(),
                    "Copy the file again, or open it with the Sandtable that made it");
        }
    }

    void require(boolean sound, Path file) {
        if (!sound) {
            throw damaged(file);
        }
    }

    BadInput damaged(Path file) {
        return new BadInput(
                file,
                "the " + versions.format() + " is damaged",
                "Copy it again, or make it again with `" + maker + "`");
    }

    private byte[] magic() {
        return ("sandtable-" + versions.format()).getBytes(StandardCharsets.US_ASCII);
    }
}

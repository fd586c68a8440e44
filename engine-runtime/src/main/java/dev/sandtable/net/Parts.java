package dev.sandtable.net;

import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Malformed;
import dev.sandtable.net.wire.Message;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Puts together what comes in parts, in order. It takes memory only for what has come. */
final class Parts {
    private final int size;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Parts(int size, int limit) {
        if (size <= 0 || size > limit) {
            throw new Malformed("it announces " + size + " bytes, and the limit is " + limit);
        }
        this.size = size;
    }

    static List<Message> cut(byte[] whole, BiFunction<Integer, byte[], Message> part) {
        return IntStream.iterate(0, at -> at < whole.length, at -> at + Limits.PART_BYTES)
                .mapToObj(at ->
                        part.apply(at, Arrays.copyOfRange(whole, at, Math.min(whole.length, at + Limits.PART_BYTES))))
                .toList();
    }

    /** The whole, with the last part. A first part starts it again, and one that is out of turn is left over from before. */
    Optional<byte[]> add(int offset, byte[] part) {
        if (offset == 0) {
            bytes.reset();
        }
        if (offset != bytes.size()) {
            return Optional.empty();
        } else if (part.length > size - offset) {
            throw new Malformed("it sends more bytes than it announced");
        }
        bytes.writeBytes(part);
        return bytes.size() == size ? Optional.of(bytes.toByteArray()) : Optional.empty();
    }
}

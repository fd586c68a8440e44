package dev.sandtable.level;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * A chunk as one word of Base64: each sample's difference from the one before as a zigzag varint, a zero followed by the
 * length of its run, and a CRC-32. No general compressor is used, since their bytes differ between versions.
 */
final class ChunkText {
    private ChunkText() {}

    static String encode(Chunk chunk) {
        ByteBuffer out = ByteBuffer.allocate(Chunk.AREA * 5 + Integer.BYTES);
        int[] samples = chunk.samples;
        int previous = 0;
        int at = 0;
        while (at < samples.length) {
            int start = at;
            while (at < samples.length && samples[at] == previous) {
                at++;
            }
            if (at > start) {
                putVarint(out, 0);
                putVarint(out, at - start);
            } else {
                int delta = samples[at] - previous;
                putVarint(out, (delta << 1) ^ (delta >> 31));
                previous = samples[at++];
            }
        }
        out.putInt(checksum(out.array(), out.position()));
        return Base64.getEncoder().withoutPadding().encodeToString(Arrays.copyOf(out.array(), out.position()));
    }

    /** The samples in rows, or nothing if the text is damaged. */
    static Optional<int[]> decode(String text) {
        if (text.length() > 8 * Chunk.AREA) {
            return Optional.empty();
        }
        try {
            byte[] bytes = Base64.getDecoder().decode(text);
            int length = bytes.length - Integer.BYTES;
            if (length < 0 || ByteBuffer.wrap(bytes).getInt(length) != checksum(bytes, length)) {
                return Optional.empty();
            }
            ByteBuffer in = ByteBuffer.wrap(bytes, 0, length);
            int[] samples = new int[Chunk.AREA];
            int previous = 0;
            int at = 0;
            while (at < samples.length) {
                int code = getVarint(in);
                int run = code == 0 ? getVarint(in) : 1;
                previous += (code >>> 1) ^ -(code & 1);
                Arrays.fill(samples, at, at + run, previous);
                at += run;
            }
            return in.hasRemaining() ? Optional.empty() : Optional.of(samples);
        } catch (IllegalArgumentException | BufferUnderflowException | IndexOutOfBoundsException _) {
            return Optional.empty();
        }
    }

    private static int checksum(byte[] bytes, int length) {
        var crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    private static void putVarint(ByteBuffer out, int value) {
        int rest = value;
        while ((rest & ~127) != 0) {
            out.put((byte) (rest | 128));
            rest >>>= 7;
        }
        out.put((byte) rest);
    }

    private static int getVarint(ByteBuffer in) {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            value |= (next & 127) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }
}

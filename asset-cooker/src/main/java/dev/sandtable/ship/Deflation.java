package dev.sandtable.ship;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Deflater;

/**
 * One deflate stream, made of pieces that are compressed each by itself and end on a whole byte. A piece that an earlier
 * build compressed is copied, so a zip and a gzip alike cost only what has changed.
 */
final class Deflation {
    static final int PIECE = 2 << 20;
    private static final int SMALLEST_KEPT = 8 << 10;
    private static final byte[] LAST_BLOCK = {3, 0};

    private final OutputStream out;
    private final Squeezed kept;
    private final CRC32 crc = new CRC32();
    private long read;
    private long written;

    Deflation(OutputStream out, Squeezed kept) {
        this.out = out;
        this.kept = kept;
    }

    void compress(byte[] piece) throws IOException {
        Supplier<byte[]> make = () -> deflated(piece, Deflater.DEFAULT_COMPRESSION);
        append(piece, piece.length < SMALLEST_KEPT ? make.get() : kept.get(keyOf(piece), make));
    }

    /** For what is compressed already. */
    void store(byte[] piece) throws IOException {
        append(piece, deflated(piece, Deflater.NO_COMPRESSION));
    }

    void finish() throws IOException {
        append(new byte[0], LAST_BLOCK);
    }

    long crc() {
        return crc.getValue();
    }

    long read() {
        return read;
    }

    long written() {
        return written;
    }

    private void append(byte[] piece, byte[] blocks) throws IOException {
        out.write(blocks);
        crc.update(piece);
        read += piece.length;
        written += blocks.length;
    }

    // Two CRCs of different polynomials make 64 bits, at many times the speed of SHA-256.
    private static String keyOf(byte[] piece) {
        var one = new CRC32();
        var other = new CRC32C();
        one.update(piece);
        other.update(piece);
        return HexFormat.of().toHexDigits(one.getValue() << 32 | other.getValue()) + "-" + piece.length + "-deflate"
                + Runtime.version();
    }

    private static byte[] deflated(byte[] piece, int level) {
        try (var deflater = new Deflater(level, true)) {
            deflater.setInput(piece);
            var blocks = new byte[piece.length + piece.length / 100 + 64];
            return Arrays.copyOf(blocks, deflater.deflate(blocks, 0, blocks.length, Deflater.SYNC_FLUSH));
        }
    }
}

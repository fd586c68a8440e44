package dev.sandtable.core;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;

/** Makes zstd frames, and opens them without taking their word for how much they hold. */
public final class Packed {
    /** A frame that claims no more than this many times its size gets its memory at once. */
    private static final int USUAL_RATIO = 64;

    private static final int LARGEST_WINDOW_BITS = 25;

    /** About a gigabyte a second, so it gains on all but the fastest lines. */
    private static final int QUICK_LEVEL = -2;

    private Packed() {}

    public static byte[] quickly(byte[] bytes) {
        return Zstd.compress(bytes, QUICK_LEVEL);
    }

    /** Empty for a frame that is damaged, or claims more than the limit. */
    public static Optional<byte[]> open(byte[] frame, int limitBytes) {
        try {
            long size = frame.length == 0 ? -1 : Zstd.getFrameContentSize(frame);
            if (size < 0 || size > limitBytes) {
                return Optional.empty();
            } else if (size <= (long) frame.length * USUAL_RATIO) {
                return Optional.of(Zstd.decompress(frame, (int) size));
            }
            try (var in = new ZstdInputStreamNoFinalizer(new ByteArrayInputStream(frame))) {
                byte[] bytes = in.setLongMax(LARGEST_WINDOW_BITS).readNBytes((int) size);
                return bytes.length == size && in.read() < 0 ? Optional.of(bytes) : Optional.empty();
            }
        } catch (ZstdException | IOException _) {
            return Optional.empty();
        }
    }
}

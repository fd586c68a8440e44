package dev.sandtable.store;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntConsumer;

/** Reads an entry straight into an array of its size. */
final class Download {
    /** Somewhat more than the largest source file. */
    private static final int MOST_BYTES = 1100 << 20;

    private static final int STEP = 256 << 10;

    private Download() {}

    static byte[] read(String name, InputStream in, long size, IntConsumer arrived) throws IOException {
        if (size > MOST_BYTES) {
            throw new SharedStore.TooLarge(name);
        } else if (size < 0) {
            byte[] bytes = in.readNBytes(MOST_BYTES);
            arrived.accept(bytes.length);
            return bytes;
        }
        var bytes = new byte[(int) size];
        for (int at = 0; at < bytes.length; ) {
            int count = in.read(bytes, at, Math.min(STEP, bytes.length - at));
            if (count < 0) {
                throw new EOFException("a download was cut short");
            }
            arrived.accept(count);
            at += count;
        }
        return bytes;
    }
}

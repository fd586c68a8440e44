package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Little-endian bytes on their way to the GPU, in a buffer that grows and is used again. */
final class Bytes {
    private ByteBuffer buffer = allocate(4096);

    static ByteBuffer allocate(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    static ByteBuffer of(int[] values) {
        ByteBuffer bytes = allocate(values.length * Integer.BYTES);
        bytes.asIntBuffer().put(values);
        return bytes;
    }

    /** From -1 to 1; beyond that it is clamped. */
    static byte snorm(float value) {
        return (byte) Math.round(Math.clamp(value, -1, 1) * Byte.MAX_VALUE);
    }

    /** The buffer to put the next {@code size} bytes in. */
    ByteBuffer room(int size) {
        if (buffer.remaining() < size) {
            buffer = allocate(2 * (buffer.position() + size)).put(buffer.flip());
        }
        return buffer;
    }

    int size() {
        return buffer.position();
    }

    /** Hands over what has been put, and starts again. */
    Gfx.Buffer upload(Gfx gfx, String label, Lifetime lifetime) {
        try {
            return gfx.create(label, lifetime, buffer.flip());
        } finally {
            buffer.clear();
        }
    }
}

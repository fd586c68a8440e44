package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import java.nio.ByteBuffer;

/** A buffer in the device's memory that lasts as long as the level, and grows without losing what it holds. */
final class GrowingBuffer {
    private final Gfx gfx;
    private final String label;
    private Gfx.Buffer buffer;
    private int size = 1024;

    GrowingBuffer(Gfx gfx, String label) {
        this.gfx = gfx;
        this.label = label;
        buffer = gfx.create(label, Lifetime.LEVEL, size);
    }

    /** The buffer, with room for at least this many bytes. A handle that was given earlier may then be stale. */
    Gfx.Buffer holding(int bytes) {
        if (bytes > size) {
            int larger = (bytes + bytes / 2) & ~3;
            Gfx.Buffer next = gfx.create(label, Lifetime.LEVEL, larger);
            gfx.copy(buffer, 0, next, 0, size);
            gfx.destroy(buffer);
            buffer = next;
            size = larger;
        }
        return buffer;
    }

    Gfx.Buffer buffer() {
        return buffer;
    }

    void write(int offset, ByteBuffer contents) {
        gfx.update(holding(offset + contents.remaining()), offset, contents);
    }
}

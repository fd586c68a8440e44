package dev.sandtable.asset;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;

/** Writes the little-endian, length-prefixed encoding of cooked blobs and cache records. See {@link WireReader}. */
public final class WireWriter {
    private ByteBuffer out = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);

    /** Every encoding starts with its version and the name of its kind. */
    public WireWriter(String kind, int version) {
        integer(version).text(kind);
    }

    /** Makes room at once for about so many more bytes, which spares a large encoding its copies as it grows. */
    public WireWriter expect(int size) {
        room(size);
        return this;
    }

    public WireWriter integer(int value) {
        room(4).putInt(value);
        return this;
    }

    public WireWriter wide(long value) {
        room(8).putLong(value);
        return this;
    }

    public WireWriter real(float value) {
        room(4).putFloat(value);
        return this;
    }

    public WireWriter flag(boolean value) {
        room(1).put((byte) (value ? 1 : 0));
        return this;
    }

    public WireWriter choice(Enum<?> value) {
        room(1).put((byte) value.ordinal());
        return this;
    }

    public WireWriter text(String value) {
        return bytes(value.getBytes(StandardCharsets.UTF_8));
    }

    public WireWriter key(AssetKey key) {
        return text(key.path().text()).choice(key.usage()).integer(key.image());
    }

    public WireWriter bytes(byte[] values) {
        integer(values.length).room(values.length).put(values);
        return this;
    }

    public WireWriter shorts(short[] values) {
        integer(values.length).room(values.length * 2).asShortBuffer().put(values);
        return skip(values.length * 2);
    }

    public WireWriter integers(int[] values) {
        integer(values.length).room(values.length * 4).asIntBuffer().put(values);
        return skip(values.length * 4);
    }

    public WireWriter reals(float[] values) {
        integer(values.length).room(values.length * 4).asFloatBuffer().put(values);
        return skip(values.length * 4);
    }

    public <T> WireWriter list(Collection<T> items, Consumer<T> write) {
        integer(items.size());
        items.forEach(write);
        return this;
    }

    public byte[] toBytes() {
        return Arrays.copyOf(out.array(), out.position());
    }

    private WireWriter skip(int size) {
        out.position(out.position() + size);
        return this;
    }

    private ByteBuffer room(int size) {
        if (out.remaining() < size) {
            int needed = Math.addExact(out.position(), size);
            out = ByteBuffer.allocate(Math.max(needed, needed + out.position() / 2 + 256))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(out.flip());
        }
        return out;
    }
}

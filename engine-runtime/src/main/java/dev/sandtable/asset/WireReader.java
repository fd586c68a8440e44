package dev.sandtable.asset;

import dev.sandtable.core.BadInput;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads what {@link WireWriter} wrote. It trusts the bytes, so the caller checks their hash first. */
public final class WireReader {
    private final ByteBuffer in;

    public WireReader(byte[] bytes, String kind, int version) {
        in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int found = integer();
        String foundKind = text();
        if (found != version || !foundKind.equals(kind)) {
            throw new BadInput(
                    "",
                    "expected a cooked %s of version %d, but found a %s of version %d"
                            .formatted(kind, version, foundKind, found),
                    "Cook it again with this version of Sandtable");
        }
    }

    public int integer() {
        return in.getInt();
    }

    public long wide() {
        return in.getLong();
    }

    public float real() {
        return in.getFloat();
    }

    public boolean flag() {
        return in.get() != 0;
    }

    public <E extends Enum<E>> E choice(E[] values) {
        return values[in.get()];
    }

    public String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    public AssetKey key() {
        return new AssetKey(new AssetPath(text()), choice(Usage.values()), integer());
    }

    public byte[] bytes() {
        var values = new byte[count()];
        in.get(values);
        return values;
    }

    public short[] shorts() {
        var values = new short[integer()];
        in.asShortBuffer().get(values);
        in.position(in.position() + values.length * 2);
        return values;
    }

    public int[] integers() {
        var values = new int[integer()];
        in.asIntBuffer().get(values);
        in.position(in.position() + values.length * 4);
        return values;
    }

    public float[] reals() {
        var values = new float[integer()];
        in.asFloatBuffer().get(values);
        in.position(in.position() + values.length * 4);
        return values;
    }

    // Each item takes a byte at least, so a damaged count cannot ask for more memory than the input holds.
    private int count() {
        int count = integer();
        if (count < 0 || count > in.remaining()) {
            throw new BufferUnderflowException();
        }
        return count;
    }

    public <T> List<T> list(Supplier<T> read) {
        int size = count();
        var items = new ArrayList<T>(size);
        for (int i = 0; i < size; i++) {
            items.add(read.get());
        }
        return List.copyOf(items);
    }
}

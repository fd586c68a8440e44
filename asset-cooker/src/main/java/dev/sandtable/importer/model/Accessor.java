package dev.sandtable.importer.model;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Reads a glTF accessor in any of its forms: packed, strided, quantised, sparse, or all zeros. */
final class Accessor {
    static final int BYTE = 5120;
    static final int UNSIGNED_BYTE = 5121;
    static final int SHORT = 5122;
    static final int UNSIGNED_SHORT = 5123;
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;

    private static final int MAX_VALUES = 64 << 20;
    /** The most elements that an accessor may claim with no bytes behind them, unless another one vouches for it. */
    private static final int MAX_UNBACKED = 1 << 16;

    final int width;
    private final int count;
    private final GltfFile file;
    private final Json json;
    private final int type;
    private final @Nullable ByteBuffer unpacked;

    /** {@code reference} is the place that holds the accessor's index. */
    Accessor(GltfFile file, Json reference) {
        this.file = file;
        json = reference.in(file.get("accessors"));
        unpacked = null;
        count = json.get("count").count();
        type = componentType(json);
        width = switch (json.get("type").text("")) {
            case "SCALAR" -> 1;
            case "VEC2" -> 2;
            case "VEC3" -> 3;
            case "VEC4" -> 4;
            case "MAT4" -> 16;
            default -> throw json.get("type").invalid("is not a type that its use allows");
        };
        if ((long) count * width > MAX_VALUES) {
            throw json.invalid("holds more than the limit of " + MAX_VALUES + " numbers");
        }
    }

    /** An accessor whose elements a decoder has laid side by side in {@code unpacked}. */
    Accessor(GltfFile file, Json reference, ByteBuffer unpacked, int type, int width) {
        this.file = file;
        this.unpacked = unpacked;
        this.type = type;
        this.width = width;
        json = reference.in(file.get("accessors"));
        count = unpacked.limit() / (bytes(type) * width);
    }

    /** The number of elements, checked against the bytes that hold them, so that it is safe to allocate by. */
    int count() {
        if (json.get("bufferView").present()) {
            elements(json, type, count, width);
        } else if (count > MAX_UNBACKED) {
            Json sparse = json.get("sparse");
            if (sparse.get("count").count(0) < count - MAX_UNBACKED) {
                throw json.invalid("has no data for more than the limit of " + MAX_UNBACKED + " elements");
            }
            elements(sparse.get("values"), type, sparse.get("count").count(), width);
        }
        return count;
    }

    Accessor expect(int elements, int components) {
        if (count != elements || width != components) {
            throw json.invalid("has " + count + " elements of " + width + " numbers, but its use needs " + elements
                    + " of " + components);
        }
        return this;
    }

    /** Refuses an infinity or a NaN. */
    float[] finiteReals() {
        float[] values = decodeReals(json.get("normalized").flag());
        for (float value : values) {
            if (!Float.isFinite(value)) {
                throw json.invalid("holds a number that is not finite");
            }
        }
        return values;
    }

    /** For attributes, where exporters leave NaN on degenerate faces: what is not finite reads as 0. */
    float[] reals() {
        float[] values = decodeReals(json.get("normalized").flag());
        for (int i = 0; i < values.length; i++) {
            values[i] = Float.isFinite(values[i]) ? values[i] : 0;
        }
        return values;
    }

    /** Each from 0 up to but not including {@code bound}. */
    int[] indices(int bound) {
        if (type == FLOAT || width != 1) {
            throw json.invalid("must hold whole numbers, one to an element");
        }
        Geometry.checkSize(file.path, 0, count());
        int restart = type == UNSIGNED_INT ? -1 : (1 << (8 * bytes(type))) - 1;
        int[] values = raw();
        for (int value : values) {
            if (value == restart) {
                throw json.invalid("holds a primitive restart value, which glTF forbids");
            } else if (value < 0 || value >= bound) {
                throw json.invalid("refers to vertex " + value + ", but there are only " + bound);
            }
        }
        return values;
    }

    private float[] decodeReals(boolean normalised) {
        float range = switch (type) {
            case BYTE -> 127;
            case UNSIGNED_BYTE -> 255;
            case SHORT -> 32_767;
            default -> 65_535;
        };
        int[] raw = raw();
        var values = new float[raw.length];
        for (int i = 0; i < raw.length; i++) {
            values[i] = type == FLOAT
                    ? Float.intBitsToFloat(raw[i])
                    : normalised ? Math.max(-1, raw[i] / range) : (float) raw[i];
        }
        return values;
    }

    /** Whole numbers as they are, and floats as their bits. */
    private int[] raw() {
        if (unpacked != null) {
            return read(new Elements(unpacked, 0, bytes(type) * width), type, count, width);
        }
        int[] values = json.get("bufferView").present() ? read(json, type, count, width) : new int[count * width];
        Json sparse = json.get("sparse");
        if (sparse.present()) {
            int changed = sparse.get("count").count();
            if (changed > count) {
                throw sparse.invalid("has more elements than its accessor");
            }
            int[] where = read(sparse.get("indices"), componentType(sparse.get("indices")), changed, 1);
            int[] what = read(sparse.get("values"), type, changed, width);
            for (int i = 0; i < changed; i++) {
                if (where[i] < 0 || where[i] >= count) {
                    throw sparse.invalid("refers to an element past the end of its accessor");
                }
                System.arraycopy(what, i * width, values, where[i] * width, width);
            }
        }
        return values;
    }

    private record Elements(ByteBuffer data, int offset, int stride) {}

    private Elements elements(Json owner, int componentType, int elements, int components) {
        Json view = owner.get("bufferView").in(file.get("bufferViews"));
        ByteBuffer data = file.view(view);
        int size = bytes(componentType);
        int stride = Math.max(view.get("byteStride").count(0), size * components);
        int offset = owner.get("byteOffset").count(0);
        if (elements > 0 && offset + (elements - 1L) * stride + (long) size * components > data.limit()) {
            throw owner.invalid("runs past the end of its buffer view");
        }
        return new Elements(data, offset, stride);
    }

    private int[] read(Json owner, int componentType, int elements, int components) {
        return read(elements(owner, componentType, elements, components), componentType, elements, components);
    }

    private static int[] read(Elements from, int componentType, int elements, int components) {
        ByteBuffer data = from.data;
        int size = bytes(componentType);
        var values = new int[elements * components];
        for (int element = 0; element < elements; element++) {
            for (int c = 0; c < components; c++) {
                int at = from.offset + element * from.stride + c * size;
                values[element * components + c] = switch (componentType) {
                    case BYTE -> data.get(at);
                    case UNSIGNED_BYTE -> data.get(at) & 0xFF;
                    case SHORT -> data.getShort(at);
                    case UNSIGNED_SHORT -> data.getChar(at);
                    default -> data.getInt(at);
                };
            }
        }
        return values;
    }

    private static int componentType(Json owner) {
        int type = owner.get("componentType").count();
        if (bytes(type) == 0) {
            throw owner.get("componentType").invalid("is not a component type of glTF 2.0");
        }
        return type;
    }

    static int bytes(int componentType) {
        return switch (componentType) {
            case BYTE, UNSIGNED_BYTE -> 1;
            case SHORT, UNSIGNED_SHORT -> 2;
            case UNSIGNED_INT, FLOAT -> 4;
            default -> 0;
        };
    }
}

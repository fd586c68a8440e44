package dev.sandtable.importer.convert;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A GLB file in the making. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here is a whole array of its own.
final class Glb {
    static final JsonMapper JSON = JsonMapper.shared();

    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;

    final ObjectNode root;
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();

    Glb() {
        root = JSON.createObjectNode();
        root.putObject("asset").put("version", "2.0");
    }

    /** Reopens a file that an exporter has just written. */
    Glb(byte[] file) {
        int length = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        root = (ObjectNode) JSON.readTree(file, 20, length);
        int start = Math.min(file.length, 28 + length);
        binary.write(file, start, file.length - start);
    }

    /** Appends to a top-level list, and returns the index. */
    int add(String list, JsonNode item) {
        return root.withArrayProperty(list).add(item).size() - 1;
    }

    static ObjectNode object() {
        return JSON.createObjectNode();
    }

    static ArrayNode numbers(float... values) {
        ArrayNode array = JSON.createArrayNode();
        for (float value : values) {
            array.add(value);
        }
        return array;
    }

    byte[] binary() {
        return binary.toByteArray();
    }

    int view(byte[] bytes) {
        ObjectNode view =
                object().put("buffer", 0).put("byteOffset", binary.size()).put("byteLength", bytes.length);
        binary.writeBytes(bytes);
        binary.writeBytes(new byte[-bytes.length & 3]);
        return add("bufferViews", view);
    }

    int floats(int width, float[] values) {
        ByteBuffer bytes = allocate(values.length * 4);
        bytes.asFloatBuffer().put(values);
        return accessor(bytes, FLOAT, width, values.length);
    }

    int indices(int[] values) {
        ByteBuffer bytes = allocate(values.length * 4);
        bytes.asIntBuffer().put(values);
        return accessor(bytes, UNSIGNED_INT, 1, values.length);
    }

    int joints(short[] values) {
        ByteBuffer bytes = allocate(values.length * 2);
        bytes.asShortBuffer().put(values);
        return accessor(bytes, UNSIGNED_SHORT, 4, values.length);
    }

    byte[] toBytes() {
        if (binary.size() > 0) {
            root.putArray("buffers").addObject().put("byteLength", binary.size());
        }
        byte[] json = JSON.writeValueAsBytes(root);
        byte[] padded = Arrays.copyOf(json, (json.length + 3) & ~3);
        Arrays.fill(padded, json.length, padded.length, (byte) ' ');
        ByteBuffer out = allocate(28 + padded.length + binary.size());
        out.putInt(MAGIC).putInt(2).putInt(out.capacity());
        out.putInt(padded.length).putInt(JSON_CHUNK).put(padded);
        return out.putInt(binary.size()).putInt(BINARY_CHUNK).put(binary()).array();
    }

    private int accessor(ByteBuffer bytes, int componentType, int width, int components) {
        return add(
                "accessors",
                object().put("bufferView", view(bytes.array()))
                        .put("componentType", componentType)
                        .put("type", width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + width)
                        .put("count", components / width));
    }

    private static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}

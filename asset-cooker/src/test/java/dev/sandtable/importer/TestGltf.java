package dev.sandtable.importer;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** Writes small glTF files. Accessors are numbered in the order they are added, and JSON is given with single quotes. */
public final class TestGltf {
    public static final String ONE_NODE = "'nodes':[{'mesh':0}]";

    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();

    /** Starts with accessor 0: the corners of a triangle that faces +z. */
    public static TestGltf triangle() {
        return new TestGltf().floats(3, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    /** A whole model that shows the picture at {@code uri}. */
    public static String textured(String uri) {
        return triangle()
                .text(ONE_NODE + ",'meshes':[{'primitives':[{'attributes':{'POSITION':0},'material':0}]}],"
                        + "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],"
                        + "'textures':[{'source':0}],'images':[{'uri':'" + uri + "'}]");
    }

    public TestGltf floats(int width, float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * 4).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return add(bytes.array(), 5126, width, values.length);
    }

    public TestGltf bytes(int width, int... values) {
        var bytes = new byte[Math.ceilDiv(values.length, 4) * 4];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return add(bytes, 5121, width, values.length);
    }

    /** Gives the last view a stride. */
    public TestGltf strided(int stride) {
        views.add(views.removeLast().replace("}", ",'byteStride':" + stride + "}"));
        return this;
    }

    private TestGltf add(byte[] bytes, int componentType, int width, int values) {
        accessors.add("{'bufferView':%d,'componentType':%d,'count':%d,'type':'%s'}"
                .formatted(views.size(), componentType, values / width, width == 1 ? "SCALAR" : "VEC" + width));
        views.add("{'buffer':0,'byteOffset':%d,'byteLength':%d}".formatted(buffer.size(), bytes.length));
        buffer.writeBytes(bytes);
        return this;
    }

    public byte[] buffer() {
        return buffer.toByteArray();
    }

    public String text(String sections) {
        return text(
                sections,
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(buffer()));
    }

    public String text(String sections, String bufferUri) {
        return "{'asset':{'version':'2.0'},'buffers':[{'uri':'%s','byteLength':%d}],'bufferViews':%s,'accessors':%s,%s}"
                .formatted(bufferUri, buffer.size(), views, accessors, sections)
                .replace('\'', '"');
    }
}

package dev.sandtable.asset;

import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The byte offsets of the one vertex layout. Little-endian; every vertex has every attribute. */
public final class Vertex {
    /** Three floats. */
    public static final int POSITION = 0;
    /** Two floats. */
    public static final int UV0 = 12;
    /** Four 16-bit signed normalised values; the last is 0. */
    public static final int NORMAL = 20;
    /** Four 8-bit signed normalised values; the last is the sign of the bitangent, as in glTF. */
    public static final int TANGENT = 28;
    /** Four 8-bit unsigned normalised values, linear; white where the source has none. */
    public static final int COLOUR = 32;
    /** Four unsigned bytes, counted from {@link Model.Part#palette}; 0 in a rigid part. */
    public static final int JOINTS = 36;
    /** Four 8-bit unsigned normalised values that add up to 1; (1, 0, 0, 0) in a rigid part. */
    public static final int WEIGHTS = 40;
    /** Two half floats. */
    public static final int UV1 = 44;

    public static final int STRIDE = 48;

    private Vertex() {}

    /** Here and below, {@code vertices} must be set to little-endian order, and the result is {@code out}. */
    public static Vector3f position(ByteBuffer vertices, int vertex, Vector3f out) {
        int at = vertex * STRIDE + POSITION;
        return out.set(vertices.getFloat(at), vertices.getFloat(at + 4), vertices.getFloat(at + 8));
    }

    public static Vector3f normal(ByteBuffer vertices, int vertex, Vector3f out) {
        int at = vertex * STRIDE + NORMAL;
        return out.set(vertices.getShort(at), vertices.getShort(at + 2), vertices.getShort(at + 4))
                .div(Short.MAX_VALUE);
    }

    /** The blend of a pose's matrices that moves a vertex; {@code first} is its part's {@link Model.Part#palette}. */
    public static Matrix4f matrix(ByteBuffer vertices, int vertex, float[] palette, int first, Matrix4f out) {
        out.zero();
        for (int i = 0; i < 4; i++) {
            float weight = (vertices.get(vertex * STRIDE + WEIGHTS + i) & 255) / 255f;
            int from = (first + (vertices.get(vertex * STRIDE + JOINTS + i) & 255)) * 16;
            for (int cell = 0; weight > 0 && cell < 16; cell++) {
                out.set(cell / 4, cell % 4, out.get(cell / 4, cell % 4) + weight * palette[from + cell]);
            }
        }
        return out;
    }
}

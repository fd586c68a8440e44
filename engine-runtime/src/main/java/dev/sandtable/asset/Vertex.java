package dev.sandtable.asset;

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
}

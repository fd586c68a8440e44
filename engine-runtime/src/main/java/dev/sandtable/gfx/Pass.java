package dev.sandtable.gfx;

/** Draws to one set of targets. */
public interface Pass extends Bindings {
    /** The bytes of one plain indirect draw: vertex count, instance count, first vertex and first instance. */
    int DRAW_BYTES = 16;

    /** The bytes of one indexed indirect draw: index count, instance count, first index, vertex offset and first instance. */
    int INDEXED_DRAW_BYTES = 20;

    /** Whether the backs of triangles are drawn, as they are when a pass starts. */
    void bothSides(boolean drawn);

    /** Maps clip space to a rectangle of pixels from the top left, and draws nothing outside it. */
    void viewport(int x, int y, int width, int height);

    /** Sets a rectangle of the depth target to the farthest depth, and draws nothing outside it until the next viewport. */
    void clearAndClip(int x, int y, int width, int height);

    void vertices(int slot, Gfx.Buffer buffer);

    /** Indices have 32 bits. */
    void indices(Gfx.Buffer buffer);

    void draw(int vertexCount, int firstInstance, int instanceCount);

    void drawIndexed(int firstIndex, int indexCount, int firstInstance, int instanceCount);

    /** Runs {@code count} packed draws, from {@code offset} bytes into the buffer. */
    void drawIndirect(Gfx.Buffer draws, int offset, int count);

    /** Runs {@code count} packed draws, from {@code offset} bytes into the buffer. */
    void drawIndexedIndirect(Gfx.Buffer draws, int offset, int count);
}

package dev.sandtable.gfx;

import dev.sandtable.gfx.Gfx.Buffer;
import dev.sandtable.gfx.Gfx.Pipeline;
import dev.sandtable.gfx.Gfx.Texture;

/** Draws to one set of targets. What is set stays set until the pass closes; a texture slot starts as white. */
public interface Pass extends AutoCloseable {
    void pipeline(Pipeline pipeline);

    /** Whether the backs of triangles are drawn, as they are when a pass starts. */
    void bothSides(boolean drawn);

    void uniforms(Buffer buffer);

    /** {@code slot} is the shader's binding, from 1. */
    void texture(int slot, Texture texture, Sampling sampling);

    /** Takes {@link Gfx#CONSTANTS} floats. */
    void constants(float[] values);

    void vertices(int slot, Buffer buffer);

    /** Indices have 32 bits. */
    void indices(Buffer buffer);

    void draw(int vertexCount, int firstInstance, int instanceCount);

    void drawIndexed(int firstIndex, int indexCount, int firstInstance, int instanceCount);

    @Override
    void close();
}

package dev.sandtable.gfx;

/** What shaders read. What is set stays set until this closes. A texture slot starts as white, and a storage slot as zeros. */
public interface Bindings extends AutoCloseable {
    void pipeline(Gfx.Pipeline pipeline);

    void uniforms(Gfx.Buffer buffer);

    /** {@code slot} is the shader's binding, from 1. */
    void texture(int slot, Gfx.Texture texture, Sampling sampling);

    /** {@code slot} is the shader's binding, from {@link Gfx#STORAGE}. */
    void storage(int slot, Gfx.Buffer buffer);

    /** Takes up to {@link Gfx#CONSTANTS} floats. */
    void constants(float[] values);

    @Override
    void close();
}

package dev.sandtable.gfx;

import dev.sandtable.core.Lifetime;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * One GPU, used from one thread. Commands gather into a frame, which {@link #read} or {@link #present} ends.
 *
 * <p>Clip space is y-up with depth from 0 to 1, the first row of a texture is its top, and fronts are anticlockwise.
 * Contents never change after creation except by drawing, so callers have no hazards to think of. Only pipelines are
 * created while a pass is open. A destroyed handle goes stale at once; its memory is freed when the frames in flight finish.
 * A lost device or exhausted memory is a {@code BadInput}, after which only {@link #close} is of use.
 */
public interface Gfx extends AutoCloseable {
    /** Shaders see their uniform block at binding 0, and textures at bindings 1 to this, all in set 0. */
    int TEXTURE_SLOTS = 12;

    /** The size of the push constants, in floats. */
    int CONSTANTS = 32;

    record Buffer(int slot, int generation) {}

    record Texture(int slot, int generation) {}

    record Pipeline(int slot, int generation) {}

    Device device();

    /** Copies the remaining bytes, to serve as vertices, indices or uniforms. */
    Buffer create(String label, Lifetime lifetime, ByteBuffer contents);

    /** A texture to sample, from its mips, largest first; or, with no mips, a target to draw to. */
    Texture create(TextureDesc desc, List<ByteBuffer> mips);

    /** Throws {@code BadInput} when a shader does not fit the bindings or the vertex layout. */
    Pipeline create(PipelineDesc desc);

    void destroy(Buffer buffer);

    void destroy(Texture texture);

    void destroy(Pipeline pipeline);

    /** Destroys every buffer and texture that has {@link Lifetime#LEVEL}. */
    void endLevel();

    Pass begin(PassDesc desc);

    /** Copies one colour target to another of the same size and format. */
    void copy(Texture from, Texture to);

    /** Ends the frame, waits for it, and puts the target's rows at the start of {@code pixels}. */
    void read(Texture target, ByteBuffer pixels);

    /**
     * Ends the frame and shows the target, stretched over the surface that this was opened with.
     *
     * @param width the surface's size in pixels now, as is {@code height}
     */
    void present(Texture target, int width, int height);

    /** Counts the buffers, textures and pipelines that are alive. */
    int liveHandles();

    /** Frees everything. */
    @Override
    void close();
}

package dev.sandtable.gfx;

import dev.sandtable.core.Lifetime;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;

/**
 * One GPU, used from one thread. Commands gather into a frame, which {@link #read} or {@link #present} ends.
 *
 * <p>Clip space is y-up with depth from 0 to 1, the first row of a texture is its top, and fronts are anticlockwise.
 * Each command sees what earlier ones wrote, so callers have no hazards to think of. While a pass is open, only pipelines and
 * buffers with a frame's lifetime are created, and nothing is updated, copied or dispatched. A destroyed handle goes stale at once; its memory is freed when the frames in flight finish.
 * A lost device or exhausted memory is a {@link DeviceFailure}, after which only {@link #close} is of use.
 */
public interface Gfx extends AutoCloseable {
    /** Shaders see their uniform block at binding 0, and textures at bindings 1 to this, all in set 0. Metal lets one shader use 16 of them. */
    int TEXTURE_SLOTS = 20;

    /** The first binding of storage buffers, which only compute shaders may write. */
    int STORAGE = TEXTURE_SLOTS + 1;

    int STORAGE_SLOTS = 10;

    /** The size of the push constants, in floats. */
    int CONSTANTS = 32;

    record Buffer(int slot, int generation) {}

    record Texture(int slot, int generation) {}

    record Pipeline(int slot, int generation) {}

    /** How long the GPU spent on the sections of one name. */
    record Timing(String name, double millis) {}

    Device device();

    /** Copies the remaining bytes. Any buffer can serve as vertices, indices, uniforms, storage or indirect draws. */
    Buffer create(String label, Lifetime lifetime, ByteBuffer contents);

    /** A buffer of zeros in the device's own memory, whose size is a multiple of 4. Its lifetime is not a frame's. */
    Buffer create(String label, Lifetime lifetime, int bytes);

    /** A texture to sample, from its mips, largest first; or, with no mips, a target to draw to. */
    Texture create(TextureDesc desc, List<ByteBuffer> mips);

    /** Throws {@code BadInput} when a shader does not fit the bindings or the vertex layout. */
    Pipeline create(PipelineDesc desc);

    /** A pipeline for {@link #compute}. {@code options} are its specialisation constants, by id. */
    Pipeline create(String label, ByteBuffer computeSpirv, Map<Integer, Integer> options);

    /** Copies the remaining bytes to {@code offset}. */
    void update(Buffer buffer, int offset, ByteBuffer contents);

    /** Replaces a rectangle of the largest mip with tightly packed rows. */
    void update(Texture texture, int x, int y, int width, int height, ByteBuffer texels);

    void copy(Buffer from, int fromOffset, Buffer to, int toOffset, int bytes);

    void destroy(Buffer buffer);

    void destroy(Texture texture);

    void destroy(Pipeline pipeline);

    /** Destroys every buffer and texture that has {@link Lifetime#LEVEL}. */
    void endLevel();

    Pass begin(PassDesc desc);

    Compute compute();

    /** Has the GPU start on what is recorded so far, while the rest of the frame is. Comes outside any pass. */
    void flush();

    /** Counts the GPU's time under this name until the next section starts. A software driver ignores one that starts within a pass. */
    void section(String name);

    /** The sections of the last frame that finished, in order. */
    List<Timing> timings();

    /** Ends the frame, waits for it, and fills the rest of {@code contents} from the start of the buffer. */
    void read(Buffer buffer, ByteBuffer contents);

    /** Copies one target to another of the same size and format. */
    void copy(Texture from, Texture to);

    /** Ends the frame, waits for it, and puts the target's rows at the start of {@code pixels}. */
    void read(Texture target, ByteBuffer pixels);

    /**
     * Ends the frame and shows the target, stretched over the surface that this was opened with.
     *
     * @param width the surface's size in pixels now, as is {@code height}
     */
    void present(Texture target, int width, int height);

    /** Whether {@link #present} waits for the display, as it does at first. A driver may offer no other way. */
    void vsync(boolean on);

    /** Counts the buffers, textures and pipelines that are alive. */
    int liveHandles();

    /** The bytes that buffers and textures hold, counting those that wait for a frame to finish. */
    long liveBytes();

    /** Frees everything. */
    @Override
    void close();
}

package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.core.HandlePool;
import dev.sandtable.core.Lifetime;
import dev.sandtable.core.profile.Profiler;
import dev.sandtable.core.profile.Zone;
import dev.sandtable.gfx.Compute;
import dev.sandtable.gfx.Device;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.gfx.TextureDesc;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageCopy;

/** Keeps the handles, and records into one of two frames while the other may still run. */
final class VulkanGfx implements Gfx {
    private static final int SOURCE = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    private static final int DESTINATION = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;

    private static final int ZEROS = 4096;
    private static final Zone WAIT = new Zone(Zone.Group.FRAME, "Waiting for the GPU");

    /** A buffer with a frame's lifetime is part of that frame's arena; any other owns its block. */
    private record Held(Frame.Slice slice, Lifetime lifetime) {}

    final Descriptors descriptors = new Descriptors();
    final Samplers samplers;

    /** For push constants that are set before any pipeline. */
    final long bareLayout;

    private final Gpu gpu;
    private final Device device;
    private final Layouts layouts;
    private final Pipelines shared;
    private final Hazards hazards = new Hazards();
    private final Swapchain swapchain;
    private final HandlePool<Held> buffers = new HandlePool<>("buffer");
    private final HandlePool<Image> textures = new HandlePool<>("texture");
    private final HandlePool<Pipelines.Built> pipelines = new HandlePool<>("pipeline");
    private final List<Buffer> frameBuffers = new ArrayList<>();
    private final Image white;
    private final Frame.Slice zeros;
    private List<Timing> timings = List.of();
    private boolean inPass;
    private Frame frame;
    private Frame previous;
    private Block readback;
    private boolean closed;

    VulkanGfx(Gpu gpu, int largestArt) {
        device = gpu.adapter.device().withArtUpTo(largestArt);
        this.gpu = gpu;
        samplers = new Samplers(gpu);
        layouts = new Layouts(gpu);
        bareLayout = layouts.of(new Layouts.Use(0, 0, 0));
        shared = new Pipelines(gpu, layouts);
        swapchain = new Swapchain(gpu);
        frame = new Frame(gpu, measured -> timings = measured);
        previous = new Frame(gpu, measured -> timings = measured);
        readback = Block.create(gpu, 0, Block.Access.HOST_READS);
        frame.begin();
        white = new Image(gpu, TextureDesc.of("white", 1, 1, Format.RGBA8), 1);
        fill(white, List.of(ByteBuffer.allocate(4).putInt(0, -1)));
        zeros = allocate(ZEROS);
        fill(zeros, 0);
    }

    @Override
    public Device device() {
        return device;
    }

    @Override
    public Buffer create(String label, Lifetime lifetime, ByteBuffer contents) {
        Frame.Slice staged = frame.stage(contents);
        if (lifetime == Lifetime.FRAME) {
            frameBuffers.add(buffers.add(label, new Held(staged, lifetime), Buffer::new));
            return frameBuffers.getLast();
        }
        Frame.Slice slice = allocate(staged.size());
        write(staged, slice);
        return buffers.add(label, new Held(slice, lifetime), Buffer::new);
    }

    @Override
    public Buffer create(String label, Lifetime lifetime, int bytes) {
        if (lifetime == Lifetime.FRAME) {
            throw new IllegalArgumentException(label + ": a frame's buffer is made from its contents");
        }
        Frame.Slice slice = allocate(bytes);
        fill(slice, 0);
        return buffers.add(label, new Held(slice, lifetime), Buffer::new);
    }

    private Frame.Slice allocate(int bytes) {
        return new Frame.Slice(Block.create(gpu, bytes, Block.Access.DEVICE), 0, bytes);
    }

    @Override
    public void update(Buffer buffer, int offset, ByteBuffer contents) {
        write(frame.stage(contents), slice(buffer).part(offset, contents.remaining()));
    }

    private void fill(Frame.Slice slice, int word) {
        if (slice.size() > 0) {
            hazards.beforeWriting(outsidePass(), slice);
            vkCmdFillBuffer(frame.commands, slice.block().handle(), slice.offset(), slice.size(), word);
        }
    }

    @Override
    public void copy(Buffer from, int fromOffset, Buffer to, int toOffset, int bytes) {
        hazards.beforeAnything(outsidePass());
        transfer(slice(from).part(fromOffset, bytes), slice(to).part(toOffset, bytes));
    }

    private void write(Frame.Slice staged, Frame.Slice to) {
        hazards.beforeWriting(outsidePass(), to);
        transfer(staged, to);
    }

    private void transfer(Frame.Slice from, Frame.Slice to) {
        if (to.size() > 0) {
            try (MemoryStack stack = stackPush()) {
                var region = VkBufferCopy.calloc(1, stack)
                        .srcOffset(from.offset())
                        .dstOffset(to.offset())
                        .size(to.size());
                vkCmdCopyBuffer(
                        frame.commands, from.block().handle(), to.block().handle(), region);
            }
        }
    }

    private VkCommandBuffer outsidePass() {
        if (inPass) {
            throw new IllegalStateException("A pass is open");
        }
        return frame.commands;
    }

    @Override
    public void update(Texture texture, int x, int y, int width, int height, ByteBuffer texels) {
        Image image = image(texture);
        Objects.checkFromIndexSize(x, width, image.desc.width());
        Objects.checkFromIndexSize(y, height, image.desc.height());
        Objects.checkFromIndexSize(0, image.desc.format().bytes(width, height), texels.remaining());
        Frame.Slice staged = frame.stage(texels);
        image.moveTo(outsidePass(), DESTINATION);
        try (MemoryStack stack = stackPush()) {
            var region = image.region(stack, 0, staged.offset());
            region.imageOffset().set(x, y, 0);
            region.imageExtent().set(width, height, 1);
            vkCmdCopyBufferToImage(frame.commands, staged.block().handle(), image.handle, DESTINATION, region);
        }
        image.rest(frame.commands);
    }

    @Override
    public Texture create(TextureDesc desc, List<ByteBuffer> mips) {
        if (desc.lifetime() == Lifetime.FRAME) {
            throw new IllegalArgumentException(desc.label() + ": only buffers can have a frame's lifetime");
        }
        for (int mip = 0; mip < mips.size(); mip++) {
            long size = desc.format().bytes(Math.max(desc.width() >> mip, 1), Math.max(desc.height() >> mip, 1));
            if (mips.get(mip).remaining() != size) {
                throw new IllegalArgumentException("%s: mip %d needs %d bytes".formatted(desc.label(), mip, size));
            }
        }
        var image = new Image(gpu, desc, mips.size());
        Texture texture = textures.add(desc.label(), image, Texture::new);
        fill(image, mips);
        return texture;
    }

    private void fill(Image image, List<ByteBuffer> mips) {
        if (!mips.isEmpty()) {
            image.moveTo(frame.commands, DESTINATION);
        }
        for (int mip = 0; mip < mips.size(); mip++) {
            Frame.Slice staged = frame.stage(mips.get(mip));
            try (MemoryStack stack = stackPush()) {
                var region = image.region(stack, mip, staged.offset());
                vkCmdCopyBufferToImage(frame.commands, staged.block().handle(), image.handle, DESTINATION, region);
            }
        }
        image.rest(frame.commands);
    }

    @Override
    public Pipeline create(PipelineDesc desc) {
        return pipelines.add(desc.label(), shared.build(desc), Pipeline::new);
    }

    @Override
    public Pipeline create(String label, ByteBuffer computeSpirv, Map<Integer, Integer> options) {
        return pipelines.add(label, shared.build(label, computeSpirv, options), Pipeline::new);
    }

    @Override
    public void destroy(Buffer buffer) {
        retire(buffers.remove(buffer.slot(), buffer.generation()));
        frameBuffers.remove(buffer);
    }

    @Override
    public void destroy(Texture texture) {
        retire(textures.remove(texture.slot(), texture.generation()));
    }

    @Override
    public void destroy(Pipeline pipeline) {
        retire(pipelines.remove(pipeline.slot(), pipeline.generation()));
    }

    @Override
    public void endLevel() {
        buffers.removeIf(held -> held.lifetime == Lifetime.LEVEL).forEach(this::retire);
        textures.removeIf(image -> image.desc.lifetime() == Lifetime.LEVEL).forEach(this::retire);
    }

    private void retire(Held held) {
        if (held.lifetime != Lifetime.FRAME) {
            frame.later(() -> held.slice.block().free(gpu));
        }
    }

    private void retire(Image image) {
        frame.later(() -> image.free(gpu));
    }

    private void retire(Pipelines.Built pipeline) {
        frame.later(() -> vkDestroyPipeline(gpu.device, pipeline.handle(), null));
    }

    @Override
    public Pass begin(PassDesc desc) {
        hazards.beforeAnything(outsidePass());
        descriptors.reset(zeros, white.view, samplers.of(Sampling.EXACT));
        var pass = new VulkanPass(this, frame.commands, desc);
        inPass = true;
        return pass;
    }

    void passEnded() {
        inPass = false;
    }

    @Override
    public Compute compute() {
        descriptors.reset(zeros, white.view, samplers.of(Sampling.EXACT));
        return new VulkanCompute(this, outsidePass(), hazards);
    }

    @Override
    public void flush() {
        outsidePass();
        frame.flush();
    }

    @Override
    public void section(String name) {
        if (Profiler.isOn()) {
            new Zone(Zone.Group.PASS, name).openAsSectionOf(Zone.FRAME);
        }
        // Lavapipe draws all that it has gathered at each timestamp.
        if (!inPass || !device().software()) {
            frame.stopwatch.start(frame.commands, name);
        }
    }

    @Override
    public List<Timing> timings() {
        return timings;
    }

    @Override
    public void copy(Texture from, Texture to) {
        VkCommandBuffer commands = frame.commands;
        Image source = image(from);
        Image destination = image(to);
        source.moveTo(commands, SOURCE);
        destination.moveTo(commands, DESTINATION);
        try (MemoryStack stack = stackPush()) {
            var region = VkImageCopy.calloc(1, stack);
            region.srcSubresource().set(source.aspect, 0, 0, 1);
            region.dstSubresource().set(source.aspect, 0, 0, 1);
            region.extent().set(source.desc.width(), source.desc.height(), 1);
            vkCmdCopyImage(commands, source.handle, SOURCE, destination.handle, DESTINATION, region);
        }
        source.rest(commands);
        destination.rest(commands);
    }

    @Override
    public void read(Texture target, ByteBuffer pixels) {
        Image image = image(target);
        int size = Math.toIntExact(image.desc.format().bytes(image.desc.width(), image.desc.height()));
        section("Copy out");
        reserve(size);
        image.moveTo(frame.commands, SOURCE);
        try (MemoryStack stack = stackPush()) {
            vkCmdCopyImageToBuffer(frame.commands, image.handle, SOURCE, readback.handle(), image.region(stack, 0, 0));
        }
        image.rest(frame.commands);
        finish(pixels, 0, size);
    }

    @Override
    public void read(Buffer buffer, ByteBuffer contents) {
        int size = contents.remaining();
        reserve(size);
        transfer(slice(buffer).part(0, size), new Frame.Slice(readback, 0, size));
        finish(contents, contents.position(), size);
    }

    private void reserve(int size) {
        hazards.beforeAnything(outsidePass());
        if (readback.size() < size) {
            Block small = readback;
            readback = Block.create(gpu, size, Block.Access.HOST_READS);
            small.free(gpu);
        }
    }

    private void finish(ByteBuffer into, int at, int size) {
        hazards.beforeAnything(frame.commands);
        frame.submit(0);
        try (var _ = Profiler.isIn(Zone.FRAME) ? WAIT.open() : Zone.Open.NONE) {
            previous.await();
            frame.await();
        }
        into.put(at, readback.mapped(0, size), 0, size);
        nextFrame();
    }

    @Override
    public void vsync(boolean on) {
        swapchain.vsync(on);
    }

    @Override
    public void present(Texture target, int width, int height) {
        if (gpu.instance.surface() == 0) {
            throw new IllegalStateException("This device was opened with no surface");
        }
        Image image = image(target);
        section("Present");
        int index = swapchain.acquire(frame, width, height);
        if (index < 0) {
            frame.submit(0);
        } else {
            swapchain.show(frame, image, index);
        }
        nextFrame();
    }

    private void nextFrame() {
        frameBuffers.forEach(buffer -> buffers.remove(buffer.slot(), buffer.generation()));
        frameBuffers.clear();
        Frame next = previous;
        previous = frame;
        frame = next;
        Profiler.videoMemory(liveBytes());
        frame.begin();
    }

    @Override
    public int liveHandles() {
        return buffers.size() + textures.size() + pipelines.size();
    }

    @Override
    public long liveBytes() {
        return gpu.allocatedBytes();
    }

    Frame.Slice slice(Buffer buffer) {
        return buffers.get(buffer.slot(), buffer.generation()).slice;
    }

    Image image(Texture texture) {
        return textures.get(texture.slot(), texture.generation());
    }

    Pipelines.Built pipeline(Pipeline pipeline) {
        return pipelines.get(pipeline.slot(), pipeline.generation());
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        vkDeviceWaitIdle(gpu.device);
        buffers.removeIf(_ -> true).forEach(this::retire);
        textures.removeIf(_ -> true).forEach(this::retire);
        pipelines.removeIf(_ -> true).forEach(this::retire);
        retire(white);
        previous.free();
        frame.free();
        readback.free(gpu);
        swapchain.free();
        zeros.block().free(gpu);
        samplers.free();
        layouts.free();
        gpu.close();
    }
}

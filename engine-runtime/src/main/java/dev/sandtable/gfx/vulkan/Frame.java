package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.gfx.Gfx;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/** One frame in flight: its commands, its arena of host memory, and what may be freed once it has run. */
final class Frame {
    private static final int ARENA_BLOCK = 4 << 20;
    /** The strictest alignment that any device asks of uniforms. */
    private static final int ALIGNMENT = 256;

    record Slice(Block block, int offset, int size) {
        int end() {
            return offset + size;
        }

        Slice part(int start, int length) {
            return new Slice(block, offset + Objects.checkFromIndexSize(start, length, size), length);
        }
    }

    final Stopwatch stopwatch;

    /** The one of {@link #parts} that is being recorded. */
    VkCommandBuffer commands;
    /** Signalled when the swapchain's image can be written. */
    final long acquired;

    private final Gpu gpu;
    private final Consumer<List<Gfx.Timing>> finished;
    private final long pool;
    private final long fence;
    private final List<VkCommandBuffer> parts = new ArrayList<>();
    private final List<Runnable> garbage = new ArrayList<>();
    /** Kept from frame to frame while they are needed. The first {@link #filled} are full. */
    private final List<Block> arena = new ArrayList<>();

    private int filled;
    private int used;
    private boolean running;

    Frame(Gpu gpu, Consumer<List<Gfx.Timing>> finished) {
        this.finished = finished;
        this.gpu = gpu;
        try (MemoryStack stack = stackPush()) {
            LongBuffer created = stack.mallocLong(1);
            var poolInfo =
                    VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(gpu.adapter.queueFamily());
            Vulkan.check(vkCreateCommandPool(gpu.device, poolInfo, null, created), "make a command pool");
            pool = created.get(0);

            var fenceInfo = VkFenceCreateInfo.calloc(stack).sType$Default();
            Vulkan.check(vkCreateFence(gpu.device, fenceInfo, null, created), "make a fence");
            fence = created.get(0);
        }
        acquired = semaphore(gpu);
        stopwatch = new Stopwatch(gpu);
        commands = commandBuffer(gpu, pool);
        parts.add(commands);
    }

    private static VkCommandBuffer commandBuffer(Gpu gpu, long pool) {
        try (MemoryStack stack = stackPush()) {
            var info = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .commandBufferCount(1);
            PointerBuffer allocated = stack.mallocPointer(1);
            Vulkan.check(vkAllocateCommandBuffers(gpu.device, info, allocated), "make a command buffer");
            return new VkCommandBuffer(allocated.get(0), gpu.device);
        }
    }

    static long semaphore(Gpu gpu) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer created = stack.mallocLong(1);
            var info = VkSemaphoreCreateInfo.calloc(stack).sType$Default();
            Vulkan.check(vkCreateSemaphore(gpu.device, info, null, created), "make a semaphore");
            return created.get(0);
        }
    }

    void begin() {
        await();
        while (arena.size() > filled + 1) {
            arena.removeLast().free(gpu);
        }
        filled = 0;
        used = 0;
        Vulkan.check(vkResetCommandPool(gpu.device, pool, 0), "start a frame");
        beginPart(0);
        stopwatch.reset(commands);
    }

    private void beginPart(int index) {
        if (index == parts.size()) {
            parts.add(commandBuffer(gpu, pool));
        }
        commands = parts.get(index);
        try (MemoryStack stack = stackPush()) {
            var info = VkCommandBufferBeginInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
            Vulkan.check(vkBeginCommandBuffer(commands, info), "start a frame");
        }
    }

    /** Copies the remaining bytes into the arena. */
    Slice stage(ByteBuffer contents) {
        int size = contents.remaining();
        while (filled < arena.size()
                && used + size + Integer.BYTES > arena.get(filled).size()) {
            filled++;
            used = 0;
        }
        if (filled == arena.size()) {
            arena.add(Block.create(gpu, Math.max(ARENA_BLOCK, size + size / 8), Block.Access.HOST_WRITES));
        }
        var slice = new Slice(arena.get(filled), used, size);
        used += Math.ceilDiv(size, ALIGNMENT) * ALIGNMENT;
        slice.block.mapped(slice.offset, size).put(0, contents, contents.position(), size);
        return slice;
    }

    /** Runs once this frame, and so every earlier one, has finished. */
    void later(Runnable free) {
        garbage.add(free);
    }

    /** Sends what is recorded so far. The frame's fence covers that too, as it comes earlier in the one queue. */
    void flush() {
        send(0, 0);
        beginPart(parts.indexOf(commands) + 1);
        stopwatch.resume(commands);
    }

    /** With a semaphore to signal, which may be zero, the frame also waits for {@link #acquired}. */
    void submit(long signal) {
        send(signal, fence);
        running = true;
    }

    private void send(long signal, long done) {
        stopwatch.stop(commands);
        Vulkan.check(vkEndCommandBuffer(commands), "end a frame");
        try (MemoryStack stack = stackPush()) {
            var info = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
            if (signal != 0) {
                info.waitSemaphoreCount(1)
                        .pWaitSemaphores(stack.longs(acquired))
                        .pWaitDstStageMask(stack.ints(VK_PIPELINE_STAGE_TRANSFER_BIT))
                        .pSignalSemaphores(stack.longs(signal));
            }
            Vulkan.check(vkQueueSubmit(gpu.queue, info, done), "draw a frame");
        }
    }

    void await() {
        if (running) {
            Vulkan.check(vkWaitForFences(gpu.device, fence, true, -1), "finish a frame");
            Vulkan.check(vkResetFences(gpu.device, fence), "finish a frame");
            running = false;
            finished.accept(stopwatch.read());
            collect();
        }
    }

    /** The device must be idle. */
    void free() {
        vkDestroyCommandPool(gpu.device, pool, null);
        collect();
        arena.forEach(block -> block.free(gpu));
        stopwatch.free();
        vkDestroyFence(gpu.device, fence, null);
        vkDestroySemaphore(gpu.device, acquired, null);
    }

    private void collect() {
        garbage.forEach(Runnable::run);
        garbage.clear();
    }
}

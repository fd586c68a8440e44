package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDependencyInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier2;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/** One frame in flight: its commands, its arena of host memory, and what may be freed once it has run. */
final class Frame {
    private static final int ARENA_BLOCK = 4 << 20;
    /** The strictest alignment that any device asks of uniforms. */
    private static final int ALIGNMENT = 256;

    record Slice(Block block, int offset, int size) {}

    final VkCommandBuffer commands;
    /** Signalled when the swapchain's image can be written. */
    final long acquired;

    private final Gpu gpu;
    private final long pool;
    private final long fence;
    private final List<Runnable> garbage = new ArrayList<>();
    private Block block;
    private int used;
    private boolean running;

    Frame(Gpu gpu) {
        this.gpu = gpu;
        try (MemoryStack stack = stackPush()) {
            LongBuffer created = stack.mallocLong(1);
            var poolInfo =
                    VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(gpu.adapter.queueFamily());
            Vulkan.check(vkCreateCommandPool(gpu.device, poolInfo, null, created), "make a command pool");
            pool = created.get(0);
            var info = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .commandBufferCount(1);
            PointerBuffer allocated = stack.mallocPointer(1);
            Vulkan.check(vkAllocateCommandBuffers(gpu.device, info, allocated), "make a command buffer");
            commands = new VkCommandBuffer(allocated.get(0), gpu.device);
            var fenceInfo = VkFenceCreateInfo.calloc(stack).sType$Default();
            Vulkan.check(vkCreateFence(gpu.device, fenceInfo, null, created), "make a fence");
            fence = created.get(0);
        }
        acquired = semaphore(gpu);
        block = Block.create(gpu, ARENA_BLOCK, Block.Access.HOST_WRITES);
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
        used = 0;
        Vulkan.check(vkResetCommandPool(gpu.device, pool, 0), "start a frame");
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
        Slice slice;
        if (size > ARENA_BLOCK / 2) {
            Block own = Block.create(gpu, size, Block.Access.HOST_WRITES);
            later(() -> own.free(gpu));
            slice = new Slice(own, 0, size);
        } else {
            if (used + size >= ARENA_BLOCK) {
                Block full = block;
                block = Block.create(gpu, ARENA_BLOCK, Block.Access.HOST_WRITES);
                later(() -> full.free(gpu));
                used = 0;
            }
            slice = new Slice(block, used, size);
            used += Math.ceilDiv(size, ALIGNMENT) * ALIGNMENT;
        }
        slice.block.mapped(slice.offset, size).put(0, contents, contents.position(), size);
        return slice;
    }

    /** Runs once this frame, and so every earlier one, has finished. */
    void later(Runnable free) {
        garbage.add(free);
    }

    /** Makes the copies recorded so far visible to a later stage. */
    void afterCopies(long stage, long access) {
        try (MemoryStack stack = stackPush()) {
            var barrier = VkMemoryBarrier2.calloc(1, stack)
                    .sType$Default()
                    .srcStageMask(VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT)
                    .srcAccessMask(VK_ACCESS_2_TRANSFER_WRITE_BIT)
                    .dstStageMask(stage)
                    .dstAccessMask(access);
            vkCmdPipelineBarrier2(
                    commands, VkDependencyInfo.calloc(stack).sType$Default().pMemoryBarriers(barrier));
        }
    }

    /** With a semaphore to signal, which may be zero, the frame also waits for {@link #acquired}. */
    void submit(long signal) {
        Vulkan.check(vkEndCommandBuffer(commands), "end a frame");
        try (MemoryStack stack = stackPush()) {
            var info = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
            if (signal != 0) {
                info.waitSemaphoreCount(1)
                        .pWaitSemaphores(stack.longs(acquired))
                        .pWaitDstStageMask(stack.ints(VK_PIPELINE_STAGE_TRANSFER_BIT))
                        .pSignalSemaphores(stack.longs(signal));
            }
            Vulkan.check(vkQueueSubmit(gpu.queue, info, fence), "draw a frame");
        }
        running = true;
    }

    void await() {
        if (running) {
            Vulkan.check(vkWaitForFences(gpu.device, fence, true, -1), "finish a frame");
            Vulkan.check(vkResetFences(gpu.device, fence), "finish a frame");
            running = false;
            collect();
        }
    }

    /** The device must be idle. */
    void free() {
        vkDestroyCommandPool(gpu.device, pool, null);
        collect();
        block.free(gpu);
        vkDestroyFence(gpu.device, fence, null);
        vkDestroySemaphore(gpu.device, acquired, null);
    }

    private void collect() {
        garbage.forEach(Runnable::run);
        garbage.clear();
    }
}

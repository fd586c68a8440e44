package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/**
 * A Vulkan buffer and its memory.
 *
 * @param address where the host sees it; zero for device memory
 */
record Block(long handle, long allocation, long address, int size) {
    enum Access {
        DEVICE,
        HOST_WRITES,
        HOST_READS
    }

    static Block create(Gpu gpu, int size, Access access) {
        try (MemoryStack stack = stackPush()) {
            var info = VkBufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .size(Math.max(size, 4))
                    .usage(VK_BUFFER_USAGE_TRANSFER_SRC_BIT
                            | VK_BUFFER_USAGE_TRANSFER_DST_BIT
                            | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
                            | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
                            | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
                            | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT
                            | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
            var memory = VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE);
            if (access != Access.DEVICE) {
                memory.usage(VMA_MEMORY_USAGE_AUTO_PREFER_HOST)
                        .requiredFlags(VK_MEMORY_PROPERTY_HOST_COHERENT_BIT)
                        .preferredFlags(access == Access.HOST_READS ? VK_MEMORY_PROPERTY_HOST_CACHED_BIT : 0)
                        .flags(VMA_ALLOCATION_CREATE_MAPPED_BIT
                                | (access == Access.HOST_READS
                                        ? VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT
                                        : VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT));
            }
            LongBuffer handle = stack.mallocLong(1);
            PointerBuffer allocation = stack.mallocPointer(1);
            var result = VmaAllocationInfo.calloc(stack);
            Vulkan.check(vmaCreateBuffer(gpu.allocator, info, memory, handle, allocation, result), "make a buffer");
            return new Block(handle.get(0), allocation.get(0), result.pMappedData(), size);
        }
    }

    ByteBuffer mapped(int offset, int length) {
        return MemoryUtil.memByteBuffer(address + offset, length);
    }

    void free(Gpu gpu) {
        vmaDestroyBuffer(gpu.allocator, handle, allocation);
    }
}

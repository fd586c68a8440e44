package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.TextureDesc;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDependencyInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier2;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** A texture's image and view. One that can be sampled rests in the layout for sampling between commands. */
final class Image {
    final TextureDesc desc;
    final long handle;
    final long view;
    final int aspect;
    private final long allocation;
    private int layout = VK_IMAGE_LAYOUT_UNDEFINED;

    /** With no mips, it is a target. */
    Image(Gpu gpu, TextureDesc desc, int mips) {
        this.desc = desc;
        boolean depth = desc.format().isDepth();
        aspect = depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
        int usage = desc.samples() > 1 ? 0 : VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        if (mips == 0) {
            usage |= VK_IMAGE_USAGE_TRANSFER_SRC_BIT
                    | (depth ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
        }
        try (MemoryStack stack = stackPush()) {
            var info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(format(desc.format()))
                    .mipLevels(Math.max(mips, 1))
                    .arrayLayers(1)
                    .samples(desc.samples())
                    .usage(usage);
            info.extent().set(desc.width(), desc.height(), 1);
            var memory = VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE);
            LongBuffer created = stack.mallocLong(1);
            PointerBuffer allocated = stack.mallocPointer(1);
            Vulkan.check(vmaCreateImage(gpu.allocator, info, memory, created, allocated, null), "hold " + desc.label());
            handle = created.get(0);
            allocation = allocated.get(0);

            var viewInfo = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(handle)
                    .viewType(VK_IMAGE_VIEW_TYPE_2D)
                    .format(info.format());
            viewInfo.subresourceRange().set(aspect, 0, info.mipLevels(), 0, 1);
            Vulkan.check(vkCreateImageView(gpu.device, viewInfo, null, created), "view " + desc.label());
            view = created.get(0);
        }
    }

    static int format(Format format) {
        return switch (format) {
            case R8 -> VK_FORMAT_R8_UNORM;
            case RG8 -> VK_FORMAT_R8G8_UNORM;
            case R16F -> VK_FORMAT_R16_SFLOAT;
            case R32F -> VK_FORMAT_R32_SFLOAT;
            case RGBA8 -> VK_FORMAT_R8G8B8A8_UNORM;
            case RGBA8_SRGB -> VK_FORMAT_R8G8B8A8_SRGB;
            case BGRA8 -> VK_FORMAT_B8G8R8A8_UNORM;
            case RGBA16F -> VK_FORMAT_R16G16B16A16_SFLOAT;
            case RGBA32F -> VK_FORMAT_R32G32B32A32_SFLOAT;
            case DEPTH16 -> VK_FORMAT_D16_UNORM;
            case DEPTH32 -> VK_FORMAT_D32_SFLOAT;
            case BC4 -> VK_FORMAT_BC4_UNORM_BLOCK;
            case BC5 -> VK_FORMAT_BC5_UNORM_BLOCK;
            case BC7 -> VK_FORMAT_BC7_UNORM_BLOCK;
            case BC7_SRGB -> VK_FORMAT_BC7_SRGB_BLOCK;
        };
    }

    /** Also waits for every earlier command, so it orders uses that share a layout too. */
    void moveTo(VkCommandBuffer commands, int next) {
        transition(commands, handle, aspect, layout, next);
        layout = next;
    }

    void rest(VkCommandBuffer commands) {
        if (desc.samples() == 1) {
            moveTo(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
        }
    }

    static void transition(VkCommandBuffer commands, long image, int aspect, int from, int to) {
        try (MemoryStack stack = stackPush()) {
            var barrier = VkImageMemoryBarrier2.calloc(1, stack)
                    .sType$Default()
                    .srcStageMask(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT)
                    .srcAccessMask(VK_ACCESS_2_MEMORY_WRITE_BIT)
                    .dstStageMask(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT)
                    .dstAccessMask(VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT)
                    .oldLayout(from)
                    .newLayout(to)
                    .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                    .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                    .image(image);
            barrier.subresourceRange().set(aspect, 0, VK_REMAINING_MIP_LEVELS, 0, 1);
            vkCmdPipelineBarrier2(
                    commands, VkDependencyInfo.calloc(stack).sType$Default().pImageMemoryBarriers(barrier));
        }
    }

    /** The whole of one mip, against tightly packed rows in a buffer. */
    VkBufferImageCopy.Buffer region(MemoryStack stack, int mip, long bufferOffset) {
        var region = VkBufferImageCopy.calloc(1, stack).bufferOffset(bufferOffset);
        region.imageSubresource().set(aspect, mip, 0, 1);
        region.imageExtent().set(Math.max(desc.width() >> mip, 1), Math.max(desc.height() >> mip, 1), 1);
        return region;
    }

    void free(Gpu gpu) {
        vkDestroyImageView(gpu.device, view, null);
        vmaDestroyImage(gpu.allocator, handle, allocation);
    }
}

package dev.sandtable.gfx.vulkan;

import static org.lwjgl.vulkan.KHRPushDescriptor.nvkCmdPushDescriptorSetKHR;
import static org.lwjgl.vulkan.VK13.*;

import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** What is bound in the open pass. Its structures are filled in place, so that a draw allocates nothing. */
final class Descriptors {
    private final VkWriteDescriptorSet.Buffer writes = VkWriteDescriptorSet.create(Layouts.BINDINGS);
    private final VkWriteDescriptorSet.Buffer sending = VkWriteDescriptorSet.create(Layouts.BINDINGS);
    private final VkDescriptorBufferInfo[] buffers = new VkDescriptorBufferInfo[Layouts.BINDINGS];
    private final VkDescriptorImageInfo[] images = new VkDescriptorImageInfo[Layouts.BINDINGS];

    /** The bit set of the bindings that the command buffer has yet to be told of. */
    private int unsent;

    private long layout;

    Descriptors() {
        for (int binding = 0; binding < Layouts.BINDINGS; binding++) {
            buffers[binding] = VkDescriptorBufferInfo.create();
            images[binding] = VkDescriptorImageInfo.create().imageLayout(VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
            writes.get(binding)
                    .sType$Default()
                    .dstBinding(binding)
                    .descriptorCount(1)
                    .descriptorType(Layouts.descriptorType(binding))
                    .pBufferInfo(VkDescriptorBufferInfo.create(buffers[binding].address(), 1))
                    .pImageInfo(VkDescriptorImageInfo.create(images[binding].address(), 1));
        }
    }

    void reset(Frame.Slice zeros, long view, long sampler) {
        for (int binding = 0; binding < Layouts.BINDINGS; binding++) {
            set(binding, zeros);
            set(binding, view, sampler);
        }
        layout = 0;
    }

    void set(int binding, Frame.Slice slice) {
        VkDescriptorBufferInfo info = buffers[binding];
        int range = Math.max(slice.size(), Integer.BYTES);
        if (info.buffer() != slice.block().handle() || info.offset() != slice.offset() || info.range() != range) {
            info.set(slice.block().handle(), slice.offset(), range);
            unsent |= 1 << binding;
        }
    }

    void set(int binding, long view, long sampler) {
        VkDescriptorImageInfo info = images[binding];
        if (info.imageView() != view || info.sampler() != sampler) {
            info.imageView(view).sampler(sampler);
            unsent |= 1 << binding;
        }
    }

    void send(VkCommandBuffer commands, int bindPoint, Pipelines.Built pipeline) {
        if (layout != pipeline.layout()) {
            layout = pipeline.layout();
            unsent = -1;
        }
        int count = 0;
        for (int left = pipeline.bindings() & unsent; left != 0; left &= left - 1) {
            MemoryUtil.memCopy(
                    writes.address(Integer.numberOfTrailingZeros(left)),
                    sending.address(count++),
                    VkWriteDescriptorSet.SIZEOF);
        }
        unsent = 0;
        if (count > 0) {
            nvkCmdPushDescriptorSetKHR(commands, bindPoint, layout, 0, count, sending.address());
        }
    }
}

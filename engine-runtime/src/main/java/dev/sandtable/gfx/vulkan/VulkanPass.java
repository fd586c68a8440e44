package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPushDescriptor.vkCmdPushDescriptorSetKHR;
import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.Sampling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkViewport;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** Records one pass of dynamic rendering, and leaves out changes of state that change nothing. */
final class VulkanPass implements Pass {
    private final VulkanGfx gfx;
    private final Pipelines shared;
    private final VkCommandBuffer commands;
    private final List<Image> targets = new ArrayList<>();
    private final long[] views = new long[Gfx.TEXTURE_SLOTS + 1];
    private final long[] samplers = new long[Gfx.TEXTURE_SLOTS + 1];
    private final long[] oneBuffer = new long[1];
    private final long[] oneOffset = new long[1];
    private Frame.@Nullable Slice uniforms;
    private Pipelines.@Nullable Built pipeline;
    private int culling = -1;
    /** The bit set of the bindings that the command buffer has yet to be told of. */
    private int unsent = -1;

    VulkanPass(VulkanGfx gfx, Pipelines shared, VkCommandBuffer commands, Image white, PassDesc desc) {
        this.gfx = gfx;
        this.shared = shared;
        this.commands = commands;
        Arrays.fill(views, white.view);
        Arrays.fill(samplers, shared.sampler(Sampling.EXACT));
        try (MemoryStack stack = stackPush()) {
            var info = VkRenderingInfo.calloc(stack).sType$Default().layerCount(1);
            if (desc.colour() != null) {
                info.pColorAttachments(attach(desc.colour(), stack));
            }
            if (desc.depth() != null) {
                info.pDepthAttachment(attach(desc.depth(), stack).get(0));
            }
            int width = targets.getFirst().desc.width();
            int height = targets.getFirst().desc.height();
            info.renderArea().extent().set(width, height);
            vkCmdBeginRendering(commands, info);

            // The one place where Vulkan's y-down clip space is turned y-up.
            var viewport = VkViewport.calloc(1, stack);
            viewport.get(0).set(0, (float) height, (float) width, (float) -height, 0, 1);
            vkCmdSetViewport(commands, 0, viewport);
            vkCmdSetScissor(commands, 0, VkRect2D.calloc(1, stack).put(0, info.renderArea()));
        }
        bothSides(true);
    }

    private VkRenderingAttachmentInfo.Buffer attach(PassDesc.Attachment attachment, MemoryStack stack) {
        Image image = gfx.image(attachment.texture());
        boolean depth = image.desc.format().isDepth();
        int layout =
                depth ? VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
        image.moveTo(commands, layout);
        targets.add(image);
        var info = VkRenderingAttachmentInfo.calloc(1, stack)
                .sType$Default()
                .imageView(image.view)
                .imageLayout(layout)
                .loadOp(attachment.clear() ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD)
                .storeOp(VK_ATTACHMENT_STORE_OP_STORE);
        if (depth) {
            info.clearValue().depthStencil().depth(1);
        }
        if (attachment.resolve() != null) {
            Image resolved = gfx.image(attachment.resolve());
            resolved.moveTo(commands, layout);
            targets.add(resolved);
            info.resolveMode(depth ? VK_RESOLVE_MODE_SAMPLE_ZERO_BIT : VK_RESOLVE_MODE_AVERAGE_BIT)
                    .resolveImageView(resolved.view)
                    .resolveImageLayout(layout)
                    .storeOp(VK_ATTACHMENT_STORE_OP_DONT_CARE);
        }
        return info;
    }

    @Override
    public void pipeline(Gfx.Pipeline handle) {
        Pipelines.Built next = gfx.pipeline(handle);
        if (!next.equals(pipeline)) {
            pipeline = next;
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, next.handle());
        }
    }

    @Override
    public void bothSides(boolean drawn) {
        int next = drawn ? VK_CULL_MODE_NONE : VK_CULL_MODE_BACK_BIT;
        if (next != culling) {
            culling = next;
            vkCmdSetCullMode(commands, next);
        }
    }

    @Override
    public void uniforms(Gfx.Buffer buffer) {
        uniforms = gfx.slice(buffer);
        unsent |= 1;
    }

    @Override
    public void texture(int slot, Gfx.Texture texture, Sampling sampling) {
        long view = gfx.image(texture).view;
        long sampler = shared.sampler(sampling);
        if (view != views[slot] || sampler != samplers[slot]) {
            views[slot] = view;
            samplers[slot] = sampler;
            unsent |= 1 << slot;
        }
    }

    @Override
    public void constants(float[] values) {
        vkCmdPushConstants(commands, shared.layout, Pipelines.STAGES, 0, values);
    }

    @Override
    public void vertices(int slot, Gfx.Buffer buffer) {
        Frame.Slice slice = gfx.slice(buffer);
        oneBuffer[0] = slice.block().handle();
        oneOffset[0] = slice.offset();
        vkCmdBindVertexBuffers(commands, slot, oneBuffer, oneOffset);
    }

    @Override
    public void indices(Gfx.Buffer buffer) {
        Frame.Slice slice = gfx.slice(buffer);
        vkCmdBindIndexBuffer(commands, slice.block().handle(), slice.offset(), VK_INDEX_TYPE_UINT32);
    }

    @Override
    public void draw(int vertexCount, int firstInstance, int instanceCount) {
        sendBindings();
        vkCmdDraw(commands, vertexCount, instanceCount, 0, firstInstance);
    }

    @Override
    public void drawIndexed(int firstIndex, int indexCount, int firstInstance, int instanceCount) {
        sendBindings();
        vkCmdDrawIndexed(commands, indexCount, instanceCount, firstIndex, 0, firstInstance);
    }

    private void sendBindings() {
        int wanted = Objects.requireNonNull(pipeline, "No pipeline is set").bindings() & unsent;
        if (wanted == 0) {
            return;
        }
        unsent &= ~wanted;
        try (MemoryStack stack = stackPush()) {
            var writes = VkWriteDescriptorSet.calloc(Integer.bitCount(wanted), stack);
            for (int i = 0; wanted != 0; i++, wanted &= wanted - 1) {
                int binding = Integer.numberOfTrailingZeros(wanted);
                VkWriteDescriptorSet write = writes.get(i)
                        .sType$Default()
                        .dstBinding(binding)
                        .descriptorCount(1)
                        .descriptorType(Pipelines.descriptorType(binding));
                if (binding == 0) {
                    Frame.Slice slice = Objects.requireNonNull(uniforms, "No uniforms are set");
                    write.pBufferInfo(VkDescriptorBufferInfo.calloc(1, stack)
                            .buffer(slice.block().handle())
                            .offset(slice.offset())
                            .range(slice.size()));
                } else {
                    write.pImageInfo(VkDescriptorImageInfo.calloc(1, stack)
                            .imageView(views[binding])
                            .sampler(samplers[binding])
                            .imageLayout(VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL));
                }
            }
            vkCmdPushDescriptorSetKHR(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, shared.layout, 0, writes);
        }
    }

    @Override
    public void close() {
        vkCmdEndRendering(commands);
        targets.forEach(image -> image.rest(commands));
    }
}

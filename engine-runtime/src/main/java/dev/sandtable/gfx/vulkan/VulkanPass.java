package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkClearAttachment;
import org.lwjgl.vulkan.VkClearRect;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkViewport;

/** Records one pass of dynamic rendering. */
final class VulkanPass extends VulkanBindings implements Pass {
    private final List<Image> targets = new ArrayList<>();
    private final long[] oneBuffer = new long[1];
    private final long[] oneOffset = new long[1];
    private final int[] rectangle = new int[4];
    private int culling = -1;

    VulkanPass(VulkanGfx gfx, VkCommandBuffer commands, PassDesc desc) {
        super(gfx, commands, VK_PIPELINE_BIND_POINT_GRAPHICS);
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

            viewport(0, 0, width, height);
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
                .loadOp(
                        switch (attachment.start()) {
                            case KEPT -> VK_ATTACHMENT_LOAD_OP_LOAD;
                            case CLEARED -> VK_ATTACHMENT_LOAD_OP_CLEAR;
                            case UNDEFINED -> VK_ATTACHMENT_LOAD_OP_DONT_CARE;
                        })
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
    public void viewport(int x, int y, int width, int height) {
        rectangle[0] = x;
        rectangle[1] = y;
        rectangle[2] = width;
        rectangle[3] = height;
        try (MemoryStack stack = stackPush()) {
            // The one place where Vulkan's y-down clip space is turned y-up.
            var viewport = VkViewport.calloc(1, stack);
            viewport.get(0).set((float) x, (float) (y + height), (float) width, (float) -height, 0, 1);
            vkCmdSetViewport(commands, 0, viewport);
            nvkCmdSetScissor(commands, 0, 1, MemoryUtil.memAddress(stack.ints(rectangle)));
        }
    }

    @Override
    public void clearAndClip(int x, int y, int width, int height) {
        try (MemoryStack stack = stackPush()) {
            var depth = VkClearAttachment.calloc(1, stack).aspectMask(VK_IMAGE_ASPECT_DEPTH_BIT);
            depth.clearValue().depthStencil().depth(1);
            var area = VkClearRect.calloc(1, stack).layerCount(1);
            area.rect().offset().set(x, y);
            area.rect().extent().set(width, height);
            vkCmdClearAttachments(commands, depth, area);
            nvkCmdSetScissor(commands, 0, 1, area.rect().address());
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

    @Override
    public void drawIndirect(Gfx.Buffer draws, int offset, int count) {
        Frame.Slice slice = gfx.slice(draws);
        Objects.checkFromIndexSize(offset, count * DRAW_BYTES, slice.size());
        if (count > 0) {
            sendBindings();
            vkCmdDrawIndirect(commands, slice.block().handle(), (long) slice.offset() + offset, count, DRAW_BYTES);
        }
    }

    @Override
    public void drawIndexedIndirect(Gfx.Buffer draws, int offset, int count) {
        Frame.Slice slice = gfx.slice(draws);
        Objects.checkFromIndexSize(offset, count * INDEXED_DRAW_BYTES, slice.size());
        if (count > 0) {
            sendBindings();
            vkCmdDrawIndexedIndirect(
                    commands, slice.block().handle(), (long) slice.offset() + offset, count, INDEXED_DRAW_BYTES);
        }
    }

    @Override
    public void close() {
        gfx.passEnded();
        vkCmdEndRendering(commands);
        targets.forEach(image -> image.rest(commands));
    }
}

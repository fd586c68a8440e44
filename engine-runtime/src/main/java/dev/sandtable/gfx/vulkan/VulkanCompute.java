package dev.sandtable.gfx.vulkan;

import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.gfx.Compute;
import dev.sandtable.gfx.Gfx;
import org.lwjgl.vulkan.VkCommandBuffer;

final class VulkanCompute extends VulkanBindings implements Compute {
    private final Hazards hazards;

    VulkanCompute(VulkanGfx gfx, VkCommandBuffer commands, Hazards hazards) {
        super(gfx, commands, VK_PIPELINE_BIND_POINT_COMPUTE);
        this.hazards = hazards;
    }

    @Override
    public void dispatch(int x, int y, int z) {
        hazards.beforeAnything(commands);
        sendBindings();
        vkCmdDispatch(commands, x, y, z);
    }

    @Override
    public void dispatchIndirect(Gfx.Buffer counts, int offset) {
        Frame.Slice slice = gfx.slice(counts).part(offset, 3 * Integer.BYTES);
        hazards.beforeAnything(commands);
        sendBindings();
        vkCmdDispatchIndirect(commands, slice.block().handle(), slice.offset());
    }

    @Override
    public void close() {}
}

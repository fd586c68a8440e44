package dev.sandtable.gfx.vulkan;

import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.gfx.Compute;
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
    public void close() {}
}

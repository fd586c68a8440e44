package dev.sandtable.gfx.vulkan;

import static org.lwjgl.vulkan.VK13.*;

import java.util.HashMap;
import java.util.Map;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDependencyInfo;
import org.lwjgl.vulkan.VkMemoryBarrier2;

/** Orders the uses of buffers with full barriers, and leaves them out between copies that cannot overlap. */
final class Hazards {
    private final VkMemoryBarrier2.Buffer barrier = VkMemoryBarrier2.create(1)
            .sType$Default()
            .srcStageMask(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT)
            .srcAccessMask(VK_ACCESS_2_MEMORY_WRITE_BIT)
            .dstStageMask(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_2_HOST_BIT)
            .dstAccessMask(VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT | VK_ACCESS_2_HOST_READ_BIT);
    private final VkDependencyInfo dependency = VkDependencyInfo.create().sType$Default();

    /** For each block, a range that covers what was copied to it since the last barrier. */
    private final Map<Block, Frame.Slice> written = new HashMap<>();

    private boolean reading;

    void beforeWriting(VkCommandBuffer commands, Frame.Slice slice) {
        Frame.Slice earlier = written.get(slice.block());
        if (reading || (earlier != null && earlier.offset() < slice.end() && slice.offset() < earlier.end())) {
            barrier(commands);
        }
        written.merge(slice.block(), slice, (a, b) -> {
            int start = Math.min(a.offset(), b.offset());
            return new Frame.Slice(a.block(), start, Math.max(a.end(), b.end()) - start);
        });
    }

    /** Before any command that may read or write any buffer. */
    void beforeAnything(VkCommandBuffer commands) {
        barrier(commands);
        reading = true;
    }

    private void barrier(VkCommandBuffer commands) {
        vkCmdPipelineBarrier2(commands, dependency.pMemoryBarriers(barrier));
        written.clear();
        reading = false;
    }
}

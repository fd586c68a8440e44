package dev.sandtable.gfx.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;

import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;

class SwapchainTest {
    @Test
    void aSurfaceWithOnlyWhatVulkanPromisesIsRefusedByWhatItLacks() {
        int drawn = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
        int copied = drawn | VK_IMAGE_USAGE_TRANSFER_DST_BIT;

        assertThat(lacks(copied, VK_FORMAT_B8G8R8A8_UNORM)).isEmpty();
        assertThat(lacks(drawn, VK_FORMAT_B8G8R8A8_UNORM)).isEqualTo("a way to copy to this window");
        assertThat(lacks(copied, VK_FORMAT_B8G8R8A8_SRGB)).isEqualTo("an 8-bit colour format for this window");
    }

    private static String lacks(int usages, int format) {
        try (var formats = VkSurfaceFormatKHR.calloc(1)) {
            MemoryUtil.memPutInt(formats.address() + VkSurfaceFormatKHR.FORMAT, format);
            return Swapchain.lacks(usages, formats);
        }
    }
}

package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A window's images, rebuilt whenever the window or the driver says that they no longer fit. */
final class Swapchain {
    /** A hidden window may never hand over an image, and its game must carry on. */
    private static final long ACQUIRE_TIMEOUT_NANOS = 250_000_000;

    private final Gpu gpu;
    private long handle;
    private long[] images = {};
    /** One for each image, because nothing tells when the display has finished with a semaphore. */
    private long[] drawn = {};

    private int askedWidth;
    private int askedHeight;
    private int width;
    private int height;
    private boolean stale = true;
    private boolean vsync = true;

    Swapchain(Gpu gpu) {
        this.gpu = gpu;
    }

    void vsync(boolean on) {
        stale |= on != vsync;
        vsync = on;
    }

    /** Returns the image to fill, or -1 when the window can show none now. */
    int acquire(Frame frame, int windowWidth, int windowHeight) {
        int[] index = new int[1];
        for (int attempt = 0; attempt < 2; attempt++) {
            if (stale || windowWidth != askedWidth || windowHeight != askedHeight) {
                rebuild(windowWidth, windowHeight);
            }
            if (stale) {
                return -1;
            }
            int result = vkAcquireNextImageKHR(gpu.device, handle, ACQUIRE_TIMEOUT_NANOS, frame.acquired, 0, index);
            stale = outOfDate(result);
            if (result != VK_ERROR_OUT_OF_DATE_KHR) {
                return result == VK_TIMEOUT || result == VK_NOT_READY ? -1 : index[0];
            }
        }
        return -1;
    }

    /** Stretches {@code source} over the image, submits the frame and shows it. */
    void show(Frame frame, Image source, int index) {
        VkCommandBuffer commands = frame.commands;
        int colour = VK_IMAGE_ASPECT_COLOR_BIT;
        int from = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
        int to = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
        try (MemoryStack stack = stackPush()) {
            source.moveTo(commands, from);
            Image.transition(commands, images[index], colour, VK_IMAGE_LAYOUT_UNDEFINED, to);
            var blit = VkImageBlit.calloc(1, stack);
            blit.srcSubresource().set(colour, 0, 0, 1);
            blit.dstSubresource().set(colour, 0, 0, 1);
            blit.srcOffsets(1).set(source.desc.width(), source.desc.height(), 1);
            blit.dstOffsets(1).set(width, height, 1);
            vkCmdBlitImage(commands, source.handle, from, images[index], to, blit, VK_FILTER_LINEAR);
            Image.transition(commands, images[index], colour, to, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
            source.rest(commands);
            frame.submit(drawn[index]);

            var info = VkPresentInfoKHR.calloc(stack)
                    .sType$Default()
                    .pWaitSemaphores(stack.longs(drawn[index]))
                    .swapchainCount(1)
                    .pSwapchains(stack.longs(handle))
                    .pImageIndices(stack.ints(index));
            stale |= outOfDate(vkQueuePresentKHR(gpu.queue, info));
        }
    }

    private static boolean outOfDate(int result) {
        if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR) {
            return true;
        }
        Vulkan.check(result, "show a frame");
        return false;
    }

    private void rebuild(int windowWidth, int windowHeight) {
        vkDeviceWaitIdle(gpu.device);
        free();
        askedWidth = windowWidth;
        askedHeight = windowHeight;
        try (MemoryStack stack = stackPush()) {
            long surface = gpu.instance.surface();
            var limits = VkSurfaceCapabilitiesKHR.calloc(stack);
            Vulkan.check(
                    vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu.adapter.handle(), surface, limits),
                    "measure the window");
            width = Math.min(
                    Math.max(windowWidth, limits.minImageExtent().width()),
                    limits.maxImageExtent().width());
            height = Math.min(
                    Math.max(windowHeight, limits.minImageExtent().height()),
                    limits.maxImageExtent().height());
            if (width <= 0 || height <= 0) {
                return;
            }
            int most = limits.maxImageCount() == 0 ? Integer.MAX_VALUE : limits.maxImageCount();
            VkSurfaceFormatKHR format = unencoded(formats(gpu.adapter.handle(), surface, stack))
                    .orElseThrow(
                            () -> Vulkan.unusable("its driver no longer offers this window an 8-bit colour format"));
            var info = VkSwapchainCreateInfoKHR.calloc(stack)
                    .sType$Default()
                    .surface(surface)
                    .minImageCount(Math.clamp(3, limits.minImageCount(), most))
                    .imageFormat(format.format())
                    .imageColorSpace(format.colorSpace())
                    .imageArrayLayers(1)
                    .imageUsage(VK_IMAGE_USAGE_TRANSFER_DST_BIT)
                    .preTransform(limits.currentTransform())
                    .compositeAlpha(Integer.lowestOneBit(limits.supportedCompositeAlpha()))
                    .presentMode(vsync ? VK_PRESENT_MODE_FIFO_KHR : unsyncedMode())
                    .clipped(true);
            info.imageExtent().set(width, height);
            LongBuffer created = stack.mallocLong(1);
            if (outOfDate(vkCreateSwapchainKHR(gpu.device, info, null, created))) {
                return;
            }
            handle = created.get(0);
        }
        int[] count = new int[1];
        vkGetSwapchainImagesKHR(gpu.device, handle, count, null);
        images = new long[count[0]];
        Vulkan.check(vkGetSwapchainImagesKHR(gpu.device, handle, count, images), "list the window's images");
        drawn = Arrays.stream(images).map(_ -> Frame.semaphore(gpu)).toArray();
        stale = false;
    }

    private int unsyncedMode() {
        int[] count = new int[1];
        KHRSurface.vkGetPhysicalDeviceSurfacePresentModesKHR(gpu.adapter.handle(), gpu.instance.surface(), count, null);
        int[] offered = new int[count[0]];
        KHRSurface.vkGetPhysicalDeviceSurfacePresentModesKHR(
                gpu.adapter.handle(), gpu.instance.surface(), count, offered);
        return IntStream.of(KHRSurface.VK_PRESENT_MODE_IMMEDIATE_KHR, KHRSurface.VK_PRESENT_MODE_MAILBOX_KHR)
                .filter(mode -> Arrays.stream(offered).anyMatch(one -> one == mode))
                .findFirst()
                .orElse(VK_PRESENT_MODE_FIFO_KHR);
    }

    /** What keeps a device whose queue can present to the surface from showing frames there, or nothing. */
    static String lacks(VkPhysicalDevice device, long surface, MemoryStack stack) {
        var limits = VkSurfaceCapabilitiesKHR.calloc(stack);
        vkGetPhysicalDeviceSurfaceCapabilitiesKHR(device, surface, limits);
        return lacks(limits.supportedUsageFlags(), formats(device, surface, stack));
    }

    /** Vulkan promises only that a window's images can be drawn to, in some format. */
    static String lacks(int usages, VkSurfaceFormatKHR.Buffer formats) {
        if ((usages & VK_IMAGE_USAGE_TRANSFER_DST_BIT) == 0) {
            return "a way to copy to this window";
        }
        return unencoded(formats).isPresent() ? "" : "an 8-bit colour format for this window";
    }

    private static VkSurfaceFormatKHR.Buffer formats(VkPhysicalDevice device, long surface, MemoryStack stack) {
        IntBuffer count = stack.callocInt(1);
        vkGetPhysicalDeviceSurfaceFormatsKHR(device, surface, count, null);
        var formats = VkSurfaceFormatKHR.calloc(count.get(0), stack);
        vkGetPhysicalDeviceSurfaceFormatsKHR(device, surface, count, formats);
        return formats;
    }

    /** Frames arrive encoded already, so an sRGB format would encode them twice. */
    private static Optional<VkSurfaceFormatKHR> unencoded(VkSurfaceFormatKHR.Buffer formats) {
        return formats.stream()
                .filter(f -> f.format() == VK_FORMAT_B8G8R8A8_UNORM || f.format() == VK_FORMAT_R8G8B8A8_UNORM)
                .filter(f -> f.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                .findFirst();
    }

    /** The device must be idle. */
    void free() {
        for (long semaphore : drawn) {
            vkDestroySemaphore(gpu.device, semaphore, null);
        }
        if (handle != 0) {
            vkDestroySwapchainKHR(gpu.device, handle, null);
        }
        drawn = new long[0];
        handle = 0;
        stale = true;
    }
}

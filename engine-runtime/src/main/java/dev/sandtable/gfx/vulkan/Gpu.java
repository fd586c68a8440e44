package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.vmaCreateAllocator;
import static org.lwjgl.util.vma.Vma.vmaDestroyAllocator;
import static org.lwjgl.util.vma.Vma.vmaGetHeapBudgets;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRPushDescriptor.VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_MAX_MEMORY_HEAPS;
import static org.lwjgl.vulkan.VK13.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaBudget;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDevicePortabilitySubsetFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkQueue;

/** The logical device, its one queue and its allocator. Closing it closes the instance too. */
final class Gpu implements AutoCloseable {
    final Instance instance;
    final Adapter adapter;
    final VkDevice device;
    final VkQueue queue;
    final long allocator;
    final boolean wireframes;

    Gpu(Instance instance, Adapter adapter) {
        this.instance = instance;
        this.adapter = adapter;
        try (MemoryStack stack = stackPush()) {
            var queues = VkDeviceQueueCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .queueFamilyIndex(adapter.queueFamily())
                    .pQueuePriorities(stack.floats(1));
            var offered = VkPhysicalDeviceFeatures.calloc(stack);
            vkGetPhysicalDeviceFeatures(adapter.handle(), offered);
            wireframes = offered.fillModeNonSolid();
            var info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(queues)
                    .pEnabledFeatures(VkPhysicalDeviceFeatures.calloc(stack)
                            .multiDrawIndirect(true)
                            .drawIndirectFirstInstance(true)
                            .fillModeNonSolid(wireframes)
                            .shaderClipDistance(offered.shaderClipDistance())
                            // A shader that reads past a buffer's end must not bring the device down.
                            .robustBufferAccess(!adapter.device().software())
                            .samplerAnisotropy(adapter.anisotropy())
                            .textureCompressionBC(adapter.device().blockCompression()))
                    .pNext(VkPhysicalDeviceVulkan13Features.calloc(stack)
                            .sType$Default()
                            .dynamicRendering(true)
                            .synchronization2(true)
                            .maintenance4(true)
                            .shaderDemoteToHelperInvocation(true)
                            .shaderTerminateInvocation(true));
            List<String> extensions = new ArrayList<>(List.of(VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME));
            if (instance.surface() != 0) {
                extensions.add(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
            }
            if (adapter.extensions().contains(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
                extensions.add(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
                info.pNext(VkPhysicalDevicePortabilitySubsetFeaturesKHR.calloc(stack)
                        .sType$Default()
                        .mutableComparisonSamplers(true));
            }
            info.ppEnabledExtensionNames(Instance.names(stack, extensions));

            PointerBuffer created = stack.mallocPointer(1);
            Vulkan.check(vkCreateDevice(adapter.handle(), info, null, created), "open the device");
            device = new VkDevice(created.get(0), adapter.handle(), info, VK_API_VERSION_1_3);
            vkGetDeviceQueue(device, adapter.queueFamily(), 0, created);
            queue = new VkQueue(created.get(0), device);

            var allocatorInfo = VmaAllocatorCreateInfo.calloc(stack)
                    .instance(instance.handle)
                    .physicalDevice(adapter.handle())
                    .device(device)
                    .vulkanApiVersion(VK_API_VERSION_1_1)
                    .preferredLargeHeapBlockSize(64L << 20)
                    .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance.handle, device));
            Long megabytes = Long.getLong("sandtable.videoMemory");
            if (megabytes != null && megabytes > 0) {
                long[] limits = new long[VK_MAX_MEMORY_HEAPS];
                Arrays.fill(limits, megabytes << 20);
                allocatorInfo.pHeapSizeLimit(stack.longs(limits));
            }
            int result = vmaCreateAllocator(allocatorInfo, created);
            if (result != VK_SUCCESS) {
                vkDestroyDevice(device, null);
            }
            Vulkan.check(result, "start its allocator");
            allocator = created.get(0);
        }
    }

    long allocatedBytes() {
        try (MemoryStack stack = stackPush()) {
            var heaps = VmaBudget.calloc(VK_MAX_MEMORY_HEAPS, stack);
            vmaGetHeapBudgets(allocator, heaps);
            long bytes = 0;
            for (VmaBudget heap : heaps) {
                bytes += heap.statistics().allocationBytes();
            }
            return bytes;
        }
    }

    @Override
    public void close() {
        vmaDestroyAllocator(allocator);
        vkDestroyDevice(device, null);
        instance.close();
    }
}

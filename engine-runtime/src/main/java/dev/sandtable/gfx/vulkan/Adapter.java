package dev.sandtable.gfx.vulkan;

import static java.util.stream.Collectors.toSet;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPushDescriptor.VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.core.Log;
import dev.sandtable.gfx.Device;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * A physical device and what it can do.
 *
 * @param tickNanos the unit of its timestamps, or zero if it has none
 */
record Adapter(
        VkPhysicalDevice handle,
        Device device,
        int queueFamily,
        Set<String> extensions,
        boolean anisotropy,
        float tickNanos) {
    static Adapter choose(Instance instance, String wanted) {
        Adapter best = Collections.min(all(instance), Comparator.comparing(Adapter::device, Device.preferring(wanted)));
        if (!best.device.usable()) {
            throw Vulkan.unusable(best.device.name() + " lacks " + best.device.lacks());
        }
        if (!best.device.answersTo(wanted)) {
            Log.warn("No usable graphics device is called \"%s\", so %s draws. `sandtable doctor` lists them."
                    .formatted(wanted, best.device.name()));
        }
        return best;
    }

    /** Never empty. */
    static List<Adapter> all(Instance instance) {
        List<Adapter> adapters = new ArrayList<>();
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.callocInt(1);
            if (vkEnumeratePhysicalDevices(instance.handle, count, null) < 0 || count.get(0) == 0) {
                throw Vulkan.unusable("no driver for it was found");
            }
            PointerBuffer handles = stack.mallocPointer(count.get(0));
            Vulkan.check(vkEnumeratePhysicalDevices(instance.handle, count, handles), "list its devices");
            for (int i = 0; i < count.get(0); i++) {
                adapters.add(describe(new VkPhysicalDevice(handles.get(i), instance.handle), instance.surface()));
            }
        }
        return adapters;
    }

    private static Adapter describe(VkPhysicalDevice handle, long surface) {
        try (MemoryStack stack = stackPush()) {
            var properties = VkPhysicalDeviceProperties.calloc(stack);
            vkGetPhysicalDeviceProperties(handle, properties);
            var features = VkPhysicalDeviceFeatures.calloc(stack);
            vkGetPhysicalDeviceFeatures(handle, features);
            Set<String> extensions = extensions(handle, stack);
            int family = queueFamily(handle, surface, stack);
            int api = properties.apiVersion();

            String lacks = "";
            if (api < VK_API_VERSION_1_3) {
                lacks = "Vulkan 1.3";
            } else if (!extensions.contains(VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME)) {
                lacks = VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME;
            } else if (!features.multiDrawIndirect() || !features.drawIndirectFirstInstance()) {
                lacks = "indirect draws";
            } else if (family < 0) {
                lacks = surface == 0 ? "a graphics queue" : "a way to draw to this window";
            } else if (surface != 0) {
                lacks = extensions.contains(VK_KHR_SWAPCHAIN_EXTENSION_NAME)
                        ? Swapchain.lacks(handle, surface, stack)
                        : VK_KHR_SWAPCHAIN_EXTENSION_NAME;
            }
            Device.Kind kind = switch (properties.deviceType()) {
                case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> Device.Kind.DISCRETE;
                case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> Device.Kind.INTEGRATED;
                case VK_PHYSICAL_DEVICE_TYPE_CPU -> Device.Kind.SOFTWARE;
                default -> Device.Kind.VIRTUAL;
            };
            var device = new Device(
                    properties.deviceNameString(),
                    kind,
                    VK_API_VERSION_MAJOR(api) + "." + VK_API_VERSION_MINOR(api) + "." + VK_API_VERSION_PATCH(api),
                    lacks,
                    features.textureCompressionBC(),
                    properties.limits().maxImageDimension2D(),
                    properties.limits().maxImageDimension2D());
            return new Adapter(
                    handle,
                    device,
                    family,
                    extensions,
                    features.samplerAnisotropy(),
                    properties.limits().timestampComputeAndGraphics()
                            ? properties.limits().timestampPeriod()
                            : 0);
        }
    }

    private static Set<String> extensions(VkPhysicalDevice handle, MemoryStack stack) {
        IntBuffer count = stack.callocInt(1);
        vkEnumerateDeviceExtensionProperties(handle, (CharSequence) null, count, null);
        try (var offered = VkExtensionProperties.calloc(count.get(0))) {
            vkEnumerateDeviceExtensionProperties(handle, (CharSequence) null, count, offered);
            return offered.stream()
                    .map(VkExtensionProperties::extensionNameString)
                    .collect(toSet());
        }
    }

    private static int queueFamily(VkPhysicalDevice handle, long surface, MemoryStack stack) {
        IntBuffer count = stack.callocInt(1);
        vkGetPhysicalDeviceQueueFamilyProperties(handle, count, null);
        var families = VkQueueFamilyProperties.calloc(count.get(0), stack);
        vkGetPhysicalDeviceQueueFamilyProperties(handle, count, families);
        IntBuffer presents = stack.ints(VK_TRUE);
        for (int i = 0; i < families.limit(); i++) {
            if (surface != 0) {
                vkGetPhysicalDeviceSurfaceSupportKHR(handle, i, surface, presents);
            }
            int needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
            if ((families.get(i).queueFlags() & needed) == needed && presents.get(0) == VK_TRUE) {
                return i;
            }
        }
        return -1;
    }
}

package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTValidationFeatures.*;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.gfx.Surface;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** The connection to the loader, with validation and the window's surface where they are wanted. */
final class Instance implements AutoCloseable {
    static final AtomicInteger MESSAGES = new AtomicInteger();
    private static final String VALIDATION_LAYER = "VK_LAYER_KHRONOS_validation";

    final VkInstance handle;
    private long surface;
    private long messenger;
    private @Nullable VkDebugUtilsMessengerCallbackEXT callback;

    Instance(@Nullable Surface window) {
        load();
        boolean validate = Boolean.getBoolean("sandtable.validation");
        try (MemoryStack stack = stackPush()) {
            List<String> extensions = new ArrayList<>(window == null ? List.of() : window.extensions());
            var info = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationInfo(VkApplicationInfo.calloc(stack)
                            .sType$Default()
                            .pEngineName(stack.UTF8("Sandtable"))
                            .apiVersion(VK_API_VERSION_1_3));
            if (offers(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
                extensions.add(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
                info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
            }
            if (validate) {
                extensions.add(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
                extensions.add(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
                info.ppEnabledLayerNames(names(stack, List.of(VALIDATION_LAYER)))
                        .pNext(VkValidationFeaturesEXT.calloc(stack)
                                .sType$Default()
                                .pEnabledValidationFeatures(
                                        stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
            }
            info.ppEnabledExtensionNames(names(stack, extensions));
            PointerBuffer created = stack.mallocPointer(1);
            int result = vkCreateInstance(info, null, created);
            if (result == VK_ERROR_LAYER_NOT_PRESENT) {
                throw new BadInput(
                        "",
                        "sandtable.validation is on, but Vulkan's validation layer is missing",
                        "Install vulkan-validationlayers or the Vulkan SDK");
            }
            if (result != VK_SUCCESS) {
                throw Vulkan.unusable("no driver for it was found");
            }
            handle = new VkInstance(created.get(0), info);
        }
        try {
            if (validate) {
                listen();
            }
            if (window != null) {
                surface = window.create().applyAsLong(handle.address());
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Zero when drawing offscreen. */
    long surface() {
        return surface;
    }

    static PointerBuffer names(MemoryStack stack, List<String> names) {
        return stack.pointers(names.stream().distinct().map(stack::UTF8).toArray(ByteBuffer[]::new));
    }

    static String library() {
        load();
        var loaded = (SharedLibrary) VK.getFunctionProvider();
        return Objects.requireNonNullElse(loaded.getPath(), loaded.getName());
    }

    private static synchronized void load() {
        // Loading in a class initialiser would turn a missing loader into an error that cannot be caught twice.
        Configuration.VULKAN_EXPLICIT_INIT.set(true);
        try {
            VK.getFunctionProvider();
        } catch (IllegalStateException notLoaded) {
            try {
                probeLoader();
                VK.create();
            } catch (IllegalArgumentException | UnsatisfiedLinkError e) {
                throw Vulkan.unusable("its loader is not installed");
            }
        }
        if (VK.getInstanceVersionSupported() < VK_API_VERSION_1_3) {
            throw Vulkan.unusable("the installed loader is older");
        }
    }

    /** LWJGL prints advice of its own when a library is missing, so the system is asked first. macOS has ours. */
    private static void probeLoader() {
        if (Platform.get() != Platform.MACOSX) {
            String usual = Platform.get() == Platform.WINDOWS ? "vulkan-1.dll" : "libvulkan.so.1";
            var _ = SymbolLookup.libraryLookup(Configuration.VULKAN_LIBRARY_NAME.get(usual), Arena.global());
        }
    }

    private static boolean offers(String extension) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.callocInt(1);
            vkEnumerateInstanceExtensionProperties((CharSequence) null, count, null);
            var offered = VkExtensionProperties.calloc(count.get(0), stack);
            vkEnumerateInstanceExtensionProperties((CharSequence) null, count, offered);
            return offered.stream().anyMatch(e -> e.extensionNameString().equals(extension));
        }
    }

    private void listen() {
        callback = VkDebugUtilsMessengerCallbackEXT.create((severity, type, data, user) -> {
            MESSAGES.incrementAndGet();
            Log.error("Vulkan validation: "
                    + VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString());
            return VK_FALSE;
        });
        try (MemoryStack stack = stackPush()) {
            var info = VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                    .sType$Default()
                    .messageSeverity(VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                            | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                    .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT)
                    .pfnUserCallback(callback);
            LongBuffer created = stack.mallocLong(1);
            Vulkan.check(vkCreateDebugUtilsMessengerEXT(handle, info, null, created), "start validation");
            messenger = created.get(0);
        }
    }

    @Override
    public void close() {
        if (surface != 0) {
            KHRSurface.vkDestroySurfaceKHR(handle, surface, null);
        }
        if (messenger != 0) {
            vkDestroyDebugUtilsMessengerEXT(handle, messenger, null);
        }
        vkDestroyInstance(handle, null);
        if (callback != null) {
            callback.free();
        }
    }
}

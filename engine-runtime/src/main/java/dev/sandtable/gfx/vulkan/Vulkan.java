package dev.sandtable.gfx.vulkan;

import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;

import dev.sandtable.core.BadInput;
import dev.sandtable.gfx.Device;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Surface;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;

/** The way in. With no usable Vulkan, opening and listing throw a {@code BadInput} that says what to install. */
public final class Vulkan {
    private Vulkan() {}

    /** Opens the best device, for drawing offscreen. */
    public static Gfx open() {
        return open(null);
    }

    /** Opens the best device that can present to the surface, if one is given. */
    public static Gfx open(@Nullable Surface surface) {
        var instance = new Instance(surface);
        try {
            return new VulkanGfx(new Gpu(instance));
        } catch (RuntimeException e) {
            instance.close();
            throw e;
        }
    }

    /** Lists every device, usable or not, with the one that {@link #open()} would choose first. */
    public static List<Device> devices() {
        try (var instance = new Instance(null)) {
            return Adapter.all(instance).stream().map(Adapter::device).toList();
        }
    }

    /** Counts the validation layer's warnings and errors in this process; {@code sandtable.validation} turns it on. */
    public static int validationMessages() {
        return Instance.MESSAGES.get();
    }

    static BadInput unusable(String cause) {
        String fix = switch (Platform.get()) {
            case WINDOWS -> "Install the current graphics driver from NVIDIA, AMD or Intel";
            case MACOSX -> "Update macOS: Sandtable draws through MoltenVK, which needs Metal";
            default ->
                "Install the Vulkan loader and a driver; on Debian or Ubuntu, run:"
                        + " sudo apt install libvulkan1 mesa-vulkan-drivers";
        };
        return new BadInput("", "Vulkan 1.3 is needed to draw, but " + cause, fix);
    }

    /** {@code action} completes "could not …". */
    static void check(int result, String action) {
        if (result >= 0) {
            return;
        }
        throw switch (result) {
            case VK_ERROR_OUT_OF_DEVICE_MEMORY, VK_ERROR_OUT_OF_HOST_MEMORY ->
                new BadInput(
                        "",
                        "the graphics driver has no memory left to " + action,
                        "Close other programs, or use smaller textures or a smaller picture");
            case VK_ERROR_DEVICE_LOST ->
                new BadInput("", "the graphics device was lost", "Update the graphics driver if this happens again");
            default ->
                new BadInput(
                        "",
                        "the graphics driver could not %s (Vulkan error %d)".formatted(action, result),
                        "Update the graphics driver");
        };
    }
}

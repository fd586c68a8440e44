package dev.sandtable.gfx.vulkan;

import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;

import dev.sandtable.core.BadInput;
import dev.sandtable.gfx.Device;
import dev.sandtable.gfx.DeviceFailure;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Surface;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;

/** The way in. With no usable Vulkan, opening and listing throw a {@code BadInput} that says what to install. */
public final class Vulkan {
    /** Where tests put a failure in place of a call's result. It is given the call's action, and returns 0 to leave it alone. */
    static volatile ToIntFunction<String> fault = _ -> 0;

    private Vulkan() {}

    /** Opens the device that {@link #asked} names, or else the best, for drawing offscreen. */
    public static Gfx open() {
        return open(null, "", Integer.MAX_VALUE);
    }

    /**
     * Opens a device that can present to the surface, if one is given.
     *
     * @param wanted part of its name, or its kind; if empty, {@link #asked} decides. Where none fits, the best is opened.
     * @param largestArt see {@link Device#largestArt}
     */
    public static Gfx open(@Nullable Surface surface, String wanted, int largestArt) {
        var instance = new Instance(surface);
        Gpu gpu = null;
        try {
            gpu = new Gpu(instance, Adapter.choose(instance, wanted.isEmpty() ? asked() : wanted));
            return new VulkanGfx(gpu, largestArt);
        } catch (RuntimeException e) {
            if (gpu == null) {
                instance.close();
            } else {
                gpu.close();
            }
            throw e;
        }
    }

    /** The property {@code sandtable.device}, or else the variable {@code SANDTABLE_DEVICE}, or else nothing. */
    public static String asked() {
        return System.getProperty("sandtable.device", Objects.requireNonNullElse(System.getenv("SANDTABLE_DEVICE"), ""))
                .strip();
    }

    /** Lists every device, usable or not, with the one that {@link #open()} would choose first. */
    public static List<Device> devices() {
        try (var instance = new Instance(null)) {
            return Adapter.all(instance).stream()
                    .map(Adapter::device)
                    .sorted(Device.preferring(asked()))
                    .toList();
        }
    }

    /** The file that Vulkan is loaded from. Whatever makes a {@link Surface} must call into the same one. */
    public static String library() {
        return Instance.library();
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
    static void check(int returned, String action) {
        int result = returned < 0 ? returned : fault.applyAsInt(action);
        if (result >= 0) {
            return;
        }
        throw switch (result) {
            case VK_ERROR_OUT_OF_DEVICE_MEMORY, VK_ERROR_OUT_OF_HOST_MEMORY -> DeviceFailure.exhausted(action);
            case VK_ERROR_DEVICE_LOST -> DeviceFailure.lost();
            default ->
                new BadInput(
                        "",
                        "the graphics driver could not %s (Vulkan error %d)".formatted(action, result),
                        "Update the graphics driver");
        };
    }
}

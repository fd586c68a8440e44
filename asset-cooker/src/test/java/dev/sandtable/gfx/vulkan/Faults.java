package dev.sandtable.gfx.vulkan;

import java.util.concurrent.atomic.AtomicInteger;

/** Makes the driver's calls seem to fail, as no real driver does on request. */
public final class Faults {
    private Faults() {}

    /** The next {@code times} calls whose action starts with these words return {@code result}. */
    public static void inject(String action, int result, int times) {
        var left = new AtomicInteger(times);
        Vulkan.fault = asked -> asked.startsWith(action) && left.getAndDecrement() > 0 ? result : 0;
    }

    public static void clear() {
        Vulkan.fault = _ -> 0;
    }
}

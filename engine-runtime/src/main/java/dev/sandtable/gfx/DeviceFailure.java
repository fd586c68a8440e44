package dev.sandtable.gfx;

import dev.sandtable.core.BadInput;

/** The device was lost or ran out of memory. Its {@link Gfx} can only be closed, but a new one may work. */
public final class DeviceFailure extends BadInput {
    private final boolean outOfMemory;

    private DeviceFailure(boolean outOfMemory, String cause, String fix) {
        super("", cause, fix);
        this.outOfMemory = outOfMemory;
    }

    public static DeviceFailure lost() {
        return new DeviceFailure(
                false, "the graphics device was lost", "Update the graphics driver if this happens again");
    }

    /** {@code action} completes "no memory left to …". */
    public static DeviceFailure exhausted(String action) {
        return new DeviceFailure(
                true,
                "the graphics driver has no memory left to " + action,
                "Close other programs, or use smaller textures or a smaller picture");
    }

    public boolean outOfMemory() {
        return outOfMemory;
    }
}

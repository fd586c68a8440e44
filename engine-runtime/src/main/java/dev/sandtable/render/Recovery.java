package dev.sandtable.render;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.gfx.DeviceFailure;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Surface;
import dev.sandtable.gfx.vulkan.Vulkan;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Decides whether a device that failed is opened again, and how much less is then asked of its memory. */
final class Recovery {
    /** The largest side of a texture, and the share of the picture's width and height that is drawn. */
    private record Economy(int largestArt, double scale) {}

    private static final List<Economy> ECONOMIES = List.of(
            new Economy(Integer.MAX_VALUE, 1), new Economy(1024, 1), new Economy(256, 0.7), new Economy(64, 0.5));

    /** A device that is lost more often than this within {@link #FORGET_NANOS} is given up. */
    private static final int MOST_LOSSES = 3;

    private static final long FORGET_NANOS = 60_000_000_000L;

    /** A driver takes some seconds to reset a device. */
    private static final int REOPEN_TRIES = 20;

    private static final long REOPEN_PAUSE_NANOS = 500_000_000;

    private final Deque<Long> losses = new ArrayDeque<>();
    private int economy;
    private boolean resetting;

    Gfx open(@Nullable Surface surface, String device) {
        int tries = resetting ? REOPEN_TRIES : 1;
        resetting = false;
        while (true) {
            try {
                return Vulkan.open(surface, device, ECONOMIES.get(economy).largestArt);
            } catch (BadInput e) {
                if (--tries == 0) {
                    throw e;
                }
                LockSupport.parkNanos(REOPEN_PAUSE_NANOS);
            }
        }
    }

    int scaled(int pixels) {
        return (int) Math.ceil(pixels * ECONOMIES.get(economy).scale);
    }

    /** Reports the failure if there is something left to try, and otherwise leaves that to the caller. */
    boolean mends(DeviceFailure failure) {
        if (failure.outOfMemory()) {
            if (economy == ECONOMIES.size() - 1) {
                return false;
            }
            Economy next = ECONOMIES.get(++economy);
            Log.warn(
                    "Video memory ran out. Drawing goes on with textures of up to %d pixels, at %d%% of the picture's size."
                            .formatted(next.largestArt, Math.round(100 * next.scale)));
            return true;
        }
        long now = System.nanoTime();
        losses.removeIf(then -> now - then > FORGET_NANOS);
        if (losses.size() == MOST_LOSSES) {
            return false;
        }
        losses.add(now);
        resetting = true;
        Log.warn("The graphics device was lost, and is being opened again. "
                + failure.problem().fix() + ".");
        return true;
    }
}

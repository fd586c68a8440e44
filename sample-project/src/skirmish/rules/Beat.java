package skirmish.rules;

import dev.sandtable.api.Api;
import dev.sandtable.api.World;

/** The rules' slow clock. Work, training and the computer's play each advance once a beat. */
public final class Beat {
    public static final int TICKS = 15;

    private Beat() {}

    /** True on one beat in every so many seconds. Different offsets fall on different beats. */
    public static boolean every(World world, double seconds, long offset) {
        return Math.floorMod(world.tick() / TICKS + offset, Math.max(1, Api.ticks(seconds) / TICKS)) == 0;
    }
}

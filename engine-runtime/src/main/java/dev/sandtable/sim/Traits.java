package dev.sandtable.sim;

/** What others notice of a unit at the start of a tick, packed into an int. */
final class Traits {
    private static final int RADIUS_SHIFT = 6;
    private static final int RADIUS = (1 << 13) - 1;
    private static final int SHOOTS = 1 << 13;
    private static final int TRAVEL_SHIFT = 14;
    private static final int STANCE_SHIFT = 16;
    private static final int ROOTED = Units.FIGHTING << STANCE_SHIFT;
    private static final int DETOURING = 1 << 18;
    private static final int TEAM_SHIFT = 19;
    private static final int ALARM_SHIFT = 23;
    private static final int FACING = 0xff00_0000;

    private Traits() {}

    /** Those that a type fixes. */
    static int of(Stats type) {
        return type.radius() >> RADIUS_SHIFT
                | type.travel().ordinal() << TRAVEL_SHIFT
                | (!type.mobile() ? ROOTED : type.shoots() ? SHOOTS : 0);
    }

    static int of(int ofType, World world, int row) {
        Units units = world.units;
        boolean rooted = (ofType & ROOTED) != 0 || units.task[row] == Units.HOLD;
        int alarmed = (world.tick() - units.alarmUntil[row]) >>> 31;
        return ofType
                | (rooted ? ROOTED : units.stance[row] << STANCE_SHIFT)
                | ((units.detour[row] & 1) * DETOURING)
                | (world.team(row) << TEAM_SHIFT)
                | (alarmed << ALARM_SHIFT)
                | ((units.facing[row] << 16) & FACING);
    }

    static int radius(int traits) {
        return (traits & RADIUS) << RADIUS_SHIFT;
    }

    /** 0 only for one of this team that stands shooting. */
    static int unlessShootingFor(int traits, int team) {
        return (traits & (SHOOTS | ROOTED | (15 << TEAM_SHIFT))) ^ (SHOOTS | ROOTED | (team << TEAM_SHIFT));
    }

    /** An ordinal of {@link Travel}. */
    static int travel(int traits) {
        return traits >> TRAVEL_SHIFT & 3;
    }

    /** One that holds its ground, or cannot move, counts as fighting. */
    static int stance(int traits) {
        return traits >> STANCE_SHIFT & 3;
    }

    static boolean isDetouring(int traits) {
        return (traits & DETOURING) != 0;
    }

    static int team(int traits) {
        return traits >> TEAM_SHIFT & 15;
    }

    /** Its bits for {@link Presence}. */
    static int presence(int traits) {
        return ((1 << team(traits)) & ~Presence.ALARM) | ((traits >> ALARM_SHIFT) & Presence.ALARM);
    }

    static int facing(int traits) {
        return (traits & FACING) >>> 16;
    }
}

package dev.sandtable.sim;

import dev.sandtable.core.Fixed;

/** What others notice of a unit, as of when it last thought, packed into an int. The dead have none. */
final class Traits {
    // Which grid holds it.
    static final int SMALL = 1;
    static final int LARGE = 2;
    static final int BUILDING = 3;

    /** It has just been hurt. */
    static final int ALARMED = 1 << 23;

    private static final int LARGEST_SMALL = Fixed.of(0.6);
    private static final int RADIUS_SHIFT = 7;
    private static final int RADIUS = (1 << 12) - 1;
    private static final int JAMMED = 1 << 12;
    private static final int SHOOTS = 1 << 13;
    private static final int TRAVEL_SHIFT = 14;
    private static final int STANCE_SHIFT = 16;
    private static final int FIRM = Units.FIGHTING << STANCE_SHIFT;
    private static final int DETOURING = 1 << 18;
    private static final int TEAM_SHIFT = 19;
    private static final int GRID_SHIFT = 24;
    private static final int HEADING = 0xfc00_0000;

    private Traits() {}

    static int gridOf(Stats type) {
        return type.building() ? BUILDING : type.radius() > LARGEST_SMALL ? LARGE : SMALL;
    }

    static int of(World world, int row, Stats type) {
        Units units = world.units;
        return (type.radius() >> RADIUS_SHIFT)
                | (type.shoots() && type.mobile() ? SHOOTS : 0)
                | (units.jammed[row] * JAMMED)
                | (type.travel().ordinal() << TRAVEL_SHIFT)
                | (!type.mobile() || units.task[row] == Units.HOLD ? FIRM : units.stance[row] << STANCE_SHIFT)
                | ((units.detour[row] & 1) * DETOURING)
                | (world.team(row) << TEAM_SHIFT)
                | (((world.tick() - units.alarmUntil[row]) >> 31) & ALARMED)
                | (gridOf(type) << GRID_SHIFT)
                | (((units.heading[row] + (1 << 9)) << 16) & HEADING);
    }

    /** 0 for the dead. */
    static int grid(int traits) {
        return (traits >> GRID_SHIFT) & 3;
    }

    static int radius(int traits) {
        return (traits & RADIUS) << RADIUS_SHIFT;
    }

    /** 0 only for one of this team that stands shooting. */
    static int unlessShootingFor(int traits, int team) {
        return (traits & (SHOOTS | FIRM | (15 << TEAM_SHIFT))) ^ (SHOOTS | FIRM | (team << TEAM_SHIFT));
    }

    /** An ordinal of {@link Travel}. */
    static int travel(int traits) {
        return (traits >> TRAVEL_SHIFT) & 3;
    }

    /** One that holds its ground, or cannot move, counts as fighting. */
    static int stance(int traits) {
        return (traits >> STANCE_SHIFT) & 3;
    }

    static boolean isDetouring(int traits) {
        return (traits & DETOURING) != 0;
    }

    static boolean isJammed(int traits) {
        return (traits & JAMMED) != 0;
    }

    static int withTeam(int traits, int team) {
        return (traits & ~(15 << TEAM_SHIFT)) | (team << TEAM_SHIFT);
    }

    static int team(int traits) {
        return (traits >> TEAM_SHIFT) & 15;
    }

    /** Its bits for {@link Presence}. */
    static int presence(int traits) {
        return ((1 << team(traits)) & ~Presence.ALARM) | ((traits & ALARMED) / ALARMED);
    }

    static int heading(int traits) {
        return (traits & HEADING) >>> 16;
    }
}

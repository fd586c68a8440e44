package dev.sandtable.sim;

import dev.sandtable.catalog.Travel;
import dev.sandtable.core.Fixed;
import java.util.List;

/**
 * A unit or building type in the simulation's terms: {@code Fixed} metres, and ticks.
 *
 * @param speed metres a tick; 0 for a building
 * @param radius 0 for a building
 * @param size the room that it needs on a {@link NavGrid}
 * @param armourGroup an index into each weapon's {@code percents}
 * @param site {@link Site#NONE} for a unit
 */
public record Stats(
        String name,
        boolean building,
        Travel travel,
        int health,
        int speed,
        int radius,
        int size,
        int sight,
        int armourGroup,
        int armour,
        Site site,
        Weapon weapon) {

    /** The armour that no blow passes. Any less lets a point through. */
    public static final int INVULNERABLE = 1_000_000;

    /** A building's footprint. */
    public record Site(int halfWidth, int halfDepth, boolean blocks, boolean blocksSight) {
        static final Site NONE = new Site(0, 0, false, false);
    }

    /**
     * How it attacks.
     *
     * @param range from the edge of one body to the edge of the other
     * @param projectileSpeed metres a tick; 0 for a blow that lands at once
     * @param highGround the percentage of its damage that it does from above
     * @param percents the same, against each group of armour
     */
    public record Weapon(
            int damage,
            int range,
            int cooldownTicks,
            int windUpTicks,
            int projectileSpeed,
            boolean hitsSurface,
            boolean hitsAir,
            int splash,
            boolean friendlyFire,
            int highGround,
            List<Integer> percents) {
        static final Weapon NONE = new Weapon(0, 0, 0, 0, 0, false, false, 0, false, 0, List.of());

        public boolean hits(Stats other) {
            return other.flies() ? hitsAir : hitsSurface;
        }
    }

    public boolean armed() {
        return weapon.cooldownTicks() > 0;
    }

    boolean shoots() {
        return weapon.projectileSpeed > 0;
    }

    public boolean mobile() {
        return speed > 0;
    }

    public boolean flies() {
        return travel == Travel.AIR;
    }

    /** No part of it is further than this from its centre. */
    public int extent() {
        return building ? Fixed.length(site.halfWidth, site.halfDepth) : radius;
    }
}

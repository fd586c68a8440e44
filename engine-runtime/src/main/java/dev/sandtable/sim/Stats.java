package dev.sandtable.sim;

import dev.sandtable.nav.NavGrid;

/**
 * A unit or building type in the simulation's terms: {@code Fixed} metres, and ticks.
 *
 * @param blocks whether a building closes the ground under it
 * @param speed metres a tick; 0 for a building
 * @param radius 0 for a building
 * @param halfWidth of a building's footprint, as is {@code halfDepth}; 0 for a unit
 */
public record Stats(
        String name,
        boolean building,
        boolean blocks,
        int health,
        int speed,
        int radius,
        int halfWidth,
        int halfDepth,
        int sight,
        Weapon weapon) {
    /**
     * How it attacks.
     *
     * @param range from the edge of one body to the edge of the other
     * @param projectileSpeed metres a tick; 0 for a blow that lands at once
     */
    public record Weapon(int damage, int range, int cooldownTicks, int windUpTicks, int projectileSpeed) {
        public static final Weapon NONE = new Weapon(0, 0, 0, 0, 0);
    }

    public boolean armed() {
        return weapon.cooldownTicks() > 0;
    }

    public boolean mobile() {
        return speed > 0;
    }

    int size() {
        return NavGrid.sizeOf(radius);
    }
}

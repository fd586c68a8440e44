package dev.sandtable.nav;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import java.util.function.IntConsumer;

/**
 * A turned rectangle of blocked ground, in {@code Fixed} metres.
 *
 * @param facing a {@code Fixed} angle; at 0 the width lies along x
 */
public record Footprint(int x, int z, int halfWidth, int halfDepth, int facing) {
    /** Pieces that are laid end to end may miss or overlap each other by this much. */
    private static final int SLACK = Fixed.ONE / 32;

    static Footprint of(Entity entity, double width, double depth) {
        return new Footprint(
                Fixed.of(entity.x()),
                Fixed.of(entity.z()),
                Fixed.of(width * entity.scale() / 2),
                Fixed.of(depth * entity.scale() / 2),
                Fixed.angleOfDegrees(entity.facing()));
    }

    /** The {@link Point} of such a rectangle that is nearest to (toX, toZ). */
    public static long nearest(int x, int z, int halfWidth, int halfDepth, int facing, int toX, int toZ) {
        int sin = Fixed.sin(facing);
        int cos = Fixed.cos(facing);
        int across = Math.clamp(Fixed.mul(toX - x, cos) - (long) Fixed.mul(toZ - z, sin), -halfWidth, halfWidth);
        int along = Math.clamp(Fixed.mul(toX - x, sin) + (long) Fixed.mul(toZ - z, cos), -halfDepth, halfDepth);
        return Point.of(
                x + Fixed.mul(across, cos) + Fixed.mul(along, sin), z - Fixed.mul(across, sin) + Fixed.mul(along, cos));
    }

    /** Holds every tile that it covers. */
    public Area bounds() {
        int reach = (Fixed.length(halfWidth, halfDepth) >> Fixed.BITS) + 2;
        return new Area((x >> Fixed.BITS) - reach, (z >> Fixed.BITS) - reach, 2 * reach + 1, 2 * reach + 1);
    }

    /** Whether the rectangles share more than an edge. */
    public boolean overlaps(Footprint other) {
        return !isClearOf(other) && !other.isClearOf(this);
    }

    private boolean isClearOf(Footprint other) {
        int sin = Math.abs(Fixed.sin(other.facing - facing));
        int cos = Math.abs(Fixed.cos(other.facing - facing));
        return across(other.x, other.z) + SLACK
                        >= halfWidth + Fixed.mul(other.halfWidth, cos) + Fixed.mul(other.halfDepth, sin)
                || along(other.x, other.z) + SLACK
                        >= halfDepth + Fixed.mul(other.halfWidth, sin) + Fixed.mul(other.halfDepth, cos);
    }

    /**
     * Covers the tiles that its centre touches, and each whose own centre it holds. A fence counts as a metre wide with
     * rounded ends, so that a line of them has no gap at any angle.
     */
    public boolean covers(int tileX, int tileZ) {
        int centreX = NavGrid.centre(tileX);
        int centreZ = NavGrid.centre(tileZ);
        int across = across(centreX, centreZ);
        int along = along(centreX, centreZ);
        return (across <= Math.max(halfWidth, Fixed.HALF) && along <= Math.max(halfDepth, Fixed.HALF))
                || (Math.abs(centreX - x) <= Fixed.HALF && Math.abs(centreZ - z) <= Fixed.HALF)
                || isAtFenceEnd(halfWidth, halfDepth, across, along)
                || isAtFenceEnd(halfDepth, halfWidth, along, across);
    }

    private static boolean isAtFenceEnd(int halfLength, int halfThickness, int lengthways, int sideways) {
        int past = lengthways - halfLength;
        return halfThickness < Fixed.ONE
                && halfLength >= 2 * halfThickness
                && past > 0
                && sideways <= Fixed.HALF
                && (past <= SLACK || Fixed.lengthSquared(past, sideways) < Fixed.square(Fixed.HALF));
    }

    /** Gives each tile of an area that it covers, by its place in the area's rows. */
    void forEachTile(Area area, IntConsumer action) {
        Area bounds = bounds();
        for (int tileZ = Math.max(area.z(), bounds.z()); tileZ < Math.min(area.bottom(), bounds.bottom()); tileZ++) {
            for (int tileX = Math.max(area.x(), bounds.x()); tileX < Math.min(area.right(), bounds.right()); tileX++) {
                if (covers(tileX, tileZ)) {
                    action.accept((tileZ - area.z()) * area.width() + tileX - area.x());
                }
            }
        }
    }

    private int across(int pointX, int pointZ) {
        return Math.abs(Fixed.mul(pointX - x, Fixed.cos(facing)) - Fixed.mul(pointZ - z, Fixed.sin(facing)));
    }

    private int along(int pointX, int pointZ) {
        return Math.abs(Fixed.mul(pointX - x, Fixed.sin(facing)) + Fixed.mul(pointZ - z, Fixed.cos(facing)));
    }
}

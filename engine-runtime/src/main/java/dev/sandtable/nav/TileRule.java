package dev.sandtable.nav;

import dev.sandtable.core.Fixed;
import dev.sandtable.ground.Bridge;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Access;
import dev.sandtable.level.Area;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Water;

/** Judges a rectangle of tiles by the ground, the water, bridges, what is painted and the border, in rising order of say. */
final class TileRule {
    /** The rise over one metre, in the ground's steps of 1/256 m, of a slope of 40 degrees. */
    private static final long STEEPEST_WALK = 215;
    /** That of 20 degrees. */
    private static final long STEEPEST_BUILD = 93;

    private static final int RAILING = 1;
    private static final int DECK = 2;

    private final Ground ground;
    private final Area area;
    private final int stride;
    private final int[] heights;
    private final int[] cliffs;
    private final int[] depths;
    private final byte[] bridged;

    TileRule(Ground ground, Area area) {
        this.ground = ground;
        this.area = area;
        stride = area.width() + 1;
        heights = new int[stride * (area.depth() + 1)];
        cliffs = new int[heights.length];
        depths = new int[heights.length];
        bridged = new byte[heights.length];
        ground.readHeights(area.x(), area.z(), stride, area.depth() + 1, heights);
        ground.readCliffs(area.x(), area.z(), stride, area.depth() + 1, cliffs);
        ground.readSurfaces(area.x(), area.z(), stride, area.depth() + 1, depths);
        for (int at = 0; at < depths.length; at++) {
            depths[at] -= heights[at];
        }
    }

    /** A band of closed tiles a metre wide runs down each side, so the ends are the only ways on. */
    void add(Bridge bridge) {
        for (int z = area.z(); z < area.bottom(); z++) {
            for (int x = area.x(); x < area.right(); x++) {
                int at = corner(x, z);
                int along = bridge.along(NavGrid.centre(x), NavGrid.centre(z));
                int pastSide = bridge.across(NavGrid.centre(x), NavGrid.centre(z)) - bridge.halfWidth();
                int pastEnd = Math.abs(along) - bridge.halfDepth();
                if (pastSide <= 0 && pastEnd <= 0) {
                    bridged[at] |= (byte) (bridge.clears(along, most(heights, at)) ? DECK : 0);
                } else if (pastSide <= Fixed.ONE && pastEnd <= (bridge.meetsBank(along) ? 0 : Fixed.ONE)) {
                    bridged[at] |= RAILING;
                }
            }
        }
    }

    /** In rows, as {@link Tiles} holds them. */
    char[] judge(Level level) {
        Area playable = level.playable();
        var access = new int[area.width() * area.depth()];
        level.terrain().layer(LayerKind.ACCESS).read(area.x(), area.z(), area.width(), area.depth(), access);
        var tiles = new char[access.length];
        for (int z = area.z(), tile = 0; z < area.bottom(); z++) {
            for (int x = area.x(); x < area.right(); x++, tile++) {
                boolean inside =
                        x >= playable.x() && x < playable.right() && z >= playable.z() && z < playable.bottom();
                tiles[tile] = judge(x, z, access[tile], inside);
            }
        }
        return tiles;
    }

    private char judge(int x, int z, int access, boolean playable) {
        int at = corner(x, z);
        long rise = riseSquared(heights[at], heights[at + 1], heights[at + stride], heights[at + stride + 1]);
        boolean stepped = cliffs[at] != cliffs[at + 1]
                || cliffs[at] != cliffs[at + stride]
                || cliffs[at] != cliffs[at + stride + 1];
        int depth = most(depths, at);
        Obstacle walking = Obstacle.NONE;
        if (stepped && ground.isCliff(x, z)) {
            walking = Obstacle.CLIFF;
        } else if (depth >= Water.DEEP) {
            walking = Obstacle.DEEP_WATER;
        } else if (rise > STEEPEST_WALK * STEEPEST_WALK && sculptedRiseSquared(at) > STEEPEST_WALK * STEEPEST_WALK) {
            walking = Obstacle.STEEP;
        }
        Obstacle building = walking;
        if ((bridged[at] & DECK) != 0) {
            walking = Obstacle.NONE;
            building = Obstacle.BRIDGE;
        } else if (walking == Obstacle.NONE) {
            if (bridged[at] == RAILING) {
                walking = Obstacle.RAILING;
                building = Obstacle.RAILING;
            } else if (depth > 0) {
                building = Obstacle.SHALLOW_WATER;
            } else if (stepped && Cliff.isRamp(most(cliffs, at))) {
                building = Obstacle.RAMP;
            } else if (rise > STEEPEST_BUILD * STEEPEST_BUILD) {
                building = Obstacle.STEEP;
            }
        }
        return Tiles.tile(
                playable ? ruled(Access.walking(access), walking) : Obstacle.BORDER,
                playable ? ruled(Access.building(access), building) : Obstacle.BORDER,
                (int) Math.sqrt((double) rise));
    }

    private static Obstacle ruled(Access access, Obstacle found) {
        return switch (access) {
            case AUTO -> found;
            case OPEN -> Obstacle.NONE;
            case CLOSED -> Obstacle.PAINTED;
        };
    }

    /** Leaves out a ramp's own slope, which is never too steep. */
    private long sculptedRiseSquared(int at) {
        return riseSquared(sculpted(at), sculpted(at + 1), sculpted(at + stride), sculpted(at + stride + 1));
    }

    private int sculpted(int at) {
        return heights[at] - Cliff.height(cliffs[at]);
    }

    private static long riseSquared(int northWest, int northEast, int southWest, int southEast) {
        long alongX = Math.max(Math.abs(northEast - northWest), Math.abs(southEast - southWest));
        long alongZ = Math.max(Math.abs(southWest - northWest), Math.abs(southEast - northEast));
        return alongX * alongX + alongZ * alongZ;
    }

    private int most(int[] corners, int at) {
        return Math.max(
                Math.max(corners[at], corners[at + 1]), Math.max(corners[at + stride], corners[at + stride + 1]));
    }

    private int corner(int x, int z) {
        return (z - area.z()) * stride + x - area.x();
    }
}

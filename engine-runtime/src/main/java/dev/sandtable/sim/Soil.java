package dev.sandtable.sim;

import dev.sandtable.catalog.Travel;
import dev.sandtable.core.Fixed;
import dev.sandtable.ground.Footprints;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Area;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Water;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.nav.Tiles;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;

/** What a match knows of one tile, in a byte: its cliff level, whether it is a ramp, and who cannot cross it. */
final class Soil {
    private static final int RAMP = Cliff.LEVELS;
    /** And the two bits above it, in the order of {@link Travel}. */
    private static final int CLOSED = 2 * RAMP;

    private Soil() {}

    static int level(int soil) {
        return soil & (Cliff.LEVELS - 1);
    }

    static boolean isRamp(int soil) {
        return (soil & RAMP) != 0;
    }

    static boolean isClosed(int soil, Travel travel) {
        return (soil & closed(travel)) != 0;
    }

    /** For an area within the map, row after row. */
    static byte[] of(Land land, Area area) {
        var soil = new byte[area.width() * area.depth()];
        for (int z = area.z(); z < area.bottom(); z += Chunk.SIDE) {
            for (int x = area.x(); x < area.right(); x += Chunk.SIDE) {
                read(
                        land,
                        new Area(x, z, Math.min(Chunk.SIDE, area.right() - x), Math.min(Chunk.SIDE, area.bottom() - z)),
                        area,
                        soil);
            }
        }
        return soil;
    }

    /** With some areas read again; the same array if no tile differs. They may reach off the map. */
    @SuppressWarnings("ReferenceEquality")
    static byte[] after(byte[] soil, Land land, List<Area> areas) {
        int side = land.level().size();
        byte[] next = soil;
        for (Area area : areas) {
            int left = Math.clamp(area.x(), 0, side);
            int top = Math.clamp(area.z(), 0, side);
            int width = Math.clamp(area.right(), 0, side) - left;
            int depth = Math.clamp(area.bottom(), 0, side) - top;
            byte[] part = of(land, new Area(left, top, width, depth));
            for (int z = 0; z < depth; z++) {
                int at = (top + z) * side + left;
                if (!Arrays.equals(part, z * width, (z + 1) * width, next, at, at + width)) {
                    next = next == soil ? soil.clone() : next;
                    System.arraycopy(part, z * width, next, at, width);
                }
            }
        }
        return next;
    }

    /** The chunks in which two versions differ. */
    static List<Area> differing(byte[] one, byte[] other, int side) {
        var chunks = new LinkedHashSet<Area>();
        for (int tile = 0, next; (next = Arrays.mismatch(one, tile, one.length, other, tile, one.length)) >= 0; ) {
            tile += next;
            int x = tile % side & -Chunk.SIDE;
            int z = tile / side & -Chunk.SIDE;
            var chunk = new Area(x, z, Math.min(Chunk.SIDE, side - x), Math.min(Chunk.SIDE, side - z));
            chunks.add(chunk);
            tile += chunk.right() - tile % side;
        }
        return List.copyOf(chunks);
    }

    private static void read(Land land, Area part, Area whole, byte[] out) {
        int stride = part.width() + 1;
        var cliffs = new int[stride * (part.depth() + 1)];
        land.ground().readCliffs(part.x(), part.z(), stride, part.depth() + 1, cliffs);
        Tiles tiles = land.readBare(part);
        for (int z = part.z(); z < part.bottom(); z++) {
            for (int x = part.x(); x < part.right(); x++) {
                int at = (z - part.z()) * stride + x - part.x();
                int height = 0;
                int soil = 0;
                for (int corner = 0; corner < 4; corner++) {
                    int sample = cliffs[at + (corner & 1) + (corner >> 1) * stride];
                    height += Cliff.height(sample) - Cliff.heightOfLevel(0);
                    soil |= Cliff.isRamp(sample) ? RAMP : 0;
                }
                Obstacle obstacle = tiles.walking(x, z);
                boolean deck = tiles.building(x, z) == Obstacle.BRIDGE;
                boolean deep = obstacle == Obstacle.DEEP_WATER || (deck && isDeep(land.ground(), x, z));
                int level = height / (4 * Cliff.RISE);
                soil |= deck ? Math.max(level, deckLevel(land, x, z)) : level;
                soil |= obstacle == Obstacle.NONE ? 0 : closed(Travel.GROUND);
                soil |= deep ? 0 : closed(Travel.WATER);
                soil |= obstacle == Obstacle.BORDER ? closed(Travel.AIR) : 0;
                out[(z - whole.z()) * whole.width() + x - whole.x()] = (byte) soil;
            }
        }
    }

    private static boolean isDeep(Ground ground, int x, int z) {
        return IntStream.range(0, 4)
                .anyMatch(corner -> ground.depth(x + (corner & 1), z + (corner >> 1)) >= Water.DEEP);
    }

    /** That of the lower of its banks. */
    private static int deckLevel(Land land, int x, int z) {
        var sample = new int[1];
        int highest = 0;
        for (Entity entity : Footprints.placed(land.level(), land.catalog()).bridgesNear(new Area(x, z, 1, 1))) {
            var deck = land.footprint(entity).orElseThrow();
            int lower = Cliff.LEVELS;
            for (int end = -deck.halfDepth(); end <= deck.halfDepth(); end += 2 * deck.halfDepth()) {
                land.ground()
                        .readCliffs(
                                (deck.x() + Fixed.mul(end, Fixed.sin(deck.facing())) + Fixed.HALF) >> Fixed.BITS,
                                (deck.z() + Fixed.mul(end, Fixed.cos(deck.facing())) + Fixed.HALF) >> Fixed.BITS,
                                1,
                                1,
                                sample);
                lower = Math.min(lower, Cliff.level(sample[0]));
            }
            highest = deck.covers(x, z) ? Math.max(highest, lower) : highest;
        }
        return highest;
    }

    private static int closed(Travel travel) {
        return CLOSED << travel.ordinal();
    }
}

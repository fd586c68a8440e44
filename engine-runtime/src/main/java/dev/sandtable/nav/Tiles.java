package dev.sandtable.nav;

import dev.sandtable.level.Area;
import dev.sandtable.level.Terrain;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What {@link Land} has found on a rectangle of tiles. Immutable. Tiles are numbered as on the map. */
public final class Tiles {
    private static final Obstacle[] OBSTACLES = Obstacle.values();

    // A tile holds the ground's obstacle to walking, that to building, a flag for each from footprints, and its slope.
    private static final int OBSTACLE = 15;
    private static final int BUILDING_SHIFT = 4;
    static final int BLOCKED = 1 << 8;
    static final int TAKEN = 1 << 9;
    private static final int RISE_SHIFT = 10;
    private static final int RISE_UNIT = 8;

    private static final double[] DEGREES = IntStream.range(0, 64)
            .mapToDouble(rise -> Math.toDegrees(StrictMath.atan2(rise * RISE_UNIT, Terrain.STEPS_PER_METRE)))
            .toArray();

    private final Area area;
    private final char[] tiles;

    Tiles(Area area, char[] tiles) {
        this.area = area;
        this.tiles = tiles;
    }

    static char tile(Obstacle walking, Obstacle building, int rise) {
        return (char) (walking.ordinal()
                | building.ordinal() << BUILDING_SHIFT
                | Math.min(rise / RISE_UNIT, 63) << RISE_SHIFT);
    }

    public boolean isWalkable(int x, int z) {
        return (at(x, z) & (OBSTACLE | BLOCKED)) == 0;
    }

    /** What keeps even the smallest unit off a tile. */
    public Obstacle walking(int x, int z) {
        return obstacle(at(x, z) & OBSTACLE, at(x, z) & BLOCKED);
    }

    public Obstacle building(int x, int z) {
        return obstacle(at(x, z) >> BUILDING_SHIFT & OBSTACLE, at(x, z) & TAKEN);
    }

    /** To within two degrees, and at most 63. */
    public double slopeDegrees(int x, int z) {
        return DEGREES[at(x, z) >> RISE_SHIFT];
    }

    private static Obstacle obstacle(int ground, int footprint) {
        return ground == 0 && footprint != 0 ? Obstacle.FOOTPRINT : OBSTACLES[ground];
    }

    private char at(int x, int z) {
        return tiles[(z - area.z()) * area.width() + Objects.checkIndex(x - area.x(), area.width())];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tiles those && area.equals(those.area) && Arrays.equals(tiles, those.tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tiles);
    }
}

package dev.sandtable.sculpt;

import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Bodies of water. Heights are in 1/256 m above y = 0.
 *
 * <p>Every function here keeps two rules. Water never hangs: each of the eight corners round a wet one is wet at the same
 * surface, or stands at least as high. And those dry corners carry the surface too, so that it is level across a shore
 * tile; all others are {@link Water#DRY}.
 */
public final class Lakes {
    /** How far a surface lies below the ground that holds it in, where nobody has said. */
    public static final int FREEBOARD = Terrain.STEPS_PER_METRE * 3 / 10;

    /** In metres. A point this near a wet corner may lie under its water. */
    private static final double SHORE = 1.5;

    private Lakes() {}

    /** The surface of the water at a point, or on whose shore it lies. */
    public static OptionalInt surfaceAt(Terrain terrain, Point point) {
        return surfaceNear(terrain, point, SHORE);
    }

    /** The surface of the water nearest to a point, within so many metres. */
    public static OptionalInt surfaceNear(Terrain terrain, Point point, double reach) {
        Layer water = terrain.layer(LayerKind.WATER);
        return wetNear(terrain, point, reach).stream()
                .mapToInt(corner -> Water.surface(water.get((int) corner.x(), (int) corner.z())))
                .findFirst();
    }

    /** The surface at which the hollow round a point is nearly full; empty if water would run from there off the map. */
    public static OptionalInt brim(Terrain terrain, Point point) {
        Relief relief = Relief.of(terrain);
        int sill = new Flood(terrain).sillToEdge(relief.corner(point.x()), relief.corner(point.z()));
        int depth = sill - relief.at(point);
        return depth > 1 ? OptionalInt.of(sill - Math.min(FREEBOARD, depth / 2)) : OptionalInt.empty();
    }

    /** Brings the body of water at a point to a surface, or starts one there. It spreads over all lower ground that it meets.
     * The surface is held to what the layer can store, or no corner would ever count as covered. */
    public static Terrain fill(Terrain terrain, Point point, int surface) {
        Relief relief = Relief.of(terrain);
        Point start = wetNear(terrain, point, SHORE).orElse(point);
        var flood = new Flood(terrain);
        flood.fill(flood.drain(relief.corner(start.x()), relief.corner(start.z())), Water.surface(Water.at(surface)));
        return settle(terrain, flood.finish());
    }

    /** Takes away the body of water at a point. */
    public static Terrain drain(Terrain terrain, Point point) {
        return fill(terrain, point, Water.surface(Water.DRY));
    }

    /**
     * Restores the rules after any edit of heights, cliffs or water. Water runs into ground that the edit lowered, and
     * into small hollows beyond. If it would run on from there, or into a lower body, it falls to the height of the gap.
     */
    public static Terrain settle(Terrain before, Terrain after) {
        var chunks = new LinkedHashSet<ChunkAt>();
        for (LayerKind kind : List.of(LayerKind.HEIGHT, LayerKind.CLIFF, LayerKind.WATER)) {
            chunks.addAll(after.layer(kind).changedSince(before.layer(kind)));
        }
        Terrain settled = after;
        while (true) {
            Corners leaks = Shores.leaks(settled, chunks);
            if (leaks.size() == 0) {
                return Shores.tidy(settled, chunks);
            }
            var flood = new Flood(settled);
            flood.spill(leaks, Relief.of(before));
            Terrain next = flood.finish();
            chunks.addAll(next.layer(LayerKind.WATER).changedSince(settled.layer(LayerKind.WATER)));
            settled = next;
        }
    }

    private static Optional<Point> wetNear(Terrain terrain, Point point, double reach) {
        Relief relief = Relief.of(terrain);
        Layer water = terrain.layer(LayerKind.WATER);
        Point nearest = null;
        double least = reach * reach;
        for (int z = relief.corner(point.z() - reach); z <= relief.corner(point.z() + reach); z++) {
            for (int x = relief.corner(point.x() - reach); x <= relief.corner(point.x() + reach); x++) {
                double square = (x - point.x()) * (x - point.x()) + (z - point.z()) * (z - point.z());
                if (square < least
                        && water.get(x, z) != Water.DRY
                        && Water.surface(water.get(x, z)) > relief.at(x, z)) {
                    least = square;
                    nearest = new Point(x, z);
                }
            }
        }
        return Optional.ofNullable(nearest);
    }
}

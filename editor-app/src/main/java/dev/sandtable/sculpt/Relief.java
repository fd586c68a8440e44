package dev.sandtable.sculpt;

import dev.sandtable.level.Cliff;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;

/** Reads a terrain's authored heights, sculpted plus cliff, in 1/256 m above y = 0. */
public record Relief(Layer sculpted, Layer cliffs) {
    public static Relief of(Terrain terrain) {
        return new Relief(terrain.heights(), terrain.layer(LayerKind.CLIFF));
    }

    /** The nearest column or row of corners that is on the map. */
    public int corner(double metres) {
        return Math.clamp(Math.round(metres), 0, sculpted.side() - 1);
    }

    public int at(int x, int z) {
        return sculpted.get(x, z) - Terrain.MID_HEIGHT + Cliff.height(cliffs.get(x, z));
    }

    /** At the nearest corner. */
    public int at(Point point) {
        return at(corner(point.x()), corner(point.z()));
    }

    /** The nearest corner's cliff level. */
    public int level(Point point) {
        return Cliff.level(cliffs.get(corner(point.x()), corner(point.z())));
    }

    /** The rows of a square. */
    int[] read(int left, int top, int side) {
        int[] heights = new int[side * side];
        int[] steps = new int[side * side];
        sculpted.read(left, top, side, side, heights);
        cliffs.read(left, top, side, side, steps);
        for (int i = 0; i < heights.length; i++) {
            heights[i] += Cliff.height(steps[i]) - Terrain.MID_HEIGHT;
        }
        return heights;
    }

    /** The nearest sample that the height layer can hold. */
    public static int sample(double steps) {
        return Math.max(0, Math.min(Terrain.MAX_HEIGHT, (int) (steps + 0.5)));
    }
}

package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The triangles that all tiles share, for each level of detail. Every level keeps all the vertices of the border, so tiles of one size meet without cracks.
 */
final class Lattices {
    private static final int SIDE = TileMesh.SIDE;
    private static final int CORNERS = TileMesh.CORNERS;
    private static final int LEVELS = TileMesh.LEVELS;

    private final Gfx.Buffer indices;
    private static final int SKIRT = 6 * TileMesh.HEM;
    private final int[] first = new int[LEVELS + 1];

    Lattices(Gfx gfx) {
        IntStream.Builder out = IntStream.builder();
        for (int level = 0; level < LEVELS; level++) {
            int[] triangles = triangles(1 << level);
            Arrays.stream(triangles).forEach(out);
            for (int i = 0; i < TileMesh.HEM; i++) {
                int under = CORNERS * CORNERS + i;
                int underNext = CORNERS * CORNERS + (i + 1) % TileMesh.HEM;
                out.add(TileMesh.hem(i)).add(under).add(TileMesh.hem(i + 1));
                out.add(TileMesh.hem(i + 1)).add(under).add(underNext);
            }
            first[level + 1] = first[level] + triangles.length + SKIRT;
        }
        indices = gfx.create(
                "terrain indices", Lifetime.PROCESS, Bytes.of(out.build().toArray()));
    }

    /** The coarsest level whose cells are no wider than this. */
    static int level(double metres) {
        return Math.clamp(Math.getExponent(metres), 0, LEVELS - 1);
    }

    /** The indices of a level, without its skirt. */
    int count(int level) {
        return first[level + 1] - first[level] - SKIRT;
    }

    /** {@code terrain.vert} learns the tile's size from the number of the instance. */
    void draw(Pass pass, int level, Tile tile, boolean skirt) {
        pass.indices(indices);
        pass.drawIndexed(first[level], count(level) + (skirt ? SKIRT : 0), tile.level, 1);
    }

    /** Draws one of {@link TileMesh#SQUARES} at the finest level. */
    void drawSquare(Pass pass, int square) {
        int count = count(0) / TileMesh.SQUARES;
        pass.indices(indices);
        pass.drawIndexed(square * count, count, 0, 1);
    }

    private static int[] triangles(int step) {
        IntStream.Builder out = IntStream.builder();
        IntStream.range(0, SIDE * SIDE)
                .filter(cell -> cell % SIDE % step == 0 && cell / SIDE % step == 0)
                .boxed()
                .sorted(Comparator.comparingInt(cell -> TileMesh.squareIndex(cell % SIDE, cell / SIDE)))
                .forEach(cell -> {
                    int x = cell % SIDE;
                    int z = cell / SIDE;
                    int northWest = z * CORNERS + x;
                    int southWest = northWest + step * CORNERS;
                    if (step == 1 || (x > 0 && z > 0 && x + step < SIDE && z + step < SIDE)) {
                        out.add(northWest).add(southWest).add(northWest + step);
                        out.add(northWest + step).add(southWest).add(southWest + step);
                    } else {
                        int centre = northWest + step / 2 * (CORNERS + 1);
                        fan(out, centre, northWest, CORNERS, step, x == 0 ? 1 : step);
                        fan(out, centre, southWest, 1, step, z + step == SIDE ? 1 : step);
                        fan(out, centre, southWest + step, -CORNERS, step, x + step == SIDE ? 1 : step);
                        fan(out, centre, northWest + step, -1, step, z == 0 ? 1 : step);
                    }
                });
        return out.build().toArray();
    }

    private static void fan(IntStream.Builder out, int centre, int from, int stride, int length, int piece) {
        for (int i = 0; i < length; i += piece) {
            out.add(centre).add(from + i * stride).add(from + (i + piece) * stride);
        }
    }
}

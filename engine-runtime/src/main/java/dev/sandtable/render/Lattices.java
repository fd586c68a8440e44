package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The triangles that all chunks share, for each level of detail. Chunks at different levels meet without cracks as
 * long as they use one level for their borders.
 */
final class Lattices {
    private static final int SIDE = TileMesh.SIDE;
    private static final int CORNERS = TileMesh.CORNERS;
    private static final int LEVELS = TileMesh.LEVELS;

    private final Gfx.Buffer indices;
    private final int[] first = new int[LEVELS * LEVELS + 1];

    Lattices(Gfx gfx) {
        var out = new Bytes();
        for (int i = 0; i < LEVELS * LEVELS; i++) {
            if (i % LEVELS <= i / LEVELS) {
                ByteBuffer some = Bytes.of(triangles(1 << (i / LEVELS), 1 << (i % LEVELS)));
                out.room(some.remaining()).put(some);
            }
            first[i + 1] = out.size() / Integer.BYTES;
        }
        indices = out.upload(gfx, "terrain indices", Lifetime.PROCESS);
    }

    /** The coarsest level whose cells are no wider than this. */
    static int level(double metres) {
        return Math.clamp(Math.getExponent(metres), 0, LEVELS - 1);
    }

    /** A level finer than its border is taken to be as coarse. */
    int count(int level, int border) {
        return first[index(level, border) + 1] - first[index(level, border)];
    }

    void draw(Pass pass, int level, int border) {
        pass.indices(indices);
        pass.drawIndexed(first[index(level, border)], count(level, border), 0, 1);
    }

    /** Draws one of {@link TileMesh#SQUARES} at the finest level. */
    void drawSquare(Pass pass, int square) {
        int count = count(0, 0) / TileMesh.SQUARES;
        pass.indices(indices);
        pass.drawIndexed(square * count, count, 0, 1);
    }

    private static int index(int level, int border) {
        return Math.max(level, border) * LEVELS + border;
    }

    private static int[] triangles(int step, int borderStep) {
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
                    if (step == borderStep || (x > 0 && z > 0 && x + step < SIDE && z + step < SIDE)) {
                        out.add(northWest).add(southWest).add(northWest + step);
                        out.add(northWest + step).add(southWest).add(southWest + step);
                    } else {
                        int centre = northWest + step / 2 * (CORNERS + 1);
                        fan(out, centre, northWest, CORNERS, step, x == 0 ? borderStep : step);
                        fan(out, centre, southWest, 1, step, z + step == SIDE ? borderStep : step);
                        fan(out, centre, southWest + step, -CORNERS, step, x + step == SIDE ? borderStep : step);
                        fan(out, centre, northWest + step, -1, step, z == 0 ? borderStep : step);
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

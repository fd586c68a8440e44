package dev.sandtable.merge;

import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Access;
import dev.sandtable.level.Area;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Words a terrain conflict by where its sides differ most, and outlines it. */
final class PatchAccount {
    /** A large patch is outlined in squares of a size that keeps it about this many across. */
    private static final int MOST_ACROSS = 96;

    /** East, south, west and north. */
    private static final int[] STEP_X = {1, 0, -1, 0};

    private static final int[] STEP_Z = {0, 1, 0, -1};

    private PatchAccount() {}

    static Account of(Conflict.Samples patch) {
        var starkest = new EnumMap<LayerKind, int[]>(LayerKind.class);
        var xs = new IntSummaryStatistics();
        var zs = new IntSummaryStatistics();
        for (Conflict.Piece piece : patch.pieces()) {
            LayerKind kind = piece.kind();
            int[] best = starkest.computeIfAbsent(kind, _ -> new int[] {-1, 0, 0});
            piece.forEach((x, z, mine, theirs) -> {
                xs.accept(x / kind.perTile());
                zs.accept(z / kind.perTile());
                int gap = kind == LayerKind.PAINT
                        ? Paint.firstWeight(mine) + Paint.firstWeight(theirs)
                        : Math.abs(mine - theirs);
                if (gap > best[0]) {
                    best[0] = gap;
                    best[1] = mine;
                    best[2] = theirs;
                }
            });
        }
        String layers = starkest.keySet().stream().map(LayerKind::word).collect(Collectors.joining(" and "));
        IntFunction<Account.Version> side = which -> Account.Version.of(starkest.entrySet().stream()
                .map(layer -> words(layer.getKey(), layer.getValue()[which], patch.grounds()))
                .collect(Collectors.joining(", ")));
        var tiles = new Area(xs.getMin(), zs.getMin(), xs.getMax() - xs.getMin() + 1, zs.getMax() - zs.getMin() + 1);
        return new Account(
                patch,
                "the %s of %d by %d m round %d, %d"
                        .formatted(
                                layers,
                                tiles.width(),
                                tiles.depth(),
                                tiles.x() + tiles.width() / 2,
                                tiles.z() + tiles.depth() / 2),
                side.apply(1),
                side.apply(2),
                outline(patch, tiles));
    }

    private static String words(LayerKind kind, int sample, List<String> grounds) {
        return switch (kind) {
            case HEIGHT -> "ground at " + metres(sample - Terrain.MID_HEIGHT);
            case CLIFF -> "cliff at " + metres(Cliff.height(sample));
            case PAINT -> Paint.firstWeight(sample) == 0 ? "unpainted" : grounds.get(Paint.firstType(sample));
            case WATER -> sample == Water.DRY ? "dry" : "water at " + metres(Water.surface(sample));
            case ACCESS ->
                "walking " + Schema.plain(Access.walking(sample)) + ", building "
                        + Schema.plain(Access.building(sample));
            case FORD -> 100 * sample / LayerKind.FULL_FORD + "% ford";
        };
    }

    private static String metres(int steps) {
        return String.format(Locale.ROOT, "%.2f m", (double) steps / Terrain.STEPS_PER_METRE);
    }

    /** Walks clockwise round the squares that hold a sample in conflict. */
    private static List<List<Point>> outline(Conflict.Samples patch, Area tiles) {
        int cell = Math.ceilDiv(Math.max(tiles.width(), tiles.depth()), MOST_ACROSS);
        // With an empty rim, so that every square has neighbours.
        var held = new boolean[MOST_ACROSS + 2][MOST_ACROSS + 2];
        for (Conflict.Piece piece : patch.pieces()) {
            int perTile = piece.kind().perTile();
            piece.forEach((x, z, _, _) ->
                    held[(z / perTile - tiles.z()) / cell + 1][(x / perTile - tiles.x()) / cell + 1] = true);
        }
        // For each corner, a bit for each way that an edge leaves it.
        var edges = new int[MOST_ACROSS + 2][MOST_ACROSS + 2];
        for (int z = 1; z <= MOST_ACROSS; z++) {
            for (int x = 1; x <= MOST_ACROSS; x++) {
                if (held[z][x]) {
                    edges[z][x] |= held[z - 1][x] ? 0 : 1;
                    edges[z][x + 1] |= held[z][x + 1] ? 0 : 2;
                    edges[z + 1][x + 1] |= held[z + 1][x] ? 0 : 4;
                    edges[z + 1][x] |= held[z][x - 1] ? 0 : 8;
                }
            }
        }
        var loops = new ArrayList<List<Point>>();
        for (int start = 0; start < edges.length * edges.length; start++) {
            var loop = new ArrayList<Point>();
            int x = start % edges.length;
            int z = start / edges.length;
            while (edges[z][x] != 0) {
                int way = Integer.numberOfTrailingZeros(edges[z][x]);
                edges[z][x] &= ~(1 << way);
                // The middles of the edges make a smoother line than their corners.
                loop.add(new Point(
                        tiles.x() + (x - 1 + STEP_X[way] / 2.0) * cell,
                        tiles.z() + (z - 1 + STEP_Z[way] / 2.0) * cell));
                x += STEP_X[way];
                z += STEP_Z[way];
            }
            if (!loop.isEmpty()) {
                loop.add(loop.getFirst());
                loops.add(loop);
            }
        }
        return loops;
    }
}

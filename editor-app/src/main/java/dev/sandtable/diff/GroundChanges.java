package dev.sandtable.diff;

import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a layer's changed samples as patches: those with one effect that lie together. */
final class GroundChanges {
    /** Samples in cells that touch are one patch. A cell is this wide, or wider where the map would have too many. */
    private static final int LEAST_CELL_METRES = 4;

    private static final int MOST_CELLS = 512;
    /** With room to spare, so that no row's end touches the next one's start. */
    private static final int CELLS_ACROSS = MOST_CELLS + 3;

    private static final int MOST_PATCHES_TOLD = 2;

    private static final class Tally {
        long count;
        long sumX;
        long sumZ;
        int rise;
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right;
        int bottom;

        void add(int x, int z, int by) {
            count++;
            sumX += x;
            sumZ += z;
            reach(x, z, by);
        }

        void add(Tally other) {
            count += other.count;
            sumX += other.sumX;
            sumZ += other.sumZ;
            reach(other.left, other.top, other.rise);
            reach(other.right, other.bottom, 0);
        }

        private void reach(int x, int z, int by) {
            rise = Math.max(rise, by);
            left = Math.min(left, x);
            top = Math.min(top, z);
            right = Math.max(right, x);
            bottom = Math.max(bottom, z);
        }
    }

    private final LayerKind kind;
    private final int cellSide;
    private final Effect.Reader reader;
    private final Map<Effect, Map<Integer, Tally>> cells = new LinkedHashMap<>();
    private @Nullable Effect lastEffect;
    private int lastCell;
    private Tally last = new Tally();

    private GroundChanges(Samples samples) {
        kind = samples.kind();
        cellSide = Math.max(LEAST_CELL_METRES, Math.ceilDiv(samples.size(), MOST_CELLS)) * kind.perTile();
        reader = Effect.reader(samples);
    }

    static List<Change> of(Samples samples) {
        var changes = new GroundChanges(samples);
        samples.forEach(changes::count);
        return changes.cells.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<Effect, Map<Integer, Tally>> effect) ->
                                effect.getKey().mark())
                        .thenComparingInt(effect -> -effect.getValue().size()))
                .flatMap(effect -> changes.told(effect.getKey(), patches(effect.getValue())))
                .toList();
    }

    @SuppressWarnings("ReferenceEquality")
    private void count(int x, int z, int before, int after) {
        Effect effect = reader.of(before, after);
        int cell = z / cellSide * CELLS_ACROSS + x / cellSide;
        if (effect != lastEffect || cell != lastCell) {
            last = cells.computeIfAbsent(effect, _ -> new LinkedHashMap<>()).computeIfAbsent(cell, _ -> new Tally());
            lastEffect = effect;
            lastCell = cell;
        }
        last.add(x, z, Effect.rise(kind, before, after));
    }

    /** Empties the map. The largest comes first. */
    private static List<Tally> patches(Map<Integer, Tally> cells) {
        var patches = new ArrayList<Tally>();
        var open = new ArrayDeque<Integer>();
        while (!cells.isEmpty()) {
            var patch = new Tally();
            open.add(cells.keySet().iterator().next());
            while (!open.isEmpty()) {
                int cell = open.remove();
                if (cells.remove(cell) instanceof Tally tally) {
                    patch.add(tally);
                    for (int i = 0; i < 9; i++) {
                        open.add(cell + (i / 3 - 1) * CELLS_ACROSS + i % 3 - 1);
                    }
                }
            }
            patches.add(patch);
        }
        patches.sort(Comparator.comparingLong(patch -> -patch.count));
        return patches;
    }

    private Stream<Change> told(Effect effect, List<Tally> patches) {
        if (patches.size() <= MOST_PATCHES_TOLD) {
            return patches.stream().map(patch -> change(effect, patch, near(patch)));
        }
        var all = new Tally();
        patches.forEach(all::add);
        return Stream.of(change(
                effect,
                all,
                "in " + Phrases.count(patches.size(), "place") + ", the largest " + near(patches.getFirst())));
    }

    private String near(Tally patch) {
        return Phrases.near(
                kind.metres((int) (patch.sumX / patch.count)), kind.metres((int) (patch.sumZ / patch.count)));
    }

    private Change change(Effect effect, Tally patch, String where) {
        String area = Phrases.squareMetres((double) patch.count / (kind.perTile() * kind.perTile()));
        String rise =
                patch.rise == 0 ? "" : " by up to " + Phrases.metres((double) patch.rise / Terrain.STEPS_PER_METRE);
        return new Change(
                Change.Topic.GROUND,
                effect.mark(),
                effect.phrase().replace("{}", area) + rise + " " + where,
                Phrases.around(List.of(
                        new Point(kind.metres(patch.left), kind.metres(patch.top)),
                        new Point(kind.metres(patch.right), kind.metres(patch.bottom)))));
    }
}

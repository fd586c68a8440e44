package dev.sandtable.symmetry;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entities;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Patch;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Turn;
import java.util.Comparator;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Repeats an edit in the matching parts of the map, from its result alone. Each sample is settled by the changes to all
 * the samples that match it, in a way that ignores their order; so a symmetric level stays so to the bit, even where a
 * stroke crosses an axis.
 */
public final class Echo {
    private Echo() {}

    /** An edit that changes the level's size or its symmetry is left as it is. */
    public static Level of(Level before, Level after) {
        Symmetry symmetry = after.settings().symmetry();
        if (symmetry == Symmetry.NONE || symmetry != before.settings().symmetry() || before.size() != after.size()) {
            return after;
        }
        Patch patch = Patch.between(before, after);
        Terrain terrain = after.terrain();
        for (LayerKind kind : LayerKind.values()) {
            Layer old = before.terrain().layer(kind);
            Layer edited = terrain.layer(kind);
            Layer.Draft draft = edited.draft();
            for (ChunkAt chunk : Images.of(patch.chunks(kind), old.side(), symmetry)) {
                draft.put(
                        chunk.x(),
                        chunk.z(),
                        kind == LayerKind.HEIGHT
                                ? rises(old, edited, chunk, symmetry)
                                : strongest(kind, old, edited, chunk, symmetry));
            }
            terrain = terrain.with(kind, draft.finish());
        }
        Level level = markers(before, entities(patch, before, after.withTerrain(terrain)));
        return border(before, patch.splines() ? splines(before, level) : level);
    }

    /** Repeats the change rather than the height, so that a map that is not symmetric gets no step round the stroke. */
    private static int[] rises(Layer before, Layer after, ChunkAt chunk, Symmetry symmetry) {
        var up = new int[Chunk.AREA];
        var down = new int[Chunk.AREA];
        for (Turn turn : Images.toChanges(before, after, chunk, symmetry)) {
            int[] old = Images.read(before, chunk, turn);
            int[] next = Images.read(after, chunk, turn);
            for (int i = 0; i < Chunk.AREA; i++) {
                up[i] = Math.max(up[i], next[i] - old[i]);
                down[i] = Math.min(down[i], next[i] - old[i]);
            }
        }
        int[] samples = before.chunk(chunk.x(), chunk.z()).samples();
        for (int i = 0; i < Chunk.AREA; i++) {
            samples[i] = Math.max(0, Math.min(Terrain.MAX_HEIGHT, samples[i] + up[i] + down[i]));
        }
        return samples;
    }

    private static int[] strongest(LayerKind kind, Layer before, Layer after, ChunkAt chunk, Symmetry symmetry) {
        int[] samples = before.chunk(chunk.x(), chunk.z()).samples();
        var strengths = new int[Chunk.AREA];
        for (Turn turn : Images.toChanges(before, after, chunk, symmetry)) {
            int[] old = Images.read(before, chunk, turn);
            int[] next = Images.read(after, chunk, turn);
            for (int i = 0; i < Chunk.AREA; i++) {
                if (next[i] != old[i]) {
                    int strength = 1 + distance(kind, old[i], next[i]);
                    if (strength > strengths[i] || (strength == strengths[i] && next[i] > samples[i])) {
                        strengths[i] = strength;
                        samples[i] = next[i];
                    }
                }
            }
        }
        return samples;
    }

    private static int distance(LayerKind kind, int old, int next) {
        return switch (kind) {
            case PAINT ->
                gain(old, next, 0) + gain(old, next, Paint.firstType(next)) + gain(old, next, Paint.secondType(next));
            case CLIFF ->
                Math.abs(Cliff.height(next) - Cliff.height(old)) + (Cliff.isRamp(next) ? Cliff.LEVELS * Cliff.RISE : 0);
            case HEIGHT, WATER, ACCESS -> 0;
            case FORD -> Math.abs(next - old);
        };
    }

    private static int gain(int old, int next, int type) {
        return Math.max(0, Paint.weightOf(next, type) - Paint.weightOf(old, type));
    }

    private static Level entities(Patch patch, Level before, Level after) {
        var twins = new Twins<>(new EntityThings(after.settings().symmetry(), after.size()), before, after);
        // Removals go first, or an addition could take for its twin something that is about to go. The rest go from
        // west to east, so that one side leads where an edit changed both.
        patch.entities().stream()
                .sorted(Comparator.comparing((Entities.Change change) -> change.after() != null)
                        .thenComparingDouble(change -> change.before() == null
                                ? Double.MAX_VALUE
                                : change.before().x() + change.before().z() / 1024))
                .forEach(change -> twins.follow(change.before(), change.after()));
        return twins.applyTo(after);
    }

    private static Level splines(Level before, Level after) {
        var twins = new Twins<>(new SplineThings(after.size()), before, after);
        var gone = new TreeMap<EntityId, Spline>();
        before.terrain().splines().forEach(spline -> gone.put(spline.id(), spline));
        for (Spline spline : after.terrain().splines()) {
            Spline old = gone.remove(spline.id());
            if (!spline.equals(old)) {
                twins.follow(old, spline);
            }
        }
        gone.values().forEach(spline -> twins.follow(spline, null));
        return twins.applyTo(after);
    }

    private static Level markers(Level before, Level after) {
        var twins = new Twins<>(new MarkerThings(after), before, after);
        for (Mission.Change change : after.mission().changedSince(before.mission())) {
            if (change.item() instanceof Marker) {
                twins.follow((Marker) change.before(), (Marker) change.after());
            }
        }
        return twins.applyTo(after);
    }

    private static Level border(Level before, Level after) {
        Fields old = Schema.full(before.settings().border());
        Fields next = Schema.full(after.settings().border());
        return old.equals(next) ? after : Repair.border(after, side -> !Objects.equals(old.get(side), next.get(side)));
    }
}

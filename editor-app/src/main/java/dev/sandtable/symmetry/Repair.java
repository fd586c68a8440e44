package dev.sandtable.symmetry;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Makes a level symmetric, by copying one part of it over the others. A symmetric level comes out unchanged. */
public final class Repair {
    /** Under a turn the parts' edges do not meet, so heights are blended across this many metres on each side. */
    private static final int SEAM = 8;

    private final Symmetry symmetry;
    private final Compass keep;

    private Repair(Symmetry symmetry, Compass keep) {
        this.symmetry = symmetry;
        this.keep = keep;
    }

    /** Keeps the first of {@link Compass#partsOf} the level's symmetry. */
    public static Level of(Level level) {
        return of(level, Compass.partsOf(level.settings().symmetry()).getFirst());
    }

    /** {@code keep} is one of {@link Compass#partsOf} the level's symmetry. */
    public static Level of(Level level, Compass keep) {
        Symmetry symmetry = level.settings().symmetry();
        if (symmetry == Symmetry.NONE) {
            return level;
        }
        var repair = new Repair(symmetry, keep);
        Terrain terrain = level.terrain();
        for (LayerKind kind : LayerKind.values()) {
            terrain = terrain.with(kind, repair.layer(kind, terrain.layer(kind)));
        }
        Level next =
                repair.things(new EntityThings(symmetry, level.size()), level.withTerrain(terrain), level.entities());
        next = repair.things(new SplineThings(level.size()), next, terrain.splines());
        return border(next, Schema.plain(keep).toString()::contains);
    }

    private Layer layer(LayerKind kind, Layer layer) {
        boolean blend = kind == LayerKind.HEIGHT && (symmetry == Symmetry.ROTATE_2 || symmetry == Symmetry.ROTATE_4);
        Layer.Draft draft = layer.draft();
        for (ChunkAt chunk :
                Images.of(layer.changedSince(Layer.filled(layer.side(), kind.blank())), layer.side(), symmetry)) {
            int[][] images = symmetry.turns().stream()
                    .map(turn -> Images.read(layer, chunk, turn))
                    .toArray(int[][]::new);
            if (Arrays.stream(images).anyMatch(image -> !Arrays.equals(image, images[0]))) {
                draft.put(chunk.x(), chunk.z(), chunk(images, chunk, layer.side() - 1, blend));
            }
        }
        return draft.finish();
    }

    private int[] chunk(int[][] images, ChunkAt chunk, int last, boolean blend) {
        var samples = new int[Chunk.AREA];
        for (int i = 0; i < Chunk.AREA; i++) {
            // In half samples from the middle, which keeps them whole.
            int x = 2 * (chunk.x() * Chunk.SIDE + i % Chunk.SIDE) - last;
            int z = 2 * (chunk.z() * Chunk.SIDE + i / Chunk.SIDE) - last;
            int source = source(x, z);
            samples[i] = images[source][i];
            if (blend) {
                long sum = 0;
                long total = 0;
                for (int part = 0; part < images.length; part++) {
                    long weight = (long) Math.max(0, 4 * SEAM - along(source, x, z) + along(part, x, z));
                    sum += weight * weight * images[part][i];
                    total += weight * weight;
                }
                samples[i] = (int) ((sum + total / 2) / total);
            }
        }
        return samples;
    }

    /** Which turn takes an offset from the middle into the part that is kept. */
    private int source(int x, int z) {
        int best = 0;
        for (int part = 1; part < symmetry.turns().size(); part++) {
            double lead = along(part, x, z) - along(best, x, z);
            if (lead > 0 || (lead == 0 && across(part, x, z) > across(best, x, z))) {
                best = part;
            }
        }
        return best;
    }

    private double along(int part, int x, int z) {
        Turn turn = symmetry.turns().get(part);
        return keep.along(turn.x(x, z, 0), turn.z(x, z, 0));
    }

    private double across(int part, int x, int z) {
        Turn turn = symmetry.turns().get(part);
        return keep.across(turn.x(x, z, 0), turn.z(x, z, 0));
    }

    private <T extends Record> Level things(Things<T> things, Level level, Iterable<T> all) {
        var twins = new Twins<>(things, level, level);
        var elsewhere = new ArrayList<EntityId>();
        for (T thing : all) {
            Point at = things.middle(thing);
            if (source(millimetresFromMiddle(at.x(), level), millimetresFromMiddle(at.z(), level)) == 0) {
                twins.follow(null, thing);
            } else {
                elsewhere.add(things.id(thing));
            }
        }
        return twins.applyTo(things.with(level, List.of(), elsewhere));
    }

    private static int millimetresFromMiddle(double metres, Level level) {
        return (int) Math.rint((metres - level.size() / 2.0) * 1000);
    }

    /** Gives matching sides of the border one width: that of a side which {@code leads}, or else the widest. */
    static Level border(Level level, Predicate<String> leads) {
        Fields widths = Schema.full(level.settings().border());
        Fields next = widths;
        for (Compass side : List.of(Compass.WEST, Compass.EAST, Compass.NORTH, Compass.SOUTH)) {
            String from = level.settings().symmetry().turns().stream()
                    .map(turn -> Schema.plain(side.after(turn)).toString())
                    .max(Comparator.comparing(leads::test)
                            .thenComparingLong(name -> widths.get(name) instanceof Long width ? width : 0))
                    .orElseThrow();
            next = next.with(Schema.plain(side).toString(), widths.get(from));
        }
        return level.withSettings(level.settings().with("border", next));
    }
}

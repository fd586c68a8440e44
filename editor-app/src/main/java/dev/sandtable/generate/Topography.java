package dev.sandtable.generate;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** Hills, lakes and cliffs round a layout. Lakes and mesas are the two ends of one noise, so they never meet. */
final class Topography {
    /** Of every lake, in metres. */
    static final double SURFACE = -0.375;

    private static final double DEEPEST = 2.2;
    private static final double FORD = 0.35;
    private static final double RAMP_LENGTH = 6;

    /** Metres inside a lake's shore; negative on land. */
    final Field intoLake;

    /** Cliff levels above the plain. */
    final Field levels;

    private final Recipe recipe;
    private final Layout layout;
    private final Mirror mirror;
    private final int seed;

    /** The width of a lake or a mesa, in metres. */
    private final double scale;

    Topography(Recipe recipe, Layout layout, int seed) {
        this.recipe = recipe;
        this.layout = layout;
        this.mirror = layout.mirror;
        this.seed = seed;
        scale = 18 + 2.6 * Math.sqrt(recipe.size());
        Field lie = mirror.field((x, z) -> mirror.noise(seed, x, z, scale, 3) * scale * 0.4);
        double shore = mirror.threshold(lie::at, (x, z) -> lakeRoom(x, z) > 0, recipe.water() * 0.55);
        double foot = mirror.threshold(
                (x, z) -> -lie.at(x, z), (x, z) -> mesaRoom(x, z) > 0, recipe.cliffs() * recipe.cliffs() * 0.5);
        intoLake = mirror.field((x, z) -> lesser(lie.at(x, z) - shore, lakeRoom(x, z)));
        Field rough = mirror.field((x, z) -> Math.max(
                plateau(x, z), mesa(Math.min(-lie.at(x, z) - foot, Math.min(mesaRoom(x, z), -intoLake.at(x, z) - 4)))));
        // Shrinking, growing twice and shrinking again leaves no spur or cleft under three corners wide.
        levels = spread(spread(spread(spread(rough, Math::min), Math::max), Math::max), Math::min);
    }

    /** With its heights, cliffs and water. */
    Terrain on(Terrain flat) {
        Field heights = mirror.field(this::height);
        Field ramps = ramps();
        int surface = (int) (SURFACE * Terrain.STEPS_PER_METRE);
        return flat.withHeights(layer(flat.heights(), (x, z) -> Terrain.MID_HEIGHT + heights.steps(x, z)))
                .with(LayerKind.CLIFF, layer(flat.layer(LayerKind.CLIFF), (x, z) -> {
                    int level = Cliff.GROUND_LEVEL + (int) levels.at(x, z);
                    return ramps.steps(x, z) < 0 ? level : Cliff.withRamp(level, ramps.steps(x, z));
                }))
                .with(
                        LayerKind.WATER,
                        layer(
                                flat.layer(LayerKind.WATER),
                                (x, z) -> intoLake.at(x, z) > -8 && heights.around(x, z, Math::min) < surface
                                        ? Water.at(surface)
                                        : Water.DRY));
    }

    static Layer layer(Layer blank, IntBinaryOperator sample) {
        Layer.Draft draft = blank.draft();
        for (int chunk = 0; chunk < blank.chunks() * blank.chunks(); chunk++) {
            int chunkX = chunk % blank.chunks();
            int chunkZ = chunk / blank.chunks();
            var samples = new int[Chunk.AREA];
            Arrays.setAll(
                    samples,
                    i -> sample.applyAsInt(chunkX * Chunk.SIDE + i % Chunk.SIDE, chunkZ * Chunk.SIDE + i / Chunk.SIDE));
            if (Arrays.stream(samples).anyMatch(value -> value != blank.get(0, 0))) {
                draft.put(chunkX, chunkZ, samples);
            }
        }
        return draft.finish();
    }

    private double lakeRoom(int x, int z) {
        return Math.min(layout.fromSite.at(x, z) - 4, layout.fromPlateau.at(x, z) - 8);
    }

    private double mesaRoom(int x, int z) {
        return Math.min(layout.fromSite.at(x, z) - 3, layout.fromLane.at(x, z) - 2);
    }

    /** As the minimum, but with no crease, which would show as a corner in a shore. */
    private static double lesser(double one, double other) {
        double near = Math.max(0, 5 - Math.abs(one - other));
        return Math.min(one, other) - near * near / 20;
    }

    /** Its edge is ragged, but never cuts into the site or comes near a lane. */
    private int plateau(int x, int z) {
        double outside = layout.fromPlateau.at(x, z);
        return outside <= 0
                        || (outside < 5
                                && outside
                                        <= (1.6 + 3 * mirror.noise(seed + 10, x, z, 12, 2))
                                                * Field.ease(layout.fromLane.at(x, z), 2, 7))
                ? 1
                : 0;
    }

    private static int mesa(double inside) {
        return inside > 11 ? 3 : inside > 4.5 ? 2 : inside > 0 ? 1 : 0;
    }

    private Field spread(Field field, IntBinaryOperator pick) {
        return mirror.field((x, z) -> field.around(x, z, pick) / (double) Terrain.STEPS_PER_METRE);
    }

    private double height(int x, int z) {
        double wet = intoLake.at(x, z);
        double lane = layout.fromLane.at(x, z);
        if (wet > 0) {
            return SURFACE - Math.min(wet * 0.5, FORD + (DEEPEST - FORD) * Field.ease(lane, 0, 4));
        }
        double swell = Field.ease(mirror.noise(seed + 20, x, z, scale * 0.6, 3), -0.6, 1.1);
        double free = Field.ease(layout.fromSite.at(x, z), 0, 16)
                * Field.ease(-wet, 1, 14)
                * (0.45 + 0.55 * Field.ease(lane, 0, 12));
        return recipe.hills() * (3 + scale / 9) * swell * free
                + SURFACE * (1 - Field.ease(-wet + 1.5, 0, 4)) / (1 - Field.ease(1.5, 0, 4));
    }

    /** A ramp's height at each corner that has one, and less than 0 elsewhere. */
    private Field ramps() {
        var ramps = new Field(recipe.size(), -1);
        int reach = (int) RAMP_LENGTH;
        for (Layout.Gate gate : layout.gates) {
            for (int z = (int) Math.max(0, gate.at().z() - reach);
                    z <= Math.min(recipe.size(), gate.at().z() + reach);
                    z++) {
                for (int x = (int) Math.max(0, gate.at().x() - reach);
                        x <= Math.min(recipe.size(), gate.at().x() + reach);
                        x++) {
                    double down = (x - gate.at().x()) * gate.eastward()
                            + (z - gate.at().z()) * gate.southward();
                    double across = (x - gate.at().x()) * gate.southward()
                            - (z - gate.at().z()) * gate.eastward();
                    if (Math.abs(down) < RAMP_LENGTH / 2 + 0.01 && Math.abs(across) < Layout.LANE + 0.6) {
                        ramps.set(
                                x,
                                z,
                                Math.clamp(0.5 - down / RAMP_LENGTH, 0, 1) * Cliff.RISE / Terrain.STEPS_PER_METRE);
                    }
                }
            }
        }
        return mirror.field(ramps::at);
    }
}

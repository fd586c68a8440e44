package dev.sandtable.edit;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Symmetry;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** Checks symmetry sample by sample, in coordinates of its own, sharing nothing with the code that makes it. */
final class Mirrors {
    private interface Map2 {
        double[] of(double x, double z, double far);
    }

    private Mirrors() {}

    private static List<Map2> generators(Symmetry symmetry) {
        Map2 acrossX = (x, z, far) -> new double[] {far - x, z};
        Map2 acrossZ = (x, z, far) -> new double[] {x, far - z};
        return switch (symmetry) {
            case NONE -> List.of();
            case MIRROR_X -> List.of(acrossX);
            case MIRROR_Z -> List.of(acrossZ);
            case MIRROR_BOTH -> List.of(acrossX, acrossZ);
            case MIRROR_DIAGONAL -> List.of((x, z, _) -> new double[] {z, x});
            case MIRROR_ANTIDIAGONAL -> List.of((x, z, far) -> new double[] {far - z, far - x});
            case ROTATE_2 -> List.of((x, z, far) -> new double[] {far - x, far - z});
            case ROTATE_4 -> List.of((x, z, far) -> new double[] {z, far - x});
        };
    }

    static void assertSymmetric(Level level, String after) {
        Ground ground = Ground.of(level);
        int side = level.size() * Paint.SAMPLES_PER_TILE;
        int[] paint = new int[side * side];
        ground.readPaint(0, 0, side, side, paint);
        for (Map2 map : generators(level.settings().symmetry())) {
            for (LayerKind kind : LayerKind.values()) {
                Layer layer = level.terrain().layer(kind);
                samples(map, layer.side(), layer::get, kind + " after " + after);
            }
            samples(map, level.size() + 1, ground::height, "the final height after " + after);
            samples(map, level.size() + 1, ground::depth, "the water's depth after " + after);
            samples(map, side, (x, z) -> paint[z * side + x], "the final paint after " + after);
            for (Entity entity : level.entities()) {
                double[] at = map.of(entity.x(), entity.z(), level.size());
                if (alike(level, entity, at[0], at[1]) != alike(level, entity, entity.x(), entity.z())) {
                    throw new AssertionError("The " + entity.type() + " at " + entity.position()
                            + " lacks a twin of its own after " + after);
                }
            }
        }
    }

    private static long alike(Level level, Entity entity, double x, double z) {
        return level.entities().within(x - 0.0025, z - 0.0025, x + 0.0025, z + 0.0025).stream()
                .filter(twin -> twin.type().equals(entity.type())
                        && twin.scale() == entity.scale()
                        && twin.lift() == entity.lift())
                .count();
    }

    private static void samples(Map2 map, int side, IntBinaryOperator sample, String what) {
        for (int z = 0; z < side; z++) {
            for (int x = 0; x < side; x++) {
                double[] at = map.of(x, z, side - 1);
                if (sample.applyAsInt(x, z) != sample.applyAsInt((int) at[0], (int) at[1])) {
                    throw new AssertionError("At " + x + ", " + z + " the mirror image differs in " + what);
                }
            }
        }
    }
}

package dev.sandtable.edit;

import static org.assertj.core.api.Assertions.assertThat;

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
        for (Map2 map : generators(level.settings().symmetry())) {
            for (LayerKind kind : LayerKind.values()) {
                Layer layer = level.terrain().layer(kind);
                samples(map, layer.side(), layer::get, kind + " after " + after);
            }
            samples(map, level.size() + 1, ground::height, "the final height after " + after);
            samples(map, level.size() + 1, ground::depth, "the water's depth after " + after);
            samples(map, level.size() * Paint.SAMPLES_PER_TILE, ground::paint, "the final paint after " + after);
            for (Entity entity : level.entities()) {
                double[] at = map.of(entity.x(), entity.z(), level.size());
                assertThat(level.entities().within(at[0] - 0.005, at[1] - 0.005, at[0] + 0.005, at[1] + 0.005))
                        .as("the twin of the %s at %s after %s", entity.type(), entity.position(), after)
                        .anyMatch(twin -> twin.type().equals(entity.type())
                                && twin.scale() == entity.scale()
                                && twin.lift() == entity.lift());
            }
        }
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

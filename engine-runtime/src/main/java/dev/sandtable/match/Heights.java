package dev.sandtable.match;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Travel;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Stats;
import java.util.Arrays;

/** How high boats float and flyers fly. The simulation is flat, so this is for the picture alone. One thread. */
final class Heights {
    /** Flyers cruise over a smooth sheet that rests on the highest ground near each node of a grid this many metres wide. */
    private static final int SPACING = 8;

    private static final float FALL_TICKS = 45;

    private final Ground ground;
    private final Travel[] travels;
    private final float[] altitudes;
    private final int across;
    private final float[] nodes;

    Heights(Level level, Catalog catalog, Scenario scenario) {
        ground = Ground.of(level);
        travels = scenario.types().stream().map(Stats::travel).toArray(Travel[]::new);
        altitudes = new float[travels.length];
        for (int type = 0; type < travels.length; type++) {
            altitudes[type] = catalog.find(scenario.types().get(type).name(), UnitType.class)
                    .map(UnitType::altitude)
                    .orElse(0.0)
                    .floatValue();
        }
        across = level.size() / SPACING + 2;
        nodes = new float[across * across];
        Arrays.fill(nodes, Float.NaN);
    }

    /** In metres, or {@link MatchView#GROUNDED}. */
    float of(int type, float x, float z) {
        return switch (travels[type]) {
            case GROUND -> MatchView.GROUNDED;
            case WATER -> (float) ground.topAt(x, z);
            case AIR -> sheet(x, z) + altitudes[type];
        };
    }

    /** Of one that died this many ticks ago. */
    float fallen(int type, float x, float z, int ticks) {
        float y = of(type, x, z);
        float share = Math.min(ticks / FALL_TICKS, 1);
        return travels[type] == Travel.AIR ? y + ((float) ground.topAt(x, z) - y) * share * share : y;
    }

    private float sheet(float x, float z) {
        int column = Math.clamp((int) x / SPACING, 0, across - 2);
        int row = Math.clamp((int) z / SPACING, 0, across - 2);
        float east = eased(x / SPACING - column);
        return org.joml.Math.lerp(
                org.joml.Math.lerp(node(column, row), node(column + 1, row), east),
                org.joml.Math.lerp(node(column, row + 1), node(column + 1, row + 1), east),
                eased(z / SPACING - row));
    }

    private static float eased(float share) {
        return share * share * (3 - 2 * share);
    }

    private float node(int column, int row) {
        if (Float.isNaN(nodes[row * across + column])) {
            double highest = -Double.MAX_VALUE;
            for (int z = (row - 1) * SPACING; z <= (row + 1) * SPACING; z += 2) {
                for (int x = (column - 1) * SPACING; x <= (column + 1) * SPACING; x += 2) {
                    highest = Math.max(
                            highest, ground.topAt(Math.clamp(x, 0, ground.size()), Math.clamp(z, 0, ground.size())));
                }
            }
            nodes[row * across + column] = (float) highest;
        }
        return nodes[row * across + column];
    }
}

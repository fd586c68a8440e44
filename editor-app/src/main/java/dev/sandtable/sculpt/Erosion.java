package dev.sandtable.sculpt;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Terrain;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Weathers slopes. Gullies are waves laid along the fall line, each finer set following the slopes that the last one
 * cut, so that they branch. Unlike simulated rain, this depends only on the ground nearby, so a stroke can grow chunk by
 * chunk with no seams.
 */
final class Erosion implements Shaping {
    /** The steepest that loose rock lies, as a rise over one metre: 36 degrees, which units can walk. */
    private static final double REPOSE = 0.72 * Terrain.STEPS_PER_METRE;

    /** Rock slides one tile a round, so this is also the margin that a chunk needs. */
    private static final int ROUNDS = 10;

    private static final int SIDE = Chunk.SIDE + 2 * ROUNDS;
    private static final double FINEST_METRES = 3.5;
    private static final int WAVE_STEPS = 1024;
    private static final double[] COSINES = IntStream.range(0, WAVE_STEPS)
            .mapToDouble(i -> StrictMath.cos(2 * Math.PI * i / WAVE_STEPS))
            .toArray();

    private final Layer layer;
    private final Blur blur;
    private final int seed;
    private final double size;
    private final double[] eastward = new double[Chunk.AREA];
    private final double[] southward = new double[Chunk.AREA];
    private double cos;
    private double sin;

    Erosion(Layer layer, int seed, double size) {
        this.layer = layer;
        this.blur = new Blur(layer, Math.max(3, size * 0.6));
        this.seed = seed;
        this.size = size;
    }

    @Override
    public void aim(int chunkX, int chunkZ, double[] heights) {
        double[] slid = talus(chunkX * Chunk.SIDE - ROUNDS, chunkZ * Chunk.SIDE - ROUNDS);
        blur.slopes(chunkX, chunkZ, eastward, southward);
        for (int i = 0; i < Chunk.AREA; i++) {
            int x = i % Chunk.SIDE;
            int z = i / Chunk.SIDE;
            double cut = gullies(
                    chunkX * Chunk.SIDE + x,
                    chunkZ * Chunk.SIDE + z,
                    eastward[i] / Terrain.STEPS_PER_METRE,
                    southward[i] / Terrain.STEPS_PER_METRE);
            heights[i] = slid[(z + ROUNDS) * SIDE + x + ROUNDS] - cut * Terrain.STEPS_PER_METRE;
        }
    }

    private double[] talus(int left, int top) {
        int[] samples = new int[SIDE * SIDE];
        layer.read(left, top, SIDE, SIDE, samples);
        double[] heights = Arrays.stream(samples).asDoubleStream().toArray();
        for (int round = 0; round < ROUNDS; round++) {
            double[] next = heights.clone();
            for (int z = round; z < SIDE - 1 - round; z++) {
                for (int at = z * SIDE + round; at < (z + 1) * SIDE - 1 - round; at++) {
                    slide(heights, next, at, at + 1, REPOSE);
                    slide(heights, next, at, at + SIDE, REPOSE);
                    slide(heights, next, at, at + SIDE + 1, REPOSE * 1.414);
                    slide(heights, next, at + 1, at + SIDE, REPOSE * 1.414);
                }
            }
            heights = next;
        }
        return heights;
    }

    private static void slide(double[] heights, double[] next, int one, int other, double steepest) {
        double drop = heights[one] - heights[other];
        if (Math.abs(drop) > steepest) {
            double moved = (drop - Math.copySign(steepest, drop)) * 0.14;
            next[one] -= moved;
            next[other] += moved;
        }
    }

    /** How deep they are at a corner, in metres, given the slope there. */
    private double gullies(int x, int z, double riseX, double riseZ) {
        double steepness = Math.sqrt(riseX * riseX + riseZ * riseZ);
        double wall = Math.min(steepness, 0.8) * Falloff.SMOOTH.at(Math.min(1, steepness / 0.25));
        double slopeX = riseX;
        double slopeZ = riseZ;
        double cut = 0;
        for (int octave = 0; octave < 4 && wall > 1e-3 && size / (1 << octave) >= FINEST_METRES; octave++) {
            double spacing = size / (1 << octave);
            double length = Math.sqrt(slopeX * slopeX + slopeZ * slopeZ) + 1e-9;
            double acrossX = -slopeZ / length;
            double acrossZ = slopeX / length;
            wave(seed + octave, x / spacing, z / spacing, acrossX, acrossZ);
            // The root sharpens the wave's troughs into beds.
            cut += wall * spacing * 0.25 * (0.8 - Math.sqrt((1 + cos) / 2 + 0.005));
            slopeX -= acrossX * sin * wall * 0.8;
            slopeZ -= acrossZ * sin * wall * 0.8;
            wall *= 0.8;
        }
        return cut;
    }

    /** Sets {@link #cos} and {@link #sin} to a blend of waves through scattered points, which stay regular as they turn. */
    private void wave(int salt, double x, double z, double acrossX, double acrossZ) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(z);
        double sumCos = 0;
        double sumSin = 0;
        double total = 0;
        for (int row = top - 1; row <= top + 1; row++) {
            for (int column = left - 1; column <= left + 1; column++) {
                int hash = Noise.hash(salt, column, row);
                double offX = x - column - 0.2 - (hash & 255) * (0.6 / 255);
                double offZ = z - row - 0.2 - (hash >> 8 & 255) * (0.6 / 255);
                double near = 1.44 - offX * offX - offZ * offZ;
                if (near > 0) {
                    int phase = (int) ((offX * acrossX + offZ * acrossZ + 2) * WAVE_STEPS);
                    double weight = near * near * near;
                    sumCos += weight * COSINES[phase % WAVE_STEPS];
                    sumSin += weight * COSINES[(phase - WAVE_STEPS / 4) % WAVE_STEPS];
                    total += weight;
                }
            }
        }
        double strength = Math.max(Math.sqrt(sumCos * sumCos + sumSin * sumSin), 0.6 * total);
        cos = sumCos / strength;
        sin = sumSin / strength;
    }
}

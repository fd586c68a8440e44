package dev.sandtable.sculpt;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Layer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A layer blurred, a chunk at a time, at a cost that does not grow with the reach. It averages square cells, and weighs
 * the cells with a kernel that is smooth between them. One thread.
 */
final class Blur {
    private final Layer layer;
    private final double reach;
    private final int cell;
    private final int perChunk;

    /** Cells that the kernel reaches on each side of a sample's own. */
    private final int margin;

    private final double[][] level;
    private final double[][] sloped;
    private final Map<ChunkAt, double[]> means = new HashMap<>();
    private final int[] samples = new int[Chunk.AREA];

    /** {@code reach} is the kernel's radius in samples, at least 2. */
    Blur(Layer layer, double reach) {
        this.layer = layer;
        this.reach = reach;
        cell = Math.clamp(Integer.highestOneBit((int) (reach / 3.5)), 1, Chunk.SIDE);
        perChunk = Chunk.SIDE / cell;
        margin = (int) Math.ceil(reach / cell);
        level = new double[cell][];
        sloped = new double[cell][];
        for (int offset = 0; offset < cell; offset++) {
            level[offset] = kernel(offset);
            double[] ahead = kernel(offset + 0.5);
            double[] behind = kernel(offset - 0.5);
            sloped[offset] = IntStream.range(0, ahead.length)
                    .mapToDouble(i -> ahead[i] - behind[i])
                    .toArray();
        }
    }

    void heights(int chunkX, int chunkZ, double[] out) {
        filter(chunkX, chunkZ, level, level, out);
    }

    /** The rise from one sample to the next. */
    void slopes(int chunkX, int chunkZ, double[] eastward, double[] southward) {
        filter(chunkX, chunkZ, sloped, level, eastward);
        filter(chunkX, chunkZ, level, sloped, southward);
    }

    private double[] kernel(double offset) {
        double[] weights = new double[2 * margin + 1];
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            double away = ((i - margin) * cell + (cell - 1) / 2.0 - offset) / reach;
            double bell = Math.max(0, 1 - away * away);
            weights[i] = bell * bell * bell;
            sum += weights[i];
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] /= sum;
        }
        return weights;
    }

    private void filter(int chunkX, int chunkZ, double[][] alongX, double[][] alongZ, double[] out) {
        int side = perChunk + 2 * margin;
        double[] cells = cells(chunkX * perChunk - margin, chunkZ * perChunk - margin, side);
        double[][] rows = new double[side][Chunk.SIDE];
        for (int x = 0; x < Chunk.SIDE; x++) {
            double[] weights = alongX[x % cell];
            int first = x / cell;
            for (int row = 0; row < side; row++) {
                double sum = 0;
                for (int i = 0; i < weights.length; i++) {
                    sum += weights[i] * cells[row * side + first + i];
                }
                rows[row][x] = sum;
            }
        }
        double[] line = new double[Chunk.SIDE];
        for (int z = 0; z < Chunk.SIDE; z++) {
            double[] weights = alongZ[z % cell];
            Arrays.fill(line, 0);
            for (int i = 0; i < weights.length; i++) {
                double[] row = rows[z / cell + i];
                double weight = weights[i];
                for (int x = 0; x < Chunk.SIDE; x++) {
                    line[x] += weight * row[x];
                }
            }
            System.arraycopy(line, 0, out, z * Chunk.SIDE, Chunk.SIDE);
        }
    }

    private double[] cells(int left, int top, int side) {
        double[] cells = new double[side * side];
        for (int z = Math.floorDiv(top, perChunk); z * perChunk < top + side; z++) {
            for (int x = Math.floorDiv(left, perChunk); x * perChunk < left + side; x++) {
                double[] chunk = means.computeIfAbsent(new ChunkAt(x, z), this::average);
                int from = Math.max(left, x * perChunk);
                int run = Math.min(left + side, (x + 1) * perChunk) - from;
                for (int row = Math.max(top, z * perChunk); row < Math.min(top + side, (z + 1) * perChunk); row++) {
                    System.arraycopy(
                            chunk,
                            (row - z * perChunk) * perChunk + from - x * perChunk,
                            cells,
                            (row - top) * side + from - left,
                            run);
                }
            }
        }
        return cells;
    }

    private double[] average(ChunkAt chunk) {
        layer.read(chunk.x() * Chunk.SIDE, chunk.z() * Chunk.SIDE, Chunk.SIDE, Chunk.SIDE, samples);
        double[] cells = new double[perChunk * perChunk];
        for (int i = 0; i < cells.length; i++) {
            int first = (i / perChunk * Chunk.SIDE + i % perChunk) * cell;
            int sum = 0;
            for (int row = first; row < first + cell * Chunk.SIDE; row += Chunk.SIDE) {
                for (int column = 0; column < cell; column++) {
                    sum += samples[row + column];
                }
            }
            cells[i] = sum / (double) (cell * cell);
        }
        return cells;
    }
}

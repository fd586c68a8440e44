package dev.sandtable.sculpt;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import java.util.Arrays;

/** What a sculpting brush would make of the height layer where it has its full effect. */
public interface Shaping {
    /** {@code heights} holds a chunk's samples as they were before the stroke, and takes those to aim for. */
    void aim(int chunkX, int chunkZ, double[] heights);

    /** Moves the heights of {@code before} towards the aim, in the chunks of {@code drawn} that the new points reach. */
    default Layer draw(Layer before, Layer drawn, Imprint imprint, int from, double strength) {
        Layer.Draft draft = drawn.draft();
        double[] aims = new double[Chunk.AREA];
        imprint.visit(LayerKind.HEIGHT, before.side() - 1, from, (chunkX, chunkZ, weights) -> {
            int[] samples = before.chunk(chunkX, chunkZ).samples();
            for (int i = 0; i < Chunk.AREA; i++) {
                aims[i] = samples[i];
            }
            aim(chunkX, chunkZ, aims);
            for (int i = 0; i < Chunk.AREA; i++) {
                samples[i] = Relief.sample(samples[i] + (aims[i] - samples[i]) * weights[i] * strength);
            }
            draft.put(chunkX, chunkZ, samples);
        });
        return draft.finish();
    }

    static Shaping raise(double metres) {
        return (_, _, heights) -> {
            for (int i = 0; i < heights.length; i++) {
                heights[i] += metres * Terrain.STEPS_PER_METRE;
            }
        };
    }

    static Shaping flatten(double sample) {
        return (_, _, heights) -> Arrays.fill(heights, sample);
    }

    /** Evens out what is smaller than a brush of this radius. */
    static Shaping smooth(Layer heights, double radius) {
        return new Blur(heights, Math.clamp(radius * 0.6, 2.5, 256))::heights;
    }

    /** Adds bumps about {@code size} metres across and up to {@code amount} high or deep. */
    static Shaping noise(int seed, double size, double amount) {
        // No octave is finer than two tiles, which the samples could not show.
        int octaves = Math.clamp(Math.getExponent(size), 1, 4);
        return (chunkX, chunkZ, heights) -> {
            for (int i = 0; i < heights.length; i++) {
                int x = chunkX * Chunk.SIDE + i % Chunk.SIDE;
                int z = chunkZ * Chunk.SIDE + i / Chunk.SIDE;
                heights[i] += amount * Terrain.STEPS_PER_METRE * Noise.fractal(seed, x / size, z / size, octaves);
            }
        };
    }

    /** Level treads {@code step} metres apart, one of them at y = 0, joined by short risers. */
    static Shaping terrace(double step) {
        double rise = step * Terrain.STEPS_PER_METRE;
        return (_, _, heights) -> {
            for (int i = 0; i < heights.length; i++) {
                double treads = (heights[i] - Terrain.MID_HEIGHT) / rise;
                double below = Math.floor(treads);
                double riser = Falloff.SMOOTH.at(Math.clamp((treads - below - 0.25) * 2, 0, 1));
                heights[i] = Terrain.MID_HEIGHT + (below + riser) * rise;
            }
        };
    }

    /** An even grade between the heights at two points, and level beyond them. */
    static Shaping slope(Terrain terrain, Point from, Point to) {
        Relief relief = Relief.of(terrain);
        int start = terrain.heights().get(relief.corner(from.x()), relief.corner(from.z()));
        int end = terrain.heights().get(relief.corner(to.x()), relief.corner(to.z()));
        double alongX = to.x() - from.x();
        double alongZ = to.z() - from.z();
        double square = Math.max(alongX * alongX + alongZ * alongZ, 1e-9);
        return (chunkX, chunkZ, heights) -> {
            for (int i = 0; i < heights.length; i++) {
                int x = chunkX * Chunk.SIDE + i % Chunk.SIDE;
                int z = chunkZ * Chunk.SIDE + i / Chunk.SIDE;
                heights[i] = start
                        + (end - start)
                                * Math.clamp(((x - from.x()) * alongX + (z - from.z()) * alongZ) / square, 0, 1);
            }
        };
    }

    /** Cuts gullies about {@code size} metres apart, and lets what is too steep slide down as talus. */
    static Shaping erode(Layer heights, int seed, double size) {
        return new Erosion(heights, seed, size);
    }
}

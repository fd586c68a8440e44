package dev.sandtable.sculpt;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import java.util.Arrays;
import java.util.List;

/**
 * Water dug along a path: a level bed, a shelving shore and a bank. Where the ground falls away, the bank is built up to
 * hold the water in. It keeps to the cliff level on which it starts.
 *
 * @param radius from the path to the waterline, in metres
 * @param depth in metres
 * @param roughness from 0, for a waterline as even as the path, to 1
 */
public record Channel(List<Point> points, double radius, double depth, double roughness) {
    /** The level top of a built-up bank, in metres: wide enough that water cannot slip across a tile's diagonal. */
    private static final double CREST = 2.5;

    /** That of the water which the brush touches where it starts, or else a little below the ground there. */
    public int surface(Terrain terrain) {
        Point start = points.getFirst();
        int ground = Relief.of(terrain).at(start);
        return Lakes.surfaceNear(terrain, start, radius).stream()
                .filter(surface -> Math.abs(surface - ground) < Cliff.RISE
                        || Lakes.surfaceAt(terrain, start).isPresent())
                .findFirst()
                .orElse(ground - Lakes.FREEBOARD);
    }

    public Terrain dig(Terrain terrain) {
        return dig(terrain, surface(terrain));
    }

    /** With its water at a surface, in 1/256 m above y = 0. */
    public Terrain dig(Terrain terrain, int surface) {
        double wobble = roughness * Math.min(radius * 0.4, 12);
        double wavelength = Math.max(4, Math.min(radius * 1.6, 48));
        var swath = new Swath(points, radius + bank() + wobble);

        Relief relief = Relief.of(terrain);
        int shelf = Cliff.heightOfLevel(relief.level(swath.start()));
        Layer oldWater = terrain.layer(LayerKind.WATER);
        Layer.Draft heights = terrain.heights().draft();
        Layer.Draft water = oldWater.draft();
        swath.visit(LayerKind.HEIGHT, terrain.size(), 0, (chunkX, chunkZ, distances) -> {
            boolean nearDrop = dropsNear(relief.cliffs(), chunkX, chunkZ, shelf);
            for (int i = 0; i < Chunk.AREA; i++) {
                int x = chunkX * Chunk.SIDE + i % Chunk.SIDE;
                int z = chunkZ * Chunk.SIDE + i / Chunk.SIDE;
                if (distances[i] >= swath.radius()
                        || Cliff.height(relief.cliffs().get(x, z)) != shelf) {
                    continue;
                }
                double out = distances[i] - radius;
                if (out > -shore() - wobble) {
                    out += wobble * Math.clamp(Noise.fractal(7, x / wavelength, z / wavelength, 2), -1, 1);
                }
                int ground = relief.at(x, z);
                boolean wet = Water.surface(oldWater.get(x, z)) > ground;
                if (nearDrop && !wet && out < 0) {
                    out = Math.max(out, 1.5 - toDrop(relief.cliffs(), x, z, shelf));
                }
                heights.set(x, z, Relief.sample(Terrain.MID_HEIGHT - shelf + profile(out, ground, surface, wet)));
                if (out < 0) {
                    water.set(x, z, wet ? oldWater.get(x, z) : Water.at(surface));
                }
            }
        });
        return Lakes.settle(terrain, terrain.withHeights(heights.finish()).with(LayerKind.WATER, water.finish()));
    }

    /** From the waterline in to the bed, in metres. */
    private double shore() {
        return Math.min(radius * 0.8, Math.max(2, 2 * depth));
    }

    /** From the waterline out to untouched ground, in metres. */
    private double bank() {
        return CREST + 2 + Math.min(radius / 2, 12);
    }

    /** The height at a place {@code out} metres outside the waterline. */
    private double profile(double out, int ground, int surface, boolean wet) {
        if (out < 0) {
            double edge = wet ? ground : surface;
            double bed = surface - depth * Terrain.STEPS_PER_METRE;
            // Only a ford is worth raising the bed for.
            boolean deepEnough = edge < bed && surface - bed >= Water.DEEP;
            return deepEnough ? edge : edge + (bed - edge) * ease(-out / shore());
        }
        if (wet) {
            return ground;
        }
        if (ground < surface) {
            double t = Math.clamp((out - CREST) / (bank() - CREST), 0, 1);
            double crest = surface + Math.min(surface - ground, Lakes.FREEBOARD) * ease(out);
            return crest + (ground - crest) * t * t * (3 - 2 * t);
        }
        // A low bank is short, so that it is as steep as the shore and the waterline is crisp.
        double run = Math.clamp(4.0 * (ground - surface) / Terrain.STEPS_PER_METRE, 1.5, bank());
        return surface + (ground - surface) * ease(out / run);
    }

    private static boolean dropsNear(Layer cliffs, int chunkX, int chunkZ, int shelf) {
        int side = Chunk.SIDE + 6;
        int[] samples = new int[side * side];
        cliffs.read(chunkX * Chunk.SIDE - 3, chunkZ * Chunk.SIDE - 3, side, side, samples);
        return Arrays.stream(samples).anyMatch(sample -> Cliff.height(sample) < shelf);
    }

    /** Metres to the nearest corner below this cliff level; infinite if there is none within three. */
    private static double toDrop(Layer cliffs, int x, int z, int shelf) {
        int least = Integer.MAX_VALUE;
        for (int row = -3; row <= 3; row++) {
            for (int column = -3; column <= 3; column++) {
                if (Cliff.height(cliffs.get(x + column, z + row)) < shelf) {
                    least = Math.min(least, row * row + column * column);
                }
            }
        }
        return least == Integer.MAX_VALUE ? Double.POSITIVE_INFINITY : Math.sqrt(least);
    }

    private static double ease(double share) {
        double t = Math.min(1, share);
        return t * (2 - t);
    }
}

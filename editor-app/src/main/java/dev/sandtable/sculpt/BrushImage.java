package dev.sandtable.sculpt;

import dev.sandtable.core.BadInput;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleToIntFunction;

/** A greyscale picture that a brush stamps: white has the full effect. It fades out towards its inner circle. Immutable. */
public final class BrushImage {
    /** Samples a side. */
    public static final int SIDE = 257;

    /** From one stamp to the next along a stroke, as a share of the radius. */
    private static final double SPACING = 0.5;

    private static final double GOLDEN_DEGREES = 137.508;
    private static final int MOST_STAMPS = 10_000;

    /** The cosine and sine are scaled to turn metres into samples of the picture. */
    private record Stamp(double x, double z, double cos, double sin) {}

    private final float[] samples = new float[SIDE * SIDE];

    /** {@code brightness} takes x and z from -1 to 1. It is scaled so that its brightest has the full effect. */
    BrushImage(DoubleBinaryOperator brightness) {
        float brightest = Float.MIN_NORMAL;
        for (int i = 0; i < samples.length; i++) {
            int row = i / SIDE;
            double x = i % SIDE * 2.0 / (SIDE - 1) - 1;
            double z = row * 2.0 / (SIDE - 1) - 1;
            double rim = Falloff.SMOOTH.at(Math.clamp((1 - Math.sqrt(x * x + z * z)) / 0.25, 0, 1));
            samples[i] = (float) (Math.max(0, brightness.applyAsDouble(x, z)) * rim);
            brightest = Math.max(brightest, samples[i]);
        }
        for (int i = 0; i < samples.length; i++) {
            samples[i] /= brightest;
        }
    }

    /** Of a layer {@link #SIDE} samples a side. */
    public static BrushImage of(Layer picture) {
        return new BrushImage((x, z) ->
                picture.get((int) Math.round((x + 1) * (SIDE - 1) / 2), (int) Math.round((z + 1) * (SIDE - 1) / 2)));
    }

    /** From 0 to 1. */
    public float at(int column, int row) {
        return samples[row * SIDE + column];
    }

    /**
     * Stamps at even distances along a path, wherever its points happen to lie. The strongest stamp counts.
     *
     * @param degrees clockwise from above
     * @param tumble whether each stamp is turned further than the last
     */
    public Imprint along(List<Point> points, double radius, double degrees, boolean tumble) {
        Swath.check(points);
        var stamps = new ArrayList<Stamp>();
        int[] stampsBefore = new int[points.size() + 1];
        double travelled = 0;
        for (int i = 0; i < points.size(); i++) {
            Point start = points.get(Math.max(0, i - 1));
            Point end = points.get(i);
            double length = StrictMath.hypot(end.x() - start.x(), end.z() - start.z());
            if (travelled + length > MOST_STAMPS * SPACING * radius) {
                throw new BadInput(
                        "",
                        "the stroke needs more than " + MOST_STAMPS + " stamps",
                        "Use a larger radius or a shorter path");
            }
            while (stamps.size() * SPACING * radius <= travelled + length + 1e-9) {
                double share = length == 0 ? 0 : (stamps.size() * SPACING * radius - travelled) / length;
                double angle = Math.toRadians(degrees + (tumble ? stamps.size() * GOLDEN_DEGREES : 0));
                double scale = (SIDE - 1) / 2.0 / radius;
                stamps.add(new Stamp(
                        start.x() + (end.x() - start.x()) * share,
                        start.z() + (end.z() - start.z()) * share,
                        StrictMath.cos(angle) * scale,
                        StrictMath.sin(angle) * scale));
            }
            travelled += length;
            stampsBefore[i + 1] = stamps.size();
        }
        return (kind, tiles, from, visitor) -> {
            double[] weights = new double[Chunk.AREA];
            for (ChunkAt chunk : reached(stamps.subList(stampsBefore[from], stamps.size()), radius, kind, tiles)) {
                Arrays.fill(weights, 0);
                stamps.forEach(stamp -> press(stamp, radius, kind, chunk, weights));
                visitor.chunk(chunk.x(), chunk.z(), weights);
            }
        };
    }

    private static Set<ChunkAt> reached(List<Stamp> stamps, double radius, LayerKind kind, int tiles) {
        var chunks = new LinkedHashSet<ChunkAt>();
        DoubleToIntFunction chunkAt =
                metres -> Math.clamp((long) (metres * kind.perTile()), 0, kind.side(tiles) - 1) / Chunk.SIDE;
        for (Stamp stamp : stamps) {
            for (int z = chunkAt.applyAsInt(stamp.z() - radius); z <= chunkAt.applyAsInt(stamp.z() + radius); z++) {
                for (int x = chunkAt.applyAsInt(stamp.x() - radius); x <= chunkAt.applyAsInt(stamp.x() + radius); x++) {
                    chunks.add(new ChunkAt(x, z));
                }
            }
        }
        return chunks;
    }

    private void press(Stamp stamp, double radius, LayerKind kind, ChunkAt chunk, double[] weights) {
        double west = kind.metres(chunk.x() * Chunk.SIDE) - stamp.x();
        double north = kind.metres(chunk.z() * Chunk.SIDE) - stamp.z();
        double spacing = 1.0 / kind.perTile();
        if (Math.max(west, north) > radius || Math.min(west, north) + Chunk.SIDE * spacing < -radius) {
            return;
        }
        for (int row = 0; row < Chunk.SIDE; row++) {
            double z = north + row * spacing;
            for (int column = 0; column < Chunk.SIDE; column++) {
                double x = west + column * spacing;
                if (x * x + z * z < radius * radius) {
                    double weight = between(
                            (SIDE - 1) / 2.0 + x * stamp.cos() + z * stamp.sin(),
                            (SIDE - 1) / 2.0 + z * stamp.cos() - x * stamp.sin());
                    weights[row * Chunk.SIDE + column] = Math.max(weights[row * Chunk.SIDE + column], weight);
                }
            }
        }
    }

    private double between(double u, double v) {
        int column = Math.min((int) u, SIDE - 2);
        int row = Math.min((int) v, SIDE - 2);
        double north = at(column, row) + (at(column + 1, row) - at(column, row)) * (u - column);
        double south = at(column, row + 1) + (at(column + 1, row + 1) - at(column, row + 1)) * (u - column);
        return north + (south - north) * (v - row);
    }
}

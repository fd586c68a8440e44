package dev.sandtable.edit;

import dev.sandtable.core.BadInput;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;

/**
 * A round brush drawn along a path. A sample's weight depends only on its distance from the path, so the result is the
 * same at any frame rate or mouse speed, and has no gaps.
 *
 * @param hardness the share of the radius at full weight
 */
record Stroke(List<Point> points, double radius, double hardness) {
    /** A sample's new value, from the layer as it was before the stroke and a weight above 0 and at most 1. */
    interface Brush {
        int at(int x, int z, double weight);
    }

    private static final int MOST_POINTS = 100_000;

    Stroke {
        if (points.isEmpty() || points.size() > MOST_POINTS) {
            throw new BadInput("", "\"points\" has " + points.size() + " points", "Give from 1 to " + MOST_POINTS);
        }
    }

    /** Brushes each chunk of a layer that the path reaches from its point {@code from} on. */
    Terrain draw(Terrain terrain, LayerKind kind, int from, Brush brush) {
        return terrain.with(kind, draw(terrain.layer(kind), 1.0 / kind.perTile(), kind.metres(0), from, brush));
    }

    private Layer draw(Layer layer, double spacing, double origin, int from, Brush brush) {
        var reaching = new HashMap<ChunkAt, List<Integer>>();
        double chunkMetres = Chunk.SIDE * spacing;
        for (int i = 0; i < points.size(); i++) {
            Point a = points.get(Math.max(0, i - 1));
            Point b = points.get(i);
            int left = (int) Math.max(0, (Math.min(a.x(), b.x()) - radius - origin) / chunkMetres);
            int top = (int) Math.max(0, (Math.min(a.z(), b.z()) - radius - origin) / chunkMetres);
            int right = (int) Math.min(layer.chunks() - 1, (Math.max(a.x(), b.x()) + radius - origin) / chunkMetres);
            int bottom = (int) Math.min(layer.chunks() - 1, (Math.max(a.z(), b.z()) + radius - origin) / chunkMetres);
            for (int z = top; z <= bottom; z++) {
                for (int x = left; x <= right; x++) {
                    double fromMiddle = Math.sqrt(squaredDistance(i, (x + 0.5) * chunkMetres, (z + 0.5) * chunkMetres));
                    if (fromMiddle < radius + chunkMetres) {
                        reaching.computeIfAbsent(new ChunkAt(x, z), _ -> new ArrayList<>())
                                .add(i);
                    }
                }
            }
        }
        Layer.Draft draft = layer.draft();
        reaching.forEach((chunk, segments) -> {
            if (segments.getLast() >= from) {
                drawChunk(draft, chunk, segments, spacing, origin, brush);
            }
        });
        return draft.finish();
    }

    private void drawChunk(
            Layer.Draft draft, ChunkAt chunk, List<Integer> segments, double spacing, double origin, Brush brush) {
        int left = chunk.x() * Chunk.SIDE;
        int top = chunk.z() * Chunk.SIDE;
        double[] nearest = new double[Chunk.SIDE * Chunk.SIDE];
        Arrays.fill(nearest, radius * radius);
        for (int segment : segments) {
            for (int i = 0; i < nearest.length; i++) {
                double x = origin + (left + i % Chunk.SIDE) * spacing;
                double z = origin + (top + (i >> Chunk.SHIFT)) * spacing;
                nearest[i] = Math.min(nearest[i], squaredDistance(segment, x, z));
            }
        }
        for (int i = 0; i < nearest.length; i++) {
            if (nearest[i] < radius * radius) {
                int x = left + i % Chunk.SIDE;
                int z = top + (i >> Chunk.SHIFT);
                double t = Math.min(1, (1 - Math.sqrt(nearest[i]) / radius) / Math.max(1 - hardness, 1e-9));
                draft.set(x, z, brush.at(x, z, t * t * (3 - 2 * t)));
            }
        }
    }

    /** From the segment that ends at point {@code end}. */
    private double squaredDistance(int end, double x, double z) {
        Point a = points.get(Math.max(0, end - 1));
        Point b = points.get(end);
        double alongX = b.x() - a.x();
        double alongZ = b.z() - a.z();
        double length = alongX * alongX + alongZ * alongZ;
        double t = length == 0 ? 0 : Math.max(0, Math.min(1, ((x - a.x()) * alongX + (z - a.z()) * alongZ) / length));
        double offX = x - a.x() - t * alongX;
        double offZ = z - a.z() - t * alongZ;
        return offX * offX + offZ * offZ;
    }
}

package dev.sandtable.edit;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.sculpt.Falloff;
import dev.sandtable.sculpt.Swath;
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

    Stroke {
        Swath.check(points);
    }

    /** Brushes each chunk of a layer that the path reaches from its point {@code from} on. */
    Terrain draw(Terrain terrain, LayerKind kind, int from, Brush brush) {
        Layer layer = terrain.layer(kind);
        Layer.Draft draft = layer.draft();
        Falloff.SMOOTH
                .over(new Swath(points, radius), hardness)
                .visit(kind, terrain.size(), from, (chunkX, chunkZ, weights) -> {
                    int[] samples = layer.chunk(chunkX, chunkZ).samples();
                    for (int i = 0; i < Chunk.AREA; i++) {
                        if (weights[i] > 0) {
                            samples[i] = brush.at(
                                    chunkX * Chunk.SIDE + (i & (Chunk.SIDE - 1)),
                                    chunkZ * Chunk.SIDE + (i >> Chunk.SHIFT),
                                    weights[i]);
                        }
                    }
                    draft.put(chunkX, chunkZ, samples);
                });
        return terrain.with(kind, draft.finish());
    }
}

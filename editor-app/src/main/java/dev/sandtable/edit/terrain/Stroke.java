package dev.sandtable.edit.terrain;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.sculpt.Falloff;
import dev.sandtable.sculpt.Imprint;
import dev.sandtable.sculpt.Swath;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A round brush drawn along a path. A sample's weight depends only on its distance from the path, so the result is the
 * same at any frame rate or mouse speed, and has no gaps.
 *
 * @param hardness the share of the radius at full weight
 */
public record Stroke(List<Point> points, double radius, double hardness) {
    /** A sample's new value, from the layer as it was before the stroke and a weight above 0 and at most 1. */
    public interface Brush {
        int at(int x, int z, double weight);
    }

    /** A paint sample's new value, from its old one and a coverage from 1 to {@link Paint#FULL}. */
    interface Coat {
        int over(int sample, int coverage);
    }

    public Stroke {
        Swath.check(points);
    }

    /** As {@link #draw} on the paint, which has four times the samples, with no look-up for each. */
    Terrain coat(Layer before, Terrain drawn, int from, double strength, Coat coat) {
        Layer.Draft draft = drawn.paint().draft();
        // Neighbours mostly hold the same paint, so the last answer for each coverage is nearly always the next.
        int[] asked = new int[Paint.FULL + 1];
        int[] answers = IntStream.rangeClosed(0, Paint.FULL)
                .map(coverage -> coverage == 0 ? 0 : coat.over(0, coverage))
                .toArray();
        imprint().visit(LayerKind.PAINT, drawn.size(), from, (chunkX, chunkZ, weights) -> {
            int[] samples = before.chunk(chunkX, chunkZ).samples();
            for (int i = 0; i < Chunk.AREA; i++) {
                int coverage = (int) (weights[i] * strength * Paint.FULL + 0.5);
                if (coverage > 0) {
                    if (asked[coverage] != samples[i]) {
                        asked[coverage] = samples[i];
                        answers[coverage] = coat.over(samples[i], coverage);
                    }
                    samples[i] = answers[coverage];
                }
            }
            draft.put(chunkX, chunkZ, samples);
        });
        return drawn.withPaint(draft.finish());
    }

    private Imprint imprint() {
        return Falloff.SMOOTH.over(new Swath(points, radius), hardness);
    }

    /** Brushes each chunk of a layer that the path reaches from its point {@code from} on. */
    public Terrain draw(Terrain terrain, LayerKind kind, int from, Brush brush) {
        Layer layer = terrain.layer(kind);
        Layer.Draft draft = layer.draft();
        imprint().visit(kind, terrain.size(), from, (chunkX, chunkZ, weights) -> {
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

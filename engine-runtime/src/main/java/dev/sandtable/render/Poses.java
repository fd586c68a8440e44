package dev.sandtable.render;

import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Pose;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.TextureDesc;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * A figure's clips, sampled once into a texture, so that a unit costs the CPU one row number however many joints it
 * has. The idle clip comes first.
 */
final class Poses {
    private static final int ROWS_PER_SECOND = 60;
    private static final int MOST_ROWS_A_CLIP = 600;

    /** The rows of one clip, which span it from its start to its end. */
    record Span(int first, int rows, float seconds) {
        /** {@code progress} runs from 0 to 1, and holds beyond. */
        int at(double progress) {
            return first + Math.clamp((long) (progress * rows), 0, rows - 1);
        }

        int looped(double elapsed) {
            double loops = elapsed / seconds;
            return at(loops - Math.floor(loops));
        }
    }

    final Gfx.Texture texture;
    final Span idle;
    private final Map<Figure.Role, Span> spans = new TreeMap<>();

    /** {@code joints} are the matrices of a pose's palette that the texture holds, in order; {@code weights} and {@code turners} follow. */
    Poses(Gfx gfx, Figure figure, List<Integer> joints, List<MorphTable.Weight> weights, Turners turners) {
        int rows = 0;
        for (Figure.Role role : Figure.Role.values()) {
            Clip clip = figure.clips().get(role);
            if (clip != null || role == Figure.Role.IDLE) {
                float seconds = clip == null ? 0 : clip.seconds();
                int count = Math.clamp(Math.round(seconds * ROWS_PER_SECOND) + 1L, 1, MOST_ROWS_A_CLIP);
                spans.put(role, new Span(rows, count, Math.max(seconds, 1e-3f)));
                rows += count;
            }
        }
        idle = Objects.requireNonNull(spans.get(Figure.Role.IDLE));

        int columns = joints.size() * 3 + weights.size() + turners.columns();
        ByteBuffer texels = Bytes.allocate(rows * columns * 4 * Float.BYTES);
        var pose = new Pose(figure.model());
        var matrix = new Matrix4f();
        spans.forEach((role, span) -> {
            Clip clip = figure.clips().get(role);
            for (int row = 0; row < span.rows; row++) {
                float seconds = span.seconds * row / Math.max(span.rows - 1, 1);
                float[] palette = (clip == null ? pose.rest() : pose.sample(clip, seconds)).palette();
                for (int joint : joints) {
                    figure.fit().mulAffine(matrix.set(palette, joint * 16), matrix);
                    for (int cell = 0; cell < 12; cell++) {
                        texels.putFloat(matrix.get(cell % 4, cell / 4));
                    }
                }
                for (MorphTable.Weight weight : weights) {
                    texels.putFloat(pose.morphWeight(weight.node(), weight.target()))
                            .putInt(0)
                            .putLong(0);
                }
                turners.write(texels, palette);
            }
        });
        texture = gfx.create(TextureDesc.of("poses", columns, rows, Format.RGBA32F), List.of(texels.flip()));
    }

    @Nullable
    Span span(Figure.Role role) {
        return spans.get(role);
    }
}

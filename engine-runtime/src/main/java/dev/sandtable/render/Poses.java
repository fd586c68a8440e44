package dev.sandtable.render;

import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Pose;
import dev.sandtable.catalog.Role;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.TextureDesc;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;

/**
 * A figure's clips, sampled once into a texture, so that a unit costs the CPU one row number however many joints it
 * has. The idle clip comes first. A role's variants follow one another, each with as many rows.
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
    /** For each of the figure's reels. */
    final List<Span> spans = new ArrayList<>();

    private final Repertoire repertoire;

    /** {@code joints} are the matrices of a pose's palette that the texture holds, in order; {@code weights} and {@code turners} follow. */
    Poses(Gfx gfx, Figure figure, List<Integer> joints, List<MorphTable.Weight> weights, Turners turners) {
        repertoire = figure.repertoire();
        int most = Math.min(MOST_ROWS_A_CLIP, gfx.device().maxTextureSize() / repertoire.reels.size());
        int rows = 0;
        Map<Span, Repertoire.Reel> sampled = new LinkedHashMap<>();
        for (Role role : Role.values()) {
            List<Repertoire.Reel> variants = repertoire.of(role);
            if (figure.look().clips().named(role).isEmpty() && role != Role.IDLE && !variants.isEmpty()) {
                spans.addAll(List.copyOf(spans(Role.ATTACK)));
                continue;
            }
            double longest = variants.stream()
                    .mapToDouble(Repertoire.Reel::seconds)
                    .max()
                    .orElse(0);
            int count = Math.clamp(Math.round(longest * ROWS_PER_SECOND) + 1L, 1, most);
            for (Repertoire.Reel reel : variants) {
                spans.add(new Span(rows, count, reel.seconds()));
                sampled.put(spans.getLast(), reel);
                rows += count;
            }
        }
        idle = spans.getFirst();

        int columns = joints.size() * 3 + weights.size() + turners.columns();
        ByteBuffer texels = Bytes.allocate(rows * columns * 4 * Float.BYTES);
        var pose = new Pose(figure.model());
        var matrix = new Matrix4f();
        sampled.forEach((span, reel) -> {
            Clip clip = reel.clip();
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

    /** Of a role's variants. */
    List<Span> spans(Role role) {
        int first = (int) repertoire.reels.stream()
                .filter(reel -> reel.role().compareTo(role) < 0)
                .count();
        return spans.subList(first, first + repertoire.of(role).size());
    }
}

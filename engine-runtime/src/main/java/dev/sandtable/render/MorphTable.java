package dev.sandtable.render;

import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Morphs;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.TextureDesc;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers the morph targets that a figure's clips move into the texture that {@code model.vert} reads. */
final class MorphTable {
    private static final int ACROSS = 4096;
    private static final int TEXELS_AN_ENTRY = 3;

    /** One weight of one node. */
    record Weight(int node, int target) {}

    private final Morphs morphs;
    private final boolean[] animated;
    private final Map<Weight, Integer> weights = new LinkedHashMap<>();
    private final IntStream.Builder counts = IntStream.builder();
    private final IntStream.Builder entries = IntStream.builder();
    private final IntStream.Builder columns = IntStream.builder();

    MorphTable(Figure figure) {
        morphs = figure.model().morphs();
        animated = new boolean[figure.model().nodes().size()];
        figure.repertoire().clips().stream()
                .flatMap(clip -> clip.channels().stream())
                .filter(channel -> channel.property() == Clip.Property.WEIGHTS)
                .forEach(channel -> animated[channel.node()] = true);
    }

    /** Takes the rig's vertices in their order. */
    void add(Model.Part part, int vertex) {
        int count = animated[part.shapedBy()] ? morphs.start(vertex + 1) - morphs.start(vertex) : 0;
        counts.add(count);
        for (int i = 0; i < count; i++) {
            int entry = morphs.start(vertex) + i;
            entries.add(entry);
            columns.add(
                    weights.computeIfAbsent(new Weight(part.shapedBy(), morphs.targets()[entry]), _ -> weights.size()));
        }
    }

    /** In the order of their columns in the pose texture. */
    List<Weight> weights() {
        return List.copyOf(weights.keySet());
    }

    /** Once only. Null if nothing morphs, or if it is more than the device can hold. */
    Gfx.@Nullable Texture upload(Gfx gfx, int firstColumn, int columnsAfter) {
        int[] count = counts.build().toArray();
        int[] entry = entries.build().toArray();
        int[] column = columns.build().toArray();
        long rows = Math.ceilDiv(count.length + (long) entry.length * TEXELS_AN_ENTRY, ACROSS);
        // A float counts texels exactly only as far as a square of this side.
        if (entry.length == 0
                || rows > ACROSS
                || firstColumn + weights.size() + columnsAfter > gfx.device().maxTextureSize()) {
            return null;
        }
        ByteBuffer texels = Bytes.allocate((int) rows * ACROSS * 4 * Float.BYTES);
        int next = count.length;
        for (int entriesOfVertex : count) {
            texels.putFloat((float) next).putFloat((float) entriesOfVertex).putLong(0);
            next += entriesOfVertex * TEXELS_AN_ENTRY;
        }
        for (int i = 0; i < entry.length; i++) {
            for (int at = entry[i] * Morphs.WIDTH; at < (entry[i] + 1) * Morphs.WIDTH; at += 3) {
                texels.putFloat(morphs.offsets()[at])
                        .putFloat(morphs.offsets()[at + 1])
                        .putFloat(morphs.offsets()[at + 2])
                        .putFloat((float) (firstColumn + column[i]));
            }
        }
        return gfx.create(TextureDesc.of("morphs", ACROSS, (int) rows, Format.RGBA32F), List.of(texels.clear()));
    }
}

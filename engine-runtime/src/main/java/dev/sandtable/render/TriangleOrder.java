package dev.sandtable.render;

import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The order and winding in which a figure's triangles are drawn. The camera is above, so what blends is drawn from the ground up. */
final class TriangleOrder {
    private final Figure figure;
    private final Model model;
    /** The nodes that some clip mirrors, or takes the mirroring from, and all below them. */
    private final boolean[] flips;

    TriangleOrder(Figure figure) {
        this.figure = figure;
        model = figure.model();
        flips = new boolean[model.nodes().size()];
        figure.repertoire().clips().stream()
                .flatMap(clip -> clip.channels().stream())
                .filter(channel -> channel.property() == Clip.Property.SCALE)
                .forEach(channel -> flips[channel.node()] |= flips(channel));
        for (int i = 0; i < flips.length; i++) {
            int parent = model.nodes().get(i).parent();
            flips[i] |= parent >= 0 && flips[parent];
        }
    }

    private boolean flips(Clip.Channel scales) {
        float rest = volume(model.nodes().get(scales.node()).rest(), Clip.Property.SCALE.offset());
        boolean cubic = scales.interpolation() == Clip.Interpolation.CUBIC;
        return IntStream.range(0, scales.times().length)
                .anyMatch(key -> volume(scales.values(), cubic ? key * 9 + 3 : key * 3) * rest < 0);
    }

    private static float volume(float[] scale, int at) {
        return scale[at] * scale[at + 1] * scale[at + 2];
    }

    private boolean blends(Model.Part part) {
        return model.materials().get(part.material()).alpha() == Material.Alpha.BLEND;
    }

    /** Sorts groups of parts that each have one material. Those that do not blend keep their order. */
    Stream<List<Model.Part>> lowestFirst(Collection<List<Model.Part>> groups) {
        Comparator<Model.Part> height =
                Comparator.comparingDouble(part -> blends(part) ? part.bounds().maxY() : Double.NEGATIVE_INFINITY);
        return groups.stream()
                .map(parts -> parts.stream().sorted(height).toList())
                .sorted(Comparator.comparing(List::getLast, height));
    }

    IntStream indices(Model.Part part, Model.Lod lod) {
        int[] all = model.indices();
        IntStream firsts = IntStream.range(0, lod.indexCount() / 3).map(triangle -> lod.firstIndex() + triangle * 3);
        if (blends(part)) {
            var heights = new float[model.vertexCount()];
            figure.standing(List.of(part), (point, vertex) -> heights[vertex] = point.y);
            firsts = firsts.boxed()
                    .sorted(Comparator.comparingDouble(
                            at -> heights[all[at]] + heights[all[at + 1]] + heights[all[at + 2]]))
                    .mapToInt(at -> at);
        }
        // What a clip turns inside out has both windings, so that one of them always faces outward.
        boolean both = flips[part.node()];
        return firsts.mapMulti((at, out) -> {
            for (int i = 0; i < (both ? 6 : 3); i++) {
                out.accept(all[at + (i < 3 ? i : 5 - i)]);
            }
        });
    }
}

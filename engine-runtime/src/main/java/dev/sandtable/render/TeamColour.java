package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Vertex;
import dev.sandtable.catalog.Look;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Which vertices of one material take the player's colour, and the brightness in each patch that stands for it. */
final class TeamColour {
    private final Figure figure;
    private final Material material;
    private final ByteBuffer vertices;
    private final boolean[] nodes;
    private final List<Look.Swatch> swatches;
    private final float brightest;

    /** {@code parts} all have the same material. */
    TeamColour(Figure figure, List<Model.Part> parts) {
        this.figure = figure;
        material = figure.model().materials().get(parts.getFirst().material());
        vertices = figure.vertices();
        nodes = new boolean[figure.model().nodes().size()];
        boolean whole = !material.name().isEmpty()
                && material.name().equals(figure.look().teamMaterial());
        for (int i = 0; i < nodes.length; i++) {
            Model.Node node = figure.model().nodes().get(i);
            nodes[i] = whole
                    || figure.look().teamNodes().contains(node.name())
                    || (node.parent() >= 0 && nodes[node.parent()]);
        }
        swatches = figure.look().teamSwatches().stream()
                .filter(swatch -> swatch.material().equals(material.name()))
                .toList();
        List<Model.Part> chosen =
                parts.stream().filter(part -> nodes[part.node()]).toList();
        brightest = chosen.isEmpty() ? 1 : brightestOf(chosen);
    }

    private float brightestOf(List<Model.Part> parts) {
        Texels texels = Texels.of(Texels.baseColourKey(material), figure.assets());
        return bright(parts.stream()
                .flatMapToInt(part -> Arrays.stream(figure.verticesOf(part)))
                .mapToDouble(vertex -> {
                    Vector3f colour = Srgb.linear(texels.sample(uv(vertices, vertex, material)));
                    int tint = vertices.getInt(vertex * Vertex.STRIDE + Vertex.COLOUR);
                    colour.mul(tint & 255, tint >> 8 & 255, tint >> 16 & 255);
                    return colour.get(colour.maxComponent()) / 255;
                }));
    }

    /** The brightest but for a few highlights. */
    private static float bright(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 1 : (float) Math.max(sorted[sorted.length * 9 / 10], 0.01);
    }

    /** What makes the brightest of a material's texels under a mask white. */
    static float maskGain(Material material, AssetKey mask, Assets assets) {
        Texels base = Texels.of(Texels.baseColourKey(material), assets);
        Texels cover = Texels.of(Optional.of(mask), assets);
        return 1
                / bright(IntStream.range(0, cover.width() * cover.height())
                        .mapToObj(i -> new Vector2f(i % cover.width(), Math.floorDiv(i, cover.width()))
                                .add(0.5f, 0.5f)
                                .div(cover.width(), cover.height()))
                        .filter(uv -> cover.sample(uv) >> 16 > 127)
                        .mapToDouble(uv -> Texels.brightness(base.sample(uv))));
    }

    /** The coordinates at which a vertex reads its base colour. */
    static Vector2f uv(ByteBuffer vertices, int vertex, Material material) {
        Material.Sampled map = material.textures().get(Material.Slot.BASE_COLOUR);
        int at = vertex * Vertex.STRIDE;
        return map == null || map.uvSet() == 0
                ? new Vector2f(vertices.getFloat(at + Vertex.UV0), vertices.getFloat(at + Vertex.UV0 + 4))
                : new Vector2f(
                        Float.float16ToFloat(vertices.getShort(at + Vertex.UV1)),
                        Float.float16ToFloat(vertices.getShort(at + Vertex.UV1 + 2)));
    }

    /** As {@code model.vert} reads it: the root of the brightness, or 0 for a vertex that keeps its own colour. */
    byte code(Model.Part part, int vertex) {
        if (nodes[part.node()]) {
            return encode(brightest);
        }
        for (Look.Swatch swatch : swatches) {
            Vector2f uv = uv(vertices, vertex, material);
            if (swatch.contains(uv.x, uv.y)) {
                return encode(Texels.brightness(swatch.colour().rgb()));
            }
        }
        return 0;
    }

    private static byte encode(float brightness) {
        return (byte) Math.clamp(Math.round(Math.sqrt(brightness) * 255), 8, 255);
    }
}

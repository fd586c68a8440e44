package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Pose;
import dev.sandtable.asset.Vertex;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.PipelineDesc.Attribute;
import dev.sandtable.gfx.PipelineDesc.Encoding;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.FrustumIntersection;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A figure on the GPU. Its visible parts are merged into one draw for each material; a figure with no clips has its
 * nodes' matrices applied once, here.
 */
final class Rig {
    // The cooked layout, with its joints widened at the end: they now count across all of a model's skins and nodes.
    private static final int STRIDE = Vertex.STRIDE + 8;

    static final PipelineDesc.Stream VERTICES = new PipelineDesc.Stream(
            STRIDE,
            false,
            List.of(
                    new Attribute(0, Encoding.FLOAT3, Vertex.POSITION),
                    new Attribute(1, Encoding.FLOAT2, Vertex.UV0),
                    new Attribute(2, Encoding.SNORM16X4, Vertex.NORMAL),
                    new Attribute(3, Encoding.SNORM8X4, Vertex.TANGENT),
                    new Attribute(4, Encoding.UNORM8X4, Vertex.COLOUR),
                    new Attribute(5, Encoding.UINT16X4, Vertex.STRIDE),
                    new Attribute(6, Encoding.UNORM8X4, Vertex.WEIGHTS),
                    new Attribute(7, Encoding.HALF2, Vertex.UV1)));

    record Range(int firstIndex, int indexCount) {}

    /** {@code ranges} has one for each level of {@link Details}. */
    record Piece(Material material, boolean team, List<Range> ranges) {}

    final Gfx.Buffer vertices;
    final Gfx.Buffer indices;
    final List<Piece> pieces = new ArrayList<>();
    final @Nullable Poses poses;
    /** Laid out by {@link MorphTable}; null where no clip morphs the figure. */
    final Gfx.@Nullable Texture morphs;

    final Details details;
    final Bounds bounds;
    /** No vertex strays farther than this from the origin; a clip is given room to swing and fall. */
    final float reach;
    /** The shaders' JOINTS option: the most that move any one vertex, as 0, 1 or 4. */
    final int jointsPerVertex;

    private final float radius;

    Rig(Gfx gfx, Figure figure) {
        Model model = figure.model();
        ByteBuffer source = figure.vertices();
        boolean animated = !figure.clips().isEmpty()
                && !figure.parts().isEmpty()
                && model.paletteSize() * 3 <= gfx.device().maxTextureSize();
        float[] rest = new Pose(model).palette();
        bounds = figure.bounds();
        details = new Details(figure.fit(), rest, Vector3f.length(bounds.width(), bounds.height(), bounds.depth()));
        var table = new MorphTable(figure);
        Map<Integer, Integer> joints = new LinkedHashMap<>();
        var merged = new Bytes();
        var triangles = new Bytes();
        var renumbered = new int[model.vertexCount()];
        Map<Integer, List<Model.Part>> byMaterial = figure.parts().stream()
                .collect(Collectors.groupingBy(Model.Part::material, TreeMap::new, Collectors.toList()));
        byMaterial.forEach((index, parts) -> {
            List<List<int[]>> levels = Stream.<List<int[]>>generate(ArrayList::new)
                    .limit(Details.LEVELS)
                    .toList();
            for (Model.Part part : parts) {
                for (int vertex : figure.verticesOf(part)) {
                    renumbered[vertex] = merged.size() / STRIDE;
                    ByteBuffer out = merged.room(STRIDE);
                    int at = out.position();
                    out.put(model.vertices(), vertex * Vertex.STRIDE, Vertex.STRIDE)
                            .putLong(0);
                    if (animated) {
                        renumberJoints(out, at, part, joints);
                        table.add(part, vertex);
                    } else {
                        Matrix4f matrix = Vertex.matrix(source, vertex, rest, part.palette(), new Matrix4f());
                        transform(out, at, figure.fit().mulAffine(matrix, matrix));
                    }
                }
                Map<Model.Lod, int[]> made = new HashMap<>();
                for (int level = 0; level < Details.LEVELS; level++) {
                    levels.get(level)
                            .add(made.computeIfAbsent(
                                    details.lod(part, level),
                                    lod -> Arrays.stream(
                                                    model.indices(),
                                                    lod.firstIndex(),
                                                    lod.firstIndex() + lod.indexCount())
                                            .map(vertex -> renumbered[vertex])
                                            .toArray()));
                }
            }
            Material material = model.materials().get(index);
            boolean team = !material.name().isEmpty() && material.name().equals(figure.teamMaterial());
            pieces.add(new Piece(material, team, write(levels, triangles)));
        });
        vertices = merged.upload(gfx, "model vertices", Lifetime.PROCESS);
        indices = triangles.upload(gfx, "model indices", Lifetime.PROCESS);
        morphs = table.upload(gfx, joints.size() * 3);
        List<MorphTable.Weight> weights = morphs == null ? List.of() : table.weights();
        poses = animated ? new Poses(gfx, figure, List.copyOf(joints.keySet()), weights) : null;
        reach = Figure.reach(bounds) * (animated ? 1.6f : 1);
        radius = animated
                ? reach
                : Figure.reach(
                        new Bounds(bounds.minX(), 0, bounds.minZ(), bounds.maxX(), bounds.height() / 2, bounds.maxZ()));
        boolean blends = IntStream.range(0, model.vertexCount())
                .anyMatch(vertex -> source.get(vertex * Vertex.STRIDE + Vertex.WEIGHTS) != (byte) 255);
        jointsPerVertex = animated ? blends ? 4 : 1 : 0;
    }

    /** Each level holds the indices of each part. One with the very same arrays as the last shares its range. */
    private static List<Range> write(List<List<int[]>> levels, Bytes out) {
        Map<List<int[]>, Range> written = new HashMap<>();
        List<Range> ranges = new ArrayList<>();
        for (List<int[]> level : levels) {
            ranges.add(written.computeIfAbsent(level, parts -> {
                int first = out.size() / Integer.BYTES;
                parts.forEach(part -> out.room(part.length * Integer.BYTES).put(Bytes.of(part)));
                return new Range(first, out.size() / Integer.BYTES - first);
            }));
        }
        return ranges;
    }

    /** Whether an instance, however it is turned, may reach into a frustum. */
    boolean touches(FrustumIntersection frustum, float x, float y, float z, float scale) {
        return frustum.testSphere(x, y + (bounds.minY() + bounds.maxY()) / 2 * scale, z, radius * scale);
    }

    private static void renumberJoints(ByteBuffer out, int at, Model.Part part, Map<Integer, Integer> joints) {
        for (int i = 0; i < 4; i++) {
            if (out.get(at + Vertex.WEIGHTS + i) != 0) {
                int joint = part.palette() + (out.get(at + Vertex.JOINTS + i) & 255);
                joints.putIfAbsent(joint, joints.size());
                out.putShort(
                        at + Vertex.STRIDE + 2 * i,
                        joints.getOrDefault(joint, 0).shortValue());
            }
        }
    }

    private static void transform(ByteBuffer out, int at, Matrix4f matrix) {
        var position = new Vector3f();
        var normal = new Vector3f();
        var tangent = new Vector3f();
        for (int i = 0; i < 3; i++) {
            position.setComponent(i, out.getFloat(at + Vertex.POSITION + 4 * i));
            normal.setComponent(i, out.getShort(at + Vertex.NORMAL + 2 * i));
            tangent.setComponent(i, out.get(at + Vertex.TANGENT + i));
        }
        position.mulPosition(matrix);
        normal.mul(matrix.normal(new Matrix3f())).normalize(Short.MAX_VALUE);
        tangent.mulDirection(matrix).normalize(Byte.MAX_VALUE);
        for (int i = 0; i < 3; i++) {
            out.putFloat(at + Vertex.POSITION + 4 * i, position.get(i));
            out.putShort(at + Vertex.NORMAL + 2 * i, (short) Math.round(normal.get(i)));
            out.put(at + Vertex.TANGENT + i, (byte) Math.round(tangent.get(i)));
        }
    }

    Stream<AssetKey> textureKeys() {
        return pieces.stream().flatMap(piece -> piece.material.textureKeys().stream());
    }

    void free(Gfx gfx) {
        gfx.destroy(vertices);
        gfx.destroy(indices);
        if (poses != null) {
            gfx.destroy(poses.texture);
        }
        if (morphs != null) {
            gfx.destroy(morphs);
        }
    }
}

package dev.sandtable.importer.model;

import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Morphs;
import dev.sandtable.asset.Pose;
import dev.sandtable.asset.Vertex;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Gathers the scene's meshes into one vertex buffer and one index buffer. Parts of equal geometry share a range. */
final class Parts {
    private record Stored(Geometry geometry, List<Model.Lod> lods) {}

    final List<Model.Part> cooked = new ArrayList<>();

    private final GltfFile file;
    private final Hierarchy hierarchy;
    private final Materials materials;
    private final float[] restPalette;
    private final Map<Object, Primitive> primitives = new HashMap<>();
    private final Map<List<Object>, Stored> stored = new HashMap<>();
    private final ByteArrayOutputStream vertices = new ByteArrayOutputStream();
    private final IntStream.Builder indices = IntStream.builder();
    private final List<Geometry> meshes = new ArrayList<>();
    private int indexCount;
    private int morphEntries;
    private long placedCorners;

    Parts(GltfFile file, Hierarchy hierarchy, Materials materials) {
        this.file = file;
        this.hierarchy = hierarchy;
        this.materials = materials;
        var skeleton = new Model(
                new byte[0],
                new int[0],
                hierarchy.nodes,
                List.of(),
                List.of(),
                hierarchy.skins,
                List.of(),
                0,
                Morphs.NONE);
        restPalette = new Pose(skeleton).palette();
        for (Hierarchy.Placed placed : hierarchy.placed) {
            Json mesh = placed.json().get("mesh").in(file.get("meshes"));
            for (Json primitive : mesh.get("primitives").items()) {
                if (primitive(primitive).triangles() > 0) {
                    add(placed, primitive);
                }
            }
        }
    }

    byte[] vertices() {
        return vertices.toByteArray();
    }

    Morphs morphs() {
        return MorphTargets.join(meshes);
    }

    /** Once only. */
    int[] indices() {
        return indices.build().toArray();
    }

    /** Of every mesh in the file, placed or not. */
    int sourceTriangles() {
        long sum = file.get("meshes").items().stream()
                .flatMap(mesh -> mesh.get("primitives").items().stream())
                .mapToLong(primitive -> primitive(primitive).triangles())
                .sum();
        return Math.clamp(sum, 0, Integer.MAX_VALUE);
    }

    private Primitive primitive(Json json) {
        List<Object> shape = List.of(
                json.get("attributes").content(),
                json.get("indices").content(),
                json.get("mode").content(),
                json.get("targets").content(),
                json.extension(DracoPrimitive.EXTENSION).content());
        return primitives.computeIfAbsent(shape, _ -> new Primitive(file, json));
    }

    private void add(Hierarchy.Placed placed, Json json) {
        Json skin = placed.json().get("skin");
        boolean skinned =
                skin.present() && json.get("attributes").get("JOINTS_0").present();
        int skinIndex = skinned ? skin.index(file.get("skins")) : -1;
        int palette = skinned ? hierarchy.bindings.get(skinIndex).palette() : placed.node();
        int[] jointOf = skinned ? hierarchy.bindings.get(skinIndex).jointOf() : null;
        boolean mirrored = new Matrix4f().set(restPalette, palette * 16).determinant3x3() < 0;
        float[] morphs = hierarchy.nodes.get(placed.shapedBy()).weights();
        int material = materials.of(json);
        Materials.Mapping mapping = materials.mappings.get(material);
        Primitive primitive = primitive(json);
        // The renderer copies a mesh for each place that it has.
        placedCorners += 3L * primitive.triangles();
        Geometry.checkSize(file.path, 0, placedCorners);
        Stored entry = stored.computeIfAbsent(
                List.of(primitive, mapping, FloatBuffer.wrap(morphs), skinIndex, mirrored),
                _ -> store(
                        primitive.build(mapping, morphs, jointOf, mirrored, MorphTargets.MAX_ENTRIES - morphEntries)));
        Bounds bounds = bounds(placed.json(), entry.geometry, palette);
        cooked.add(new Model.Part(placed.node(), material, palette, placed.shapedBy(), entry.lods, bounds));
    }

    private Stored store(Geometry geometry) {
        int firstVertex = vertices.size() / Vertex.STRIDE;
        Geometry.checkSize(file.path, (long) firstVertex + geometry.vertexCount(), 0);
        vertices.writeBytes(geometry.vertices());
        meshes.add(geometry);
        morphEntries += geometry.morphs().targets().length;
        var lods = new ArrayList<Model.Lod>();
        for (Lods.Level level : Lods.of(geometry)) {
            lods.add(new Model.Lod(indexCount, level.indices().length, level.error()));
            indexCount += level.indices().length;
            Arrays.stream(level.indices()).forEach(index -> indices.add(firstVertex + index));
        }
        return new Stored(geometry, lods);
    }

    private Bounds bounds(Json node, Geometry geometry, int palette) {
        ByteBuffer data = ByteBuffer.wrap(geometry.vertices()).order(ByteOrder.LITTLE_ENDIAN);
        var low = new Vector3f(Float.POSITIVE_INFINITY);
        var high = new Vector3f(Float.NEGATIVE_INFINITY);
        var matrix = new Matrix4f();
        var point = new Vector3f();
        for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
            Vertex.position(data, vertex, point).mulPosition(Vertex.matrix(data, vertex, restPalette, palette, matrix));
            if (!point.isFinite()) {
                throw node.invalid("moves its mesh out of all range");
            }
            low.min(point);
            high.max(point);
        }
        return new Bounds(low.x, low.y, low.z, high.x, high.y, high.z);
    }
}

package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Pose;
import dev.sandtable.asset.Usage;
import dev.sandtable.asset.Vertex;
import dev.sandtable.catalog.Look;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.PipelineDesc.Attribute;
import dev.sandtable.gfx.PipelineDesc.Encoding;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    // Their old place holds what model.vert calls its roles.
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
                    new Attribute(7, Encoding.HALF2, Vertex.UV1),
                    new Attribute(15, Encoding.UNORM8X4, Vertex.JOINTS)));

    record Range(int firstIndex, int indexCount) {}

    /** {@code number} is its place in {@link #drawn}, and {@code ranges} has one for each level of {@link Details}. */
    record Piece(
            int number,
            Material material,
            List<Range> ranges,
            @Nullable Mask mask,
            @Nullable CustomShader shader) {}

    /** Where a piece takes the player's colour. {@code gain} makes its brightest texel there white. */
    record Mask(AssetKey key, float gain) {}

    final Gfx.Buffer vertices;
    final Gfx.Buffer indices;
    final List<Piece> pieces = new ArrayList<>();
    /** Those that do not blend, and those that do. */
    final List<Piece> solid = new ArrayList<>();

    final List<Piece> blended = new ArrayList<>();
    /** The same surface for passes that draw only depth, with all that is plainly solid in one piece. */
    final List<Piece> casters = new ArrayList<>();
    /** The pieces, and then any caster that is not among them. */
    final List<Piece> drawn = new ArrayList<>();

    final @Nullable Poses poses;
    /** Laid out by {@link MorphTable}; null where no clip morphs the figure. */
    final Gfx.@Nullable Texture morphs;

    final Details details;
    final Bounds bounds;
    /** No vertex strays farther than this from the origin; a clip is given room to swing and fall. */
    final float reach;
    /** The shaders' JOINTS option: the most that move any one vertex, as 0, 1 or 4. */
    final int jointsPerVertex;

    /** The shaders' EXTRAS option. */
    final int extras;

    /** The shaders' PLAIN option. */
    final boolean plain;

    final List<AssetKey> textureKeys;
    final Repertoire repertoire;
    /** See {@link Stride#ofEach}. */
    final float[] strides;
    /** See {@link Figure#muzzle}. */
    final @Nullable Vector3f muzzle;
    /** This and the next two are as in {@code material.glsl}. */
    final float tone;

    final float sway;
    final float rise;

    Rig(Gfx gfx, Figure figure) {
        Model model = figure.model();
        ByteBuffer source = figure.vertices();
        var turners = new Turners(figure);
        boolean animated = (!figure.repertoire().clips().isEmpty() || turners.columns() > 0)
                && !figure.parts().isEmpty()
                && model.paletteSize() * 3 + turners.columns() <= gfx.device().maxTextureSize();
        float[] rest = new Pose(model).palette();
        bounds = figure.bounds();
        boolean heap = figure.improvises(Look.Stage.RUBBLE);
        details = new Details(figure.fit(), rest, Vector3f.length(bounds.width(), bounds.height(), bounds.depth()));
        var table = new MorphTable(figure);
        Map<Integer, Integer> joints = new LinkedHashMap<>();
        var merged = new Bytes();
        var triangles = new Bytes();
        var renumbered = new int[model.vertexCount()];
        Map<Integer, List<Model.Part>> byMaterial = figure.parts().stream()
                .collect(Collectors.groupingBy(Model.Part::material, TreeMap::new, Collectors.toList()));
        var order = new TriangleOrder(figure);
        Map<Piece, List<List<int[]>>> solids = new LinkedHashMap<>();
        order.lowestFirst(byMaterial.values()).forEach(parts -> {
            Material material = model.materials().get(parts.getFirst().material());
            var team = new TeamColour(figure, parts);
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
                    out.putInt(at + Vertex.JOINTS, team.code(part, vertex) & 255);
                    if (animated) {
                        int heaviest = renumberJoints(source, vertex, out, at, part, joints);
                        turners.mark(out, at + Vertex.JOINTS + 1, heaviest);
                        table.add(part, vertex);
                    } else {
                        Matrix4f matrix = Vertex.matrix(source, vertex, rest, part.palette(), new Matrix4f());
                        transform(out, at, figure.fit().mulAffine(matrix, matrix));
                        if (heap) {
                            collapse(out, at + Vertex.POSITION, bounds);
                        }
                    }
                }
                Map<Model.Lod, int[]> made = new HashMap<>();
                for (int level = 0; level < Details.LEVELS; level++) {
                    levels.get(level)
                            .add(made.computeIfAbsent(
                                    details.lod(part, level),
                                    lod -> order.indices(part, lod)
                                            .map(vertex -> renumbered[vertex])
                                            .toArray()));
                }
            }
            Mask mask = Figure.key(figure.look().teamMask(), Usage.MASK)
                    .filter(_ -> masks(figure, material))
                    .map(key -> new Mask(key, TeamColour.maskGain(material, key, figure.assets())))
                    .orElse(null);
            var piece = new Piece(
                    pieces.size(),
                    material,
                    write(levels, triangles),
                    mask,
                    CustomShader.of(gfx, figure, material).orElse(null));
            pieces.add(piece);
            (material.alpha() == Material.Alpha.BLEND ? blended : solid).add(piece);
            if (material.alpha() == Material.Alpha.OPAQUE && !material.doubleSided() && piece.shader == null) {
                solids.put(piece, levels);
            }
        });
        morphs = table.upload(gfx, joints.size() * 3, turners.columns());
        drawn.addAll(pieces);
        casters.addAll(pieces);
        if (morphs == null && !solids.isEmpty()) {
            Material any = solids.keySet().iterator().next().material;
            drawn.add(new Piece(pieces.size(), any, write(welded(solids.values(), merged), triangles), null, null));
            casters.removeAll(solids.keySet());
            casters.addFirst(drawn.getLast());
        }
        vertices = merged.upload(gfx, "model vertices", Lifetime.PROCESS);
        indices = triangles.upload(gfx, "model indices", Lifetime.PROCESS);
        List<MorphTable.Weight> weights = morphs == null ? List.of() : table.weights();
        poses = animated ? new Poses(gfx, figure, List.copyOf(joints.keySet()), weights, turners) : null;
        reach = Figure.reach(bounds) * (animated ? 1.6f : 1);
        boolean blends = IntStream.range(0, model.vertexCount())
                .anyMatch(vertex -> source.get(vertex * Vertex.STRIDE + Vertex.WEIGHTS) != (byte) 255);
        jointsPerVertex = animated ? blends ? 4 : 1 : 0;
        extras = (morphs == null ? 0 : 1) | (animated && turners.columns() > 0 ? 2 : 0);
        plain = IntStream.range(0, model.vertexCount())
                        .allMatch(vertex -> source.getInt(vertex * Vertex.STRIDE + Vertex.COLOUR) == -1)
                && pieces.stream()
                        .flatMap(piece -> piece.material.textures().values().stream())
                        .allMatch(map -> map.uvSet() == 0);
        textureKeys = textureKeys(pieces);
        Look look = figure.look();
        repertoire = figure.repertoire();
        strides = Stride.ofEach(figure, bounds.height());
        muzzle = figure.muzzle().orElse(null);
        tone = heap ? 0.3f : figure.improvises(Look.Stage.DAMAGED) ? 0.5f : 1;
        // At a strength of 1 the top moves by a twenty-fifth of the height.
        sway = figure.stage() == Look.Stage.RUBBLE ? 0 : (float) look.wind() * 0.04f / Math.max(bounds.maxY(), 0.1f);
        rise = look.variant(figure.stage()).model().isBlank() ? bounds.maxY() * 0.92f : 0;
    }

    /** A mask is laid out like the first texture of the model, and says nothing of the others. */
    private static boolean masks(Figure figure, Material material) {
        return Texels.baseColourKey(material)
                .equals(figure.model().materials().stream()
                        .flatMap(each -> Texels.baseColourKey(each).stream())
                        .findFirst());
    }

    /** Moves a point to its place in an uneven heap. Points that coincide stay together, so no seam opens. */
    private static void collapse(ByteBuffer out, int at, Bounds box) {
        float x = out.getFloat(at);
        float y = out.getFloat(at + 4);
        float z = out.getFloat(at + 8);
        float size = Math.min(box.height(), Math.max(box.width(), box.depth()));
        float up = y / box.height();
        double first = StrictMath.sin((11 * x + 5 * y + 3 * z) / size);
        double second = StrictMath.sin((4 * x - 7 * y + 13 * z) / size);
        out.putFloat(at, (float) (x + 0.09 * size * up * second))
                .putFloat(at + 4, (float)
                        (size * Math.signum(up) * Math.sqrt(Math.abs(up)) * (0.17 + 0.06 * first + 0.05 * second)))
                .putFloat(at + 8, (float) (z + 0.09 * size * up * first));
    }

    /**
     * The levels of several pieces as those of one, in which vertices that differ only in their shading are the same vertex.
     * Faceted art then has about a fifth as many to transform.
     */
    private static List<List<int[]>> welded(Collection<List<List<int[]>>> pieces, Bytes vertices) {
        record Spot(float x, float y, float z, long joints, int weights, short turners) {}
        ByteBuffer all = vertices.room(0);
        Map<Spot, Integer> firsts = new HashMap<>();
        var first = new int[vertices.size() / STRIDE];
        for (int vertex = 0; vertex < first.length; vertex++) {
            int at = vertex * STRIDE;
            var spot = new Spot(
                    all.getFloat(at + Vertex.POSITION),
                    all.getFloat(at + Vertex.POSITION + 4),
                    all.getFloat(at + Vertex.POSITION + 8),
                    all.getLong(at + Vertex.STRIDE),
                    all.getInt(at + Vertex.WEIGHTS),
                    all.getShort(at + Vertex.JOINTS + 1));
            first[vertex] = Objects.requireNonNullElse(firsts.putIfAbsent(spot, vertex), vertex);
        }
        var made = new IdentityHashMap<int[], int[]>();
        return IntStream.range(0, Details.LEVELS)
                .mapToObj(level -> pieces.stream()
                        .flatMap(levels -> levels.get(level).stream())
                        .map(part -> made.computeIfAbsent(
                                part,
                                _ -> Arrays.stream(part)
                                        .map(vertex -> first[vertex])
                                        .toArray()))
                        .toList())
                .toList();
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

    /** Returns the matrix of the palette that moves the vertex most. */
    private static int renumberJoints(
            ByteBuffer source, int vertex, ByteBuffer out, int at, Model.Part part, Map<Integer, Integer> joints) {
        int heaviest = part.palette();
        int most = 0;
        for (int i = 0; i < 4; i++) {
            int weight = out.get(at + Vertex.WEIGHTS + i) & 255;
            if (weight != 0) {
                int joint = part.palette() + (source.get(vertex * Vertex.STRIDE + Vertex.JOINTS + i) & 255);
                joints.putIfAbsent(joint, joints.size());
                out.putShort(
                        at + Vertex.STRIDE + 2 * i,
                        joints.getOrDefault(joint, 0).shortValue());
                heaviest = weight > most ? joint : heaviest;
                most = Math.max(most, weight);
            }
        }
        return heaviest;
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

    private static List<AssetKey> textureKeys(List<Piece> pieces) {
        return pieces.stream()
                .flatMap(piece -> Stream.of(
                                piece.material.textureKeys().stream(),
                                Optional.ofNullable(piece.mask).stream().map(Mask::key),
                                Optional.ofNullable(piece.shader).stream().flatMap(CustomShader::textureKeys))
                        .flatMap(keys -> keys))
                .distinct()
                .toList();
    }

    void free(Gfx gfx) {
        gfx.destroy(vertices);
        gfx.destroy(indices);
        pieces.stream().flatMap(piece -> Stream.ofNullable(piece.shader)).forEach(shader -> shader.free(gfx));
        if (poses != null) {
            gfx.destroy(poses.texture);
        }
        if (morphs != null) {
            gfx.destroy(morphs);
        }
    }
}

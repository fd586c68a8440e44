package dev.sandtable.importer.model;

import dev.sandtable.asset.Vertex;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Turns one glTF primitive into triangles in the engine's vertex layout. */
final class Primitive {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;
    /** Any farther, and the areas that meshoptimizer works out overflow. */
    private static final float FARTHEST = 1e18f;

    private final GltfFile file;
    private final Json json;
    private final Json attributes;
    private final @Nullable DracoPrimitive draco;
    private final int vertices;
    /** Three source vertices for each triangle. */
    private final int[] corners;

    Primitive(GltfFile file, Json json) {
        this.file = file;
        this.json = json;
        attributes = json.get("attributes");
        Json compressed = json.extension(DracoPrimitive.EXTENSION);
        boolean placed = attributes.get("POSITION").present();
        draco = placed && compressed.present() ? new DracoPrimitive(file, compressed) : null;
        vertices =
                draco != null ? draco.vertices() : placed ? accessor("POSITION").count() : 0;
        Geometry.checkSize(file.path, vertices, 0);
        corners = readCorners();
        file.expanding(json, (long) corners.length * Integer.BYTES);
    }

    int triangles() {
        return corners.length / 3;
    }

    private int[] readCorners() {
        int mode = json.get("mode").count(TRIANGLES);
        if (mode > FAN) {
            throw json.get("mode").invalid("is not a primitive mode of glTF 2.0");
        }
        if (vertices == 0) {
            file.warn("a primitive with no positions is skipped");
            return new int[0];
        }
        if (draco != null && mode >= TRIANGLES) {
            return draco.corners();
        }
        int[] order = json.get("indices").present()
                ? new Accessor(file, json.get("indices")).indices(vertices)
                : IntStream.range(0, vertices).toArray();
        if (mode < TRIANGLES) {
            file.warn("points and lines are not drawn");
            return new int[0];
        }
        if (mode == TRIANGLES) {
            return Arrays.copyOf(order, order.length / 3 * 3);
        }
        Geometry.checkSize(file.path, vertices, (order.length - 2L) * 3);
        var list = new int[Math.max(0, order.length - 2) * 3];
        for (int i = 0; i < order.length - 2; i++) {
            int swap = mode == STRIP ? i % 2 : 0;
            list[i * 3] = order[mode == STRIP ? i : 0];
            list[i * 3 + 1] = order[i + 1 + swap];
            list[i * 3 + 2] = order[i + 2 - swap];
        }
        return list;
    }

    /**
     * The vertices hold each morph target at its weight in {@code morphs}.
     *
     * @param jointOf null if it is rigid
     * @param room how many more morph entries the model may have
     */
    Geometry build(Materials.Mapping mapping, float[] morphs, int @Nullable [] jointOf, boolean mirrored, int room) {
        boolean flat = !attributes.get("NORMAL").present();
        boolean givenTangents = !flat && attributes.get("TANGENT").present();
        boolean makeTangents = !givenTangents && mapping.normalSet() >= 0;
        // Flat normals and made tangents belong to corners, so vertices are split here and welded again afterwards.
        boolean split = flat || makeTangents;
        int[] sources = split ? corners : IntStream.range(0, vertices).toArray();
        Geometry.checkSize(file.path, sources.length, corners.length);
        int[] indices = split ? IntStream.range(0, corners.length).toArray() : corners.clone();

        float[] positions = gather(morphed("POSITION", morphs), 3, sources);
        for (float coordinate : positions) {
            if (!(Math.abs(coordinate) < FARTHEST)) {
                throw attributes.get("POSITION").invalid("holds a position that is out of all range");
            }
        }
        float[] normals = flat ? faceNormals(positions) : gather(morphed("NORMAL", morphs), 3, sources);
        normalise(normals);
        float[][] uvs = {gather(uv(0, mapping), 2, sources), gather(uv(1, mapping), 2, sources)};
        float[] tangents = givenTangents
                ? gather(morphedTangents(morphs), 4, sources)
                : makeTangents
                        ? MeshOptimiser.tangents(positions, normals, uvs[mapping.normalSet()])
                        : new float[sources.length * 4];
        int[] colours = colours();
        Influences influences = jointOf == null
                ? Influences.rigid(vertices)
                : Influences.read(file, attributes, this::accessor, vertices, jointOf);

        ByteBuffer out = ByteBuffer.allocate(sources.length * Vertex.STRIDE).order(ByteOrder.LITTLE_ENDIAN);
        var tangent = new Vector3f();
        for (int i = 0; i < sources.length; i++) {
            int at = i * Vertex.STRIDE;
            tangent(tangents, normals, i, tangent);
            for (int c = 0; c < 3; c++) {
                out.putFloat(at + Vertex.POSITION + c * 4, positions[i * 3 + c]);
                out.putShort(at + Vertex.NORMAL + c * 2, (short) Math.round(normals[i * 3 + c] * Short.MAX_VALUE));
                out.put(at + Vertex.TANGENT + c, (byte) Math.round(tangent.get(c) * 127));
            }
            out.put(at + Vertex.TANGENT + 3, (byte) ((tangents[i * 4 + 3] < 0) != mirrored ? -127 : 127));
            for (int c = 0; c < 2; c++) {
                out.putFloat(at + Vertex.UV0 + c * 4, uvs[0][i * 2 + c]);
                out.putShort(at + Vertex.UV1 + c * 2, Float.floatToFloat16(uvs[1][i * 2 + c]));
            }
            out.putInt(at + Vertex.COLOUR, colours[sources[i]]);
            out.putInt(at + Vertex.JOINTS, influences.joints()[sources[i]]);
            out.putInt(at + Vertex.WEIGHTS, influences.weights()[sources[i]]);
        }
        for (int i = 0; mirrored && i < indices.length; i += 3) {
            int second = indices[i + 1];
            indices[i + 1] = indices[i + 2];
            indices[i + 2] = second;
        }
        return MeshOptimiser.optimise(
                out.array(), indices, targets(sources, flat ? positions : null, normals, givenTangents, room));
    }

    /** {@code flatPositions} is null unless the normals are those of the faces, which then turn with each target. */
    private MorphTargets targets(
            int[] sources, float @Nullable [] flatPositions, float[] normals, boolean givenTangents, int room) {
        var targets = new MorphTargets(sources.length);
        for (int target = 0; target < json.get("targets").size(); target++) {
            Json given = json.get("targets").at(target);
            if (given.get("TEXCOORD_0").present() || given.get("COLOR_0").present()) {
                file.warn("morph targets do not change UVs or colours");
            }
            float[] moves = gather(offsets(target, "POSITION"), 3, sources);
            float[] turns = flatPositions == null
                    ? gather(offsets(target, "NORMAL"), 3, sources)
                    : faceTurns(flatPositions, normals, moves);
            float[] twists = givenTangents ? gather(offsets(target, "TANGENT"), 3, sources) : new float[moves.length];
            targets.add(target, moves, turns, twists);
            if (targets.entries() > room) {
                file.warn("morph targets past the limit of " + MorphTargets.MAX_ENTRIES
                        + " moved vertices stay at their default weights");
                return new MorphTargets(sources.length);
            }
        }
        return targets;
    }

    private static float[] faceTurns(float[] positions, float[] normals, float[] moves) {
        float[] moved = positions.clone();
        addTo(moved, moves, 1);
        float[] turns = faceNormals(moved);
        normalise(turns);
        addTo(turns, normals, -1);
        return turns;
    }

    private static void addTo(float[] values, float[] offsets, float weight) {
        for (int i = 0; i < values.length; i++) {
            values[i] += offsets[i] * weight;
        }
    }

    private float[] offsets(int target, String name) {
        Json reference = json.get("targets").at(target).get(name);
        return reference.present()
                ? new Accessor(file, reference).expect(vertices, 3).reals()
                : new float[vertices * 3];
    }

    private Accessor accessor(String name) {
        return draco == null ? new Accessor(file, attributes.get(name)) : draco.attribute(name, attributes.get(name));
    }

    private Accessor attribute(String name, int width) {
        return accessor(name).expect(vertices, width);
    }

    private float[] morphed(String name, float[] morphs) {
        float[] values = name.equals("POSITION")
                ? attribute(name, 3).finiteReals()
                : attribute(name, 3).reals();
        for (int target = 0; target < morphs.length; target++) {
            if (morphs[target] != 0) {
                addTo(values, offsets(target, name), morphs[target]);
            }
        }
        return values;
    }

    /** A target moves a tangent's direction, and leaves its handedness. */
    private float[] morphedTangents(float[] morphs) {
        float[] tangents = attribute("TANGENT", 4).reals();
        for (int target = 0; target < morphs.length; target++) {
            float[] offsets = morphs[target] == 0 ? new float[0] : offsets(target, "TANGENT");
            for (int i = 0; i < offsets.length; i++) {
                tangents[i / 3 * 4 + i % 3] += offsets[i] * morphs[target];
            }
        }
        return tangents;
    }

    private float[] uv(int set, Materials.Mapping mapping) {
        Materials.Uvs source = mapping.uvs().get(set);
        String name = "TEXCOORD_" + (source == null ? set : source.set());
        if (source != null && !attributes.get(name).present()) {
            file.warn("a mesh with a texture has no UV map for it, so the texture shows as one flat colour");
        }
        float[] uv = attributes.get(name).present() ? attribute(name, 2).reals() : new float[vertices * 2];
        Matrix3x2f m = source == null ? null : source.transform();
        for (int i = 0; m != null && i < uv.length; i += 2) {
            float u = uv[i];
            uv[i] = m.m00 * u + m.m10 * uv[i + 1] + m.m20;
            uv[i + 1] = m.m01 * u + m.m11 * uv[i + 1] + m.m21;
        }
        return uv;
    }

    private int[] colours() {
        var colours = new int[vertices];
        Arrays.fill(colours, -1);
        if (attributes.get("COLOR_0").present()) {
            int width = accessor("COLOR_0").width == 3 ? 3 : 4;
            float[] values = attribute("COLOR_0", width).reals();
            for (int i = 0; i < values.length; i++) {
                colours[i / width] ^= (255 - Math.round(Math.clamp(values[i], 0f, 1f) * 255)) << (8 * (i % width));
            }
        }
        return colours;
    }

    private static float[] gather(float[] values, int width, int[] sources) {
        var gathered = new float[sources.length * width];
        for (int i = 0; i < sources.length; i++) {
            System.arraycopy(values, sources[i] * width, gathered, i * width, width);
        }
        return gathered;
    }

    private static float[] faceNormals(float[] p) {
        var normals = new float[p.length];
        var normal = new Vector3f();
        for (int i = 0; i < p.length; i += 9) {
            normal.set(p[i + 3] - p[i], p[i + 4] - p[i + 1], p[i + 5] - p[i + 2])
                    .cross(p[i + 6] - p[i], p[i + 7] - p[i + 1], p[i + 8] - p[i + 2]);
            for (int c = 0; c < 9; c++) {
                normals[i + c] = normal.get(c % 3);
            }
        }
        return normals;
    }

    // A shader would turn a normal of no length into NaN, so such a one points up.
    private static void normalise(float[] n) {
        for (int i = 0; i < n.length; i += 3) {
            double length =
                    Math.sqrt((double) n[i] * n[i] + (double) n[i + 1] * n[i + 1] + (double) n[i + 2] * n[i + 2]);
            for (int c = 0; c < 3; c++) {
                n[i + c] = length > 0 && Double.isFinite(length) ? (float) (n[i + c] / length) : c % 2;
            }
        }
    }

    // Where there is no tangent, any unit vector across the normal serves.
    private static void tangent(float[] tangents, float[] normals, int vertex, Vector3f out) {
        out.set(tangents[vertex * 4], tangents[vertex * 4 + 1], tangents[vertex * 4 + 2]);
        if (!out.normalize().isFinite()) {
            int at = vertex * 3;
            out.set(Math.abs(normals[at + 1]) < 0.9f ? 0 : 1, Math.abs(normals[at + 1]) < 0.9f ? 1 : 0, 0)
                    .cross(normals[at], normals[at + 1], normals[at + 2])
                    .normalize();
        }
    }
}

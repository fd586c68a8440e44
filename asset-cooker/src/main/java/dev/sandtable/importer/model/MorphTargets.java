package dev.sandtable.importer.model;

import dev.sandtable.asset.Morphs;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Collects a primitive's morph targets one by one, keeping only the vertices that each moves. */
final class MorphTargets {
    /** For a whole model: each vertex counts once for each target that moves it. */
    static final int MAX_ENTRIES = 2_000_000;

    private static final float STILL = 1e-5f;

    private record Entry(int target, FloatBuffer offsets) {}

    private final int vertices;
    private final Map<Integer, List<Entry>> byVertex = new HashMap<>();
    private int entries;

    MorphTargets(int vertices) {
        this.vertices = vertices;
    }

    int entries() {
        return entries;
    }

    /** Each array holds three numbers for each vertex. */
    void add(int target, float[] positions, float[] normals, float[] tangents) {
        for (int vertex = 0; vertex < vertices; vertex++) {
            int at = vertex * 3;
            if (moves(positions, at, 0) || moves(normals, at, STILL) || moves(tangents, at, STILL)) {
                FloatBuffer offsets = FloatBuffer.allocate(Morphs.WIDTH)
                        .put(Morphs.POSITION, positions, at, 3)
                        .put(Morphs.NORMAL, normals, at, 3)
                        .put(Morphs.TANGENT, tangents, at, 3);
                byVertex.computeIfAbsent(vertex, _ -> new ArrayList<>(2)).add(new Entry(target, offsets));
                entries++;
            }
        }
    }

    private static boolean moves(float[] offsets, int at, float still) {
        return Math.abs(offsets[at]) > still || Math.abs(offsets[at + 1]) > still || Math.abs(offsets[at + 2]) > still;
    }

    /** For each vertex, the first that morphs exactly as it does. Only such vertices may be welded. */
    int[] kinds() {
        var first = new HashMap<List<Entry>, Integer>();
        return IntStream.range(0, vertices)
                .map(vertex -> first.computeIfAbsent(of(vertex), _ -> vertex))
                .toArray();
    }

    private List<Entry> of(int vertex) {
        return byVertex.getOrDefault(vertex, List.of());
    }

    /** For new vertices, each of which morphs as the old one in {@code sources} did. */
    Morphs gather(int[] sources) {
        var starts = new int[sources.length + 1];
        for (int i = 0; i < sources.length; i++) {
            starts[i + 1] = starts[i] + of(sources[i]).size();
        }
        var targets = new int[starts[sources.length]];
        var offsets = new float[targets.length * Morphs.WIDTH];
        int next = 0;
        for (int source : sources) {
            for (Entry entry : of(source)) {
                entry.offsets.get(0, offsets, next * Morphs.WIDTH, Morphs.WIDTH);
                targets[next++] = entry.target;
            }
        }
        return new Morphs(starts, targets, offsets);
    }

    /** The morphs of meshes whose vertices follow one another. */
    static Morphs join(List<Geometry> meshes) {
        int[] targets = meshes.stream()
                .flatMapToInt(mesh -> Arrays.stream(mesh.morphs().targets()))
                .toArray();
        if (targets.length == 0) {
            return Morphs.NONE;
        }
        IntStream.Builder starts = IntStream.builder();
        FloatBuffer offsets = FloatBuffer.allocate(targets.length * Morphs.WIDTH);
        for (Geometry mesh : meshes) {
            for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
                starts.add(offsets.position() / Morphs.WIDTH + mesh.morphs().start(vertex));
            }
            offsets.put(mesh.morphs().offsets());
        }
        return new Morphs(starts.add(targets.length).build().toArray(), targets, offsets.array());
    }
}

package dev.sandtable.importer.model;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.sandtable.asset.Morphs;
import dev.sandtable.asset.Vertex;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Welding, ordering and tangents, by meshoptimizer. Indices must be in range before they get here. */
final class MeshOptimiser {
    private static final int MIKKTSPACE_WEIGHTS = 1;

    private MeshOptimiser() {}

    /** Welds equal vertices, drops unused ones, and orders triangles and vertices for the GPU's caches. */
    static Geometry optimise(byte[] vertices, int[] indices, MorphTargets targets) {
        if (targets.entries() == 0) {
            return optimise(vertices, Vertex.STRIDE, indices);
        }
        // Each vertex carries its way of morphing along, so that it is welded only to those that morph alike.
        int stride = Vertex.STRIDE + Integer.BYTES;
        int[] kinds = targets.kinds();
        ByteBuffer tagged = ByteBuffer.allocate(kinds.length * stride);
        for (int i = 0; i < kinds.length; i++) {
            tagged.put(vertices, i * Vertex.STRIDE, Vertex.STRIDE).putInt(kinds[i]);
        }
        Geometry welded = optimise(tagged.array(), stride, indices);
        ByteBuffer from = ByteBuffer.wrap(welded.vertices());
        var sources = new int[from.limit() / stride];
        var plain = new byte[sources.length * Vertex.STRIDE];
        for (int i = 0; i < sources.length; i++) {
            sources[i] = from.get(plain, i * Vertex.STRIDE, Vertex.STRIDE).getInt();
        }
        return new Geometry(plain, welded.indices(), targets.gather(sources));
    }

    private static Geometry optimise(byte[] vertexBytes, int stride, int[] triangles) {
        long size = triangles.length;
        long count = vertexBytes.length / stride;
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment vertexData = arena.allocateFrom(JAVA_BYTE, vertexBytes);
            MemorySegment indexData = arena.allocateFrom(JAVA_INT, triangles);
            long vertices = vertexData.address();
            long indices = indexData.address();
            long remap = arena.allocate(JAVA_INT, count).address();
            long unique = MeshOptimizer.nmeshopt_generateVertexRemap(remap, indices, size, vertices, count, stride);
            MeshOptimizer.nmeshopt_remapIndexBuffer(indices, indices, size, remap);
            MeshOptimizer.nmeshopt_remapVertexBuffer(vertices, vertices, count, stride, remap);
            MeshOptimizer.nmeshopt_optimizeVertexCache(indices, indices, size, unique);
            long used = MeshOptimizer.nmeshopt_optimizeVertexFetch(vertices, indices, size, vertices, unique, stride);
            return new Geometry(
                    vertexData.asSlice(0, used * stride).toArray(JAVA_BYTE), indexData.toArray(JAVA_INT), Morphs.NONE);
        }
    }

    /** MikkTSpace tangents, four numbers each, for unindexed corners. */
    static float[] tangents(float[] positions, float[] normals, float[] uvs) {
        long corners = positions.length / 3;
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment out = arena.allocate(JAVA_FLOAT, corners * 4);
            MeshOptimizer.nmeshopt_generateTangents(
                    out.address(),
                    0,
                    corners,
                    arena.allocateFrom(JAVA_FLOAT, positions).address(),
                    corners,
                    12,
                    arena.allocateFrom(JAVA_FLOAT, normals).address(),
                    12,
                    arena.allocateFrom(JAVA_FLOAT, uvs).address(),
                    8,
                    MIKKTSPACE_WEIGHTS);
            float[] tangents = out.toArray(JAVA_FLOAT);
            // glTF's v runs down the picture, while its bitangent points up.
            for (int sign = 3; sign < tangents.length; sign += 4) {
                tangents[sign] = -tangents[sign];
            }
            return tangents;
        }
    }
}

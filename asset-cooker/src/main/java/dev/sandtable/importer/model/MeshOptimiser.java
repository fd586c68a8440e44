package dev.sandtable.importer.model;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.sandtable.asset.Vertex;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** The calls into meshoptimizer. Indices must be in range before they get here. */
final class MeshOptimiser {
    private static final int MIKKTSPACE_WEIGHTS = 1;

    private MeshOptimiser() {}

    /** Welds equal vertices, drops unused ones, and orders triangles and vertices for the GPU's caches. */
    static Geometry optimise(Geometry geometry) {
        long size = geometry.indices().length;
        long count = geometry.vertexCount();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment vertexData = arena.allocateFrom(JAVA_BYTE, geometry.vertices());
            MemorySegment indexData = arena.allocateFrom(JAVA_INT, geometry.indices());
            long vertices = vertexData.address();
            long indices = indexData.address();
            long remap = arena.allocate(JAVA_INT, count).address();
            long unique =
                    MeshOptimizer.nmeshopt_generateVertexRemap(remap, indices, size, vertices, count, Vertex.STRIDE);
            MeshOptimizer.nmeshopt_remapIndexBuffer(indices, indices, size, remap);
            MeshOptimizer.nmeshopt_remapVertexBuffer(vertices, vertices, count, Vertex.STRIDE, remap);
            MeshOptimizer.nmeshopt_optimizeVertexCache(indices, indices, size, unique);
            long used = MeshOptimizer.nmeshopt_optimizeVertexFetch(
                    vertices, indices, size, vertices, unique, Vertex.STRIDE);
            return new Geometry(
                    vertexData.asSlice(0, used * Vertex.STRIDE).toArray(JAVA_BYTE), indexData.toArray(JAVA_INT));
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

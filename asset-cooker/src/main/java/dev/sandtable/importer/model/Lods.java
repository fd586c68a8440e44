package dev.sandtable.importer.model;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.sandtable.asset.Vertex;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/**
 * Simplifies a mesh into coarser lists of triangles over the same vertices. Open borders, vertices that morph and the
 * seams of UVs and colours all stay, so parts still meet and no face takes another's colour from an atlas. Hard edges
 * go as the facets merge.
 */
final class Lods {
    private static final int MOST = 4;
    private static final int FEWEST_TRIANGLES = 32;
    /** How far the coarsest may stray, as a share of the mesh's size. */
    private static final float GREATEST_ERROR = 0.05f;
    /** A level must have at most this share of the triangles of the one before it. */
    private static final float WORTH_KEEPING = 0.85f;
    /** How much a change counts against a change of place: in the normal, the UVs, the colour and the joints. */
    private static final float[] WEIGHTS = {0.1f, 0.1f, 0.1f, 1, 1, 0.5f, 0.5f, 0.5f, 0.5f, 0.5f, 0.5f};

    /** {@code error} is in the mesh's own units. */
    record Level(int[] indices, float error) {}

    private Lods() {}

    /** Finest first, starting with the mesh itself. */
    static List<Level> of(Geometry mesh) {
        var levels = new ArrayList<>(List.of(new Level(mesh.indices(), 0)));
        if (mesh.indices().length < FEWEST_TRIANGLES * 3) {
            return levels;
        }
        try (Arena arena = Arena.ofConfined()) {
            long count = mesh.vertexCount();
            long positions = arena.allocateFrom(JAVA_BYTE, mesh.vertices()).address() + Vertex.POSITION;
            long attributes = arena.allocateFrom(JAVA_FLOAT, attributes(mesh)).address();
            long weights = arena.allocateFrom(JAVA_FLOAT, WEIGHTS).address();
            long locks = arena.allocateFrom(JAVA_BYTE, locks(mesh)).address();
            MemorySegment indices = arena.allocateFrom(JAVA_INT, mesh.indices());
            MemorySegment strayed = arena.allocate(JAVA_FLOAT);
            float scale = MeshOptimizer.nmeshopt_simplifyScale(positions, count, Vertex.STRIDE);
            long size = mesh.indices().length;
            float error = 0;
            // Each level is made from the one before, which halves the work each time; their errors add up.
            while (levels.size() <= MOST && size >= FEWEST_TRIANGLES * 3 && Float.isFinite(scale)) {
                long left = MeshOptimizer.nmeshopt_simplifyWithAttributes(
                        indices.address(),
                        indices.address(),
                        size,
                        positions,
                        count,
                        Vertex.STRIDE,
                        attributes,
                        (long) WEIGHTS.length * Float.BYTES,
                        weights,
                        WEIGHTS.length,
                        locks,
                        size / 6 * 3,
                        Math.max(0, GREATEST_ERROR - error),
                        MeshOptimizer.meshopt_SimplifyLockBorder | MeshOptimizer.meshopt_SimplifyPermissive,
                        strayed.address());
                if (left == 0 || left > size * WORTH_KEEPING) {
                    break;
                }
                size = left;
                error += strayed.get(JAVA_FLOAT, 0);
                MeshOptimizer.nmeshopt_optimizeVertexCache(indices.address(), indices.address(), size, count);
                levels.add(new Level(indices.asSlice(0, size * Integer.BYTES).toArray(JAVA_INT), error * scale));
            }
        }
        return levels;
    }

    private static float[] attributes(Geometry mesh) {
        ByteBuffer vertices = ByteBuffer.wrap(mesh.vertices()).order(ByteOrder.LITTLE_ENDIAN);
        var values = new float[mesh.vertexCount() * WEIGHTS.length];
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            int from = vertex * Vertex.STRIDE;
            int to = vertex * WEIGHTS.length;
            values[to + 3] = vertices.getFloat(from + Vertex.UV0);
            values[to + 4] = vertices.getFloat(from + Vertex.UV0 + 4);
            for (int c = 0; c < 3; c++) {
                values[to + c] = vertices.getShort(from + Vertex.NORMAL + c * 2) / (float) Short.MAX_VALUE;
                values[to + 5 + c] = (vertices.get(from + Vertex.COLOUR + c) & 255) / 255f;
            }
            // Each joint stands for a point in a cube, so vertices that move differently get different blends.
            for (int i = 0; i < 4; i++) {
                int point = (vertices.get(from + Vertex.JOINTS + i) & 255) * 0x9E3779B1;
                float weight = (vertices.get(from + Vertex.WEIGHTS + i) & 255) / 255f;
                for (int c = 0; c < 3; c++) {
                    values[to + 8 + c] += weight * ((point >>> (8 + 8 * c)) & 255) / 255f;
                }
            }
        }
        return values;
    }

    private static byte[] locks(Geometry mesh) {
        var locks = new byte[mesh.vertexCount()];
        ByteBuffer vertices = ByteBuffer.wrap(mesh.vertices()).order(ByteOrder.LITTLE_ENDIAN);
        Map<ByteBuffer, Integer> firstAt = new HashMap<>();
        for (int vertex = 0; vertex < locks.length; vertex++) {
            int at = vertex * Vertex.STRIDE;
            Integer first = firstAt.putIfAbsent(vertices.slice(at + Vertex.POSITION, 3 * Float.BYTES), at);
            if (mesh.morphs().start(vertex + 1) > mesh.morphs().start(vertex)) {
                locks[vertex] = MeshOptimizer.meshopt_SimplifyVertex_Lock;
            } else if (first != null
                    && (vertices.getLong(first + Vertex.UV0) != vertices.getLong(at + Vertex.UV0)
                            || vertices.getInt(first + Vertex.COLOUR) != vertices.getInt(at + Vertex.COLOUR))) {
                locks[vertex] = MeshOptimizer.meshopt_SimplifyVertex_Protect;
            }
        }
        return locks;
    }
}

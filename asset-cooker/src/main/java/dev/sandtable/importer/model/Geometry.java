package dev.sandtable.importer.model;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Morphs;
import dev.sandtable.asset.Vertex;
import dev.sandtable.core.BadInput;

/** Indexed triangles in the engine's vertex layout. */
record Geometry(byte[] vertices, int[] indices, Morphs morphs) {
    private static final int MAX_TRIANGLES = 5_000_000;

    static void checkSize(AssetPath model, long vertices, long indices) {
        if (Math.max(vertices, indices) > 3L * MAX_TRIANGLES) {
            throw new BadInput(
                    model,
                    "it is past the limit of " + MAX_TRIANGLES + " triangles, with three times as many vertices",
                    "Simplify it, or split it into several files");
        }
    }

    int vertexCount() {
        return vertices.length / Vertex.STRIDE;
    }
}

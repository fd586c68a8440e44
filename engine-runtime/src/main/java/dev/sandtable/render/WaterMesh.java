package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.PipelineDesc.Attribute;
import dev.sandtable.gfx.PipelineDesc.Encoding;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector2f;

/**
 * The water on one chunk. It has a vertex at each corner, as the ground has, so that from afar the ground's coarse
 * triangles serve it too.
 *
 * @param indices of the wet tiles, then of the cut face at the rim of the map
 */
record WaterMesh(Gfx.Buffer vertices, Gfx.Buffer indices, int surfaceIndices, int rimIndices) {
    private static final int STRIDE = 20;
    static final PipelineDesc.Stream VERTICES = new PipelineDesc.Stream(
            STRIDE, false, List.of(new Attribute(0, Encoding.FLOAT4, 0), new Attribute(1, Encoding.SNORM8X4, 16)));
    private static final int CORNERS = TileMesh.CORNERS;
    /** The shore is of no interest beyond this, in metres. */
    private static final float OFFSHORE = 2;

    /** Empty for a dry chunk. {@code highest} is the height of its highest water. */
    static Optional<WaterMesh> build(Gfx gfx, Corners corners, float highest) {
        var sheet = new Sheet(corners, highest);
        IntStream.Builder indices = IntStream.builder();
        int surfaceIndices = 0;
        for (int z = 0; z < corners.rows; z++) {
            for (int x = 0; x < corners.columns; x++) {
                if (corners.isWet(x, z)
                        || corners.isWet(x + 1, z)
                        || corners.isWet(x, z + 1)
                        || corners.isWet(x + 1, z + 1)) {
                    int first = z * CORNERS + x;
                    quad(indices, first, first + 1, first + CORNERS, first + CORNERS + 1);
                    surfaceIndices += 6;
                }
            }
        }
        if (surfaceIndices == 0) {
            return Optional.empty();
        }
        var out = new Bytes();
        for (int i = 0; i < CORNERS * CORNERS; i++) {
            sheet.surface(out, Math.min(i % CORNERS, corners.columns), Math.min(i / CORNERS, corners.rows));
        }
        for (Corners.Rim rim : corners.rim()) {
            if (corners.isWet(rim.x(), rim.z()) || corners.isWet(rim.x() + rim.alongX(), rim.z() + rim.alongZ())) {
                int first = out.size() / STRIDE;
                for (int i = 0; i < 4; i++) {
                    sheet.cut(out, rim.x() + rim.alongX() * (i & 1), rim.z() + rim.alongZ() * (i & 1), i > 1);
                }
                quad(indices, first, first + 1, first + 2, first + 3);
            }
        }
        int[] all = indices.build().toArray();
        return Optional.of(new WaterMesh(
                out.upload(gfx, "water", Lifetime.LEVEL),
                gfx.create("water indices", Lifetime.LEVEL, Bytes.of(all)),
                surfaceIndices,
                all.length - surfaceIndices));
    }

    private static void quad(IntStream.Builder out, int topLeft, int topRight, int lowLeft, int lowRight) {
        out.add(topLeft).add(lowLeft).add(topRight).add(topRight).add(lowLeft).add(lowRight);
    }

    void free(Gfx gfx) {
        gfx.destroy(vertices);
        gfx.destroy(indices);
    }

    /** The surface, carried on level into the banks, so that the shoreline falls where the ground crosses it. */
    private record Sheet(Corners corners, float highest) {
        /** Never above dry ground: water that ends over a hollow runs down to it. */
        private float y(int x, int z) {
            if (corners.isWet(x, z)) {
                return corners.surface(x, z);
            }
            float sum = 0;
            int count = 0;
            for (int i = 0; i < 9; i++) {
                if (corners.isWet(x + i % 3 - 1, z + i / 3 - 1)) {
                    sum += corners.surface(x + i % 3 - 1, z + i / 3 - 1);
                    count++;
                }
            }
            return count == 0 ? Math.min(highest, corners.y(x, z) - 0.5f) : Math.min(sum / count, corners.y(x, z));
        }

        void surface(Bytes out, int x, int z) {
            float y = y(x, z);
            float depth = y - corners.y(x, z);
            if (corners.isWet(x, z)) {
                put(out, x, y, z, depth, fall(x, z, 1, 0), fall(x, z, 0, 1), shore(x, z, depth), 0);
                return;
            }
            // Under rock the bed does not rise, so the water keeps its depth up to the face.
            float deepest = 0;
            float underRock = 0;
            for (int side = 0; side < 4; side++) {
                int stepX = side < 2 ? side * 2 - 1 : 0;
                int stepZ = side < 2 ? 0 : side * 2 - 5;
                float beside = corners.surface(x + stepX, z + stepZ) - corners.y(x + stepX, z + stepZ);
                deepest = Math.max(deepest, beside);
                underRock = corners.broken(x, z, stepX, stepZ) ? Math.max(underRock, beside) : underRock;
            }
            if (underRock > 0 && depth < 0) {
                put(out, x, y, z, underRock, 0, 0, -0.2f, 0);
            } else {
                put(out, x, y, z, depth, 0, 0, depth / Math.max(deepest - depth, 1e-3f), 0);
            }
        }

        private float fall(int x, int z, int stepX, int stepZ) {
            float before =
                    corners.isWet(x - stepX, z - stepZ) ? corners.surface(x - stepX, z - stepZ) : corners.surface(x, z);
            float after =
                    corners.isWet(x + stepX, z + stepZ) ? corners.surface(x + stepX, z + stepZ) : corners.surface(x, z);
            // As its root, so that a byte still holds the way that a gentle river runs.
            return Math.copySign((float) Math.sqrt(Math.abs(before - after) / 2), before - after);
        }

        /** The metres to the nearest place where the line to a dry corner leaves the water. */
        private float shore(int x, int z, float depth) {
            float nearest = OFFSHORE;
            for (int i = 0; i < 25; i++) {
                int stepX = i % 5 - 2;
                int stepZ = i / 5 - 2;
                if (!corners.isWet(x + stepX, z + stepZ)) {
                    float above = Math.max(corners.y(x + stepX, z + stepZ) - corners.surface(x, z), 0);
                    float metres = Vector2f.length(stepX, stepZ);
                    boolean rock = corners.broken(x, z, stepX, stepZ);
                    float crossing = rock ? metres - 0.6f : metres * depth / (depth + above);
                    nearest = Math.min(nearest, Math.max(crossing, metres - 1));
                }
            }
            return nearest;
        }

        void cut(Bytes out, int x, int z, boolean bed) {
            float y = y(x, z);
            float depth = Math.max(y - corners.y(x, z), 0);
            put(out, x, bed ? y - depth : y, z, bed ? depth + 0.5f : depth / 2, 0, 0, OFFSHORE, 1);
        }

        private void put(
                Bytes out, int x, float y, int z, float depth, float fallX, float fallZ, float shore, float cut) {
            out.room(STRIDE)
                    .putFloat((float) (corners.left + x))
                    .putFloat(y)
                    .putFloat((float) (corners.top + z))
                    .putFloat(depth)
                    .put(Bytes.snorm(fallX))
                    .put(Bytes.snorm(fallZ))
                    .put(Bytes.snorm(shore / OFFSHORE))
                    .put(Bytes.snorm(cut));
        }
    }
}

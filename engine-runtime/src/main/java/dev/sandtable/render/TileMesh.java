package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.PipelineDesc.Attribute;
import dev.sandtable.gfx.PipelineDesc.Encoding;
import dev.sandtable.level.Chunk;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The shape of one {@link Tile}, as a vertex at each corner. One larger than a chunk also has the hem of a skirt, which hides the gaps between it and smaller neighbours.
 *
 * @param vertices null for level ground, which shares one buffer
 * @param edge the cut face, for a chunk at the rim of the map
 * @param errors for each level of detail, how far it strays from the true surface, in metres
 * @param steepest the greatest rise in a metre
 * @param steepSquares a bit for each of the smallest squares, row by row, where a texture laid from above would stretch
 */
record TileMesh(
        Gfx.@Nullable Buffer vertices,
        Gfx.@Nullable Buffer edge,
        int edgeVertices,
        float[] errors,
        float steepest,
        long steepSquares,
        boolean hasCliffs) {
    static final int SIDE = Chunk.SIDE;
    /** Level n has a vertex at every 2^n corners. */
    static final int LEVELS = 5;

    /** The finest level is ordered in squares of this many metres, row by row, so that each can be drawn alone. */
    static final int SQUARE = 4;

    static final int SQUARES = (SIDE / SQUARE) * (SIDE / SQUARE);
    /** The rise in a metre from which {@code terrain.frag} lays textures from the side. */
    private static final float STEEP = 0.96f;

    static final int CORNERS = SIDE + 1;
    /** The vertices round the border. */
    static final int HEM = 4 * SIDE;

    static final int STRIDE = 8;
    static final PipelineDesc.Stream VERTICES = new PipelineDesc.Stream(
            STRIDE, false, List.of(new Attribute(0, Encoding.FLOAT1, 0), new Attribute(1, Encoding.SNORM16X2, 4)));

    /** Where each vertex lies in its chunk. All chunks without cliffs share theirs. */
    static final PipelineDesc.Stream SPOTS =
            new PipelineDesc.Stream(Integer.BYTES, false, List.of(new Attribute(2, Encoding.UNORM8X4, 0)));

    private static final int EDGE_STRIDE = 24;
    static final PipelineDesc.Stream EDGE_VERTICES = new PipelineDesc.Stream(
            EDGE_STRIDE, false, List.of(new Attribute(0, Encoding.FLOAT4, 0), new Attribute(1, Encoding.FLOAT2, 16)));

    /** {@code low} is the height of the tile's lowest ground. */
    static TileMesh build(Gfx gfx, Corners corners, float low) {
        var errors = new float[LEVELS];
        float steepest = 0;
        long steepSquares = 0;
        Gfx.Buffer vertices = null;
        if (corners.step > 1 || !corners.isLevel()) {
            ByteBuffer out = Bytes.allocate((CORNERS * CORNERS + HEM) * STRIDE);

            for (int i = 0; i < CORNERS * CORNERS; i++) {
                int x = i % CORNERS;
                int z = i / CORNERS;
                float y = corners.y(x, z);
                float east = corners.y(x + 1, z);
                float south = corners.y(x, z + 1);
                steepest = Math.max(steepest, Vector2f.length(east - y, south - y) / corners.step);
                Vector3f normal = corners.normal(x, z);
                if (Vector2f.length(normal.x, normal.z) > STEEP * normal.y) {
                    steepSquares |= square(x, z) | square(x - 1, z) | square(x, z - 1) | square(x - 1, z - 1);
                }
                putVertex(out, y, normal);
                for (int level = 1; level < LEVELS; level++) {
                    errors[level] = Math.max(errors[level], Math.abs(y - coarse(corners, x, z, 1 << level)));
                }
            }
            for (int i = 0; corners.step > 1 && i < HEM; i++) {
                int x = hem(i) % CORNERS;
                int z = hem(i) / CORNERS;
                putVertex(out, low - 1, corners.normal(x, z));
            }
            if (Math.min(corners.columns, corners.rows)
                    < SIDE) { // The map ends inside this tile, where no coarse level has vertices.
                Arrays.fill(errors, 1, LEVELS, Float.MAX_VALUE);
            }
            vertices = gfx.create("terrain chunk", Lifetime.LEVEL, out.flip());
        }
        Bytes edge = edge(corners);
        int count = edge.size() / EDGE_STRIDE;
        return new TileMesh(
                vertices,
                count == 0 ? null : edge.upload(gfx, "map edge", Lifetime.LEVEL),
                count,
                errors,
                steepest,
                steepSquares,
                corners.hasCliffs());
    }

    /** The corner that a vertex of the hem hangs from. They run anticlockwise, as seen from above. */
    static int hem(int index) {
        int along = index % SIDE;
        return switch (index / SIDE % 4) {
            case 0 -> along * CORNERS;
            case 1 -> SIDE * CORNERS + along;
            case 2 -> (SIDE - along) * CORNERS + SIDE;
            default -> SIDE - along;
        };
    }

    static void putVertex(ByteBuffer out, float y, Vector3f normal) {
        out.putFloat(y).putShort((short) (normal.x * Short.MAX_VALUE)).putShort((short) (normal.z * Short.MAX_VALUE));
    }

    /** An entry of {@link #SPOTS}: a place in whole half metres, and the share of the light that reaches it. */
    static int spot(float x, float z, float light, boolean ramp) {
        return (int) (x * 2) | (int) (z * 2) << 8 | (int) (light * 255) << 16 | (ramp ? 255 << 24 : 0);
    }

    /** The {@link #SPOTS} of a tile without cliffs. */
    static ByteBuffer spots() {
        var spots = new int[CORNERS * CORNERS + HEM];
        for (int i = 0; i < spots.length; i++) {
            int corner = i < CORNERS * CORNERS ? i : hem(i - CORNERS * CORNERS);
            spots[i] = spot((float) (corner % CORNERS), (float) Math.floorDiv(corner, CORNERS), 1, corner != i);
        }
        return Bytes.of(spots);
    }

    private static long square(int x, int z) {
        return 1L << squareIndex(Math.clamp(x, 0, SIDE - 1), Math.clamp(z, 0, SIDE - 1));
    }

    static int squareIndex(int x, int z) {
        return z / SQUARE * (SIDE / SQUARE) + x / SQUARE;
    }

    private static float coarse(Corners corners, int x, int z, int step) {
        int left = Math.min(x / step * step, SIDE - step);
        int top = Math.min(z / step * step, SIDE - step);
        float across = (float) (x - left) / step;
        float north = corners.y(left, top) * (1 - across) + corners.y(left + step, top) * across;
        float south = corners.y(left, top + step) * (1 - across) + corners.y(left + step, top + step) * across;
        return north + (south - north) * (z - top) / step;
    }

    private static Bytes edge(Corners corners) {
        var out = new Bytes();
        for (Corners.Rim rim : corners.rim()) {
            float from = corners.y(rim.x(), rim.z());
            float to = corners.y(rim.x() + rim.alongX(), rim.z() + rim.alongZ());
            if (corners.broken(rim.x(), rim.z(), rim.alongX(), rim.alongZ())) {
                wall(out, corners, rim, 0, from, 0.5f, from);
                wall(out, corners, rim, 0.5f, to, 1, to);
            } else {
                wall(out, corners, rim, 0, from, 1, to);
            }
        }
        return out;
    }

    /** Part of a step of the cut face. Each end is a share of that step, and a height. */
    private static void wall(
            Bytes out, Corners corners, Corners.Rim rim, float start, float startY, float end, float endY) {
        for (int corner : new int[] {2, 3, 1, 2, 1, 0}) {
            float along = (corner & 1) == 0 ? start : end;
            out.room(EDGE_STRIDE)
                    .putFloat(corners.mapX(rim.x() + rim.alongX() * along))
                    .putFloat((corner & 1) == 0 ? startY : endY)
                    .putFloat(corners.mapZ(rim.z() + rim.alongZ() * along))
                    .putFloat((float) (corner >> 1))
                    .putFloat((float) -rim.alongZ())
                    .putFloat((float) rim.alongX());
        }
    }

    /** The coarsest level that looks the same where a pixel is this many metres wide. */
    int level(double pixel, boolean far) {
        int level = LEVELS - 1;
        // A chunk's shading follows its vertices' normals, so a large cell shows even where its outline is right.
        while (level > 0 && errors[level] > 0 && (errors[level] > 1.5 * pixel || (!far && (1 << level) > 14 * pixel))) {
            level--;
        }
        return level;
    }

    void free(Gfx gfx) {
        Stream.of(vertices, edge).filter(Objects::nonNull).forEach(gfx::destroy);
    }
}

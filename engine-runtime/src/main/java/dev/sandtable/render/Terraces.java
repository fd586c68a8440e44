package dev.sandtable.render;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;

/**
 * The ground of a chunk with cliffs. Each corner of a cliff tile keeps its height up to a contour through the middles
 * of the tile's edges, as in marching squares, and a face stands there.
 */
final class Terraces {
    /** The light that reaches the ground at the foot of a face, and half a tile from it. */
    private static final float AT_FOOT = 0.35f;

    private static final float NEAR_FOOT = 0.62f;
    /** A tile's corners, anticlockwise from above. Edge n runs from corner n to the next. */
    private static final int[] X = {0, 0, 1, 1};

    private static final int[] Z = {0, 1, 1, 0};

    /**
     * An upright line where faces meet, in metres from the chunk's corner. The tiles on both sides work out the same one.
     *
     * @param outX with {@code outZ}, the way that the rock faces there
     */
    record Post(float x, float z, float low, float high, float outX, float outZ) {}

    /** As seen from the lower ground. */
    record Face(Post left, Post right) {}

    /** For {@link TileMesh#VERTICES} and {@link TileMesh#SPOTS}. */
    final Bytes vertices = new Bytes();

    final Bytes spots = new Bytes();
    final Bytes indices = new Bytes();
    /** Where the indices of each of the chunk's squares start, and where the last one's end. */
    final int[] firstIndex = new int[TileMesh.SQUARES + 1];

    final List<Face> faces = new ArrayList<>();

    private final Corners corners;
    private final boolean[] broken = new boolean[4];
    private final float[] heights = new float[4];
    private int tileX;
    private int tileZ;

    Terraces(Corners corners) {
        this.corners = corners;
        for (int i = 0; i < TileMesh.CORNERS * TileMesh.CORNERS; i++) {
            int x = i % TileMesh.CORNERS;
            int z = i / TileMesh.CORNERS;
            vertex(x, z, (float) x, corners.y(x, z), (float) z, underRock(x, z) ? NEAR_FOOT : 1);
        }
        int across = TileMesh.SIDE / TileMesh.SQUARE;
        for (int square = 0; square < TileMesh.SQUARES; square++) {
            for (int i = 0; i < TileMesh.SQUARE * TileMesh.SQUARE; i++) {
                tileX = square % across * TileMesh.SQUARE + i % TileMesh.SQUARE;
                tileZ = square / across * TileMesh.SQUARE + i / TileMesh.SQUARE;
                if (tileX < corners.columns && tileZ < corners.rows) {
                    tile();
                }
            }
            firstIndex[square + 1] = indices.size() / Integer.BYTES;
        }
    }

    private boolean underRock(int x, int z) {
        for (int side = 0; side < 4; side++) {
            if (corners.broken(x, z, stepX(side), stepZ(side))
                    && corners.y(x + stepX(side), z + stepZ(side)) > corners.y(x, z) + 0.5f) {
                return true;
            }
        }
        return false;
    }

    private static int next(int corner) {
        return (corner + 1) & 3;
    }

    private static int stepX(int edge) {
        return X[next(edge)] - X[edge];
    }

    private static int stepZ(int edge) {
        return Z[next(edge)] - Z[edge];
    }

    private void tile() {
        int breaks = 0;
        int lastBreak = 0;
        for (int i = 0; i < 4; i++) {
            heights[i] = corners.y(tileX + X[i], tileZ + Z[i]);
            broken[i] = corners.broken(tileX + X[i], tileZ + Z[i], stepX(i), stepZ(i));
            breaks += broken[i] ? 1 : 0;
            lastBreak = broken[i] ? i : lastBreak;
        }
        switch (breaks) {
            case 0 -> fan(corner(1), corner(2), corner(3), corner(0));
            case 1 -> taper(lastBreak);
            default -> split(mainCorners());
        }
    }

    /** A face that dies away into the slope, as beside a ramp. */
    private void taper(int edge) {
        float y = (heights[0] + heights[1] + heights[2] + heights[3]) / 4;
        int after = next(edge);
        fan(
                vertex(tileX, tileZ, tileX + 0.5f, y, tileZ + 0.5f, 1),
                middle(edge, heights[after]),
                corner(after),
                corner(edge ^ 2),
                corner(after ^ 2),
                corner(edge),
                middle(edge, heights[edge]));
        Post post = post(edge, heights[edge], heights[after]);
        face(post, new Post(tileX + 0.5f, tileZ + 0.5f, y, y, post.outX, post.outZ), heights[edge] < heights[after]);
    }

    /** A bit for each corner whose ground takes the middle of the tile. Of two diagonals, the higher is joined. */
    private int mainCorners() {
        for (int i = 0; i < 4; i++) {
            if (!broken[i]) {
                int before = (i + 3) & 3;
                return 1 << i
                        | 1 << next(i)
                        | (broken[next(i)] ? 0 : 1 << (i ^ 2))
                        | (broken[before] ? 0 : 1 << before);
            }
        }
        boolean even = Math.abs(heights[0] - heights[2]) < 1;
        boolean odd = Math.abs(heights[1] - heights[3]) < 1;
        return even && (!odd || heights[0] > heights[1]) ? 0b0101 : odd ? 0b1010 : 0b0001;
    }

    /** Cuts each run of the other corners off with a straight face. */
    private void split(int main) {
        var beside = new float[4];
        IntStream.Builder outline = IntStream.builder();
        for (int i = 0; i < 4; i++) {
            boolean own = (main >> i & 1) != 0;
            beside[i] = heights[own ? i : (main >> next(i) & 1) != 0 ? next(i) : Integer.numberOfTrailingZeros(main)];
            if (own) {
                outline.add(corner(i));
            }
            if (broken[i]) {
                outline.add(middle(i, beside[i]));
            }
        }
        fan(outline.build().toArray());
        for (int before = 0; before < 4; before++) {
            int first = next(before);
            if (broken[before] && (main >> first & 1) == 0) {
                IntStream.Builder piece =
                        IntStream.builder().add(middle(before, heights[first])).add(corner(first));
                int last = first;
                while (!broken[last]) {
                    last = next(last);
                    piece.add(corner(last));
                }
                fan(piece.add(middle(last, heights[last])).build().toArray());
                face(
                        post(before, heights[first], beside[before]),
                        post(last, heights[last], beside[last]),
                        heights[first] + heights[last] > beside[before] + beside[last]);
            }
        }
    }

    private void face(Post from, Post to, boolean reversed) {
        Post left = reversed ? to : from;
        Post right = reversed ? from : to;
        Vector2f out = new Vector2f(left.z - right.z, right.x - left.x).normalize();
        faces.add(new Face(facing(left, out), facing(right, out)));
    }

    /** Where three heights meet, a post may be turned against one of its faces. */
    private static Post facing(Post post, Vector2f out) {
        return post.outX * out.x + post.outZ * out.y > 0.25f
                ? post
                : new Post(post.x, post.z, post.low, post.high, out.x, out.y);
    }

    /** It faces down its edge, and leans away from whichever side has more high corners. */
    private Post post(int edge, float one, float other) {
        int x = tileX + X[edge];
        int z = tileZ + Z[edge];
        int stepX = stepX(edge);
        int stepZ = stepZ(edge);
        float between = (heights[edge] + heights[next(edge)]) / 2;
        float lean = 0;
        for (int i = 0; i < 4; i++) {
            int side = (i & 2) - 1;
            lean -= corners.y(x + stepX * (i & 1) + stepZ * side, z + stepZ * (i & 1) - stepX * side) > between
                    ? side / 2f
                    : 0;
        }
        float down = Math.signum(heights[edge] - between);
        Vector2f out = new Vector2f(stepX * down + stepZ * lean, stepZ * down - stepX * lean).normalize();
        return new Post(x + stepX / 2f, z + stepZ / 2f, Math.min(one, other), Math.max(one, other), out.x, out.y);
    }

    private int corner(int corner) {
        return (tileZ + Z[corner]) * TileMesh.CORNERS + tileX + X[corner];
    }

    /** The middle of an edge, shaded as the end that is nearer in height. */
    private int middle(int edge, float y) {
        int like = Math.abs(y - heights[edge]) < Math.abs(y - heights[next(edge)]) ? edge : next(edge);
        return vertex(
                tileX + X[like],
                tileZ + Z[like],
                tileX + X[edge] + stepX(edge) / 2f,
                y,
                tileZ + Z[edge] + stepZ(edge) / 2f,
                y < Math.max(heights[edge], heights[next(edge)]) ? AT_FOOT : 1);
    }

    private int vertex(int cornerX, int cornerZ, float x, float y, float z, float light) {
        TileMesh.putVertex(vertices.room(TileMesh.STRIDE), y, corners.normal(cornerX, cornerZ));
        spots.room(Integer.BYTES).putInt(TileMesh.spot(x, z, light, corners.isRamp(cornerX, cornerZ)));
        return spots.size() / Integer.BYTES - 1;
    }

    private void fan(int... outline) {
        for (int i = 2; i < outline.length; i++) {
            indices.room(3 * Integer.BYTES)
                    .putInt(outline[0])
                    .putInt(outline[i - 1])
                    .putInt(outline[i]);
        }
    }
}

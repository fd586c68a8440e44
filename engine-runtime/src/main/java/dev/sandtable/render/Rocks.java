package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.PipelineDesc.Attribute;
import dev.sandtable.gfx.PipelineDesc.Encoding;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Makes the flat-shaded triangles of a chunk's rock. All its chance comes from places, so neighbours agree. */
final class Rocks {
    private static final int STRIDE = 20;
    static final PipelineDesc.Stream VERTICES = new PipelineDesc.Stream(
            STRIDE,
            false,
            List.of(
                    new Attribute(0, Encoding.FLOAT3, 0),
                    new Attribute(1, Encoding.SNORM8X4, 12),
                    new Attribute(2, Encoding.UNORM8X4, 16)));
    /** No rock strays farther than this from its chunk's ground, in metres. */
    static final float REACH = 1;
    /** The mean height of a bed of rock, in metres. */
    private static final float BED = 1.1f;

    private static final int LIP_RANK = 1 << 20;
    private static final float AT_FOOT = 0.42f;

    /** The sRGB colour of the rock under a corner. */
    interface Colours {
        int at(int x, int z);
    }

    record Mesh(Gfx.Buffer vertices, int count) {}

    /** {@code rank} rises from the foot to the lip, and is equal where the points of two posts should be joined. */
    private record Knot(Vector3f at, int rank, int rgb, float light) {}

    private final Corners corners;
    private final Colours colours;
    private final Bytes out = new Bytes();

    Rocks(Corners corners, Colours colours) {
        this.corners = corners;
        this.colours = colours;
    }

    /** Hands over what has been made, if anything has, and starts again. */
    @Nullable
    Mesh upload(Gfx gfx) {
        int count = out.size() / STRIDE;
        return count == 0 ? null : new Mesh(out.upload(gfx, "rock", Lifetime.LEVEL), count);
    }

    void face(Terraces.Face face) {
        Terraces.Post left = face.left();
        Terraces.Post right = face.right();
        var middle = new Terraces.Post(
                (left.x() + right.x()) / 2,
                (left.z() + right.z()) / 2,
                (left.low() + right.low()) / 2,
                (left.high() + right.high()) / 2,
                (left.outX() + right.outX()) / 2,
                (left.outZ() + right.outZ()) / 2);
        List<Knot> start = profile(left, false);
        if (chance(middle, 1) > 0.3f) {
            List<Knot> crevice = profile(middle, true);
            join(start, crevice);
            start = crevice;
        }
        join(start, profile(right, false));

        if (Math.min(left.high() - left.low(), right.high() - right.low()) == 0) {
            boulder(left.high() > left.low() ? left : right, 0.05f, 0.36f, 0.6f);
        } else if (chance(middle, 2) > 0.35f) {
            float size = 0.34f + 0.12f * chance(middle, 3);
            boulder(middle, 0.5f * Math.min(middle.high() - middle.low(), 1), size, size * (2.2f + chance(middle, 4)));
        } else if (chance(middle, 2) < -0.7f) {
            // Stones on the lip tell a cliff that faces away from a line on the ground.
            var lip = new Terraces.Post(
                    middle.x(), middle.z(), middle.high() - 0.1f, middle.high() + 1, middle.outX(), middle.outZ());
            boulder(lip, -0.08f, 0.4f, 0.5f + 0.15f * chance(middle, 3));
        }
    }

    /** A face and its lip in four triangles, for when its facets would be specks. */
    void outline(Terraces.Face face) {
        join(outline(face.left()), outline(face.right()));
    }

    private List<Knot> outline(Terraces.Post post) {
        float drop = post.high() - post.low();
        float size = Math.min(2.5f * drop, 1);
        float bulk = Math.min(size, 0.3f + 0.6f * drop);
        float rib = 0.25f + 0.22f * chance(post, 5);
        return List.of(
                knot(post, (rib + 0.3f) * bulk, 0, post.low() - 0.3f, 0, AT_FOOT * (0.9f + 0.4f * chance(post, 6))),
                knot(
                        post,
                        rib * bulk,
                        0,
                        post.high() + size * (0.06f + 0.06f * chance(post, 7)),
                        1,
                        0.85f + 0.2f * chance(post, 8)),
                knot(post, -0.3f + 0.16f * chance(post, 9), 0, post.high() - 0.04f, 2, 0.9f));
    }

    /** A plain wall behind the facets closes any gap that they leave where three heights meet. */
    void wall(Terraces.Face face) {
        join(upright(face.left()), upright(face.right()));
    }

    private List<Knot> upright(Terraces.Post post) {
        return List.of(knot(post, 0, 0, post.low(), 0, AT_FOOT), knot(post, 0, 0, post.high(), 1, 0.8f));
    }

    /** From under the lower ground, over a ledge for each bed, to a lip that sinks into the upper ground. */
    private List<Knot> profile(Terraces.Post post, boolean crevice) {
        float drop = post.high() - post.low();
        float size = Math.min(2.5f * drop, 1);
        float bulk = Math.min(size, 0.3f + 0.6f * drop) * (crevice ? 0.4f : 1);
        float rib = 0.25f + 0.13f * chance(post, 5);
        float sideways = crevice ? 0.08f : 0.17f;
        float lean = sideways * chance(post, 6);
        float dark = crevice ? 0.6f : 1;
        List<Knot> knots = new ArrayList<>();
        knots.add(knot(post, (rib + 0.24f) * bulk, lean, post.low() - 0.3f, -LIP_RANK, AT_FOOT * dark));
        for (int bed = (int) Math.floor(post.low() / BED); bed * BED < post.high(); bed++) {
            float y = (bed + 0.3f * chance(post, 4 * bed + 4096)) * BED;
            if (y > post.low() + 0.3f && y < post.high() - 0.55f) {
                float share = (y - post.low()) / drop;
                float reach = rib + 0.1f * (1 - share) + 0.07f * chance(post, 4 * bed + 4097);
                float ledge = 0.06f + 0.07f * chance(post, 4 * bed + 4098);
                float aside = sideways * chance(post, 4 * bed + 4099);
                float light = (0.55f + 0.35f * share) * dark;
                knots.add(knot(post, (reach + ledge) * bulk, aside, y, 2 * bed, light + 0.1f));
                knots.add(knot(post, (reach - ledge) * bulk, aside, y + 0.12f, 2 * bed + 1, light - 0.06f));
            }
        }
        float rise = size * ((drop < 1.5f ? 0.2f : 0.1f) + 0.06f * chance(post, 7));
        float shoulder = post.high() - Math.min(drop, 1) * (0.2f + 0.1f * chance(post, 8));
        knots.add(knot(post, (rib + 0.04f) * bulk, -lean, shoulder, LIP_RANK, 0.95f * dark));
        knots.add(knot(post, (rib - 0.16f) * bulk, -lean, post.high() + rise, LIP_RANK + 1, 1.05f));
        knots.add(knot(
                post, crevice ? -0.08f : -0.44f + 0.26f * chance(post, 9), 0, post.high() - 0.04f, LIP_RANK + 2, 0.9f));
        return knots;
    }

    private void boulder(Terraces.Post post, float outward, float radius, float height) {
        int sides = 5;
        float tall = Math.min(height, post.high() - post.low() + 0.15f);
        Knot top = knot(post, outward - 0.12f, 0, post.low() + tall, 2, 1);
        List<List<Knot>> ribs = new ArrayList<>();
        for (int side = 0; side < sides; side++) {
            double angle = 2 * Math.PI * (side + 0.25 * chance(post, 10 + side) + chance(post, 20)) / sides;
            float ahead = radius * (float) StrictMath.cos(angle);
            float aside = radius * 1.25f * (float) StrictMath.sin(angle);
            float shoulder = post.low() + tall * (0.75f + 0.15f * chance(post, 30 + side));
            ribs.add(List.of(
                    knot(post, outward + ahead * 1.1f, aside * 1.1f, post.low() - 0.3f, 0, AT_FOOT),
                    knot(post, outward - 0.08f + ahead * 0.75f, aside * 0.75f, shoulder, 1, 0.85f),
                    top));
        }
        for (int side = 0; side < sides; side++) {
            join(ribs.get(side), ribs.get((side + 1) % sides));
        }
    }

    /** {@code aside} is to the right, as seen from the lower ground. */
    private Knot knot(Terraces.Post post, float outward, float aside, float y, int rank, float light) {
        float x = corners.left + post.x();
        float z = corners.top + post.z();
        return new Knot(
                new Vector3f(
                        x + post.outX() * outward + post.outZ() * aside,
                        y,
                        z + post.outZ() * outward - post.outX() * aside),
                rank,
                colours.at(Math.round(x - post.outX() / 2), Math.round(z - post.outZ() / 2)),
                light);
    }

    private void join(List<Knot> left, List<Knot> right) {
        int l = 0;
        int r = 0;
        while (l + 1 < left.size() || r + 1 < right.size()) {
            if (l + 1 == left.size() || (r + 1 < right.size() && right.get(r + 1).rank <= left.get(l + 1).rank)) {
                triangle(left.get(l), right.get(r), right.get(++r));
            } else {
                triangle(left.get(l), right.get(r), left.get(++l));
            }
        }
    }

    private void triangle(Knot a, Knot b, Knot c) {
        Vector3f normal = new Vector3f(b.at).sub(a.at).cross(new Vector3f(c.at).sub(a.at));
        if (normal.lengthSquared() < 1e-10f) {
            return;
        }
        normal.normalize();
        float mottle = 1 + 0.07f * chance(Float.floatToIntBits(a.at.x), Float.floatToIntBits(c.at.z), a.rank);
        for (Knot knot : List.of(a, b, c)) {
            out.room(STRIDE)
                    .putFloat(knot.at.x)
                    .putFloat(knot.at.y)
                    .putFloat(knot.at.z)
                    .put(Bytes.snorm(normal.x))
                    .put(Bytes.snorm(normal.y))
                    .put(Bytes.snorm(normal.z))
                    .put((byte) 0)
                    .putInt(Srgb.bytes(knot.rgb, (int) (knot.light * mottle * 127)));
        }
    }

    private float chance(Terraces.Post post, int salt) {
        return chance(Math.round(4 * (corners.left + post.x())), Math.round(4 * (corners.top + post.z())), salt);
    }

    /** From -1 to 1. */
    private static float chance(int x, int z, int salt) {
        long mixed = (x * 0x9E3779B97F4A7C15L) ^ (z * 0xC2B2AE3D27D4EB4FL) ^ (salt * 0x165667B19E3779F9L);
        mixed = (mixed ^ mixed >>> 31) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 29) * 0x94D049BB133111EBL;
        return (mixed >> 40) / (float) (1 << 23);
    }
}

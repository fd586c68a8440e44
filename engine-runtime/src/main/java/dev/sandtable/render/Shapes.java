package dev.sandtable.render;

import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Morphs;
import dev.sandtable.asset.Vertex;
import dev.sandtable.catalog.Look;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Placeholder shapes, as models that stand on the origin and take their owner's colour. */
final class Shapes {
    static final String MATERIAL = "Placeholder";
    private static final int SIDES = 16;

    private final Bytes vertices = new Bytes();
    private final IntStream.Builder indices = IntStream.builder();
    private int shade = 0xffffff;
    /** The indices from this one on keep their own colours. */
    private int unowned = Integer.MAX_VALUE;

    private int indexCount;

    private Shapes() {}

    /** With {@code faces}, a dark visor shows which way it is turned. */
    static Model of(Look.Placeholder placeholder, boolean faces) {
        var shapes = new Shapes();
        float r = (float) placeholder.width() / 2;
        float h = (float) placeholder.height();
        switch (placeholder.shape()) {
            case BOX -> shapes.box(0, 0, 0, r, h, r);
            case FLAG -> shapes.flag(r, h);
            case CAPSULE -> shapes.rounded(r, h, Math.min(r, h / 2));
            case SPHERE -> shapes.rounded(r, h, h / 2);
            case CONE -> shapes.lathe(List.of(new float[] {r, 0, h, r}, new float[] {0, h, h, r}));
        }
        if (faces) {
            shapes.shade = 0x181818;
            float front = placeholder.shape() == Look.Shape.CONE ? 0.1f * r : 0.7f * r;
            shapes.box(0, 0.66f * h, front, 0.5f * r, 0.1f * h, 0.35f * r);
        }
        return shapes.model(placeholder.colour().rgb(), new Bounds(-r, 0, -r, r, h, r));
    }

    /** A magenta and black chequered block, which no art could be mistaken for. */
    static Model missing() {
        var shapes = new Shapes();
        for (int i = 0; i < 12; i++) {
            shapes.shade = (i + i / 2 + i / 4) % 2 == 0 ? 0xff00c0 : 0x080808;
            shapes.box(i % 2 * 0.5f - 0.25f, (i >> 2) * 0.5f, (i >> 1 & 1) * 0.5f - 0.25f, 0.25f, 0.5f, 0.25f);
        }
        return shapes.model(0xffffff, new Bounds(-0.5f, 0, -0.5f, 0.5f, 1.5f, 0.5f));
    }

    /** A swallow-tailed flag, on a pad with a ring and a boss of the same colour. */
    private void flag(float radius, float height) {
        drum(radius * 0.92f, 0.14f, radius * 0.7f);
        drum(radius * 0.24f, 0.3f, 0);
        for (int i = 0; i < 6; i++) {
            float x = height * (0.01f + 0.085f * i);
            for (int half = -1; half <= 1; half += 2) {
                cloth(x, height, i, half);
            }
        }
        unowned = indexCount;
        shade = 0x8c877c;
        drum(radius, 0.1f, 0);
        shade = 0x30241c;
        drum(height / 64, height, 0);
    }

    /** One fold of the upper or lower half of a flag, from both sides. */
    private void cloth(float x, float height, int fold, int half) {
        for (int side = -1; side <= 1; side += 2) {
            int first = count();
            for (int corner = 0; corner < 4; corner++) {
                int along = fold + (corner & 1);
                boolean outer = (corner > 1) == (half * side > 0);
                float notch = !outer && along > 4 ? (along - 4) * 0.075f : 0;
                float wave = (float) StrictMath.sin(along * 1.3);
                float slope = (float) StrictMath.cos(along * 1.3);
                vertex(
                        new Vector3f(
                                x + (corner & 1) * height * 0.085f,
                                height * (0.81f + half * (outer ? 0.15f : notch)),
                                wave * height * 0.03f),
                        new Vector3f(-0.5f * slope * side, 0.3f, (float) side).normalize());
            }
            quad(first, first + 1, first + 2, first + 3);
        }
    }

    /** An upright cylinder or tube, which reaches into the ground so that it can stand on a slope. */
    private void drum(float radius, float top, float hole) {
        lathe(List.of(
                new float[] {radius, -0.4f, 1, 0},
                new float[] {radius, top, 1, 0},
                new float[] {radius, top, 0, 1},
                new float[] {hole, top, 0, 1}));
    }

    private void box(float x, float bottom, float z, float halfWidth, float height, float halfDepth) {
        for (int face = 0; face < 6; face++) {
            int axis = face / 2;
            float sign = face % 2 * 2 - 1;
            int first = count();
            for (int corner = 0; corner < 4; corner++) {
                Vector3f p = new Vector3f()
                        .setComponent(axis, sign)
                        .setComponent((axis + 1) % 3, (corner % 2 * 2 - 1) * sign)
                        .setComponent((axis + 2) % 3, (corner & 2) - 1)
                        .mul(halfWidth, height / 2, halfDepth)
                        .add(x, bottom + height / 2, z);
                vertex(p, new Vector3f().setComponent(axis, sign));
            }
            quad(first, first + 1, first + 2, first + 3);
        }
    }

    private void rounded(float radius, float height, float cap) {
        List<float[]> profile = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            double angle = (i < 5 ? i - 4 : i - 5) * Math.PI / 8;
            float cos = (float) StrictMath.cos(angle);
            float sin = (float) StrictMath.sin(angle);
            profile.add(new float[] {radius * cos, (i < 5 ? cap : height - cap) + cap * sin, cap * cos, radius * sin});
        }
        lathe(profile);
    }

    /** Each point, from the bottom up, is a radius, a height, and its normal's outward and upward parts. */
    private void lathe(List<float[]> profile) {
        int first = count();
        for (float[] point : profile) {
            for (int side = 0; side <= SIDES; side++) {
                float sin = (float) StrictMath.sin(2 * Math.PI * side / SIDES);
                float cos = (float) StrictMath.cos(2 * Math.PI * side / SIDES);
                int at = count();
                vertex(
                        new Vector3f(point[0] * sin, point[1], point[0] * cos),
                        new Vector3f(point[2] * sin, point[3], point[2] * cos).normalize());
                if (side > 0 && at > first + SIDES) {
                    quad(at - SIDES - 2, at - SIDES - 1, at - 1, at);
                }
            }
        }
    }

    private int count() {
        return vertices.size() / Vertex.STRIDE;
    }

    private void quad(int lowLeft, int lowRight, int highLeft, int highRight) {
        indices.add(lowLeft)
                .add(lowRight)
                .add(highRight)
                .add(lowLeft)
                .add(highRight)
                .add(highLeft);
        indexCount += 6;
    }

    private void vertex(Vector3f position, Vector3f normal) {
        ByteBuffer out = vertices.room(Vertex.STRIDE);
        int at = out.position();
        for (int i = 0; i < 3; i++) {
            out.putFloat(at + Vertex.POSITION + 4 * i, position.get(i));
            out.putShort(at + Vertex.NORMAL + 2 * i, (short) (normal.get(i) * Short.MAX_VALUE));
        }
        out.putInt(at + Vertex.COLOUR, Srgb.bytes(shade, 255));
        out.put(at + Vertex.WEIGHTS, (byte) 255);
        out.position(at + Vertex.STRIDE);
    }

    private static Material material(String name, int rgb) {
        Vector3f colour = Srgb.linear(rgb);
        return new Material(
                name,
                new float[] {colour.x, colour.y, colour.z, 1},
                0,
                0.6f,
                new float[3],
                1,
                1,
                Material.Alpha.OPAQUE,
                0.5f,
                false,
                false,
                Map.of());
    }

    private Model model(int rgb, Bounds bounds) {
        int[] triangles = indices.build().toArray();
        int owned = Math.min(unowned, triangles.length);
        List<Model.Part> parts = List.of(
                new Model.Part(0, 0, 0, 0, List.of(new Model.Lod(0, owned, 0)), bounds),
                new Model.Part(0, 1, 0, 0, List.of(new Model.Lod(owned, triangles.length - owned, 0)), bounds));
        return new Model(
                Arrays.copyOf(vertices.room(0).array(), vertices.size()),
                triangles,
                List.of(new Model.Node("", -1, new float[] {0, 0, 0, 0, 0, 0, 1, 1, 1, 1})),
                parts.subList(0, owned < triangles.length ? 2 : 1),
                List.of(material(MATERIAL, rgb), material("", 0xffffff)),
                List.of(),
                List.of(),
                triangles.length / 3,
                Morphs.NONE);
    }
}

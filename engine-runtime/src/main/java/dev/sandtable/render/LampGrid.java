package dev.sandtable.render;

import dev.sandtable.catalog.Lamp;
import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The lamps in view, listed for each cell of the picture that their light may reach. */
final class LampGrid {
    /** {@code light.glsl} has the same. */
    static final int COLUMNS = 64;

    static final int ROWS = 36;
    /** Beyond these numbers, those that look smallest are left out. */
    private static final int MOST = 2048;

    private static final int MOST_IN_CELL = 48;

    /** A lamp fades out as the radius of its light shrinks from twice this many pixels to this. */
    private static final double LEAST_PIXELS = 4;

    /** What {@code light.glsl} reads. */
    record Buffers(Gfx.Buffer lists, Gfx.Buffer lamps) {}

    private record Light(float x, float y, float z, Lamp lamp, double size) {}

    /** The radius of the smallest light that shows, a metre from the eye. */
    final double leastSize;

    private final View view;
    private final List<Light> lights = new ArrayList<>();

    LampGrid(View view) {
        this.view = view;
        leastSize = LEAST_PIXELS * Camera.metresPerPixel(1, view.targets.height);
    }

    void add(float x, float y, float z, Lamp lamp) {
        double size = lamp.radius() / view.eye.distance(x, y, z);
        if (lamp.strength() > 0 && size > leastSize && view.seen.testSphere(x, y, z, (float) lamp.radius())) {
            lights.add(new Light(x, y, z, lamp, size));
        }
    }

    /** Null when no lamp is in view. The buffers last for this frame. */
    @Nullable
    Buffers upload(Gfx gfx) {
        if (lights.isEmpty()) {
            return null;
        }
        lights.sort(Comparator.comparingDouble(light -> -light.size));
        int count = Math.min(lights.size(), MOST);
        ByteBuffer lamps = Bytes.allocate(count * 32);
        var lengths = new int[COLUMNS * ROWS];
        int room = Math.min(count, MOST_IN_CELL);
        var members = new short[lengths.length * room];
        Matrix4f toEye = view.camera.view();
        int total = lengths.length;
        for (int i = 0; i < count; i++) {
            Light light = lights.get(i);
            float radius = (float) light.lamp.radius();
            Vector3f colour = Srgb.linear(light.lamp.colour().rgb())
                    .mul((float) (light.lamp.strength() * Math.min(1, light.size / leastSize - 1)));
            lamps.putFloat(light.x).putFloat(light.y).putFloat(light.z).putFloat(1 / (radius * radius));
            lamps.putFloat(colour.x).putFloat(colour.y).putFloat(colour.z).putFloat(0);
            Vector3f seen = toEye.transformPosition(new Vector3f(light.x, light.y, light.z));
            int left = cell(edge(seen.x, -seen.z, -radius) * view.projection.m00(), COLUMNS);
            int right = cell(edge(seen.x, -seen.z, radius) * view.projection.m00(), COLUMNS);
            int bottom = cell(edge(-seen.y, -seen.z, radius) * view.projection.m11(), ROWS);
            for (int row = cell(edge(-seen.y, -seen.z, -radius) * view.projection.m11(), ROWS); row <= bottom; row++) {
                for (int cell = row * COLUMNS + left; cell <= row * COLUMNS + right; cell++) {
                    if (lengths[cell] < room) {
                        members[cell * room + lengths[cell]++] = (short) i;
                        total++;
                    }
                }
            }
        }
        var lists = new int[total];
        for (int cell = 0, at = lengths.length; cell < lengths.length; cell++) {
            lists[cell] = at << 8 | lengths[cell];
            for (int i = 0; i < lengths[cell]; i++) {
                lists[at++] = members[cell * room + i];
            }
        }
        return new Buffers(
                gfx.create("lamp lists", Lifetime.FRAME, Bytes.of(lists)),
                gfx.create("lamps", Lifetime.FRAME, lamps.flip()));
    }

    /** The slope of the line from the eye that touches a sphere, on the side that the sign of {@code radius} gives. */
    private static float edge(float aside, float ahead, float radius) {
        if (ahead <= Math.abs(radius) * 1.01f) {
            return Math.copySign(1e6f, radius);
        }
        float length = (float) Math.sqrt(aside * aside + ahead * ahead - radius * radius);
        return (aside * length + ahead * radius) / (ahead * length - aside * radius);
    }

    private static int cell(float clip, int cells) {
        return (int) Math.clamp((clip + 1) / 2 * cells, 0, cells - 1f);
    }
}

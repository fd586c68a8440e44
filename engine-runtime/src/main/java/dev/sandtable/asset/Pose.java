package dev.sandtable.asset;

import dev.sandtable.asset.Clip.Channel;
import dev.sandtable.asset.Clip.Interpolation;
import dev.sandtable.asset.Clip.Property;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * The matrices and morph weights of one model at one moment. It starts at rest, is reused from sample to sample, and allocates nothing
 * after it is made. One thread at a time.
 */
public final class Pose {
    private static final int LOCAL = 10;

    private final List<Model.Skin> skins;
    private final int[] parents;
    private final Morphs morphs;
    /** Where each node's weights start in the next two, which hold all the nodes' transforms and then these. */
    private final int[] firstWeight;

    private final float[] rest;
    private final float[] locals;
    private final float[] palette;
    private final Matrix4f left = new Matrix4f();
    private final Matrix4f right = new Matrix4f();

    public Pose(Model model) {
        skins = model.skins();
        parents = model.nodes().stream().mapToInt(Model.Node::parent).toArray();
        morphs = model.morphs();
        firstWeight = new int[parents.length];
        int size = parents.length * LOCAL;
        for (int i = 0; i < parents.length; i++) {
            firstWeight[i] = size;
            size += model.nodes().get(i).weights().length;
        }
        rest = new float[size];
        for (int i = 0; i < parents.length; i++) {
            Model.Node node = model.nodes().get(i);
            System.arraycopy(node.rest(), 0, rest, i * LOCAL, LOCAL);
            System.arraycopy(node.weights(), 0, rest, firstWeight[i], node.weights().length);
        }
        locals = rest.clone();
        palette = new float[model.paletteSize() * 16];
        compose();
    }

    /**
     * Column-major 4x4 matrices into the model's space: one for each node, then one for each joint of each skin. A
     * vertex of a part goes through the sum of {@code weight * palette[part.palette() + joint]}, rigid or skinned. The
     * next sample overwrites the array.
     */
    public float[] palette() {
        return palette;
    }

    /** How far the weight of one of a node's morph targets is from rest. */
    public float morphWeight(int node, int target) {
        return locals[firstWeight[node] + target] - rest[firstWeight[node] + target];
    }

    /**
     * Adds to {@code value} what morph targets do to a vertex, before its matrix applies. {@code vector} is one of the
     * offsets that {@link Morphs} names.
     */
    public Vector3f morph(Model.Part part, int vertex, int vector, Vector3f value) {
        float[] offsets = morphs.offsets();
        for (int entry = morphs.start(vertex); entry < morphs.start(vertex + 1); entry++) {
            float weight = morphWeight(part.shapedBy(), morphs.targets()[entry]);
            int at = entry * Morphs.WIDTH + vector;
            value.add(offsets[at] * weight, offsets[at + 1] * weight, offsets[at + 2] * weight);
        }
        return value;
    }

    public Pose rest() {
        System.arraycopy(rest, 0, locals, 0, rest.length);
        compose();
        return this;
    }

    /** Holds the first or last key outside the clip's time; to loop, wrap {@code seconds} first. */
    public Pose sample(Clip clip, float seconds) {
        System.arraycopy(rest, 0, locals, 0, rest.length);
        for (int i = 0; i < clip.channels().size(); i++) {
            apply(clip.channels().get(i), seconds);
        }
        compose();
        return this;
    }

    private void apply(Channel channel, float seconds) {
        float[] times = channel.times();
        float[] values = channel.values();
        int width = channel.width();
        int to = channel.property() == Property.WEIGHTS
                ? firstWeight[channel.node()]
                : channel.node() * LOCAL + channel.property().offset();
        int found = Arrays.binarySearch(times, seconds);
        int key = found >= 0 ? found : Math.max(0, -found - 2);
        boolean cubic = channel.interpolation() == Interpolation.CUBIC;
        int from = cubic ? (key * 3 + 1) * width : key * width;
        if (channel.interpolation() == Interpolation.STEP || key == times.length - 1 || seconds <= times[key]) {
            System.arraycopy(values, from, locals, to, width);
        } else {
            float span = times[key + 1] - times[key];
            float t = (seconds - times[key]) / span;
            if (cubic) {
                hermite(values, from, width, t, span, to);
            } else if (channel.property() == Property.ROTATION) {
                slerp(values, from, t, to);
            } else {
                mix(values, from, width, 1 - t, t, to);
            }
        }
        if (channel.property() == Property.ROTATION) {
            normalise(to);
        }
    }

    private void mix(float[] values, int from, int width, float first, float second, int to) {
        for (int i = 0; i < width; i++) {
            locals[to + i] = values[from + i] * first + values[from + width + i] * second;
        }
    }

    private void hermite(float[] values, int from, int width, float t, float span, int to) {
        float ease = t * t * (3 - 2 * t);
        float leaving = span * t * (1 - t) * (1 - t);
        float arriving = span * t * t * (t - 1);
        for (int i = 0; i < width; i++) {
            int at = from + i;
            locals[to + i] = values[at] * (1 - ease)
                    + values[at + width] * leaving
                    + values[at + 2 * width] * arriving
                    + values[at + 3 * width] * ease;
        }
    }

    private void slerp(float[] values, int from, float t, int to) {
        float dot = 0;
        for (int i = 0; i < 4; i++) {
            dot += values[from + i] * values[from + 4 + i];
        }
        float first = 1 - t;
        float second = t;
        // Over a small angle the chord is as good as the arc. The common divisor is left to normalising.
        if (Math.abs(dot) < 0.999f) {
            double angle = StrictMath.acos(Math.abs(dot));
            first = (float) StrictMath.sin(first * angle);
            second = (float) StrictMath.sin(second * angle);
        }
        mix(values, from, 4, first, dot < 0 ? -second : second, to);
    }

    private void normalise(int at) {
        float square = 0;
        for (int i = 0; i < 4; i++) {
            square += locals[at + i] * locals[at + i];
        }
        float scale = square > 0 ? 1 / (float) Math.sqrt(square) : 0;
        for (int i = 0; i < 4; i++) {
            locals[at + i] *= scale;
        }
        if (square == 0) {
            locals[at + 3] = 1;
        }
    }

    private void compose() {
        float[] l = locals;
        for (int node = 0; node < parents.length; node++) {
            int a = node * LOCAL;
            right.translationRotateScale(
                    l[a], l[a + 1], l[a + 2], l[a + 3], l[a + 4], l[a + 5], l[a + 6], l[a + 7], l[a + 8], l[a + 9]);
            if (parents[node] >= 0) {
                left.set(palette, parents[node] * 16).mulAffine(right, right);
            }
            right.get(palette, node * 16);
        }
        int slot = parents.length;
        for (int i = 0; i < skins.size(); i++) {
            Model.Skin skin = skins.get(i);
            for (int joint = 0; joint < skin.joints().length; joint++) {
                left.set(palette, skin.joints()[joint] * 16)
                        .mulAffine(right.set(skin.inverseBind(), joint * 16))
                        .get(palette, slot++ * 16);
            }
        }
    }
}

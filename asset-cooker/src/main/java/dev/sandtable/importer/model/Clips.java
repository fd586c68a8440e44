package dev.sandtable.importer.model;

import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Clip.Channel;
import dev.sandtable.asset.Clip.Interpolation;
import dev.sandtable.asset.Clip.Property;
import dev.sandtable.asset.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Reads node and morph animation. A channel that never moves shrinks to one key, and goes if that is the rest pose. */
final class Clips {
    static final int NO_NODE = -1;

    private static final float STILL = 1e-6f;
    private static final Map<String, Property> PROPERTIES = Map.of(
            "translation",
            Property.TRANSLATION,
            "rotation",
            Property.ROTATION,
            "scale",
            Property.SCALE,
            "weights",
            Property.WEIGHTS);

    private final GltfFile file;
    private final List<Model.Node> nodes;
    private final ToIntFunction<Json> nodeOf;
    private final Map<Integer, float[]> timelines = new HashMap<>();

    /** {@code nodeOf} turns a reference to a node of the file into one of {@code nodes}, or {@link #NO_NODE}. */
    Clips(GltfFile file, List<Model.Node> nodes, ToIntFunction<Json> nodeOf) {
        this.file = file;
        this.nodes = nodes;
        this.nodeOf = nodeOf;
    }

    List<Clip> read() {
        var clips = new ArrayList<Clip>();
        var names = new UniqueNames();
        for (Json animation : file.get("animations").items()) {
            clips.add(clip(names.of(animation, "clip " + clips.size()), animation));
        }
        return clips;
    }

    private Clip clip(String name, Json animation) {
        var channels = new ArrayList<Channel>();
        float seconds = 0;
        for (Json channel : animation.get("channels").items()) {
            Json sampler = channel.get("sampler").in(animation.get("samplers"));
            float[] times = timelines.computeIfAbsent(sampler.get("input").count(), _ -> times(sampler.get("input")));
            seconds = Math.max(seconds, times[times.length - 1]);
            Json target = channel.get("target");
            String path = target.get("path").text("");
            Property property = PROPERTIES.get(path);
            if (property == null) {
                file.warn("animation of " + path + " is not played");
            } else if (target.get("node").present()) {
                int node = nodeOf.applyAsInt(target.get("node"));
                if (node != NO_NODE) {
                    channel(node, property, sampler, times).ifPresent(read -> add(read, channels));
                }
            }
        }
        return new Clip(name, seconds, channels);
    }

    private float[] times(Json input) {
        var accessor = new Accessor(file, input);
        file.expanding(input, (long) accessor.count() * Float.BYTES);
        float[] times = accessor.expect(Math.max(1, accessor.count()), 1).finiteReals();
        for (int i = 1; i < times.length; i++) {
            if (times[i] < times[i - 1]) {
                throw input.invalid("has times that run backwards");
            }
        }
        return times;
    }

    private Optional<Channel> channel(int node, Property property, Json sampler, float[] times) {
        Interpolation interpolation = switch (sampler.get("interpolation").text("LINEAR")) {
            case "STEP" -> Interpolation.STEP;
            case "LINEAR" -> Interpolation.LINEAR;
            case "CUBICSPLINE" -> Interpolation.CUBIC;
            default -> throw sampler.get("interpolation").invalid("is not an interpolation of glTF 2.0");
        };
        int elements = times.length * (interpolation == Interpolation.CUBIC ? 3 : 1);
        var output = new Accessor(file, sampler.get("output"));
        if (property != Property.WEIGHTS) {
            output.expect(elements, property.width());
        } else if (output.width != 1
                || output.count() != (long) elements * nodes.get(node).weights().length
                || output.count() == 0) {
            file.warn("the animation of " + nodes.get(node).name()
                    + " does not fit its morph targets, and is not played");
            return Optional.empty();
        }
        file.expanding(sampler, (long) output.count() * output.width * Float.BYTES);
        return Optional.of(new Channel(node, property, interpolation, times, output.finiteReals()));
    }

    private void add(Channel channel, List<Channel> channels) {
        int width = channel.width();
        float[] values = channel.values();
        Model.Node node = nodes.get(channel.node());
        float[] rest = channel.property() == Property.WEIGHTS ? node.weights() : node.rest();
        if (channel.interpolation() == Interpolation.CUBIC || !repeats(values, values, 0, width)) {
            channels.add(channel);
        } else if (!repeats(values, rest, channel.property().offset(), width)) {
            channels.add(new Channel(
                    channel.node(),
                    channel.property(),
                    Interpolation.STEP,
                    new float[1],
                    Arrays.copyOf(values, width)));
        }
    }

    private static boolean repeats(float[] values, float[] key, int offset, int width) {
        for (int i = 0; i < values.length; i++) {
            if (Math.abs(values[i] - key[offset + i % width]) > STILL) {
                return false;
            }
        }
        return true;
    }
}

package dev.sandtable.asset;

import dev.sandtable.asset.Clip.Channel;
import dev.sandtable.asset.Clip.Interpolation;
import dev.sandtable.asset.Clip.Property;
import dev.sandtable.asset.Material.Sampled;
import dev.sandtable.asset.Material.Slot;
import dev.sandtable.asset.Material.Wrap;
import java.nio.FloatBuffer;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The bytes of a cooked model. */
final class ModelFormat {
    private static final int VERSION = 2;

    private ModelFormat() {}

    static byte[] write(Model model) {
        var out = new WireWriter("model", VERSION);
        out.bytes(model.vertices()).integers(model.indices());
        out.list(
                model.nodes(),
                node -> out.text(node.name())
                        .integer(node.parent())
                        .reals(node.rest())
                        .reals(node.weights()));
        out.list(model.parts(), part -> writePart(out, part));
        out.list(model.materials(), material -> writeMaterial(out, material));
        out.list(model.skins(), skin -> out.integers(skin.joints()).reals(skin.inverseBind()));
        out.list(model.clips(), clip -> writeClip(out, clip));
        out.integer(model.sourceTriangles());
        Morphs morphs = model.morphs();
        return out.integers(morphs.starts())
                .integers(morphs.targets())
                .reals(morphs.offsets())
                .toBytes();
    }

    static Model read(byte[] blob) {
        var in = new WireReader(blob, "model", VERSION);
        return new Model(
                in.bytes(),
                in.integers(),
                in.list(() -> new Model.Node(in.text(), in.integer(), in.reals(), in.reals())),
                in.list(() -> readPart(in)),
                in.list(() -> readMaterial(in)),
                in.list(() -> new Model.Skin(in.integers(), in.reals())),
                in.list(() -> readClip(in)),
                in.integer(),
                new Morphs(in.integers(), in.integers(), in.reals()));
    }

    private static void writePart(WireWriter out, Model.Part part) {
        out.integer(part.node())
                .integer(part.material())
                .integer(part.palette())
                .integer(part.shapedBy());
        out.list(
                part.lods(),
                lod -> out.integer(lod.firstIndex()).integer(lod.indexCount()).real(lod.error()));
        Bounds box = part.bounds();
        out.real(box.minX()).real(box.minY()).real(box.minZ());
        out.real(box.maxX()).real(box.maxY()).real(box.maxZ());
    }

    private static Model.Part readPart(WireReader in) {
        return new Model.Part(
                in.integer(),
                in.integer(),
                in.integer(),
                in.integer(),
                in.list(() -> new Model.Lod(in.integer(), in.integer(), in.real())),
                new Bounds(in.real(), in.real(), in.real(), in.real(), in.real(), in.real()));
    }

    private static void writeMaterial(WireWriter out, Material material) {
        out.text(material.name()).reals(material.baseColour());
        out.real(material.metallic()).real(material.roughness()).reals(material.emissive());
        out.real(material.normalScale()).real(material.occlusionStrength());
        out.choice(material.alpha()).real(material.alphaCutoff());
        out.flag(material.doubleSided()).flag(material.unlit());
        for (Slot slot : Slot.values()) {
            Sampled texture = material.textures().get(slot);
            out.flag(texture != null);
            if (texture != null) {
                out.key(texture.key()).integer(texture.uvSet());
                out.choice(texture.wrapU()).choice(texture.wrapV()).flag(texture.nearest());
            }
        }
    }

    private static Material readMaterial(WireReader in) {
        return new Material(
                in.text(),
                in.reals(),
                in.real(),
                in.real(),
                in.reals(),
                in.real(),
                in.real(),
                in.choice(Material.Alpha.values()),
                in.real(),
                in.flag(),
                in.flag(),
                readTextures(in));
    }

    private static Map<Slot, Sampled> readTextures(WireReader in) {
        var textures = new EnumMap<Slot, Sampled>(Slot.class);
        for (Slot slot : Slot.values()) {
            if (in.flag()) {
                Wrap[] wraps = Wrap.values();
                textures.put(slot, new Sampled(in.key(), in.integer(), in.choice(wraps), in.choice(wraps), in.flag()));
            }
        }
        return Map.copyOf(textures);
    }

    // Exporters sample a whole clip at the same times, so each list of times is stored once.
    private static void writeClip(WireWriter out, Clip clip) {
        var timelines = new LinkedHashMap<FloatBuffer, Integer>();
        clip.channels().forEach(channel -> timelines.putIfAbsent(FloatBuffer.wrap(channel.times()), timelines.size()));
        out.list(timelines.keySet(), times -> out.reals(times.array()));
        out.text(clip.name()).real(clip.seconds());
        out.list(clip.channels(), channel -> {
            out.choice(channel.property()).choice(channel.interpolation()).integer(channel.node());
            out.integer(timelines.getOrDefault(FloatBuffer.wrap(channel.times()), 0));
            if (holdsUnitValues(channel.property(), channel.interpolation())) {
                out.shorts(quantise(channel.values()));
            } else {
                out.reals(channel.values());
            }
        });
    }

    private static Clip readClip(WireReader in) {
        List<float[]> timelines = in.list(in::reals);
        return new Clip(in.text(), in.real(), in.list(() -> {
            Property property = in.choice(Property.values());
            Interpolation interpolation = in.choice(Interpolation.values());
            return new Channel(
                    in.integer(),
                    property,
                    interpolation,
                    timelines.get(in.integer()),
                    holdsUnitValues(property, interpolation) ? expand(in.shorts()) : in.reals());
        }));
    }

    private static boolean holdsUnitValues(Property property, Interpolation interpolation) {
        return property == Property.ROTATION && interpolation != Interpolation.CUBIC;
    }

    private static short[] quantise(float[] values) {
        var packed = new short[values.length];
        for (int i = 0; i < values.length; i++) {
            packed[i] = (short) Math.round(Math.clamp(values[i], -1f, 1f) * Short.MAX_VALUE);
        }
        return packed;
    }

    private static float[] expand(short[] packed) {
        var values = new float[packed.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = packed[i] / (float) Short.MAX_VALUE;
        }
        return values;
    }
}

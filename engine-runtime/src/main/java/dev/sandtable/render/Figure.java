package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Morphs;
import dev.sandtable.asset.Pose;
import dev.sandtable.asset.Usage;
import dev.sandtable.asset.Vertex;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Role;
import dev.sandtable.catalog.Take;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A look resolved against the assets, with no GPU: what is drawn is also what is picked.
 *
 * @param model with its attachments
 * @param parts those that are not hidden
 * @param fit the look's scale and turn
 *
 */
record Figure(
        Model model,
        List<Model.Part> parts,
        Matrix4f fit,
        Repertoire repertoire,
        Look look,
        Look.Stage stage,
        Assets assets) {
    private static final Look PLAIN = Schema.of(Look.class).bind(Fields.EMPTY);

    /** The key of a file that a look names, whether or not there is such a file. */
    static Optional<AssetKey> key(String path, Usage usage) {
        return AssetPath.parse(path).map(parsed -> new AssetKey(parsed, usage));
    }

    /** The files whose contents its figures are made from. */
    static Stream<AssetKey> keysOf(Look look) {
        return Stream.of(
                        look.models().map(path -> key(path, Usage.MODEL)),
                        Stream.of(key(look.teamMask(), Usage.MASK)),
                        look.shaders().stream().map(shading -> key(shading.shader(), Usage.SURFACE)))
                .flatMap(keys -> keys.flatMap(Optional::stream));
    }

    /** The first node of this name, or -1. */
    static int nodeOf(Model model, String name) {
        return name.isEmpty()
                ? -1
                : model.nodes().stream().map(Model.Node::name).toList().indexOf(name);
    }

    static Figure of(@Nullable Look look, boolean unit, Assets assets) {
        return of(look, Look.Stage.WHOLE, unit, assets);
    }

    /** A null look is that of a missing type. {@code unit} gives a placeholder a face. */
    static Figure of(@Nullable Look look, Look.Stage stage, boolean unit, Assets assets) {
        if (look == null) {
            return missing();
        }
        var fit = new Matrix4f()
                .rotationY((float) Math.toRadians(look.turn()))
                .scale((float) look.scale())
                .translate((float) look.shiftX(), 0, (float) look.shiftZ());
        String own = look.variant(stage).model();
        String path = own.isBlank() ? look.model() : own;
        Model model = path.isBlank()
                ? Shapes.of(look.placeholder(), unit)
                : load(path, assets).orElse(null);
        if (model == null) {
            return missing();
        }
        for (Look.Attachment attachment : look.attachments()) {
            // A stage's own model carries only what it has a joint for.
            if (!attachment.model().isBlank() && (own.isBlank() || nodeOf(model, attachment.joint()) >= 0)) {
                model = Assembly.attach(
                        model, load(attachment.model(), assets).orElseGet(Shapes::missing), attachment, look.scale());
            }
        }
        Look drawn = path.isBlank()
                ? Schema.of(Look.class).bind(Schema.brief(look).with("teamMaterial", Shapes.MATERIAL))
                : look;
        var clips = new Repertoire(look.clips(), stage == Look.Stage.RUBBLE ? List.of() : model.clips());
        return new Figure(model, model.visibleParts(look.hiddenAt(stage)), fit, clips, drawn, stage, assets);
    }

    private static Optional<Model> load(String path, Assets assets) {
        try {
            return key(path, Usage.MODEL).flatMap(assets::model);
        } catch (BadInput e) {
            Log.warn(e.problem().toString());
            return Optional.empty();
        }
    }

    private static Figure missing() {
        Model block = Shapes.missing();
        return new Figure(
                block,
                block.parts(),
                new Matrix4f(),
                new Repertoire(PLAIN.clips(), List.of()),
                PLAIN,
                Look.Stage.WHOLE,
                Assets.EMPTY);
    }

    /** Whether it is at this stage, and the artist has given it no look for that. */
    boolean improvises(Look.Stage at) {
        return stage == at && look.variant(at).equals(Look.Variant.NONE);
    }

    /** The textures whose texels decide its team colour. */
    Stream<AssetKey> teamTextures() {
        boolean any = !look.teamNodes().isEmpty() || !look.teamMask().isEmpty();
        return model.materials().stream()
                .filter(material -> any || material.name().equals(look.teamMaterial()))
                .flatMap(material -> Texels.baseColourKey(material).stream());
    }

    /** Where a projectile leaves it, in metres, if an attack's marker names a joint. */
    Optional<Vector3f> muzzle() {
        for (Repertoire.Reel reel : repertoire.of(Role.ATTACK)) {
            int node = nodeOf(model, reel.take().blow().map(Take.Marker::joint).orElse(""));
            if (node >= 0 && reel.clip() instanceof Clip clip) {
                float[] palette = new Pose(model)
                        .sample(clip, reel.blow() * reel.seconds())
                        .palette();
                return Optional.of(new Matrix4f()
                        .set(palette, node * 16)
                        .getTranslation(new Vector3f())
                        .mulPosition(fit));
            }
        }
        return Optional.empty();
    }

    ByteBuffer vertices() {
        return ByteBuffer.wrap(model.vertices()).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Each vertex of a part once, in the order that its triangles first use them. */
    int[] verticesOf(Model.Part part) {
        Model.Lod lod = part.lods().getFirst();
        var seen = new BitSet();
        IntStream.Builder used = IntStream.builder();
        for (int i = 0; i < lod.indexCount(); i++) {
            int vertex = model.indices()[lod.firstIndex() + i];
            if (!seen.get(vertex)) {
                seen.set(vertex);
                used.add(vertex);
            }
        }
        return used.build().toArray();
    }

    /** Visits each vertex as it stands, at the start of its idle clip, in metres. The vector is used again. */
    void standing(Consumer<Vector3f> visitor) {
        standing(parts, (point, _) -> visitor.accept(point));
    }

    /** Gives each point with its vertex's number. */
    void standing(List<Model.Part> some, ObjIntConsumer<Vector3f> visitor) {
        var pose = new Pose(model);
        Clip idle = repertoire.reels.getFirst().clip();
        float[] palette = (idle == null ? pose : pose.sample(idle, 0)).palette();
        ByteBuffer source = vertices();
        var skin = new Matrix4f();
        var point = new Vector3f();
        for (Model.Part part : some) {
            for (int vertex : verticesOf(part)) {
                Vertex.matrix(source, vertex, palette, part.palette(), skin);
                pose.morph(part, vertex, Morphs.POSITION, Vertex.position(source, vertex, point));
                visitor.accept(point.mulPosition(skin).mulPosition(fit), vertex);
            }
        }
    }

    /** Of {@link #standing}; never flat, so that it can be picked and framed. */
    Bounds bounds() {
        var min = new Vector3f(parts.isEmpty() ? 0 : Float.MAX_VALUE);
        var max = new Vector3f(parts.isEmpty() ? 0 : -Float.MAX_VALUE);
        standing(point -> {
            min.min(point);
            max.max(point);
        });
        float pad = min.distance(max) * 1e-3f + 1e-4f;
        return new Bounds(min.x - pad, min.y - pad, min.z - pad, max.x + pad, max.y + pad, max.z + pad);
    }

    /** From the origin to the farthest corner. */
    static float reach(Bounds box) {
        return Vector3f.length(
                Math.max(-box.minX(), box.maxX()),
                Math.max(-box.minY(), box.maxY()),
                Math.max(-box.minZ(), box.maxZ()));
    }
}

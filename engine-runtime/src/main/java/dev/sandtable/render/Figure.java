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
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A look resolved against the assets, with no GPU: what is drawn is also what is picked.
 *
 * @param parts those that are not hidden
 * @param fit the look's scale and turn
 * @param teamMaterial null where nothing takes the owner's colour
 * @param clips by {@link Role}; a role with no clip is absent
 */
record Figure(
        Model model,
        List<Model.Part> parts,
        Matrix4f fit,
        @Nullable String teamMaterial,
        Map<Role, Clip> clips) {
    enum Role {
        IDLE,
        WALK,
        ATTACK,
        DEATH
    }

    /** The key of the model that a look names, whether or not there is such a file. */
    static Optional<AssetKey> modelKey(@Nullable Look look) {
        return Optional.ofNullable(look)
                .flatMap(named -> AssetPath.parse(named.model()))
                .map(path -> new AssetKey(path, Usage.MODEL));
    }

    /** A null look is that of a missing type. {@code unit} gives a placeholder a face. */
    static Figure of(@Nullable Look look, boolean unit, Assets assets) {
        if (look == null) {
            return missing();
        }
        var fit = new Matrix4f()
                .rotationY((float) Math.toRadians(look.turn()))
                .scale((float) look.scale())
                .translate((float) look.shiftX(), 0, (float) look.shiftZ());
        if (look.model().isBlank()) {
            Model shape = Shapes.of(look.placeholder(), unit);
            return new Figure(shape, shape.parts(), fit, Shapes.MATERIAL, Map.of());
        }
        try {
            return modelKey(look)
                    .flatMap(assets::model)
                    .map(model -> new Figure(
                            model,
                            model.visibleParts(look.hiddenNodes()),
                            fit,
                            look.teamMaterial(),
                            clips(look, model)))
                    .orElseGet(Figure::missing);
        } catch (BadInput e) {
            Log.warn(e.problem().toString());
            return missing();
        }
    }

    private static Figure missing() {
        Model block = Shapes.missing();
        return new Figure(block, block.parts(), new Matrix4f(), null, Map.of());
    }

    private static Map<Role, Clip> clips(Look look, Model model) {
        Look.Clips named = look.clips();
        List<String> names = List.of(named.idle(), named.walk(), named.attack(), named.death());
        Map<Role, Clip> clips = new TreeMap<>();
        for (Role role : Role.values()) {
            String name = names.get(role.ordinal());
            model.clip(name).filter(_ -> !name.isEmpty()).ifPresent(clip -> clips.put(role, clip));
        }
        return clips;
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
        var pose = new Pose(model);
        Clip idle = clips.get(Role.IDLE);
        float[] palette = (idle == null ? pose : pose.sample(idle, 0)).palette();
        ByteBuffer source = vertices();
        var skin = new Matrix4f();
        var point = new Vector3f();
        for (Model.Part part : parts) {
            for (int vertex : verticesOf(part)) {
                Vertex.matrix(source, vertex, palette, part.palette(), skin);
                pose.morph(part, vertex, Morphs.POSITION, Vertex.position(source, vertex, point));
                visitor.accept(point.mulPosition(skin).mulPosition(fit));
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

package dev.sandtable.importer.model;

import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Model;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A glTF file's nodes and skins, reordered parents first. */
final class Hierarchy {
    private static final int MAX_DEPTH = 1024;
    private static final int MAX_JOINTS = 256;
    private static final int MAX_TARGETS = 256;
    private static final int MAX_INSTANCES = 100_000;
    private static final float[] IDENTITY = new Matrix4f().get(new float[16]);

    /** A node of the scene that has a mesh: its place in the file, its cooked index, and the node of its weights. */
    record Placed(Json json, int node, int shapedBy) {}

    /** {@code jointOf} maps a joint index of the file to the cooked one. */
    record Binding(int palette, int[] jointOf) {}

    final List<Model.Node> nodes = new ArrayList<>();
    final List<Model.Skin> skins = new ArrayList<>();
    final List<Placed> placed = new ArrayList<>();
    final List<Binding> bindings = new ArrayList<>();

    private record Visit(int source, int parent, int depth, boolean inScene) {}

    private final GltfFile file;
    private final Json sourceNodes;
    private final int[] cookedIndex;

    /** {@code root} holds the node to put above all others, if there is one. */
    Hierarchy(GltfFile file, List<Model.Node> root) {
        this.file = file;
        sourceNodes = file.get("nodes");
        cookedIndex = new int[sourceNodes.size()];
        Arrays.fill(cookedIndex, -1);
        nodes.addAll(root);
        walk(nodes.size() - 1);
        int palette = nodes.size();
        for (Json skin : file.get("skins").items()) {
            palette += addSkin(skin, palette);
        }
    }

    /** The cooked index of the node that {@code reference} names. */
    int node(Json reference) {
        return cookedIndex[reference.index(sourceNodes)];
    }

    // Nodes outside the scene are kept, since joints may be among them, but they draw nothing.
    private void walk(int top) {
        boolean[] listed = sceneRoots();
        var isChild = new boolean[cookedIndex.length];
        for (Json node : sourceNodes.items()) {
            for (Json child : node.get("children").items()) {
                if (isChild[child.index(sourceNodes)]) {
                    throw child.in(sourceNodes).invalid("has two parents");
                }
                isChild[child.index(sourceNodes)] = true;
            }
        }
        var stack = new ArrayDeque<Visit>();
        IntStream.range(0, isChild.length)
                .filter(i -> !isChild[i])
                .forEach(i -> stack.add(new Visit(i, top, 1, false)));
        while (!stack.isEmpty()) {
            Visit visit = stack.pop();
            Json json = sourceNodes.at(visit.source);
            if (visit.depth > MAX_DEPTH) {
                throw json.invalid("is nested deeper than the limit of " + MAX_DEPTH);
            }
            int index = nodes.size();
            boolean inScene = visit.inScene || listed[visit.source];
            cookedIndex[visit.source] = index;
            nodes.add(new Model.Node(name(json, visit.source), visit.parent, rest(json), weights(json)));
            if (inScene && json.get("mesh").present()) {
                place(json, index);
            }
            for (Json child : json.get("children").items().reversed()) {
                stack.push(new Visit(child.index(sourceNodes), index, visit.depth + 1, inScene));
            }
        }
        for (int i = 0; i < cookedIndex.length; i++) {
            if (cookedIndex[i] < 0) {
                throw sourceNodes.at(i).invalid("is part of a cycle");
            }
        }
    }

    // Each instance becomes a child, which is how the extension composes it with its node.
    private void place(Json json, int node) {
        Json attributes = json.extension("EXT_mesh_gpu_instancing").get("attributes");
        List<Clip.Property> given = Stream.of(Clip.Property.TRANSLATION, Clip.Property.ROTATION, Clip.Property.SCALE)
                .filter(property -> attributes.get(property.name()).present())
                .toList();
        if (given.isEmpty()) {
            placed.add(new Placed(json, node, node));
            return;
        }
        int count = new Accessor(file, attributes.get(given.getFirst().name())).count();
        if (count > MAX_INSTANCES - placed.size()) {
            throw attributes.invalid(
                    "takes the model past the limit of " + MAX_INSTANCES + " instances",
                    "Split it into several models");
        }
        int first = nodes.size();
        for (int i = 0; i < count; i++) {
            placed.add(new Placed(json, nodes.size(), node));
            nodes.add(
                    new Model.Node(nodes.get(node).name() + " " + i, node, new float[] {0, 0, 0, 0, 0, 0, 1, 1, 1, 1}));
        }
        for (Clip.Property property : given) {
            int width = property.width();
            float[] values = new Accessor(file, attributes.get(property.name()))
                    .expect(count, width)
                    .finiteReals();
            for (int i = 0; i < count; i++) {
                System.arraycopy(values, i * width, nodes.get(first + i).rest(), property.offset(), width);
            }
        }
        nodes.subList(first, nodes.size()).forEach(instance -> normaliseRotation(instance.rest()));
    }

    private static float[] normaliseRotation(float[] rest) {
        int at = Clip.Property.ROTATION.offset();
        var turn = new Quaternionf(rest[at], rest[at + 1], rest[at + 2], rest[at + 3]);
        if (!turn.normalize().isFinite()) {
            turn.identity();
        }
        System.arraycopy(new float[] {turn.x, turn.y, turn.z, turn.w}, 0, rest, at, 4);
        return rest;
    }

    private boolean[] sceneRoots() {
        var listed = new boolean[cookedIndex.length];
        Json scenes = file.get("scenes");
        Arrays.fill(listed, scenes.size() == 0);
        Json scene = file.get("scene").present() && scenes.size() > 0
                ? file.get("scene").in(scenes)
                : scenes.at(0);
        scene.get("nodes").items().forEach(root -> listed[root.index(sourceNodes)] = true);
        return listed;
    }

    private String name(Json node, int source) {
        String name = node.get("name").text("");
        if (name.isEmpty() && node.get("mesh").present()) {
            name = node.get("mesh").in(file.get("meshes")).get("name").text("");
        }
        return name.isEmpty() ? "node " + source : name;
    }

    private float[] weights(Json node) {
        if (!node.get("mesh").present()) {
            return new float[0];
        }
        Json mesh = node.get("mesh").in(file.get("meshes"));
        int targets = mesh.get("primitives").items().stream()
                .mapToInt(primitive -> primitive.get("targets").size())
                .max()
                .orElse(0);
        if (targets > MAX_TARGETS) {
            throw mesh.invalid(
                    "has more than the limit of " + MAX_TARGETS + " morph targets", "Remove some of its shape keys");
        }
        Json given = node.get("weights").present() ? node.get("weights") : mesh.get("weights");
        return Arrays.copyOf(given.reals(new float[given.size()]), targets);
    }

    private float[] rest(Json node) {
        var move = new Vector3f(node.get("translation").reals(0, 0, 0));
        var scale = new Vector3f(node.get("scale").reals(1, 1, 1));
        float[] q = node.get("rotation").reals(0, 0, 0, 1);
        var turn = new Quaternionf(q[0], q[1], q[2], q[3]);
        if (node.get("matrix").present()) {
            var matrix = new Matrix4f().set(node.get("matrix").reals(IDENTITY));
            matrix.getTranslation(move);
            matrix.getScale(scale);
            scale.x *= matrix.determinant3x3() < 0 ? -1 : 1;
            turn.setFromNormalized(rotation(matrix, scale)).normalize();
            float tolerance = 0.01f * scale.length();
            if (!new Matrix4f().translationRotateScale(move, turn, scale).equals(matrix, tolerance)) {
                file.warn("the shear in " + node.place() + " is dropped");
            }
        }
        return normaliseRotation(
                new float[] {move.x, move.y, move.z, turn.x, turn.y, turn.z, turn.w, scale.x, scale.y, scale.z});
    }

    // An axis scaled to nothing has no direction of its own, and takes the one that the other two leave.
    private static Matrix3f rotation(Matrix4f matrix, Vector3f scale) {
        var axes = new Vector3f[3];
        for (int i = 0; i < 3; i++) {
            axes[i] = matrix.getColumn(i, new Vector3f()).div(scale.get(i));
        }
        for (int i = 0; i < 3; i++) {
            if (scale.get(i) == 0) {
                axes[(i + 1) % 3].cross(axes[(i + 2) % 3], axes[i]);
            }
        }
        return new Matrix3f(axes[0], axes[1], axes[2]);
    }

    private int addSkin(Json skin, int palette) {
        int[] joints = skin.get("joints").items().stream().mapToInt(this::node).toArray();
        if (joints.length == 0 || joints.length > MAX_JOINTS) {
            throw skin.invalid(
                    "has " + joints.length + " joints, and a skin must have 1 to " + MAX_JOINTS,
                    "Export only the bones that deform the mesh");
        }
        float[] matrices = null;
        if (skin.get("inverseBindMatrices").present()) {
            var accessor = new Accessor(file, skin.get("inverseBindMatrices"));
            matrices = accessor.expect(Math.max(accessor.count(), joints.length), 16)
                    .finiteReals();
        }
        List<Integer> order = IntStream.range(0, joints.length)
                .boxed()
                .sorted(Comparator.comparingInt(joint -> joints[joint]))
                .toList();
        var cooked = new Model.Skin(new int[joints.length], new float[joints.length * 16]);
        var jointOf = new int[joints.length];
        for (int i = 0; i < joints.length; i++) {
            int source = order.get(i);
            jointOf[source] = i;
            cooked.joints()[i] = joints[source];
            System.arraycopy(
                    matrices == null ? IDENTITY : matrices,
                    matrices == null ? 0 : source * 16,
                    cooked.inverseBind(),
                    i * 16,
                    16);
        }
        skins.add(cooked);
        bindings.add(new Binding(palette, jointOf));
        return joints.length;
    }
}

package dev.sandtable.importer.convert;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIMetaData;
import org.lwjgl.assimp.AIMetaDataEntry;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIQuaternion;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryStack;
import tools.jackson.databind.node.ObjectNode;

/** Writes Assimp's scene as glTF, in metres with y up. */
final class AssimpScene {
    private final AssetPath path;
    private final AIScene scene;
    private final Glb glb = new Glb();
    private final List<AINode> nodes = new ArrayList<>();
    private final Map<String, Integer> nodeByName = new HashMap<>();
    private final AssimpMeshes meshes;

    AssimpScene(AssetPath path, AIScene scene, Links links, Set<String> warnings) {
        this.path = path;
        this.scene = scene;
        meshes = new AssimpMeshes(path, glb, nodeByName, new AssimpMaterials(scene, glb, links, warnings));
    }

    static <T> List<T> list(@Nullable PointerBuffer pointers, LongFunction<T> at) {
        return pointers == null
                ? List.of()
                : IntStream.range(0, pointers.limit())
                        .mapToObj(i -> at.apply(pointers.get(i)))
                        .toList();
    }

    byte[] toGlb() {
        nodes.add(Objects.requireNonNull(scene.mRootNode()));
        for (int i = 0; i < nodes.size(); i++) {
            AINode node = nodes.get(i);
            String name = i == 0 ? "root of file" : node.mName().dataString();
            nodeByName.putIfAbsent(name, i);
            ObjectNode json = Glb.object().put("name", name);
            if (i > 0) {
                place(json, node.mTransformation());
            } else if (path.extension().equals("fbx")) {
                json.set("matrix", Glb.numbers(fbxSpace().get(new float[16])));
            }
            for (AINode child : list(node.mChildren(), AINode::create)) {
                json.withArrayProperty("children").add(nodes.size());
                nodes.add(child);
            }
            glb.add("nodes", json);
        }
        List<AIMesh> all = list(scene.mMeshes(), AIMesh::create);
        for (int i = 0; i < nodes.size(); i++) {
            AINode node = nodes.get(i);
            meshes.attach(
                    i,
                    IntStream.range(0, node.mNumMeshes())
                            .mapToObj(slot -> all.get(
                                    Objects.requireNonNull(node.mMeshes()).get(slot)))
                            .toList());
        }
        new AssimpClips(glb, nodeByName).addAll(list(scene.mAnimations(), AIAnimation::create));
        glb.root
                .put("scene", 0)
                .putArray("scenes")
                .addObject()
                .putArray("nodes")
                .add(0);
        return glb.toBytes();
    }

    // Assimp's own split of the matrix, since that is the one that its keys use where a node is mirrored.
    private static void place(ObjectNode json, AIMatrix4x4 matrix) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            AIVector3D scale = AIVector3D.malloc(stack);
            AIQuaternion turn = AIQuaternion.malloc(stack);
            AIVector3D place = AIVector3D.malloc(stack);
            Assimp.aiDecomposeMatrix(matrix, scale, turn, place);
            json.set("translation", Glb.numbers(place.x(), place.y(), place.z()));
            json.set("rotation", Glb.numbers(turn.x(), turn.y(), turn.z(), turn.w()));
            json.set("scale", Glb.numbers(scale.x(), scale.y(), scale.z()));
        }
    }

    /** From the axes and the unit, in centimetres, that the file declares. */
    private Matrix4f fbxSpace() {
        var space = new Matrix4f().zero().m33(1);
        double metres = setting("UnitScaleFactor", 1) / 100;
        List<String> axes = List.of("CoordAxis", "UpAxis", "FrontAxis");
        for (int row = 0; row < 3; row++) {
            int column = Math.clamp((long) setting(axes.get(row), row), 0, 2);
            space.setRowColumn(row, column, (float) Math.copySign(metres, setting(axes.get(row) + "Sign", 1)));
        }
        if (!space.isFinite() || space.determinant3x3() == 0) {
            throw new BadInput(path, "its axes or its unit make no sense", "Export it again");
        }
        return space;
    }

    private double setting(String name, double otherwise) {
        AIMetaData data = scene.mMetaData();
        for (int i = 0; data != null && i < data.mNumProperties(); i++) {
            if (data.mKeys().get(i).dataString().equals(name)) {
                AIMetaDataEntry entry = data.mValues().get(i);
                return switch (entry.mType()) {
                    case Assimp.AI_INT32 -> entry.mData(4).getInt();
                    case Assimp.AI_FLOAT -> entry.mData(4).getFloat();
                    case Assimp.AI_DOUBLE -> entry.mData(8).getDouble();
                    default -> otherwise;
                };
            }
        }
        return otherwise;
    }
}

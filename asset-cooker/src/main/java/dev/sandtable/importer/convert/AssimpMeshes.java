package dev.sandtable.importer.convert;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4f;
import org.lwjgl.assimp.AIAnimMesh;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.AIVertexWeight;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;
import tools.jackson.databind.node.ObjectNode;

/** Writes the meshes of each node, with their skin and morph targets. */
final class AssimpMeshes {
    private record Joint(int index, Matrix4f inverseBind) {}

    private final AssetPath path;
    private final Glb glb;
    private final Map<String, Integer> nodeByName;
    private final AssimpMaterials materials;
    private final Map<List<Long>, Integer> rigid = new HashMap<>();

    AssimpMeshes(AssetPath path, Glb glb, Map<String, Integer> nodeByName, AssimpMaterials materials) {
        this.path = path;
        this.glb = glb;
        this.nodeByName = nodeByName;
        this.materials = materials;
    }

    /** Assimp splits a node's mesh by material; glTF wants the pieces in one mesh, on one skin. */
    void attach(int node, List<AIMesh> all) {
        List<AIMesh> pieces = all.stream()
                .filter(piece -> piece.mNumVertices() > 0
                        && piece.mNumFaces() > 0
                        && (piece.mPrimitiveTypes() & Assimp.aiPrimitiveType_TRIANGLE) != 0)
                .toList();
        if (pieces.isEmpty()) {
            return;
        }
        var json = (ObjectNode) glb.root.get("nodes").get(node);
        boolean skinned = pieces.stream().anyMatch(piece -> piece.mNumBones() > 0);
        List<Long> identity = pieces.stream().map(AIMesh::address).toList();
        Integer shared = rigid.get(identity);
        if (shared != null) {
            json.put("mesh", shared);
            return;
        }
        ObjectNode mesh = Glb.object();
        var joints = new LinkedHashMap<Integer, Joint>();
        for (AIMesh piece : pieces) {
            ObjectNode primitive = mesh.withArrayProperty("primitives").addObject();
            geometry(piece, primitive);
            if (skinned) {
                influences(piece, node, joints, primitive.withObjectProperty("attributes"));
            }
        }
        for (AIAnimMesh target : AssimpScene.list(pieces.getFirst().mAnimMeshes(), AIAnimMesh::create)) {
            mesh.withArrayProperty("weights").add(0);
            mesh.withObjectProperty("extras")
                    .withArrayProperty("targetNames")
                    .add(target.mName().dataString());
        }
        int index = glb.add("meshes", mesh);
        json.put("mesh", index);
        if (skinned) {
            json.put("skin", skin(joints));
        } else {
            rigid.put(identity, index);
        }
    }

    private void geometry(AIMesh piece, ObjectNode primitive) {
        ObjectNode attributes = primitive.putObject("attributes");
        float[] positions = floats(piece.mVertices(), 3);
        attributes.put("POSITION", glb.floats(3, positions));
        AIVector3D.Buffer normals = piece.mNormals();
        if (normals != null) {
            attributes.put("NORMAL", glb.floats(3, floats(normals, 3)));
        }
        for (int set = 0; set < 2; set++) {
            AIVector3D.Buffer uvs = piece.mTextureCoords(set);
            if (uvs != null) {
                attributes.put("TEXCOORD_" + set, glb.floats(2, floats(uvs, 2)));
            }
        }
        AIColor4D.Buffer colours = piece.mColors(0);
        if (colours != null) {
            var rgba = new float[colours.limit() * 4];
            MemoryUtil.memFloatBuffer(colours.address0(), rgba.length).get(rgba);
            for (int i = 0; i < rgba.length; i++) {
                rgba[i] = i % 4 == 3 ? rgba[i] : linear(rgba[i]);
            }
            attributes.put("COLOR_0", glb.floats(4, rgba));
        }
        IntBuffer corners = IntBuffer.allocate(piece.mNumFaces() * 3);
        for (AIFace face : piece.mFaces()) {
            if (face.mNumIndices() == 3) {
                corners.put(face.mIndices());
            }
        }
        primitive.put("indices", glb.indices(Arrays.copyOf(corners.array(), corners.position())));
        primitive.put("material", materials.of(piece.mMaterialIndex()));
        for (AIAnimMesh shape : AssimpScene.list(piece.mAnimMeshes(), AIAnimMesh::create)) {
            ObjectNode target = primitive.withArrayProperty("targets").addObject();
            AIVector3D.Buffer moved = shape.mVertices();
            if (moved != null && moved.limit() == piece.mNumVertices()) {
                float[] offsets = floats(moved, 3);
                for (int i = 0; i < offsets.length; i++) {
                    offsets[i] -= positions[i];
                }
                target.put("POSITION", glb.floats(3, offsets));
            }
        }
    }

    /** Keeps each vertex's four strongest bones. One that has none follows the mesh's own node. */
    private void influences(AIMesh piece, int node, Map<Integer, Joint> joints, ObjectNode attributes) {
        var indices = new short[piece.mNumVertices() * 4];
        var weights = new float[indices.length];
        for (AIBone bone : AssimpScene.list(piece.mBones(), AIBone::create)) {
            if (bone.mNumWeights() == 0) {
                continue;
            }
            Integer target = nodeByName.get(bone.mName().dataString());
            if (target == null) {
                throw new BadInput(
                        path, "it lacks the bone " + bone.mName().dataString(), "Export it with its whole skeleton");
            }
            var rows = new float[16];
            MemoryUtil.memFloatBuffer(bone.mOffsetMatrix().address(), 16).get(rows);
            int joint = joint(joints, target, new Matrix4f().set(rows).transpose());
            for (AIVertexWeight pull : Objects.requireNonNull(bone.mWeights())) {
                int first = Objects.checkIndex(pull.mVertexId(), piece.mNumVertices()) * 4;
                int weakest = first;
                for (int i = first + 1; i < first + 4; i++) {
                    weakest = weights[i] < weights[weakest] ? i : weakest;
                }
                if (pull.mWeight() > weights[weakest]) {
                    weights[weakest] = pull.mWeight();
                    indices[weakest] = (short) joint;
                }
            }
        }
        for (int first = 0; first < weights.length; first += 4) {
            if (weights[first] == 0) {
                weights[first] = 1;
                indices[first] = (short) joint(joints, node, new Matrix4f());
            }
        }
        attributes.put("JOINTS_0", glb.joints(indices)).put("WEIGHTS_0", glb.floats(4, weights));
    }

    private static int joint(Map<Integer, Joint> joints, int node, Matrix4f inverseBind) {
        return joints.computeIfAbsent(node, _ -> new Joint(joints.size(), inverseBind)).index;
    }

    private int skin(Map<Integer, Joint> joints) {
        ObjectNode skin = Glb.object();
        var matrices = new float[joints.size() * 16];
        joints.forEach((node, joint) -> {
            skin.withArrayProperty("joints").add(node);
            joint.inverseBind.get(matrices, joint.index * 16);
        });
        return glb.add("skins", skin.put("inverseBindMatrices", glb.floats(16, matrices)));
    }

    private static float[] floats(AIVector3D.Buffer vectors, int width) {
        FloatBuffer all = MemoryUtil.memFloatBuffer(vectors.address0(), vectors.limit() * 3);
        var values = new float[vectors.limit() * width];
        for (int i = 0; i < values.length; i++) {
            values[i] = all.get(i / width * 3 + i % width);
        }
        return values;
    }

    private static float linear(float srgb) {
        return srgb <= 0.04045f ? srgb / 12.92f : (float) StrictMath.pow((srgb + 0.055) / 1.055, 2.4);
    }
}

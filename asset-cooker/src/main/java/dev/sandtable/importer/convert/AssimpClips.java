package dev.sandtable.importer.convert;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIMeshMorphAnim;
import org.lwjgl.assimp.AIMeshMorphKey;
import org.lwjgl.assimp.AINodeAnim;
import org.lwjgl.assimp.AIQuatKey;
import org.lwjgl.assimp.AIQuaternion;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.AIVectorKey;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes the takes of a scene as clips. */
final class AssimpClips {
    private final Glb glb;
    private final Map<String, Integer> nodeByName;

    AssimpClips(Glb glb, Map<String, Integer> nodeByName) {
        this.glb = glb;
        this.nodeByName = nodeByName;
    }

    /** Blender calls a take "Armature|Walk"; it becomes "Walk" unless another would too. */
    void addAll(List<AIAnimation> takes) {
        List<String> actions = takes.stream()
                .map(take -> take.mName().dataString().replaceFirst(".*\\|", ""))
                .toList();
        for (int i = 0; i < takes.size(); i++) {
            String action = actions.get(i);
            boolean unique = actions.indexOf(action) == actions.lastIndexOf(action);
            new Take(takes.get(i), unique ? action : takes.get(i).mName().dataString()).add();
        }
    }

    private final class Take {
        private final AIAnimation take;
        private final ObjectNode clip;
        private final TreeMap<Float, float[]> keys = new TreeMap<>();

        Take(AIAnimation take, String name) {
            this.take = take;
            clip = Glb.object().put("name", name);
        }

        void add() {
            for (AINodeAnim track : AssimpScene.list(take.mChannels(), AINodeAnim::create)) {
                Integer node = nodeByName.get(track.mNodeName().dataString());
                if (node != null) {
                    vectors(track.mPositionKeys());
                    channel(node, "translation", 3);
                    rotations(track.mRotationKeys());
                    channel(node, "rotation", 4);
                    vectors(track.mScalingKeys());
                    channel(node, "scale", 3);
                }
            }
            for (AIMeshMorphAnim track : AssimpScene.list(take.mMorphMeshChannels(), AIMeshMorphAnim::create)) {
                Integer node = nodeByName.get(track.mName().dataString().replaceFirst("\\*\\d+$", ""));
                if (node != null) {
                    weights(track, node);
                }
            }
            if (clip.has("channels")) {
                glb.add("animations", clip);
            }
        }

        private void vectors(AIVectorKey.@Nullable Buffer track) {
            if (track != null) {
                for (AIVectorKey key : track) {
                    AIVector3D value = key.mValue();
                    key(key.mTime(), value.x(), value.y(), value.z());
                }
            }
        }

        private void rotations(AIQuatKey.@Nullable Buffer track) {
            if (track != null) {
                for (AIQuatKey key : track) {
                    AIQuaternion value = key.mValue();
                    key(key.mTime(), value.x(), value.y(), value.z(), value.w());
                }
            }
        }

        // A key names only the targets that have a key at that moment; the others hold their last weight.
        private void weights(AIMeshMorphAnim track, int node) {
            JsonNode mesh = glb.root
                    .path("meshes")
                    .path(glb.root.get("nodes").get(node).path("mesh").asInt(-1));
            var weights = new float[mesh.path("weights").size()];
            if (weights.length == 0 || track.mNumKeys() == 0) {
                return;
            }
            for (AIMeshMorphKey key : Objects.requireNonNull(track.mKeys())) {
                for (int i = 0; i < key.mNumValuesAndWeights(); i++) {
                    int target = key.mValues().get(i);
                    if (target >= 0 && target < weights.length) {
                        weights[target] = (float) key.mWeights().get(i);
                    }
                }
                key(key.mTime(), weights.clone());
            }
            channel(node, "weights", 1);
        }

        private void key(double ticks, float... values) {
            keys.put((float) Math.max(0, ticks / (take.mTicksPerSecond() > 0 ? take.mTicksPerSecond() : 25)), values);
        }

        /** Writes the keys gathered since the last channel. */
        private void channel(int node, String property, int width) {
            if (keys.isEmpty()) {
                return;
            }
            int each = keys.firstEntry().getValue().length;
            var times = new float[keys.size()];
            var values = new float[keys.size() * each];
            for (int i = 0; i < times.length; i++) {
                Map.Entry<Float, float[]> key = Objects.requireNonNull(keys.pollFirstEntry());
                times[i] = key.getKey();
                System.arraycopy(key.getValue(), 0, values, i * each, each);
            }
            clip.withArrayProperty("channels")
                    .addObject()
                    .put("sampler", clip.path("samplers").size())
                    .putObject("target")
                    .put("node", node)
                    .put("path", property);
            clip.withArrayProperty("samplers")
                    .addObject()
                    .put("input", glb.floats(1, times))
                    .put("output", glb.floats(width, values));
        }
    }
}

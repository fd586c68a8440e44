package dev.sandtable.importer.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The four strongest joints of each vertex, a byte each in one int, and their weights, which add up to 255. */
record Influences(int[] joints, int[] weights) {
    static Influences rigid(int vertices) {
        var influences = new Influences(new int[vertices], new int[vertices]);
        Arrays.fill(influences.weights, 255);
        return influences;
    }

    static Influences read(
            GltfFile file, Json attributes, Function<String, Accessor> accessors, int vertices, int[] jointOf) {
        List<float[]> jointSets = new ArrayList<>();
        List<float[]> weightSets = new ArrayList<>();
        for (int set = 0; attributes.get("JOINTS_" + set).present(); set++) {
            jointSets.add(accessors.apply("JOINTS_" + set).expect(vertices, 4).reals());
            weightSets.add(accessors.apply("WEIGHTS_" + set).expect(vertices, 4).reals());
        }
        Influences result = rigid(vertices);
        var pull = new float[jointOf.length];
        var named = new int[jointSets.size() * 4];
        for (int vertex = 0; vertex < vertices; vertex++) {
            int count = 0;
            float total = 0;
            for (int i = 0; i < named.length; i++) {
                float weight = weightSets.get(i / 4)[vertex * 4 + i % 4];
                int joint = (int) jointSets.get(i / 4)[vertex * 4 + i % 4];
                if (weight > 0) {
                    if (joint < 0 || joint >= jointOf.length) {
                        throw attributes.invalid("names joint " + joint + ", but the skin has only " + jointOf.length);
                    }
                    if (pull[jointOf[joint]] == 0) {
                        named[count++] = jointOf[joint];
                    }
                    pull[jointOf[joint]] += weight;
                    total += weight;
                }
            }
            if (Math.abs(total - 1) > 0.02f) {
                file.warn("some skin weights do not add up to 1, and are renormalised");
            }
            if (count > 4) {
                file.warn("some vertices have more than four joints; the strongest four are kept");
            }
            result.store(vertex, named, count, pull);
            for (int i = 0; i < count; i++) {
                pull[named[i]] = 0;
            }
        }
        return result;
    }

    private void store(int vertex, int[] named, int count, float[] pull) {
        int kept = Math.min(4, count);
        float total = 0;
        for (int i = 0; i < kept; i++) {
            for (int j = i + 1; j < count; j++) {
                if (pull[named[j]] > pull[named[i]]) {
                    int stronger = named[j];
                    named[j] = named[i];
                    named[i] = stronger;
                }
            }
            total += pull[named[i]];
            joints[vertex] |= named[i] << (8 * i);
        }
        // The strongest starts with everything and gives the others their shares, so that the sum stays exact.
        for (int i = 1; i < kept; i++) {
            int share = Math.round(pull[named[i]] / total * 255);
            weights[vertex] += (share << (8 * i)) - share;
        }
    }
}

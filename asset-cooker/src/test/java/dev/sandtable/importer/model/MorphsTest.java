package dev.sandtable.importer.model;

import static dev.sandtable.importer.model.GltfExtensionsTest.cook;
import static dev.sandtable.importer.model.GltfImporterTest.corners;
import static dev.sandtable.importer.model.GltfImporterTest.lowestX;
import static dev.sandtable.importer.model.GltfImporterTest.vertices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.Model;
import dev.sandtable.asset.Morphs;
import dev.sandtable.asset.Pose;
import dev.sandtable.asset.Vertex;
import dev.sandtable.importer.TestGltf;
import java.util.Arrays;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MorphsTest {
    /** Accessor 1 holds the times and 2 the weights. */
    private static Model animated(TestGltf gltf, String targets, String weights, String interpolation) {
        return Model.read(cook(gltf.text(TestGltf.ONE_NODE + ",'meshes':[{'weights':" + weights
                        + ",'primitives':[{'attributes':{'POSITION':0},'targets':" + targets + "}]}],"
                        + "'animations':[{'channels':[{'sampler':0,'target':{'node':0,'path':'weights'}}],"
                        + "'samplers':[{'input':1,'output':2,'interpolation':'" + interpolation + "'}]}]"))
                .blob());
    }

    @ParameterizedTest
    @CsvSource({"STEP,100", "LINEAR,101", "CUBICSPLINE,101.1875"})
    void weightsStartAtTheirDefaultsAndFollowEachInterpolation(String interpolation, float expected) {
        float[] keys = interpolation.equals("CUBICSPLINE")
                ? new float[] {9, 9, 0, 1, 0.5f, 0, 0, 0, 1, 1, 9, 9}
                : new float[] {0, 1, 1, 1};
        TestGltf gltf = TestGltf.triangle()
                .floats(1, 0, 2)
                .floats(1, keys)
                .floats(3, 4, 0, 0, 4, 0, 0, 4, 0, 0)
                .floats(3, 100, 0, 0, 100, 0, 0, 100, 0, 0);
        Model model = animated(gltf, "[{'POSITION':3},{'POSITION':4}]", "[0.5,0]", interpolation);
        var pose = new Pose(model);

        assertThat(lowestX(model, 0, pose)).isEqualTo(2);
        assertThat(lowestX(model, 0, pose.sample(model.clips().getFirst(), 0.5f)))
                .isCloseTo(expected, within(1e-4f));
        assertThat(lowestX(model, 0, pose.sample(model.clips().getFirst(), 7))).isEqualTo(104);
    }

    @Test
    void lipsThatTouchAtRestAreNotWeldedShut() {
        TestGltf gltf = new TestGltf()
                .floats(3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, -1, 0)
                .floats(1, 0, 1)
                .floats(1, 0, 1)
                .floats(3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0);
        Model model = animated(gltf, "[{'POSITION':3}]", "[0]", "LINEAR");

        assertThat(corners(model, 0, new Pose(model).sample(model.clips().getFirst(), 1)))
                .extracting(corner -> corner.y)
                .containsExactlyInAnyOrder(0f, 0f, 1f, -1f, -1f, -2f);
    }

    @Test
    void aTangentStartsAtItsDefaultWeightsAndIsLeftAloneWhereItIsIgnored() {
        TestGltf gltf = TestGltf.triangle()
                .floats(3, 0, 0, 1, 0, 0, 1, 0, 0, 1)
                .floats(4, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1)
                .floats(3, -1, 1, 0, -1, 1, 0, -1, 1, 0);
        String mesh = TestGltf.ONE_NODE
                + ",'meshes':[{'weights':[1],'primitives':[{'attributes':{'POSITION':0,%s'TANGENT':2},'targets':[{'TANGENT':3}]}]}]";

        Model smooth = Model.read(cook(gltf.text(mesh.formatted("'NORMAL':1,"))).blob());
        Model flat = Model.read(cook(gltf.text(mesh.formatted(""))).blob());

        assertThat(Arrays.copyOfRange(smooth.vertices(), Vertex.TANGENT, Vertex.TANGENT + 4))
                .containsExactly(0, 127, 0, 127);
        assertThat(flat.morphs().targets()).isEmpty();
    }

    @Test
    void flatNormalsTurnWithTheirFace() {
        TestGltf gltf = TestGltf.triangle().floats(1, 0, 1).floats(1, 0, 1).floats(3, 0, 0, 0, 0, 0, 0, 0, -1, -1);
        Model model = animated(gltf, "[{'POSITION':3}]", "[0]", "LINEAR");
        Vector3f normal = Vertex.normal(vertices(model), 0, new Vector3f());

        new Pose(model).sample(model.clips().getFirst(), 1).morph(model.parts().getFirst(), 0, Morphs.NORMAL, normal);

        assertThat(normal.distance(0, 1, 0)).isLessThan(1e-4f);
    }
}

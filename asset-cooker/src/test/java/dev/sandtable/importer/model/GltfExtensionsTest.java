package dev.sandtable.importer.model;

import static dev.sandtable.importer.model.GltfImporterTest.MESH;
import static dev.sandtable.importer.model.GltfImporterTest.PATH;
import static dev.sandtable.importer.model.GltfImporterTest.PLAIN;
import static dev.sandtable.importer.model.GltfImporterTest.corners;
import static dev.sandtable.importer.model.GltfImporterTest.corpusModel;
import static dev.sandtable.importer.model.GltfImporterTest.vertices;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Pose;
import dev.sandtable.asset.Vertex;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.TestGltf;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

class GltfExtensionsTest {
    static Cooked cook(String text) {
        return GltfImporter.cook(PATH, PLAIN, _ -> Optional.of(text.getBytes(UTF_8)));
    }

    private static List<Vector3f> posed(String path) {
        Model model = corpusModel(path);
        var pose = new Pose(model);
        model.clips().forEach(clip -> pose.sample(clip, 0.4f));
        return corners(model, 0, pose);
    }

    @Test
    void aSpecularMaterialKeepsItsDiffuseColourAndAMeshWithoutUvsIsNamed() {
        Cooked cooked = cook(TestGltf.textured("a.png")
                .replace(
                        "{\"pbrMetallicRoughness\":{\"baseColorTexture\":{\"index\":0}}}",
                        "{'extensions':{'KHR_materials_pbrSpecularGlossiness':{'diffuseTexture':{'index':0}}}}"
                                .replace('\'', '"')));

        assertThat(Model.read(cooked.blob()).materials().getFirst().metallic()).isZero();
        assertThat(Model.read(cooked.blob()).textureKeys()).hasSize(1);
        assertThat(cooked.warnings()).singleElement().asString().contains("no UV map");
    }

    @ParameterizedTest
    @CsvSource({
        "khronos/Box/glTF-Draco/Box.gltf,khronos/Box/glTF/Box.gltf",
        "khronos/RiggedFigure/glTF-Draco/RiggedFigure.gltf,khronos/RiggedFigure/glTF-Binary/RiggedFigure.glb",
        "meshopt/BoxMeshopt.glb,khronos/Box/glTF/Box.gltf"
    })
    void aCompressedModelHasTheShapeOfItsPlainTwin(String compressed, String plain) {
        List<Vector3f> expected = posed("gltf/" + plain);

        assertThat(posed("gltf/" + compressed))
                .hasSameSizeAs(expected)
                .allMatch(corner -> expected.stream().anyMatch(twin -> twin.distance(corner) < 0.005f));
    }

    @ParameterizedTest
    @CsvSource({"EXT,OCTAHEDRAL,5122", "EXT,QUATERNION,5122", "EXT,EXPONENTIAL,5126", "KHR,COLOR,5123"})
    void eachMeshoptFilterIsUndone(String vendor, String filter, int type) {
        float[] values = {0.6f, 0, 0.8f, filter.equals("OCTAHEDRAL") ? 1 : 0};
        int stride = filter.equals("EXPONENTIAL") ? 16 : 8;
        byte[] packed;
        try (Arena arena = Arena.ofConfined()) {
            long in = arena.allocateFrom(JAVA_FLOAT, values).address();
            long filtered = arena.allocate(stride, 16).address();
            switch (filter) {
                case "OCTAHEDRAL" -> MeshOptimizer.nmeshopt_encodeFilterOct(filtered, 1, stride, 16, in);
                case "QUATERNION" -> MeshOptimizer.nmeshopt_encodeFilterQuat(filtered, 1, stride, 16, in);
                case "COLOR" -> MeshOptimizer.nmeshopt_encodeFilterColor(filtered, 1, stride, 16, in);
                default -> MeshOptimizer.nmeshopt_encodeFilterExp(filtered, 1, stride, 20, in, 0);
            }
            MemorySegment out = arena.allocate(1024);
            long size = MeshOptimizer.nmeshopt_encodeVertexBuffer(out.address(), 1024, filtered, 1, stride);
            packed = out.asSlice(0, size).toArray(JAVA_BYTE);
        }
        String text = """
                {"buffers": [{"uri": "data:;base64,%s", "byteLength": %d}, {"byteLength": 16}], "first": 0,
                 "bufferViews": [{"buffer": 1, "byteLength": 16, "extensions": {"%s_meshopt_compression":
                   {"buffer": 0, "byteLength": %d, "byteStride": %d, "count": 1, "mode": "ATTRIBUTES", "filter": "%s"}}}],
                 "accessors": [{"bufferView": 0, "componentType": %d, "normalized": true, "count": 1, "type": "VEC4"}]}
                """.formatted(
                Base64.getEncoder().encodeToString(packed), packed.length, vendor, packed.length, stride, filter, type);
        var file = new GltfFile(PATH, _ -> Optional.of(text.getBytes(UTF_8)), _ -> true);

        assertThat(new Accessor(file, file.get("first")).reals()).containsExactly(values, within(1e-3f));
    }

    @Test
    void eachInstanceIsPlacedWithinItsNode() {
        Model model = Model.read(cook(TestGltf.triangle()
                        .floats(3, 0, 0, 0, 5, 0, 0)
                        .floats(3, 1, 1, 1, 2, 2, 2)
                        .floats(4, 0, 0, 0, 1, 0, 0, 1, 1)
                        .text("'extensionsRequired':['EXT_mesh_gpu_instancing'],'nodes':[{'mesh':0,'scale':[10,10,10],"
                                + "'extensions':{'EXT_mesh_gpu_instancing':{'attributes':"
                                + "{'TRANSLATION':1,'SCALE':2,'ROTATION':3}}}}]," + MESH))
                .blob());

        assertThat(model.parts()).hasSize(2);
        assertThat(model.vertexCount()).isEqualTo(3);
        assertThat(model.parts().get(1).bounds().minX()).isCloseTo(30, within(1e-3f));
        assertThat(model.parts().get(1).bounds().maxY()).isCloseTo(20, within(1e-3f));
    }

    @Test
    void twoTransformsOfOneUvSetBothApply() {
        Cooked cooked = cook(TestGltf.triangle()
                .floats(2, 1, 1, 1, 1, 1, 1)
                .text(TestGltf.ONE_NODE
                        + ",'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_2':1},'material':0}]}],"
                        + "'materials':[{'occlusionTexture':{'index':0,'texCoord':2},'emissiveTexture':{'index':0,"
                        + "'texCoord':2,'extensions':{'KHR_texture_transform':{'scale':[3,3]}}}}],"
                        + "'textures':[{'source':0}],'images':[{'uri':'a.png'}]"));
        Model model = Model.read(cooked.blob());
        var textures = model.materials().getFirst().textures();

        assertThat(textures.get(Material.Slot.OCCLUSION))
                .extracting(Material.Sampled::uvSet)
                .isEqualTo(0);
        assertThat(textures.get(Material.Slot.EMISSIVE))
                .extracting(Material.Sampled::uvSet)
                .isEqualTo(1);
        assertThat(vertices(model).getFloat(Vertex.UV0)).isEqualTo(1);
        assertThat(Float.float16ToFloat(vertices(model).getShort(Vertex.UV1))).isEqualTo(3);
        assertThat(cooked.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void pointsAndLinesLoadWithAWarningAndCountNoTriangles(int mode) {
        Cooked cooked = cook(TestGltf.triangle()
                .text(TestGltf.ONE_NODE + ",'meshes':[{'primitives':[{'attributes':{'POSITION':0},'mode':" + mode
                        + "}]}]"));

        assertThat(Model.read(cooked.blob()).sourceTriangles()).isZero();
        assertThat(cooked.warnings()).contains("points and lines are not drawn");
    }

    @Test
    void aTextureMayNameItsPictureAsWebPOnly() {
        Cooked cooked = cook(TestGltf.textured("a.webp")
                .replace(
                        "{\"source\":0}]",
                        "{\"extensions\":{\"EXT_texture_webp\":{\"source\":0}}}],"
                                + "\"extensionsRequired\":[\"EXT_texture_webp\"]"));

        assertThat(cooked.needs()).singleElement().hasToString("assets/a.webp as colour");
    }
}

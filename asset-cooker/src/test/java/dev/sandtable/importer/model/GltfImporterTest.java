package dev.sandtable.importer.model;

import static dev.sandtable.importer.TestGltf.ONE_NODE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Morphs;
import dev.sandtable.asset.Pose;
import dev.sandtable.asset.Usage;
import dev.sandtable.asset.Vertex;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.importer.TestGltf;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfImporterTest {
    static final AssetPath PATH = new AssetPath("assets/m.gltf");
    static final ModelSettings PLAIN = Schema.of(ModelSettings.class).bind(Fields.EMPTY);
    static final String MESH = "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]";

    @TempDir
    Path root;

    private Cooked cook(String text) {
        TestFiles.write(root.resolve(PATH.text()), text);
        return GltfImporter.cook(PATH, PLAIN, TestFiles.under(root));
    }

    private Model model(String text) {
        return Model.read(cook(text).blob());
    }

    static Model corpusModel(String path) {
        return Model.read(GltfImporter.cook(new AssetPath(path), PLAIN, TestFiles.under(TestFiles.corpus()))
                .blob());
    }

    static ByteBuffer vertices(Model model) {
        return ByteBuffer.wrap(model.vertices()).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Three for each triangle of a part. */
    static List<Vector3f> corners(Model model, int partIndex, Pose pose) {
        Model.Part part = model.parts().get(partIndex);
        Model.Lod range = part.lods().getFirst();
        return Arrays.stream(model.indices(), range.firstIndex(), range.firstIndex() + range.indexCount())
                .mapToObj(v -> pose.morph(part, v, Morphs.POSITION, Vertex.position(vertices(model), v, new Vector3f()))
                        .mulPosition(Vertex.matrix(vertices(model), v, pose.palette(), part.palette(), new Matrix4f())))
                .toList();
    }

    static float lowestX(Model model, int part, Pose pose) {
        return corners(model, part, pose).stream()
                .map(p -> p.x)
                .min(Float::compare)
                .orElseThrow();
    }

    private static void assertAllFaceForward(Model model) {
        List<Vector3f> p = corners(model, 0, new Pose(model));
        for (int i = 0; i < p.size(); i += 3) {
            assertThat(p.get(i + 1).sub(p.get(i)).cross(p.get(i + 2).sub(p.get(i))).z)
                    .isPositive();
        }
    }

    @Test
    void everyModelOfTheCorpusGetsItsPublishedVerdictAndCounts() throws IOException {
        List<String[]> rows = Files.readAllLines(TestFiles.corpus().resolve("expected.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .filter(row -> row[0].matches(".*\\.gl(tf|b)"))
                .toList();
        assertThat(rows).hasSizeGreaterThan(80);
        for (String[] row : rows) {
            if (row[1].equals("refuse")) {
                assertThatThrownBy(() -> corpusModel(row[0]), row[0]).isInstanceOf(BadInput.class);
            } else {
                Model model = corpusModel(row[0]);
                int joints = model.skins().stream()
                        .mapToInt(skin -> skin.joints().length)
                        .max()
                        .orElse(0);
                long materials = model.materials().stream()
                        .filter(material -> !material.name().equals("default"))
                        .count();
                assertThat(model.sourceTriangles() + " " + materials + " " + joints + " "
                                + model.clips().size())
                        .as(row[0])
                        .isEqualTo(String.join(" ", Arrays.copyOfRange(row, 2, 6)));
            }
        }
    }

    @Test
    void theKnightsWeaponsFollowItsHandsAndCanBeHidden() {
        Model knight = corpusModel("art/characters/Knight.glb");
        int sword = IntStream.range(0, knight.parts().size())
                .filter(i ->
                        knight.nodes().get(knight.parts().get(i).node()).name().equals("2H_Sword"))
                .findAny()
                .orElseThrow();
        Pose swing = new Pose(knight).sample(knight.clip("1H_Melee_Attack_Chop").orElseThrow(), 0.5f);

        assertThat(corners(knight, sword, swing)
                        .getFirst()
                        .distance(corners(knight, sword, new Pose(knight)).getFirst()))
                .isGreaterThan(0.2f);
        assertThat(knight.bounds(List.of("2H_Sword")).depth())
                .isLessThan(knight.bounds().depth());
        assertThat(knight.textureKeys())
                .containsExactly(new AssetKey(new AssetPath("art/characters/Knight.glb"), Usage.COLOUR, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "a%20b.bin,a b.bin",
        "a b.bin,a b.bin",
        "a+b.bin,a+b.bin",
        "d\\\\a.bin,d/a.bin",
        "5%.bin,5%.bin",
        "a%20b.bin,a%20b.bin",
        "../a.bin,../a.bin"
    })
    void urisResolveAsExportersWriteThem(String uri, String file) {
        TestGltf gltf = TestGltf.triangle();
        TestFiles.write(root.resolve("assets").resolve(file).normalize(), gltf.buffer());

        assertThat(model(gltf.text(ONE_NODE + "," + MESH, uri)).sourceTriangles())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://example.invalid/a.png", "/art/a.png", "C:/art/a.png", "../../a.png"})
    void aReferenceOutOfTheProjectIsRefusedByName(String uri) {
        assertThatThrownBy(() -> cook(TestGltf.textured(uri)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(uri);
    }

    @Test
    void interleavedAttributesGiveTheSameMeshAsPackedOnes() {
        Model packed = corpusModel("gltf/khronos/Box/glTF/Box.gltf");
        Model interleaved = corpusModel("gltf/khronos/BoxInterleaved/glTF/BoxInterleaved.gltf");

        assertThat(interleaved.vertices()).isEqualTo(packed.vertices());
        assertThat(interleaved.indices()).isEqualTo(packed.indices());
    }

    @Test
    void aCubeWithNoNormalsIsFlatShaded() {
        Model cube = model(new TestGltf()
                .floats(3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1)
                .bytes(
                        1, 0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1,
                        3, 5, 3, 7, 5)
                .text(ONE_NODE + ",'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':1}]}]"));

        assertThat(cube.vertexCount()).isEqualTo(24);
        assertThat(IntStream.range(0, 24)
                        .mapToObj(v -> Vertex.normal(vertices(cube), v, new Vector3f()))
                        .distinct())
                .hasSize(6);
    }

    @ParameterizedTest
    @CsvSource({"5,0,1,3,2", "6,0,1,2,3"})
    void stripsAndFansKeepTheirFronts(int mode, int a, int b, int c, int d) {
        Model quad = model(new TestGltf()
                .floats(3, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0)
                .bytes(1, a, b, c, d)
                .text(ONE_NODE + ",'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':1,'mode':" + mode
                        + "}]}]"));

        assertThat(quad.indices()).hasSize(6);
        assertAllFaceForward(quad);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'scale':[-1,1,1]", "'matrix':[1,0,0,0,0,-1,0,0,0,0,1,0,0,0,0,1]"})
    void aMirroredNodeKeepsItsFront(String transform) {
        assertAllFaceForward(model(TestGltf.triangle().text("'nodes':[{'mesh':0," + transform + "}]," + MESH)));
    }

    @Test
    void sparseValuesReplaceTheDenseOnes() {
        assertThat(corpusModel("gltf/khronos/SimpleSparseAccessor/glTF/SimpleSparseAccessor.gltf")
                        .bounds()
                        .maxY())
                .isEqualTo(4);
    }

    @Test
    void madeTangentsFollowUWithTheBitangentUpThePicture() {
        Model model = model(
                TestGltf.triangle()
                        .floats(2, 0, 1, 1, 1, 0, 0)
                        .text(
                                ONE_NODE
                                        + ",'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1},'material':0}]}],"
                                        + "'materials':[{'normalTexture':{'index':0}}],'textures':[{'source':0}],'images':[{'uri':'n.png'}]"));

        assertThat(Arrays.copyOfRange(model.vertices(), Vertex.TANGENT, Vertex.TANGENT + 4))
                .containsExactly(127, 0, 0, 127);
        assertThat(model.textureKeys()).containsExactly(new AssetKey(new AssetPath("assets/n.png"), Usage.NORMAL));
    }

    private static TestGltf influenced(TestGltf gltf, int[] joints, float... weights) {
        var all = new float[12];
        IntStream.range(0, 12).forEach(i -> all[i] = weights[i % 4]);
        return gltf.bytes(4, IntStream.range(0, 12).map(i -> joints[i % 4]).toArray())
                .floats(4, all);
    }

    @Test
    void weightsThatFallShortAreRenormalisedWithAWarning() {
        Cooked cooked = cook(
                influenced(TestGltf.triangle(), new int[] {0, 1, 0, 0}, 0.3f, 0.3f, 0, 0)
                        .text(
                                "'nodes':[{'mesh':0,'skin':0},{'translation':[1,0,0]},{'translation':[3,0,0]}],'skins':[{'joints':[1,2]}],"
                                        + "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2}}]}]"));

        assertThat(Model.read(cooked.blob()).bounds().minX()).isCloseTo(2, within(0.005f));
        assertThat(cooked.warnings()).singleElement().asString().contains("renormalised");
    }

    @Test
    void ofThreeSetsOfJointsTheStrongestFourAreKept() {
        TestGltf gltf = influenced(TestGltf.triangle(), new int[] {0, 1, 2, 3}, 0.02f, 0.32f, 0.02f, 0.02f);
        influenced(gltf, new int[] {4, 5, 6, 7}, 0.24f, 0.02f, 0.02f, 0.16f);
        influenced(gltf, new int[] {8, 9, 10, 11}, 0.04f, 0.03f, 0.08f, 0.03f);
        byte[] vertex = model(gltf.text("'nodes':[" + "{},".repeat(12) + "{'mesh':0,'skin':0}],'skins':[{'joints':"
                        + IntStream.range(0, 12).boxed().toList()
                        + "}],'meshes':[{'primitives':[{'attributes':{'POSITION':0,"
                        + "'JOINTS_0':1,'WEIGHTS_0':2,'JOINTS_1':3,'WEIGHTS_1':4,'JOINTS_2':5,'WEIGHTS_2':6}}]}]"))
                .vertices();

        assertThat(Arrays.copyOfRange(vertex, Vertex.JOINTS, Vertex.JOINTS + 4)).containsExactly(1, 4, 7, 10);
        for (int i = 0; i < 4; i++) {
            assertThat((vertex[Vertex.WEIGHTS + i] & 255) / 255f).isCloseTo(0.4f - 0.1f * i, within(0.006f));
        }
    }

    @Test
    void riderAndHorseEachFollowTheirOwnSkinWhateverTheOrderOfJoints() {
        Model model = model(
                influenced(TestGltf.triangle(), new int[] {0, 0, 0, 0}, 1, 0, 0, 0)
                        .text(
                                "'nodes':[{'translation':[10,0,0]},{'translation':[20,0,0]},{'children':[0,1,3,4]},{'mesh':0,'skin':0},"
                                        + "{'mesh':0,'skin':1}],'skins':[{'joints':[0,2]},{'joints':[1,2]}],"
                                        + "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2}}]}]"));

        assertThat(lowestX(model, 0, new Pose(model))).isEqualTo(10);
        assertThat(lowestX(model, 1, new Pose(model))).isEqualTo(20);
        assertThat(model.skins()).allSatisfy(skin -> assertThat(skin.joints()).isSorted());
    }

    private static String animated(TestGltf gltf, String path, String interpolation) {
        return gltf.text(ONE_NODE + "," + MESH + ",'animations':[{'channels':[{'sampler':0,'target':{'node':0,'path':'"
                + path + "'}}],'samplers':[{'input':1,'output':2,'interpolation':'" + interpolation + "'}]}]");
    }

    @ParameterizedTest
    @CsvSource({"STEP,0", "LINEAR,1", "CUBICSPLINE,1.1875"})
    void eachInterpolationGivesItsValueAndHoldsAtTheEnd(String interpolation, float expected) {
        float[] keys = interpolation.equals("CUBICSPLINE")
                ? new float[] {9, 9, 9, 0, 0, 0, 2, 0, 0, 0, 0, 0, 4, 0, 0, 9, 9, 9}
                : new float[] {0, 0, 0, 4, 0, 0};
        Model model =
                model(animated(TestGltf.triangle().floats(1, 0, 2).floats(3, keys), "translation", interpolation));
        var pose = new Pose(model);

        assertThat(lowestX(model, 0, pose.sample(model.clips().getFirst(), 0.5f)))
                .isCloseTo(expected, within(1e-5f));
        assertThat(lowestX(model, 0, pose.sample(model.clips().getFirst(), 7))).isEqualTo(4);
    }

    @Test
    void rotationTakesTheShortArcAtAnEvenPace() {
        // The second key is 120 degrees about z, written with the opposite sign.
        Model model = model(animated(
                TestGltf.triangle().floats(1, 0, 1).floats(4, 0, 0, 0, 1, 0, 0, -0.8660254f, -0.5f),
                "rotation",
                "LINEAR"));

        assertThat(lowestX(model, 0, new Pose(model).sample(model.clips().getFirst(), 0.25f)))
                .isCloseTo(-0.5f, within(1e-3f));
    }

    @Test
    void aByteOrderMarkAndAStrideOnAnAnimationViewLoad() {
        TestGltf gltf = TestGltf.triangle()
                .floats(1, 0, 2)
                .strided(4)
                .floats(3, 0, 0, 0, 4, 0, 0)
                .strided(12);

        assertThat(model("\uFEFF" + animated(gltf, "translation", "LINEAR"))
                        .clips()
                        .getFirst()
                        .seconds())
                .isEqualTo(2);
    }

    @Test
    void aBufferThatIsAnLfsPointerSaysHowToFetchIt() {
        TestFiles.write(
                root.resolve("assets/m.bin"), "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 36\n");

        assertThatThrownBy(() -> cook(TestGltf.triangle().text(ONE_NODE + "," + MESH, "m.bin")))
                .hasMessageContainingAll("assets/m.bin", "git lfs pull");
    }
}

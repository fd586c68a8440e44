package dev.sandtable.importer.model;

import static dev.sandtable.importer.model.GltfImporterTest.MESH;
import static dev.sandtable.importer.model.GltfImporterTest.PATH;
import static dev.sandtable.importer.model.GltfImporterTest.lowestX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Pose;
import dev.sandtable.asset.Vertex;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.importer.TestGltf;
import dev.sandtable.project.TomlFile;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelSettingsTest {
    private static final String PAINTED = TestGltf.triangle()
            .floats(2, 0, 1, 1, 1, 0, 0)
            .text(TestGltf.ONE_NODE
                    + ",'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1},'material':0}]}],"
                    + "'materials':[{'name':'paint','pbrMetallicRoughness':{'metallicFactor':0.25,"
                    + "'baseColorTexture':{'index':0}}}],'textures':[{'source':0}],'images':[{'uri':'C:/old.png'}]");

    @TempDir
    Path root;

    private Cooked cook(String gltf, String toml) {
        TestFiles.write(root.resolve(PATH.text()), gltf);
        ModelSettings settings =
                TomlFile.parse(toml, new AssetPath(PATH + ".toml")).bind(ModelSettings.class);
        return GltfImporter.cook(PATH, settings, TestFiles.under(root));
    }

    /** Each clip holds both nodes at {@code x}; the first has the mesh. */
    private static String figure(String first, String second, float restX, float x, String... clips) {
        return TestGltf.triangle()
                .floats(1, 0, 1)
                .floats(3, x, 0, 0, x, 0, 0)
                .text("'nodes':[{'name':'" + first + "','mesh':0,'translation':[" + restX + ",0,0]},{'name':'" + second
                        + "'}]," + MESH + ",'animations':"
                        + Arrays.stream(clips)
                                .map(name -> "{'name':'" + name + "','samplers':[{'input':1,'output':2}],'channels':["
                                        + "{'sampler':0,'target':{'node':0,'path':'translation'}},"
                                        + "{'sampler':0,'target':{'node':1,'path':'translation'}}]}")
                                .toList());
    }

    @ParameterizedTest
    @CsvSource({"y,origin,6,8,10", "z,origin,6,10,-10", "y,base,-1,0,0", "z,base,-1,0,-1", "y,centre,-1,-1,0"})
    void thePivotIsFoundAfterScaleAndAxis(String up, String pivot, float x, float y, float z) {
        Model model = Model.read(cook(
                        TestGltf.triangle().text("'nodes':[{'mesh':0,'translation':[3,4,5]}]," + MESH),
                        "scale = 2\nupAxis = '" + up + "'\npivot = '" + pivot + "'")
                .blob());
        Bounds box = model.bounds();

        assertThat(new float[] {box.minX(), box.minY(), box.minZ(), lowestX(model, 0, new Pose(model))})
                .containsExactly(new float[] {x, y, z, x}, within(1e-4f));
    }

    @Test
    void sharedClipsMoveNodesOfTheSameNameAndYieldToTheModelsOwn() {
        // The donor's clips hold its own rest pose, which is not the borrower's.
        TestFiles.write(root.resolve("assets/moves.gltf"), figure("hip", "tail", 7, 7, "Walk", "Idle"));
        Cooked cooked = cook(figure("hip", "hat", 0, 2, "Idle"), "clipsFrom = 'assets/moves.gltf'");
        Model model = Model.read(cooked.blob());

        assertThat(model.clips()).extracting(Clip::name).containsExactly("Idle", "Walk");
        assertThat(model.clips())
                .extracting(clip -> lowestX(model, 0, new Pose(model).sample(clip, 0)))
                .containsExactly(2f, 7f);
        assertThat(cooked.warnings()).singleElement().asString().contains("assets/moves.gltf", "tail");
    }

    @Test
    void clipsOfAnotherSkeletonAreRefusedByName() {
        TestFiles.write(root.resolve("assets/moves.gltf"), figure("fin", "tail", 0, 7, "Swim"));

        assertThatThrownBy(() -> cook(figure("hip", "hat", 0, 0), "clipsFrom = 'assets/moves.gltf'"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("m.gltf.toml", "assets/moves.gltf", "no node");
    }

    @Test
    void anOverrideReplacesWhatItNamesEvenAPictureThatCouldNotBeReached() {
        Cooked cooked = cook(PAINTED, """
                [materials.paint]
                colour = "#ff8000"
                roughness = 0.5
                colourMap = "assets/new.png"
                normalMap = "assets/bumps.png"
                emissiveMap = "assets/glow.png"
                [materials.gone]
                metallic = 1
                """);
        Model model = Model.read(cooked.blob());
        Material paint = model.materials().getFirst();

        assertThat(paint.baseColour()).containsExactly(new float[] {1, 0.216f, 0, 1}, within(1e-3f));
        assertThat(new float[] {paint.metallic(), paint.roughness(), paint.emissive()[0]})
                .containsExactly(0.25f, 0.5f, 1);
        assertThat(cooked.needs())
                .hasToString("[assets/new.png as colour, assets/bumps.png as normal, assets/glow.png as colour]");
        assertThat(Arrays.copyOfRange(model.vertices(), Vertex.TANGENT, Vertex.TANGENT + 4))
                .containsExactly(127, 0, 0, 127);
        assertThat(cooked.warnings()).singleElement().asString().contains("\"gone\"");
    }

    @Test
    void materialsOfOneNameCanBeOverriddenApartAndKeepTheirAlpha() {
        String glass = "{'name':'glass','pbrMetallicRoughness':{'baseColorFactor':[1,1,1,0.5]}}";
        Cooked cooked = cook(
                TestGltf.triangle().text("'materials':[" + glass + "," + glass + "]"),
                "materials.'glass (2)'.colour = '#000000'");

        assertThat(Model.read(cooked.blob()).materials())
                .extracting(Material::baseColour)
                .containsExactly(new float[] {1, 1, 1, 0.5f}, new float[] {0, 0, 0, 0.5f});
    }

    @Test
    void anEmptyPathTakesATextureAway() {
        assertThat(cook(PAINTED, "materials.paint.colourMap = ''").needs()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://example.invalid/a.glb", "/art/a.glb", "C:\\art\\a.glb", "../a.glb"})
    void aSettingThatLeavesTheProjectIsRefusedByName(String path) {
        assertThatThrownBy(() -> cook(PAINTED, "materials.paint.colourMap = '" + path + "'"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("m.gltf.toml", path);
        assertThatThrownBy(() -> cook(figure("hip", "hat", 0, 0), "clipsFrom = '" + path + "'"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("m.gltf.toml", path);
    }

    @ParameterizedTest
    @ValueSource(strings = {"materials.paint = 1", "materials.paint.roughnes = 1", "materials.paint.metallic = 7"})
    void anUnfitOverrideIsRefusedWithItsMaterial(String toml) {
        assertThatThrownBy(() -> cook(PAINTED, toml))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("m.gltf.toml", "paint");
    }
}

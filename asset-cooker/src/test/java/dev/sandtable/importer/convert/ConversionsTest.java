package dev.sandtable.importer.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Pose;
import dev.sandtable.asset.Usage;
import dev.sandtable.asset.Vertex;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.Fuzz;
import dev.sandtable.importer.MachineFault;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.importer.model.GltfImporter;
import dev.sandtable.importer.model.ModelSettings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code tower.py} made the two FBX files, and says what is in them. */
class ConversionsTest {
    private static final String WALL = "old wall é.png";
    private static final String OBJ = """
            \uFEFFmtllib looks/my hut.mtl\r
            v 0 0 0\r
            v 2 0 0\r
            v 2 3 0\r
            v 0 3 0\r
            vt 0 0\r
            usemtl Wall\r
            f 1/1 2/1 3/1 4/1\r
            usemtl Paint\r
            f -4 -3 -2""";
    private static final String MTL = """
            newmtl Wall
            Kd 0 0 0
            map_Kd C:\\Users\\Ann\\old wall é.png
            map_Bump -bm 1.0 wall_normal.png
            newmtl Paint
            Kd 0.25 0.5 1
            d 0.5
            """;

    @TempDir
    Path root;

    private static byte[] fixture(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(ConversionsTest.class.getResourceAsStream(name))) {
            return in.readAllBytes();
        }
    }

    private Cooked cook(String path) {
        var sources = new Conversions(TestFiles.under(root));
        ModelSettings settings = Schema.of(ModelSettings.class).bind(Fields.EMPTY);
        return sources.withWarnings(GltfImporter.cook(new AssetPath(path), settings, sources));
    }

    private CookResult cookWithCache(AssetKey key) {
        try (var cooker = new Cooker(new SourceTree(root, root.resolve("none")), root.resolve(".cache"))) {
            return cooker.cook(List.of(key), Cooker.Progress.NONE);
        }
    }

    private static AssetKey key(String path, Usage usage) {
        return new AssetKey(new AssetPath(path), usage);
    }

    private static Material material(Model model, String name) {
        return model.materials().stream()
                .filter(material -> material.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static void assertIsTheTower(Model model) {
        assertThat(model.bounds().width()).isCloseTo(1, within(0.01f));
        assertThat(model.bounds().maxY()).isCloseTo(4, within(0.01f));
        assertThat(model.bounds().depth()).isCloseTo(2, within(0.01f));
        assertThat(model.clip("Bow").orElseThrow().seconds()).isCloseTo(1, within(0.01f));
        float[] palette =
                new Pose(model).sample(model.clip("Bow").orElseThrow(), 1).palette();
        ByteBuffer vertices = ByteBuffer.wrap(model.vertices()).order(ByteOrder.LITTLE_ENDIAN);
        var reach = new Vector3f();
        for (int i = 0; i < model.vertexCount(); i++) {
            Matrix4f skin =
                    Vertex.matrix(vertices, i, palette, model.parts().getFirst().palette(), new Matrix4f());
            reach.max(skin.transformPosition(Vertex.position(vertices, i, new Vector3f())));
        }
        assertThat(reach.distance(0.5f, 1, 4))
                .as("bowed towards the front: %s", reach)
                .isLessThan(0.02f);
    }

    @Test
    void anFbxComesInMetresWithItsSkinClipAndThePictureBesideIt() throws IOException {
        Path fbx = TestFiles.write(root.resolve("assets/tower.fbx"), fixture("tower.fbx"));
        Path picture = TestFiles.write(root.resolve("assets/textures/" + WALL), TestFiles.swatch(0xFF0000));

        Cooked cooked = cook("assets/tower.fbx");

        assertIsTheTower(Model.read(cooked.blob()));
        assertThat(cooked.warnings()).isEmpty();
        assertThat(cooked.needs()).containsExactly(key("assets/textures/" + WALL, Usage.COLOUR));
        assertThat(AssetFiles.references(fbx)).containsExactly(picture);
    }

    @Test
    void anFbxWithOtherAxesAndAnEmbeddedPictureComesOutTheSame() throws IOException {
        TestFiles.write(root.resolve("assets/packed.fbx"), fixture("packed.fbx"));
        AssetKey key = key("assets/packed.fbx", Usage.MODEL);

        CookResult result = cookWithCache(key);

        Model model = result.assets().model(key).orElseThrow();
        assertIsTheTower(model);
        byte[] pixels = result.assets()
                .texture(model.textureKeys().getFirst())
                .orElseThrow()
                .decode(0);
        assertThat(pixels).startsWith(255, 0, 0, 255);
    }

    @Test
    void anObjFollowsItsLibraryAndListsIt() {
        Path obj = TestFiles.write(root.resolve("assets/hut.obj"), OBJ);
        Path mtl = TestFiles.write(root.resolve("assets/looks/my hut.mtl"), MTL);
        Path wall = TestFiles.write(root.resolve("assets/looks/" + WALL), TestFiles.swatch(0));
        Path bumps = TestFiles.write(root.resolve("assets/looks/wall_normal.png"), TestFiles.swatch(0x8080FF));
        AssetKey key = key("assets/hut.obj", Usage.MODEL);

        Model model = cookWithCache(key).assets().model(key).orElseThrow();

        assertThat(model.sourceTriangles()).isEqualTo(3);
        assertThat(material(model, "Wall").baseColour()).containsExactly(1, 1, 1, 1);
        assertThat(material(model, "Wall").textureKeys())
                .containsExactly(
                        key("assets/looks/" + WALL, Usage.COLOUR), key("assets/looks/wall_normal.png", Usage.NORMAL));
        assertThat(material(model, "Paint").baseColour()).containsExactly(0.25f, 0.5f, 1, 0.5f);
        assertThat(material(model, "Paint").metallic()).isZero();
        assertThat(AssetFiles.references(obj)).containsExactly(mtl, wall, bumps);

        TestFiles.write(mtl, MTL.replace("d 0.5", "d 1"));
        Model again = cookWithCache(key).assets().model(key).orElseThrow();
        assertThat(material(again, "Paint").alpha()).isEqualTo(Material.Alpha.OPAQUE);
    }

    @Test
    void aLibraryOutsideTheProjectIsNamedAndNotRead(@TempDir Path outside) {
        Path mtl = TestFiles.write(outside.resolve("hut.mtl"), MTL);
        TestFiles.write(root.resolve("assets/hut.obj"), OBJ.replace("looks/my hut.mtl", mtl.toString()));

        Cooked cooked = cook("assets/hut.obj");

        assertThat(cooked.warnings()).singleElement().asString().contains(mtl + "\" is not in the project");
        assertThat(material(Model.read(cooked.blob()), "Paint").alpha()).isEqualTo(Material.Alpha.OPAQUE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fbx", "obj", "blend"})
    void emptyCutAndForeignFilesAreRefusedByName(String extension) throws IOException {
        for (byte[] bad : List.of(new byte[0], TestFiles.swatch(7), Arrays.copyOf(fixture("tower.fbx"), 9000))) {
            TestFiles.write(root.resolve("bad." + extension), bad);
            assertThatThrownBy(() -> cook("bad." + extension))
                    .isInstanceOf(BadInput.class)
                    .hasMessageStartingWith("bad." + extension + ": it ");
        }
    }

    @Test
    void damageGivesAModelOrANamedError() throws IOException {
        var obj = new AssetPath("hut.obj");
        assertThat(Fuzz.run(obj, OBJ.getBytes(UTF_8), 300, file -> {
                    TestFiles.write(root.resolve(obj.text()), file);
                    cook(obj.text());
                }))
                .isPositive();
        for (var file : Map.of("a.fbx", fixture("tower.fbx"), "a.mtl", MTL.getBytes(UTF_8))
                .entrySet()) {
            var path = new AssetPath(file.getKey());
            assertThat(Fuzz.run(path, file.getValue(), 200, bytes -> Conversions.references(path, bytes)))
                    .isZero();
        }
    }

    @Test
    void blenderIsFoundOnThePathUnlessAnotherIsChosen() {
        Path program = TestFiles.write(root.resolve("bin/blender"), "");
        assertThat(program.toFile().setExecutable(true)).isTrue();

        assertThat(Blender.locate("a.blend", Map.of("PATH", root.resolve("bin").toString())))
                .isEqualTo(program.toString());
        assertThatThrownBy(() -> Blender.locate("a.blend", Map.of("SANDTABLE_BLENDER", root.toString())))
                .isInstanceOf(MachineFault.class)
                .hasMessageStartingWith("a.blend: SANDTABLE_BLENDER is " + root + ", which is not a program");
    }

    @Test
    @Tag("slow")
    void aBlendFileIsExportedWithItsScriptsOffWhateverItsName() throws IOException, InterruptedException {
        Path script = TestFiles.write(root.resolve("assets/tower.py"), fixture("tower.py"));
        String folder = root.resolve("assets").toString();
        Process maker = new ProcessBuilder(
                        Blender.locate("", System.getenv()),
                        "-b",
                        "--factory-startup",
                        "-P",
                        script.toString(),
                        "--",
                        folder)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(maker.waitFor()).isZero();
        AssetKey key = key("assets/-it's a $(tower).blend", Usage.MODEL);
        Path blend = Files.move(
                root.resolve("assets/tower.blend"), root.resolve(key.path().text()));

        CookResult result = cookWithCache(key);

        assertThat(result.failures()).isEmpty();
        Model model = result.assets().model(key).orElseThrow();
        assertIsTheTower(model);
        assertThat(model.nodes()).extracting(Model.Node::name).contains("Tower");
        assertThat(model.textureKeys()).containsExactly(key("assets/" + WALL, Usage.COLOUR));

        TestFiles.write(blend, Arrays.copyOf(TestFiles.read(blend), 5000));
        assertThatThrownBy(() -> cook(key.path().text())).hasMessageStartingWith(key.path() + ": Blender ");
    }
}

package dev.sandtable.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.importer.TestGltf;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LookTest extends OnDevice {
    private static final String GRASS = "'grass': {'kind': 'ground', 'tint': '#202020'}";
    private static final String UNLIT = "'materials':[{'name':'Paint','extensions':{'KHR_materials_unlit':{}}}]";
    private static final String KNIGHT = "'model': 'assets/Knight.glb', 'clips': {'idle': 'Idle', 'walk': 'Walking_A'}";

    @TempDir
    static Path folder;

    private static Studio studio;

    @BeforeAll
    static void open() throws IOException {
        studio = new Studio(folder);
        studio.card("card", "OPAQUE");
        studio.paint("assets/card.png", 0xff500000, 0xff00c000);
        studio.copyKnight();
        hand("hand", "{'name':'Hand','mesh':0}", "");
    }

    /** A white triangle, a metre up and facing the sky, that points 6 m east. */
    private static void hand(String name, String nodes, String sections) throws IOException {
        Files.writeString(
                studio.file("assets/" + name + ".gltf"),
                new TestGltf()
                        .floats(3, 0, 1, -1.5f, 0, 1, 1.5f, 6, 1, 0)
                        .floats(1, 0)
                        .floats(3, -1, 1, 1)
                        .text("'nodes':[" + nodes
                                + "],'meshes':[{'primitives':[{'material':0,'attributes':{'POSITION':0}}]}]," + UNLIT
                                + sections));
    }

    private static Scene scene(String look) {
        return studio.scene(
                Studio.catalog("{" + GRASS + ", 'it': {'kind': 'prop', 'look': {" + look + "}}}"),
                Studio.entity(0, "it", 32, 32, 1));
    }

    private static Look lookOf(Scene scene) {
        return scene.catalog().find("it", Placeable.class).orElseThrow().look();
    }

    private static Picture draw(Scene scene) {
        return renderer.picture(scene, Studio.WIDTH, Studio.HEIGHT);
    }

    private static Colour colourAt(Scene scene, double east, double south) {
        return Studio.colourAt(draw(scene), scene, 32 + east, 1, 32 + south);
    }

    private static String hue(Colour colour) {
        int cut = Math.max(colour.red(), Math.max(colour.green(), colour.blue())) - 50;
        return (colour.red() > cut ? "red" : "")
                + (colour.green() > cut ? "green" : "")
                + (colour.blue() > cut ? "blue" : "");
    }

    private static boolean whiteAt(Scene scene, double east, double south) {
        return colourAt(scene, east, south).red() > 180;
    }

    @Test
    void aSpinnerTurnsAnticlockwiseAtItsSpeed() {
        Scene scene = scene("'model': 'assets/hand.gltf', 'spinners': [{'node': 'Hand', 'axis': 'y', 'speed': 45}]");

        assertThat(whiteAt(scene, 3, 0)).isTrue();
        assertThat(whiteAt(scene.withSeconds(2), 3, 0)).isFalse();
        assertThat(whiteAt(scene.withSeconds(2), 0, -3)).isTrue();
    }

    @Test
    void windMovesOnlyWhatHasAStrength() {
        Scene still = scene("'placeholder': {'height': 8}");
        Scene blown = scene("'placeholder': {'height': 8}, 'wind': 4");

        assertThat(colours(still.withSeconds(2))).isEqualTo(colours(still));
        assertThat(Studio.differing(draw(blown), draw(blown.withSeconds(2)))).isGreaterThan(50);
    }

    private static int[] colours(Scene scene) {
        return renderer.study(study(scene, Look.Stage.WHOLE, 20), scene.assets(), 48)
                .argb();
    }

    private static Study study(Scene scene, Look.Stage stage, double pitch) {
        return new Study(
                lookOf(scene), stage, new Colour(0x0000ff), scene.seconds(), new Study.Orbit(0, pitch, 1), false);
    }

    @Test
    void anAttachmentFollowsItsJointAtItsOwnSizeWhateverTheJointsScale() throws IOException {
        hand("arm", "{'mesh':0},{'name':'Grip','translation':[-2,0,0],'scale':[0.01,0.01,0.01]}", "");
        Scene scene = scene(
                "'model': 'assets/arm.gltf', 'attachments': [{'model': 'assets/hand.gltf', 'joint': 'Grip', 'z': -1, 'turn': -90}]");

        assertThat(whiteAt(scene, -2, 2)).isTrue();
        assertThat(whiteAt(scene, -2, -2)).isFalse();
        assertThat(whiteAt(scene, 3, 0)).isTrue();
    }

    @Test
    void anAttachmentIsCarriedAlongByAClip() throws IOException {
        Files.writeString(
                studio.file("assets/bearer.gltf"),
                TestGltf.triangle()
                        .floats(1, 0, 1)
                        .floats(3, 0, 0, -4, 0, 0, 4)
                        .text(
                                "'nodes':[{'mesh':0},{'name':'Grip'}],'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],'animations':[{'name':'Swing','samplers':[{'input':1,'output':2}],'channels':[{'sampler':0,'target':{'node':1,'path':'translation'}}]}]"));
        Scene scene = scene(
                "'model': 'assets/bearer.gltf', 'clips': {'idle': 'Swing'}, 'attachments': [{'model': 'assets/hand.gltf', 'joint': 'Grip'}]");

        assertThat(whiteAt(scene.withSeconds(0.1), 2, -3)).isTrue();
        assertThat(whiteAt(scene.withSeconds(0.9), 2, -3)).isFalse();
        assertThat(whiteAt(scene.withSeconds(0.9), 2, 3)).isTrue();
    }

    @Test
    void mirroredNodesFaceOutwardAtRestAndInAClip() throws IOException {
        String flip =
                ",'animations':[{'name':'Flip','samplers':[{'input':1,'output':2}],'channels':[{'sampler':0,'target':{'node':0,'path':'scale'}}]}]";
        hand("mirrored", "{'mesh':0,'scale':[-1,1,1]}", flip);
        hand("flipping", "{'mesh':0}", flip);
        String playing = ", 'clips': {'idle': 'Flip'}";

        assertThat(whiteAt(scene("'model': 'assets/mirrored.gltf'"), -3, 0)).isTrue();
        assertThat(whiteAt(scene("'model': 'assets/mirrored.gltf'" + playing), -3, 0))
                .isTrue();
        assertThat(whiteAt(scene("'model': 'assets/flipping.gltf'" + playing), -3, 0))
                .isTrue();
    }

    @Test
    void aBackIsDrawnOnlyIfItsMaterialIsDoubleSided() throws IOException {
        hand("under", "{'mesh':0,'rotation':[1,0,0,0],'translation':[0,2,0]}", "");
        Path file = studio.file("assets/under.gltf");
        Files.writeString(
                studio.file("assets/both.gltf"),
                Files.readString(file).replace("\"name\":\"Paint\"", "\"doubleSided\":true"));

        assertThat(whiteAt(scene("'model': 'assets/under.gltf'"), 3, 0)).isFalse();
        assertThat(whiteAt(scene("'model': 'assets/both.gltf'"), 3, 0)).isTrue();
    }

    @Test
    void aNodeAMaterialOrAMaskTakesThePlayersColourEvenWhereTheArtIsDark() throws IOException {
        studio.paint("assets/card_mask.png", 0xffffffff, 0xff000000);
        Colour node = colourAt(scene("'model': 'assets/hand.gltf', 'teamNodes': ['Hand']"), 3, 0);
        Scene masked = scene("'model': 'assets/card.gltf', 'teamMask': 'assets/card_mask.png'");

        assertThat(node.blue()).isGreaterThan(node.red() + 80);
        assertThat(colourAt(scene("'model': 'assets/hand.gltf', 'teamMaterial': 'Paint'"), 3, 0))
                .isEqualTo(node);
        assertThat(colourAt(masked, 0, -2).blue()).isCloseTo(node.blue(), within(8));
        assertThat(colourAt(masked, 0, 2).blue()).isLessThan(40);
    }

    @Test
    @Tag("slow")
    void aClickGrowsToOneStripOfTheAtlasAndASecondRemovesIt() {
        Scene plain = scene(KNIGHT);
        List<Look.Swatch> picked = SwatchPicker.toggle(study(plain, Look.Stage.WHOLE, 0), plain.assets(), 0.5, 0.25)
                .orElseThrow();
        Scene coloured = scene(KNIGHT + ", 'teamSwatches': " + Json.write(Schema.plain(picked)));

        assertThat(picked).singleElement().satisfies(swatch -> {
            assertThat(swatch.right() - swatch.left()).isBetween(0.1, 1 / 8.0 + 0.01);
            assertThat(swatch.bottom() - swatch.top()).isCloseTo(1 / 4.0, within(0.01));
        });
        assertThat(blues(plain)).isEmpty();
        assertThat(blues(coloured)).as("shades of blue").hasSizeGreaterThan(20);
        assertThat(SwatchPicker.toggle(study(coloured, Look.Stage.WHOLE, 0), plain.assets(), 0.5, 0.25))
                .contains(List.of());
        assertThat(SwatchPicker.toggle(study(plain, Look.Stage.WHOLE, 0), plain.assets(), 0.01, 0.01))
                .isEmpty();
    }

    private static int[] blues(Scene scene) {
        return Arrays.stream(colours(scene))
                .filter(argb -> (argb & 255) > (argb >> 16 & 255) + 90)
                .distinct()
                .toArray();
    }

    @Test
    void stagesShowTheirOwnNodesOrElseDarkenAndCollapse() throws IOException {
        hand("site", "{'mesh':0},{'name':'Scaffold','mesh':0,'translation':[0,3,0]}", "");
        Scene scene = scene(
                "'model': 'assets/site.gltf', 'construction': {'show': ['Scaffold']}, 'corpse': {'model': 'assets/card.gltf'}");
        var rigs = new LookCache<>(figure -> new Rig(gfx, figure), (Rig rig) -> rig.free(gfx));
        rigs.update(scene.catalog(), scene.assets());

        assertThat(rigs.get("it").bounds.maxY()).isCloseTo(1, within(0.1f));
        assertThat(rigs.get("it", Look.Stage.CONSTRUCTION).bounds.maxY()).isCloseTo(4, within(0.1f));
        assertThat(rigs.get("it", Look.Stage.CORPSE).bounds.depth()).isCloseTo(8, within(0.1f));
        Scene tower = scene("'placeholder': {'height': 2}");
        assertThat(light(tower, Look.Stage.DAMAGED)).isLessThan(light(tower, Look.Stage.WHOLE) * 9 / 10);
        assertThat(light(tower, Look.Stage.RUBBLE)).isStrictlyBetween(0, light(tower, Look.Stage.DAMAGED) / 2);
    }

    private static int light(Scene scene, Look.Stage stage) {
        return Arrays.stream(renderer.study(study(scene, stage, 5), scene.assets(), 48)
                        .argb())
                .map(argb -> argb & 255)
                .sum();
    }

    @Test
    void aWalksSpeedIsMeasuredFromWhatTouchesTheGround() throws IOException {
        Files.writeString(
                studio.file("assets/foot.gltf"),
                TestGltf.triangle()
                        .floats(1, 0, 0.5f, 0.75f, 1)
                        .floats(3, 0, 0, 0.4f, 0, 0, -0.4f, 0, 0.3f, 0, 0, 0, 0.4f)
                        .text(
                                TestGltf.ONE_NODE
                                        + ",'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],'animations':[{'name':'Step','samplers':[{'input':1,'output':2}],'channels':[{'sampler':0,'target':{'node':0,'path':'translation'}}]}]"));
        String foot = "'model': 'assets/foot.gltf', 'scale': 2, 'clips': {'walk': 'Step'}";

        assertThat(stride(foot)).isCloseTo(2 * 0.8f / 0.5f, within(0.05f));
        assertThat(stride(foot + ", 'strideSpeed': 5")).isEqualTo(5);
        assertThat(stride(KNIGHT)).isBetween(0.5f, 2f);
    }

    private static float stride(String look) {
        Scene scene = scene(look);
        var rig = new Rig(gfx, Figure.of(lookOf(scene), true, scene.assets()));
        rig.free(gfx);
        return rig.strides[1] / rig.repertoire.reels.get(1).seconds();
    }

    @Test
    @Tag("slow")
    void anArtistsShaderDrawsWithItsParametersAndIsSwappedWhenSaved() throws IOException {
        String source = """
parameter float reach = 0 [-6, 6];
parameter colour paint = #ff0000;
parameter texture pattern;
void shape(inout Vertex v) { v.position.x += reach; }
void surface(inout Surface s) { s.colour = paint * texture(pattern, vec2(0.75)).rgb + dFdx(s.time); }
""";
        Files.writeString(studio.file("assets/own.surface"), source);
        String look =
                "'model': 'assets/hand.gltf', 'shaders': [{'material': 'Paint', 'shader': 'assets/own.surface', 'parameters': {%s}}]";

        assertThat(hue(colourAt(scene(look.formatted("")), 3, 0))).isEqualTo("red");
        Scene given = scene(look.formatted("'reach': -6, 'paint': '#ffffff', 'pattern': 'assets/card.png'"));
        assertThat(hue(colourAt(given, -3, 0))).isEqualTo("green");
        Files.writeString(studio.file("assets/own.surface"), source.replace("paint * ", "paint.gbr * "));
        assertThat(hue(colourAt(scene(look.formatted("")), 3, 0))).isEqualTo("blue");
    }

    @Test
    @Tag("slow")
    void aShaderThatFailsToCompileLeavesItsLastGoodVersionUntilItIsMended() throws IOException {
        Path file = studio.file("assets/edited.surface");
        String source = "void surface(inout Surface s) {\n    s.colour = %s;\n}";
        Files.writeString(file, source.formatted("vec3(1, 0, 0)"));
        Scene scene = scene("'model': 'assets/hand.gltf', 'shaders': [{'shader': 'assets/edited.surface'}]");
        try (var cooker = new Cooker(new SourceTree(folder, Installation.shaders()), folder.resolve("cache"))) {
            List<AssetKey> keys = new ArrayList<>(cooker.shaders());
            keys.addAll(AssetFiles.keysOf(scene.catalog()));
            cooker.cook(keys, Cooker.Progress.NONE);

            Files.writeString(file, source.formatted("green"));
            CookResult broken = cooker.cook(keys, Cooker.Progress.NONE);
            assertThat(broken.failed()).singleElement().asString().contains("assets/edited.surface:2", "green");
            assertThat(hue(colourAt(scene.withAssets(broken.assets()), 3, 0))).isEqualTo("red");

            Files.writeString(file, source.formatted("vec3(0, 1, 0)"));
            CookResult mended = cooker.cook(keys, Cooker.Progress.NONE);
            assertThat(mended.failed()).isEmpty();
            assertThat(hue(colourAt(scene.withAssets(mended.assets()), 3, 0))).isEqualTo("green");
        }
    }

    /** Each row of the model has a modelled dome, and beside it a flat square whose normal map is turned another way. */
    @Test
    @Tag("slow")
    void aNormalMappedBumpShadesLikeTheModelledOneBesideIt() throws IOException {
        Files.copy(
                Installation.home()
                        .resolve("../shared/corpus")
                        .resolve("gltf/khronos/NormalTangentTest/glTF-Binary/NormalTangentTest.glb"),
                studio.file("assets/bumps.glb"));
        Scene scene = scene("'model': 'assets/bumps.glb'");
        var study = new Study(lookOf(scene), Look.Stage.WHOLE, null, 0, new Study.Orbit(0, 0, 1), false);
        Picture picture = renderer.study(study, scene.assets(), 320);

        for (int row = 0; row < 5; row++) {
            int y = (int) (59.5 + 43.4 * row);
            Vector2d modelled = brighterSide(picture, 142, y);
            Vector2d mapped = brighterSide(picture, 177, y);
            assertThat(Math.toDegrees(modelled.angle(mapped))).as("row %d", row).isCloseTo(0, within(15.0));
            assertThat(mapped.length() / modelled.length()).as("row %d", row).isBetween(0.7, 1.3);
        }
    }

    private static Vector2d brighterSide(Picture picture, int x, int y) {
        var sum = new Vector2d();
        for (int down = -5; down <= 5; down++) {
            for (int across = -5; across <= 5; across++) {
                sum.fma((double) (picture.at(x + across, y + down) >> 8 & 255), new Vector2d(across, down));
            }
        }
        return sum;
    }
}

package dev.sandtable.render;

import static dev.sandtable.render.Studio.*;
import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.importer.TestGltf;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Level;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Terrain;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchView;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RendererTest extends OnDevice {
    private static final String GRASS = "'grass': {'kind': 'ground', 'tint': '#808080'}";
    private static final Catalog PLAIN = catalog("{" + GRASS + """
            , 'red': {'kind': 'ground', 'tint': '#ff0000'},
              'post': {'kind': 'prop', 'look': {'placeholder': {'height': 6}}},
              'hut': {'kind': 'building', 'look': {'placeholder': {'width': 3}}},
              'lost': {'kind': 'prop', 'look': {'model': 'assets/lost.glb'}},
              'sword': {'kind': 'weapon', 'damage': 60},
              'soldier': {'kind': 'unit', 'weapon': 'sword', 'look': {'placeholder': {'shape': 'capsule', 'height': 2}}}}
            """);
    private static final Catalog CARD =
            catalog("{" + GRASS + ", 'card': {'kind': 'prop', 'look': {'model': 'assets/card.gltf'}}}");

    @TempDir
    static Path folder;

    private static Studio studio;

    @BeforeAll
    static void open() {
        studio = new Studio(folder);
    }

    private static Picture draw(Scene scene) {
        return renderer.picture(scene, WIDTH, HEIGHT);
    }

    private static Scene card(String alphaMode, int top, int bottom) throws IOException {
        studio.card("card", alphaMode);
        studio.paint("assets/card.png", top, bottom);
        return studio.scene(CARD, entity(1, "card", 32, 32, 0));
    }

    /** An unlit white prop, whose primitive and animations are given. */
    private static Scene white(TestGltf gltf, String primitive, String sections) throws IOException {
        Files.writeString(
                studio.file("assets/white.gltf"),
                gltf.text(TestGltf.ONE_NODE + ",'meshes':[{'primitives':[{'material':0," + primitive + "}]}],"
                        + "'materials':[{'doubleSided':true,'extensions':{'KHR_materials_unlit':{}}}]" + sections));
        String look = "{'model': 'assets/white.gltf', 'clips': {'idle': 'Slide'}}";
        return studio.scene(
                catalog("{" + GRASS + ", 'white': {'kind': 'prop', 'look': " + look + "}}"),
                entity(1, "white", 32, 32, 0));
    }

    @Test
    void aClipMorphsOnlyTheVerticesOfItsTarget() throws IOException {
        TestGltf gltf = new TestGltf()
                .floats(3, 0, 1, -3, 0, 1, 3, -6, 1, 0)
                .floats(3, 0, 0, 0, 0, 0, 0, 12, 0, 0)
                .floats(1, 0)
                .floats(1, 1);
        Scene scene = white(
                gltf,
                "'attributes':{'POSITION':0},'targets':[{'POSITION':1}]",
                ",'animations':[{'name':'Slide','samplers':[{'input':2,'output':3}],"
                        + "'channels':[{'sampler':0,'target':{'node':0,'path':'weights'}}]}]");
        Picture picture = draw(scene);

        assertThat(colourAt(picture, scene, 34, 1, 32).red()).isGreaterThan(200);
        assertThat(colourAt(picture, scene, 30, 1, 32).red()).isLessThan(180);
    }

    @Test
    void aModelLosesTrianglesOnlyWhereItsPixelsAreTooLargeToShowThem() throws IOException {
        studio.copyKnight();
        Catalog knights = catalog("{'knight': {'kind': 'unit', 'look': {'model': 'assets/Knight.glb'}}}");
        var look = knights.find("knight", Placeable.class).orElseThrow().look();
        var rig = new Rig(gfx, Figure.of(look, true, studio.cook(knights)));
        List<Rig.Range> ranges = rig.pieces.getFirst().ranges();
        rig.free(gfx);

        assertThat(ranges.get(rig.details.level(rig.bounds.height() / 1000)).indexCount())
                .isEqualTo(6952 * 3);
        assertThat(ranges.get(rig.details.level(rig.bounds.height() / 20)).indexCount())
                .isLessThan(6952 * 2);
    }

    @Test
    void midGreyComesOutAtItsComputedValue() throws IOException {
        Scene scene = card("OPAQUE", 0xff808080, 0xff808080);
        double light = Math.pow((128 / 255.0 + 0.055) / 1.055, 2.4) * 0.72;
        double mapped = light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14);
        int expected = (int) Math.round(255 * (1.055 * Math.pow(mapped, 1 / 2.4) - 0.055));

        Colour drawn = colourAt(draw(scene), scene, 32, 1, 32);

        assertThat(List.of(drawn.red(), drawn.green(), drawn.blue()))
                .allSatisfy(v -> assertThat(v).isCloseTo(expected, within(2)));
    }

    @Test
    void theTopOfATextureAndTheNorthAreAtTheTopOfThePicture() throws IOException {
        Picture picture = draw(card("OPAQUE", 0xffff0000, 0xff0000ff));

        assertThat(picture.at(WIDTH / 2, HEIGHT / 2 - 20) & 0xc0c0c0).isEqualTo(0xc00000);
        assertThat(picture.at(WIDTH / 2, HEIGHT / 2 + 20) & 0xc0c0c0).isEqualTo(0x0000c0);
    }

    @Test
    void maskedTexelsLeaveHolesAndBlendedOnesMix() throws IOException {
        Scene masked = card("MASK", 0xffff0000, 0x20ff0000);
        Picture cut = draw(masked);
        Colour solid = colourAt(cut, masked, 32, 1, 30);
        Colour hole = colourAt(cut, masked, 32, 1, 35);
        Colour mixed = colourAt(draw(card("BLEND", 0xffff0000, 0x60ff0000)), masked, 32, 1, 35);

        assertThat(solid.green()).isLessThan(10);
        assertThat(hole.red()).isCloseTo(hole.green(), within(15));
        assertThat(mixed.green()).isStrictlyBetween(solid.green() + 20, hole.green() - 10);
        assertThat(mixed.red()).isGreaterThan(hole.red() + 20);
    }

    @Test
    void aShadowFallsAwayFromTheSun() {
        Scene scene = studio.scene(PLAIN, entity(1, "post", 32, 32, 0));
        double bearing = Math.toRadians(scene.level().settings().sun().bearing());
        double x = 3 * Math.sin(bearing);
        double z = -3 * Math.cos(bearing);

        Picture picture = draw(scene);

        assertThat(colourAt(picture, scene, 32 - x, 0, 32 - z).red())
                .isLessThan(colourAt(picture, scene, 32 + x, 0, 32 + z).red() - 40);
    }

    @Test
    void ownersColourTheirBuildingsAndWhatIsMissingIsMagenta() {
        Scene scene = studio.scene(
                PLAIN,
                entity(1, "hut", 27, 32, 1),
                entity(2, "hut", 37, 32, 2),
                entity(3, "lost", 32, 29, 0),
                entity(4, "no such type", 32, 35, 0));

        Picture picture = draw(scene);

        Colour blue = colourAt(picture, scene, 27, 1, 32);
        Colour red = colourAt(picture, scene, 37, 1, 32);
        assertThat(blue.blue()).isGreaterThan(blue.red() + 80);
        assertThat(red.red()).isGreaterThan(red.blue() + 80);
        for (double z : new double[] {29, 35}) {
            Colour missing = colourAt(picture, scene, 31.75, 1.5, z - 0.25);
            assertThat(Math.min(missing.red(), missing.blue())).isGreaterThan(missing.green() + 80);
        }
    }

    @Test
    void anEditChangesThePictureAndUploadsOnlyItsOwnChunkAndCell() {
        Level level = Level.flat(128, "grass")
                .withEntities(Entities.EMPTY.with(List.of(entity(1, "hut", 10, 10, 1), entity(2, "hut", 115, 115, 2))));
        Scene scene = studio.scene(PLAIN).withLevel(level).withCamera(new Camera(64, 0, 64, 0, 80, 240));
        Picture flat = renderer.picture(scene, 640, 480);
        Renderer.Uploads before = renderer.uploads();

        Layer.Draft heights = level.terrain().heights().draft();
        for (int i = 0; i < 100; i++) {
            heights.set(10 + i % 10, 10 + i / 10, Terrain.MID_HEIGHT + 6 * Terrain.STEPS_PER_METRE);
        }
        Picture raised = renderer.picture(
                scene.withLevel(level.withTerrain(level.terrain().withHeights(heights.finish()))), 640, 480);

        assertThat(before.chunks()).isGreaterThanOrEqualTo(16);
        assertThat(renderer.uploads().chunks() - before.chunks()).isBetween(1, 2);
        assertThat(renderer.uploads().cells() - before.cells()).isEqualTo(1);
        assertThat(differing(flat, raised)).isGreaterThan(20);
        assertThat(differing(flat, renderer.picture(scene, 640, 480)))
                .as("after undo")
                .isZero();
    }

    @Test
    void sixGroundTypesSideBySideLookAlikeInFullAndInDraft() {
        int[] tints = {0x808080, 0xc04040, 0x40c040, 0x4040c0, 0xc0c040, 0x40c0c0};
        List<String> names = IntStream.range(0, 6).mapToObj(i -> "g" + i).toList();
        Catalog catalog = catalog(IntStream.range(0, 6)
                .mapToObj(i -> "'g%d': {'kind': 'ground', 'tint': '%s'}".formatted(i, new Colour(tints[i])))
                .collect(Collectors.joining(",", "{", "}")));
        Terrain terrain = Terrain.flat(64, "g0").withGrounds(names);
        Layer.Draft paint = terrain.paint().draft();
        for (int i = 0; i < 128 * 128; i++) {
            // Patches 2 m wide, off the grid, put more types on one square than one draw can hold.
            paint.set(i % 128, i / 128, Paint.cover(0, ((i % 128 + 2) / 4 + 3 * ((i / 128 + 2) / 4)) % 6, Paint.FULL));
        }
        Scene scene = studio.scene(catalog);
        scene = scene.withLevel(scene.level().withTerrain(terrain.withPaint(paint.finish())));

        Picture full = draw(scene);
        Picture draft = Picture.read(gfx, renderer.draw(scene, WIDTH, HEIGHT, Quality.DRAFT), WIDTH, HEIGHT);

        for (int x = 26; x <= 36; x += 2) {
            var tint = new Colour(tints[(x / 2 + 3 * 16) % 6]);
            Colour near = colourAt(full, scene, x, 0, 32);
            Colour baked = colourAt(draft, scene, x, 0, 32);
            assertThat(List.of(near.red() > 150, near.green() > 150, near.blue() > 150))
                    .as("%s drawn as %s", tint, near)
                    .containsExactly(tint.red() > 110, tint.green() > 110, tint.blue() > 110);
            assertThat(baked.red()).isCloseTo(near.red(), within(20));
            assertThat(baked.green()).isCloseTo(near.green(), within(20));
            assertThat(baked.blue()).isCloseTo(near.blue(), within(20));
        }
    }

    @Test
    void noSkyShowsBetweenChunksOfDifferentDetail() {
        Terrain terrain = Terrain.flat(250, "red");
        Layer.Draft heights = terrain.heights().draft();
        var random = new Random(5);
        for (int i = 0; i < 251 * 251; i++) {
            boolean rough = (i % 251 / 32 + i / 251 / 32) % 2 == 0;
            heights.set(i % 251, i / 251, Terrain.MID_HEIGHT + (rough ? random.nextInt(400) : 0));
        }
        Scene scene = studio.scene(PLAIN).withCamera(new Camera(125, 0, 150, 10, 50, 110));
        scene = scene.withLevel(scene.level().withTerrain(terrain.withHeights(heights.finish())));

        Picture picture = Picture.read(gfx, renderer.draw(scene, WIDTH, HEIGHT, Quality.DRAFT), WIDTH, HEIGHT);

        assertThat(Arrays.stream(picture.argb()).mapToObj(Colour::new).filter(c -> c.blue() >= c.red()))
                .isEmpty();
    }

    @Test
    void skinningMovesPixelsAndHiddenNodesAreLeftOut() throws IOException {
        studio.copyKnight();
        String knight = "{" + GRASS
                + ", 'knight': {'kind': 'unit', 'look': {'model': 'assets/Knight.glb', 'clips': {'idle': 'Walking_A'}, 'hiddenNodes': [%s]}}}";
        Scene scene = studio.scene(catalog(knight.formatted("")), entity(1, "knight", 32, 32, 1))
                .withCamera(new Camera(32, 1, 32, 0, 20, 7));

        Picture first = draw(scene);

        assertThat(differing(first, draw(scene.withSeconds(0.3)))).isGreaterThan(300);
        assertThat(differing(first, draw(scene.withCatalog(catalog(knight.formatted("'Knight_Helmet'"))))))
                .isGreaterThan(100);
        assertThat(differing(first, draw(scene))).isZero();
    }

    @Test
    @Tag("slow")
    void aSkinnedModelSavedWithOtherVerticesAndJointsSwapsDuringAMatch() throws IOException {
        Catalog types = catalog("{" + GRASS
                + ", 'hero': {'kind': 'unit', 'look': {'model': 'assets/hero.glb', 'clips': {'idle': 'Idle'}}}}");
        AtomicFile.copy(Installation.sample().resolve("assets/units/archer.glb"), studio.file("assets/hero.glb"));
        Scene still = studio.scene(types, entity(1, "hero", 32, 32, 1)).withCamera(new Camera(32, 1, 32, 0, 20, 7));
        var match = new Match(still.level(), types, 1);
        Scene playing = still.withMatch(match.views());
        Picture archer = draw(playing);

        studio.copyKnight();
        AtomicFile.copy(studio.file("assets/Knight.glb"), studio.file("assets/hero.glb"));
        Scene swapped = playing.withAssets(studio.cook(types));
        Picture knight = draw(swapped);
        match.step(30);
        match.publish();

        assertThat(differing(archer, knight)).isGreaterThan(1000);
        assertThat(differing(knight, draw(swapped))).isGreaterThan(50);
    }

    @Test
    void aMatchsUnitsAreDrawnWhereTheyAreAndItsDeadSinkAway() {
        Scene scene = studio.scene(
                PLAIN,
                entity(1, "soldier", 27, 32, 1),
                entity(2, "soldier", 37, 31, 2),
                entity(3, "soldier", 37, 33, 2));
        var match = new Match(scene.level(), PLAIN, 1);
        Scene playing = scene.withMatch(match.views());
        Predicate<Picture> showsBlue =
                p -> Arrays.stream(p.argb()).mapToObj(Colour::new).anyMatch(c -> c.blue() > c.red() + 90);

        assertThat(draw(playing)).matches(showsBlue);
        match.step(600);
        match.publish();
        try (MatchView view = match.views().acquire()) {
            assertThat(Arrays.copyOf(view.units.activity, view.units.count)).contains(MatchView.Activity.DEAD);
        }
        assertThat(draw(playing)).matches(showsBlue.negate());
        assertThat(draw(scene)).matches(showsBlue);
    }

    @Test
    void eachOverlayShowsAndLeavesNoTrace() {
        Scene scene = studio.scene(PLAIN, entity(1, "soldier", 30, 32, 1), entity(2, "hut", 36, 32, 2))
                .withCamera(ABOVE.withAngles(0, 60));
        Picture bare = draw(scene);
        Overlay none = Overlay.NONE;

        for (Overlay overlay : List.of(
                none.withBrush(new Overlay.Brush(32, 32, 2, 4, 0xffff00)),
                none.withSelected(Set.of(1L)),
                none.withHovered(Set.of(2L)),
                none.withGhosts(List.of(new Overlay.Ghost("hut", 32, 35, 30, 1, 1, true))),
                none.withGhosts(List.of(new Overlay.Ghost("hut", 36, 32, 0, 1, 1, false))),
                none.withMarkers(List.of(new Overlay.Marker(32, 35, 0x00ff00, 0.2))),
                none.withBox(new Overlay.Box(0.6, 0.7, 0.1, 0.2)),
                none.withGrid(true))) {
            assertThat(differing(bare, draw(scene.withOverlay(overlay))))
                    .as("%s", overlay)
                    .isGreaterThan(20);
            assertThat(differing(bare, draw(scene))).isZero();
        }
    }

    @Test
    void savedArtAndShadersSwapLiveAndLeakNoHandle() throws IOException {
        String finish = Files.readString(Installation.shaders().resolve("finish.frag"));
        Scene red = card("OPAQUE", 0xffff0000, 0xffff0000);
        Files.writeString(studio.file("shaders/finish.frag"), finish.replace("colour * frame.exposure", "colour.grb"));
        Scene swapped = card("MASK", 0xffff0000, 0xffff00ff);
        Files.delete(studio.file("shaders/finish.frag"));
        draw(swapped);
        draw(red);
        int handles = gfx.liveHandles();

        for (int i = 0; i < 10; i++) {
            Colour cyan = colourAt(draw(swapped), red, 32, 1, 34);
            assertThat(Math.min(cyan.green(), cyan.blue())).isGreaterThan(cyan.red() + 60);
            assertThat(colourAt(draw(red), red, 32, 1, 34).rgb() & 0xc0c0c0).isEqualTo(0xc00000);
        }

        assertThat(gfx.liveHandles()).isEqualTo(handles);
    }

    @Test
    void aShaderThatDoesNotFitLeavesTheLastGoodOneInUse() throws IOException {
        Picture good = draw(studio.scene(PLAIN));
        Files.writeString(studio.file("shaders/finish.frag"), """
                #version 450
                layout(binding = 40) uniform sampler2D nothing;
                layout(location = 0) out vec4 result;
                void main() { result = texture(nothing, vec2(0.0)); }
                """);
        Scene broken = studio.scene(PLAIN);
        Files.delete(studio.file("shaders/finish.frag"));
        List<String> logged = new ArrayList<>();
        Runnable stop = Log.listen(entry -> logged.add(entry.text()));

        Picture after = draw(broken);
        stop.run();

        assertThat(differing(good, after)).isZero();
        assertThat(logged).singleElement().asString().contains("shaders/finish.frag", "binding 40");
    }

    @Test
    void otherSizesOfPictureAndLevelLeakNoHandle() {
        Scene scene = studio.scene(PLAIN, entity(1, "hut", 32, 32, 1));
        Scene other = scene.withLevel(Level.flat(33, "grass"));
        IntSupplier handlesAfterManySizes = () -> {
            var random = new Random(3);
            for (int i = 0; i < 10; i++) {
                renderer.picture(i % 2 == 0 ? scene : other, 1 + random.nextInt(90), 1 + random.nextInt(90));
            }
            return gfx.liveHandles();
        };
        int handles = handlesAfterManySizes.getAsInt();

        assertThat(handlesAfterManySizes.getAsInt()).isEqualTo(handles);
    }

    @Test
    void aThumbnailFillsItsSquareOnATransparentBackground() {
        Look post = PLAIN.find("post", Placeable.class).orElseThrow().look();

        Picture picture = renderer.thumbnail(post, studio.cook(PLAIN), 64);

        assertThat(IntStream.range(0, 64)
                        .filter(y -> picture.at(32, y) >>> 24 == 255)
                        .count())
                .isBetween(52L, 62L);
        assertThat(IntStream.range(0, 64).map(i -> picture.at(i, 0) | picture.at(i, 63) | picture.at(0, i)))
                .containsOnly(0);
    }
}

package dev.sandtable.render;

import static dev.sandtable.render.Studio.HEIGHT;
import static dev.sandtable.render.Studio.WIDTH;
import static dev.sandtable.render.Studio.catalog;
import static dev.sandtable.render.Studio.colourAt;
import static dev.sandtable.render.Studio.differing;
import static dev.sandtable.render.Studio.entity;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import dev.sandtable.match.Match;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Water, cliffs, blended ground, tints and the weather, as they come out in the picture. */
class LandscapeTest extends OnDevice {
    private static final int METRE = Terrain.STEPS_PER_METRE;
    private static final Catalog TYPES = catalog("""
        {'grass': {'kind': 'ground', 'tint': '#808080'},
         'red': {'kind': 'ground', 'tint': '#ff0000', 'cliff': '#c00000'},
         'chalk': {'kind': 'ground', 'tint': '#00a000', 'cliff': '#f0f0f0'},
         'ridged': {'kind': 'ground', 'tint': '#0000ff', 'height': 'assets/ridged_height.png', 'repeat': 8, 'shuffle': false},
         'striped': {'kind': 'ground', 'albedo': 'assets/ridged_height.png', 'repeat': 4},
         'hut': {'kind': 'prop', 'look': {'placeholder': {'width': 3}}},
         'bridge': {'kind': 'prop', 'look': {'placeholder': {'width': 4, 'height': 0.5}},
                    'footprint': {'width': 4, 'depth': 4, 'blocks': false, 'bridge': true, 'deckHeight': 0.5, 'deckArch': 2}}}
        """);

    @TempDir
    static Path folder;

    private static Scene flat;

    @BeforeAll
    static void open() throws IOException {
        var studio = new Studio(folder);
        studio.paint("assets/ridged_height.png", 0xffffffff, 0xff000000);
        flat = studio.scene(TYPES);
    }

    private static Picture draw(Scene scene) {
        return renderer.picture(scene, WIDTH, HEIGHT);
    }

    private static Picture draft(Scene scene) {
        return Picture.read(gfx, renderer.draw(scene, WIDTH, HEIGHT, Quality.DRAFT), WIDTH, HEIGHT);
    }

    private static Scene with(Scene scene, LayerKind kind, IntBinaryOperator samples) {
        Terrain terrain = scene.level().terrain();
        int side = terrain.layer(kind).side();
        Layer.Draft draft = terrain.layer(kind).draft();
        for (int i = 0; i < side * side; i++) {
            draft.set(i % side, i / side, samples.applyAsInt(i % side, i / side));
        }
        return scene.withLevel(scene.level().withTerrain(terrain.with(kind, draft.finish())));
    }

    private static Scene on(int size, String... grounds) {
        Level level = Level.flat(size, grounds[0]);
        return flat.withLevel(level.withTerrain(level.terrain().withGrounds(List.of(grounds))));
    }

    private static Scene with(Scene scene, Entity... entities) {
        return scene.withLevel(scene.level().withEntities(Entities.EMPTY.with(List.of(entities))));
    }

    private static Scene with(Scene scene, String setting, Fields value) {
        return scene.withLevel(
                scene.level().withSettings(scene.level().settings().with(setting, value)));
    }

    /** Dry to the west of 28 m, then shallow, and deep from 34 m. */
    private static Scene shore() {
        Scene bed =
                with(flat, LayerKind.HEIGHT, (x, _) -> Terrain.MID_HEIGHT - (x < 28 ? 0 : x < 34 ? METRE : 3 * METRE));
        return with(bed, LayerKind.WATER, (_, _) -> Water.at(-METRE / 2));
    }

    private static Stream<Colour> pixels(Picture picture) {
        return Arrays.stream(picture.argb()).mapToObj(argb -> new Colour(argb & 0xffffff));
    }

    @Test
    void shallowWaterIsLighterThanDeepAndFoamsAtTheShore() {
        Scene scene = shore();
        for (Picture picture : List.of(draw(scene), draft(scene))) {
            Colour land = colourAt(picture, scene, 25.5, 0, 32);
            Colour foam = colourAt(picture, scene, 27.6, -0.5, 32);
            Colour shallow = colourAt(picture, scene, 31, -0.5, 32);
            Colour deep = colourAt(picture, scene, 38, -0.5, 32);

            assertThat(land.blue()).isCloseTo(land.red(), within(15));
            assertThat(List.of(shallow, deep)).allMatch(water -> water.blue() > water.red() + 60);
            assertThat(shallow.green()).isGreaterThan(deep.green() + 30);
            assertThat(foam.red()).isGreaterThan(shallow.red() + 60);
        }
    }

    @Test
    void aPondRebuildsOnlyItsOwnChunkAndDrainsWithoutATrace() {
        Scene dry = flat.withCamera(new Camera(32, 0, 32, 0, 90, 70));
        Scene wet = with(dry, LayerKind.WATER, (x, z) -> Math.hypot(x - 16, z - 16) < 8 ? Water.at(METRE) : Water.DRY);
        Picture before = draw(dry);
        int built = renderer.uploads().chunks();

        assertThat(differing(before, draw(wet))).isGreaterThan(400);
        assertThat(renderer.uploads().chunks()).as("its ground and its water").isEqualTo(built + 2);
        assertThat(differing(before, draw(dry))).isZero();
    }

    @Test
    void aTintColoursGroundWaterAndBridgesButNotWhatStandsThere() {
        Scene scene = with(shore(), entity(1, "hut", 25, 29, 0), entity(2, "bridge", 25, 35, 0));
        var red = new int[Chunk.AREA];
        Arrays.setAll(red, i -> i % Chunk.SIDE == 6 ? 0 : 0xc0ff0000);
        Scene tinted = scene.withOverlay(Overlay.NONE.withTint((_, _) -> red));
        Picture bare = draw(scene);

        assertThat(renderer.holds(tinted)).as("the world is not drawn again").isTrue();
        Picture picture = draw(tinted);
        assertThat(List.of(
                        colourAt(picture, scene, 25, 0, 32),
                        colourAt(picture, scene, 37.7, -0.5, 32),
                        colourAt(picture, scene, 25, 0, 35)))
                .allMatch(colour -> colour.red() > colour.green() + 120);
        assertThat(colourAt(picture, scene, 25, 1, 29)).isEqualTo(colourAt(bare, scene, 25, 1, 29));
        assertThat(colourAt(picture, scene, 38.5, -0.5, 32)).isEqualTo(colourAt(bare, scene, 38.5, -0.5, 32));
        assertThat(differing(bare, draw(scene))).isZero();
    }

    @Test
    void aRingLiesOnTheWaterRatherThanOnItsBed() {
        Scene scene = shore().withCamera(new Camera(40, 0, 32, 0, 30, 20));
        Picture picture = renderer.picture(
                scene.withOverlay(Overlay.NONE.plus(List.of(new Sketch.Ring(40, 32, 3, 0xff0000, 8)))), WIDTH, HEIGHT);

        assertThat(colourAt(picture, scene, 40, -0.5, 35).red()).isGreaterThan(200);
    }

    @Test
    void whatStandsOnABridgeRisesWhenTheBridgeComes() {
        Entity hut = entity(1, "hut", 32.2, 32, 1).scaledTo(0.4);
        Scene side = flat.withCamera(new Camera(32, 1, 32, 0, 10, 20));
        Colour without = colourAt(draw(with(side, hut)), side, 32.2, 2.2, 32.6);
        Colour onDeck = colourAt(draw(with(side, hut, entity(2, "bridge", 31.9, 32, 0))), side, 32.2, 2.2, 32.6);

        assertThat(without.blue()).isLessThan(without.red() + 40);
        assertThat(onDeck.blue()).isGreaterThan(onDeck.red() + 80);
    }

    @Test
    void aCliffIsRockOfItsGroundsColourBetweenLevelGround() {
        Scene scene = with(on(64, "chalk"), LayerKind.CLIFF, (_, z) -> z < 32 ? 6 : 4)
                .withCamera(new Camera(32, 2, 32, 0, 30, 20));
        Picture picture = draw(scene);

        for (double y = 1; y < 3.5; y++) {
            Colour face = colourAt(picture, scene, 30, y, 31.8);
            assertThat(face.red()).isCloseTo(face.green(), within(20)).isGreaterThan(100);
        }
        assertThat(List.of(colourAt(picture, scene, 30, 4, 29), colourAt(picture, scene, 30, 0, 34)))
                .allMatch(ground -> ground.green() > ground.red() + 80);
    }

    @Test
    void paintingOverACliffRecoloursItUntilThatIsUndone() {
        IntBinaryOperator step = (_, z) -> z < 32 ? 6 : 4;
        var facing = new Camera(32, 2, 32, 0, 30, 20);
        Scene bare = with(on(64, "chalk"), LayerKind.CLIFF, step).withCamera(facing);
        Scene painted = with(
                        with(on(64, "chalk", "red"), LayerKind.CLIFF, step),
                        LayerKind.PAINT,
                        (_, _) -> Paint.cover(0, 1, Paint.FULL))
                .withCamera(facing);
        Picture before = draft(bare);

        assertThat(colourAt(draft(painted), painted, 30, 2, 31.8).green()).isLessThan(30);
        assertThat(differing(before, draft(bare))).isZero();
    }

    @Test
    void aWaterfallIsNotHiddenByRock() {
        Scene cliff = with(on(64, "red"), LayerKind.CLIFF, (_, z) -> z < 32 ? 5 : 4)
                .withCamera(new Camera(32, 1, 32, 0, 30, 20));
        Scene fall = with(
                cliff,
                LayerKind.WATER,
                (x, z) -> Math.abs(x - 32) > 2 ? Water.DRY : Water.at(z < 32 ? 5 * METRE / 2 : METRE / 2));
        Picture picture = draft(fall);

        assertThat(colourAt(picture, fall, 32, 1.5, 31.5).blue()).isGreaterThan(120);
        assertThat(colourAt(picture, fall, 38, 1, 31.8).blue()).isLessThan(30);
    }

    @Test
    void aDiagonalCliffRunsStraight() {
        Level level = with(flat, LayerKind.CLIFF, (x, z) -> x + z < 30 ? 5 : 4).level();

        assertThat(new Terraces(new Corners(Ground.of(level), 0, 0)).faces)
                .hasSize(59)
                .allMatch(face -> face.left().x() + face.left().z() == 29.5f
                        && face.right().x() + face.right().z() == 29.5f);
    }

    @Test
    void aRampHasRockAtItsSidesAndNoneAcrossIt() {
        Level level = with(flat, LayerKind.CLIFF, (x, z) -> {
                    int sample = z < 16 ? 5 : 4;
                    return x >= 10 && x <= 14 && z >= 14 && z <= 17
                            ? Cliff.withRamp(sample, (35 - 2 * z) * METRE / 4)
                            : sample;
                })
                .level();
        List<Terraces.Post> posts = new Terraces(new Corners(Ground.of(level), 0, 0))
                .faces.stream().map(Terraces.Face::left).toList();

        assertThat(posts)
                .noneMatch(post -> post.x() > 9.5 && post.x() < 14.5)
                .anyMatch(post -> post.z() < 15)
                .anyMatch(post -> post.z() > 16);
    }

    @ParameterizedTest
    @ValueSource(ints = {25, 70, 90})
    void noSkyShowsThroughAJumbleOfCliffsAndRampsNearOrFar(int distance) {
        var random = new Random(distance);
        Scene scene = with(
                on(250, "red"),
                LayerKind.CLIFF,
                (_, _) ->
                        random.nextInt(8) == 0 ? Cliff.withRamp(4, random.nextInt(4 * METRE)) : 4 + random.nextInt(3));

        Picture picture = draft(scene.withCamera(new Camera(125, 0, 140, 20, 50, distance)));

        assertThat(pixels(picture)).noneMatch(colour -> colour.blue() >= colour.red());
    }

    @Test
    void whereTwoTypesMeetTheHigherTexelsShow() {
        Scene scene = with(on(64, "red", "ridged"), LayerKind.PAINT, (_, _) -> Paint.cover(0, 1, 128));

        for (Picture picture : List.of(draw(scene), draft(scene))) {
            Colour ridge = colourAt(picture, scene, 32, 0, 34);
            Colour furrow = colourAt(picture, scene, 32, 0, 30);
            assertThat(ridge.blue()).isGreaterThan(ridge.red() + 30);
            assertThat(furrow.red()).isGreaterThan(furrow.blue() + 30);
        }
    }

    @Test
    void theStonesOfANormalMapAreFoundToBeHigherThanTheirJoints() throws IOException {
        Catalog cobbles =
                catalog("{'cobbles': {'kind': 'ground', 'albedo': 'assets/a.png', 'normal': 'assets/n.png'}}");
        AtomicFile.copy(
                Installation.sample().resolve("assets/ground/cobbles_albedo.png"), folder.resolve("assets/a.png"));
        AtomicFile.copy(
                Installation.sample().resolve("assets/ground/cobbles_normal.png"), folder.resolve("assets/n.png"));
        Assets assets = new Studio(folder).cook(cobbles);
        Relief joints = Relief.ofBrightness(GroundLook.key("assets/a.png", Usage.COLOUR)
                .flatMap(assets::texture)
                .orElseThrow());
        Relief derived = Relief.ofNormals(GroundLook.key("assets/n.png", Usage.NORMAL)
                .flatMap(assets::texture)
                .orElseThrow());

        double inJoints = IntStream.range(0, 1000)
                .filter(i -> joints.at(i / 1000f, i * 0.618f % 1) < 0.15)
                .mapToDouble(i -> derived.at(i / 1000f, i * 0.618f % 1))
                .average()
                .orElseThrow();
        assertThat(inJoints).isLessThan(0.25);
    }

    @Test
    void aTextureDoesNotRepeatAtItsOwnPeriod() {
        Scene scene = on(64, "striped").withCamera(new Camera(32, 0, 32, 0, 90, 40));
        for (Picture picture : List.of(draw(scene), draft(scene))) {
            int[] reds = IntStream.range(0, 35)
                    .map(i -> colourAt(picture, scene, 20 + 4 * (i % 7), 0, 21 + 4 * Math.floorDiv(i, 7))
                            .red())
                    .sorted()
                    .toArray();
            assertThat(reds[26] - reds[8])
                    .as("the spread of points a whole repeat apart")
                    .isGreaterThan(20);
        }
    }

    @Test
    void sixtyFourTypesEachShowInTheirOwnPatch() {
        IntUnaryOperator tint = type -> (type % 8 * 20 + 30) << 16 | (type / 8 * 20 + 30);
        Catalog many = catalog(IntStream.range(0, 64)
                .mapToObj(i -> "'g%d': {'kind': 'ground', 'tint': '%s'}".formatted(i, new Colour(tint.applyAsInt(i))))
                .collect(Collectors.joining(",", "{", "}")));
        Scene scene = with(
                        on(64, IntStream.range(0, 64).mapToObj(i -> "g" + i).toArray(String[]::new)),
                        LayerKind.PAINT,
                        (x, z) -> Paint.cover(0, x / 4 % 8 + z / 4 % 8 * 8, Paint.FULL))
                .withCatalog(many)
                .withCamera(new Camera(40, 0, 40, 0, 90, 28));
        Picture picture = draw(scene);

        for (int i = 0; i < 8; i++) {
            for (int j = 1; j < 8; j++) {
                assertThat(colourAt(picture, scene, 33 + 2 * j, 0, 33 + 2 * i).red())
                        .isGreaterThan(colourAt(picture, scene, 31 + 2 * j, 0, 33 + 2 * i)
                                .red());
                assertThat(colourAt(picture, scene, 33 + 2 * i, 0, 33 + 2 * j).blue())
                        .isGreaterThan(colourAt(picture, scene, 33 + 2 * i, 0, 31 + 2 * j)
                                .blue());
            }
        }
    }

    @Test
    void theSkyTheFogAndTheBorderFollowTheSettings() {
        Scene low = on(256, "grass").withCamera(new Camera(128, 0, 240, 0, 8, 20));
        Colour clear =
                colourAt(draft(with(low, "fog", Fields.of("colour", "#ff0000").with("density", 0))), low, 128, 0, 100);
        Colour foggy =
                colourAt(draft(with(low, "fog", Fields.of("colour", "#ff0000").with("density", 10))), low, 128, 0, 100);
        Scene up = low.withCamera(new Camera(128, 50, 128, 0, -70, 20));
        var overhead = new Colour(
                draft(with(up, "sky", Fields.of("colour", "#00c000"))).at(WIDTH / 2, HEIGHT / 2) & 0xffffff);
        Picture bordered = draft(with(flat, "border", Fields.of("west", 32)));

        assertThat(clear.red()).isCloseTo(clear.green(), within(15));
        assertThat(foggy.red()).isGreaterThan(foggy.green() + 100);
        assertThat(overhead.green()).isGreaterThan(overhead.blue() + 100);
        assertThat(colourAt(bordered, flat, 31, 0, 32).red())
                .isLessThan(colourAt(bordered, flat, 33, 0, 32).red() - 30);
    }

    @Test
    void aPeakAtTheFarEndOfALargeMapShowsFromCloseToTheGround() {
        Scene scene = with(
                        on(1024, "red"), LayerKind.HEIGHT, (_, z) -> z < 30 ? Terrain.MAX_HEIGHT : Terrain.MID_HEIGHT)
                .withCamera(new Camera(512, 0, 1000, 0, 5, 20));

        Colour peak = colourAt(draft(scene), scene, 512, 64, 30);

        assertThat(peak.red()).isGreaterThan(peak.blue());
    }

    @Test
    void aStartLocationShowsInItsPlayersColourUntilAMatchBegins() {
        Scene scene = with(flat, entity(1, Entity.START, 32, 32, 2));
        Predicate<Colour> red = colour -> colour.red() > colour.blue() + 80;

        assertThat(pixels(draw(scene))).anyMatch(red);
        assertThat(pixels(draw(scene.withMatch(new Match(scene.level(), TYPES, 1).views()))))
                .noneMatch(red);
    }

    @Test
    void aSelectedCrowdIsMarkedAndItsNeighboursAreNot() {
        Scene scene = with(
                        on(256, "red"),
                        IntStream.range(0, 4096)
                                .mapToObj(i -> entity(i + 1L, "hut", i % 64 * 4 + 2, Math.floorDiv(i, 64) * 4 + 2, 0)
                                        .scaledTo(0.05))
                                .toArray(Entity[]::new))
                .withCamera(new Camera(128, 0, 128, 0, 90, 420));
        Set<Long> northern = LongStream.rangeClosed(1, 1800).boxed().collect(Collectors.toSet());
        Picture bare = draft(scene);
        Picture marked = draft(scene.withOverlay(Overlay.NONE.withSelected(northern)));

        assertThat(differing(bare, marked)).isGreaterThan(1000);
        assertThat(IntStream.range(WIDTH * HEIGHT / 2, WIDTH * HEIGHT))
                .allMatch(i -> bare.argb()[i] == marked.argb()[i]);
    }
}

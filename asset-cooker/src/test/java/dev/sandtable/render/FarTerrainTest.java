package dev.sandtable.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Terrain from afar, where tiles larger than a chunk stand in for it. */
class FarTerrainTest extends OnDevice {
    private static final int METRE = Terrain.STEPS_PER_METRE;
    private static final Catalog TYPES = Studio.catalog("""
        {'red': {'kind': 'ground', 'tint': '#ff0000', 'cliff': '#c00000'},
         'lawn': {'kind': 'ground', 'tint': '#00a000', 'cliff': '#f0f0f0'}}
        """);

    @TempDir
    static Path folder;

    private static Scene empty;

    @BeforeAll
    static void open() {
        empty = new Studio(folder).scene(TYPES);
    }

    private static Picture draft(Scene scene) {
        return Picture.read(
                gfx, renderer.draw(scene, Studio.WIDTH, Studio.HEIGHT, Quality.DRAFT), Studio.WIDTH, Studio.HEIGHT);
    }

    private static Scene scene(Level level, Camera camera) {
        return empty.withLevel(level.withSettings(level.settings().with("fog", Fields.of("density", 0))))
                .withCamera(camera);
    }

    private static Level with(Level level, LayerKind kind, IntBinaryOperator samples) {
        int side = level.terrain().layer(kind).side();
        Layer.Draft draft = level.terrain().layer(kind).draft();
        for (int i = 0; i < side * side; i++) {
            draft.set(i % side, i / side, samples.applyAsInt(i % side, i / side));
        }
        return level.withTerrain(level.terrain().with(kind, draft.finish()));
    }

    @Test
    void noSkyShowsBetweenTilesOfAnySizeFromAnyDistance() {
        var random = new Random(1);
        Level rough = with(
                Level.flat(1000, "red"), LayerKind.HEIGHT, (_, _) -> Terrain.MID_HEIGHT + random.nextInt(6 * METRE));
        Level level = with(rough, LayerKind.CLIFF, (x, z) -> 4 + (x / 13 + z / 9) % 3);
        for (double distance = 40; distance < 3000; distance *= 1.25) {
            var camera = new Camera(512, 6, 512, random.nextInt(8) * 45, 20 + random.nextInt(70), distance);
            Picture picture = draft(scene(level, camera));
            List<Integer> overTheMap = IntStream.range(0, picture.argb().length)
                    .filter(i -> {
                        Camera.Ray ray = camera.ray(
                                i % Studio.WIDTH + 0.5,
                                Math.floorDiv(i, Studio.WIDTH) + 0.5,
                                Studio.WIDTH,
                                Studio.HEIGHT);
                        Vector3f floor =
                                ray.at(-ray.origin().y() / ray.direction().y());
                        return Math.max(Math.abs(floor.x - 500), Math.abs(floor.z - 500)) < 490;
                    })
                    .mapToObj(i -> picture.argb()[i])
                    .toList();

            assertThat(overTheMap)
                    .as("from %s", camera)
                    .hasSizeGreaterThan(500)
                    .noneMatch(argb -> (argb & 255) >= (argb >> 16 & 255));
        }
    }

    @Test
    void waterCliffsAndRulePaintKeepTheirColoursFromAfar() {
        Level stepped = with(Level.flat(256, "lawn"), LayerKind.CLIFF, (_, z) -> z < 100 ? 7 : z < 150 ? 4 : 3);
        Level wet = with(stepped, LayerKind.WATER, (_, z) -> z < 150 ? Water.DRY : Water.at(-METRE / 4));
        PaintRule high =
                Schema.of(PaintRule.class).bind(Fields.of("ground", "red").with("minHeight", 4));
        Level level = wet.withTerrain(wet.terrain().withRules(List.of(high)));
        Scene far = scene(level, new Camera(128, 0, 128, 0, 60, 400));
        Picture picture = draft(far);

        for (Vector3f at : List.of(new Vector3f(128, 6, 60), new Vector3f(128, 0, 125), new Vector3f(128, 0, 180))) {
            Scene near = far.withCamera(new Camera(at.x, at.y, at.z, 0, 60, 50));
            Colour expected = Studio.colourAt(draft(near), near, at.x, at.y, at.z);
            Colour seen = Studio.colourAt(picture, far, at.x, at.y, at.z);
            assertThat(new double[] {seen.red(), seen.green(), seen.blue()})
                    .containsExactly(new double[] {expected.red(), expected.green(), expected.blue()}, within(16.0));
        }
        Scene unpainted = scene(wet, far.camera());
        assertThat(Studio.colourAt(draft(unpainted), far, 128, 3, 99).blue())
                .as("pale rock")
                .isGreaterThan(Studio.colourAt(picture, far, 128, 0, 125).blue() + 30);
    }

    @Test
    void aWholeMapIsAFewTilesAndAnEditRebuildsOne() {
        Level level = Level.flat(Terrain.MAX_SIZE, "lawn");
        Scene scene = scene(level, new Camera(2048, 0, 2048, 0, 90, 4500));
        Picture before = draft(scene);
        int built = renderer.uploads().chunks();
        Layer.Draft water = level.terrain().layer(LayerKind.WATER).draft();
        for (int i = 0; i < 200 * 200; i++) {
            water.set(1200 + i % 200, 1200 + i / 200, Water.at(2 * METRE));
        }
        Picture flooded = draft(
                scene.withLevel(scene.level().withTerrain(level.terrain().with(LayerKind.WATER, water.finish()))));

        assertThat(built).isLessThan(40);
        assertThat(renderer.uploads().chunks()).as("its mesh and its textures").isEqualTo(built + 2);
        assertThat(Studio.differing(before, flooded)).isBetween(50L, 300L);
        assertThat(Studio.differing(before, draft(scene))).isZero();
    }
}

package dev.sandtable.render;

import static dev.sandtable.render.Studio.catalog;
import static dev.sandtable.render.Studio.entity;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import dev.sandtable.project.Installation;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.joml.Vector2f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole pictures. They use neither a match nor the sample's art, so only a change to the renderer changes them. */
class GoldenTest extends OnDevice {
    private static final Path MODULE = Installation.home().resolve("asset-cooker");
    private static final Golden GOLDEN =
            new Golden(MODULE.resolve("src/test/resources/dev/sandtable/render"), MODULE.resolve("target/golden"));
    private static final int METRE = Terrain.STEPS_PER_METRE;
    private static final Catalog TYPES = catalog("""
            {'grass': {'kind': 'ground', 'tint': '#6a9440'}, 'sand': {'kind': 'ground', 'tint': '#d0bc88'},
            'hut': {'kind': 'building', 'look': {'placeholder': {'width': 3, 'height': 3}, 'lights': [{'z': 3}]}},
            'post': {'kind': 'prop', 'look': {'placeholder': {'shape': 'capsule', 'height': 5}}},
            'knight': {'kind': 'prop', 'look': {'model': 'assets/Knight.glb', 'clips': {'idle': 'Walking_A'}}},
            'signs': {'kind': 'prop', 'look': {'model': 'assets/signs.glb'}}}
            """);

    @TempDir
    static Path folder;

    private static Scene flat;

    @BeforeAll
    static void open() throws IOException {
        var studio = new Studio(folder);
        studio.copyKnight();
        Files.copy(
                TestFiles.corpus().resolve("gltf/khronos/NegativeScaleTest/glTF-Binary/NegativeScaleTest.glb"),
                studio.file("assets/signs.glb"));
        flat = studio.scene(TYPES).withDisplay(new Display(Display.Grade.HIGH, Display.Shading.LIT));
    }

    private static Picture draw(Scene scene) {
        return renderer.picture(scene, 256, 160);
    }

    private static Level with(Entity... entities) {
        return flat.level().withEntities(Entities.EMPTY.with(List.of(entities)));
    }

    private static Terrain with(Terrain terrain, LayerKind kind, IntBinaryOperator samples) {
        int side = terrain.layer(kind).side();
        Layer.Draft draft = terrain.layer(kind).draft();
        for (int i = 0; i < side * side; i++) {
            draft.set(i % side, i / side, samples.applyAsInt(i % side, i / side));
        }
        return terrain.with(kind, draft.finish());
    }

    /** Two huts between a cliff and a beach. */
    private static Scene coast() {
        Terrain terrain = flat.level().terrain().withGrounds(List.of("grass", "sand"));
        terrain =
                with(terrain, LayerKind.HEIGHT, (x, _) -> Terrain.MID_HEIGHT - Math.clamp(x - 35L, 0, 12) * METRE / 4);
        terrain = with(terrain, LayerKind.WATER, (_, _) -> Water.at(-METRE / 2));
        terrain = with(terrain, LayerKind.CLIFF, (x, z) -> x + z < 52 && x < 33 ? 5 : 4);
        terrain = with(terrain, LayerKind.PAINT, (x, _) -> x > 68 ? Paint.cover(0, 1, Paint.FULL) : 0);
        Level level = with(entity(1, "hut", 31, 30, 1), entity(2, "hut", 26, 35, 2), entity(3, "post", 34, 37, 0));
        return flat.withLevel(level.withTerrain(terrain)).withCamera(new Camera(33, 1, 32, 10, 30, 30));
    }

    @Test
    void aCoastByDay() throws IOException {
        GOLDEN.check("day", draw(coast()));
    }

    @Test
    void aCoastAtDuskWithItsLampsAndSky() throws IOException {
        Level level = coast().level();
        LevelSettings dusk = level.settings()
                .with("sun", Fields.of("elevation", 8).with("bearing", 15).with("strength", 0.5));

        GOLDEN.check(
                "dusk", draw(flat.withLevel(level.withSettings(dusk)).withCamera(new Camera(33, 2, 32, 0, 9, 26))));
    }

    @Test
    void aCoastInDraft() throws IOException {
        GOLDEN.check("draft", draw(coast().withDisplay(new Display(Display.Grade.LOW, Display.Shading.LIT))));
    }

    @Test
    void aSkinnedTexturedFigureInMidStride() throws IOException {
        GOLDEN.check(
                "knight",
                draw(flat.withLevel(with(entity(1, "knight", 32, 32, 0)))
                        .withCamera(new Camera(32, 1.1, 32, -25, 20, 5.5))
                        .withSeconds(0.2)));
    }

    @Test
    void mirroredNodesShowTicksAndAreLitLikeTheRest() throws IOException {
        Entity signs = entity(1, "signs", 32, 32, 0).liftedTo(5);

        GOLDEN.check("mirrored", draw(flat.withLevel(with(signs)).withCamera(new Camera(32, 5, 32, 0, 5, 15))));
    }

    @Test
    void aMissingPostFailsAndIsMarkedInTheDifferencePicture(@TempDir Path failures) throws IOException {
        Scene scene = coast();
        Picture drawn = draw(scene.withLevel(with(entity(1, "hut", 31, 30, 1), entity(2, "hut", 26, 35, 2))
                .withTerrain(scene.level().terrain())));

        assertThatThrownBy(() -> new Golden(GOLDEN.approved(), failures).check("day", drawn))
                .hasMessageContaining("day-difference.png");

        BufferedImage difference =
                ImageIO.read(failures.resolve("day-difference.png").toFile());
        Vector2f post = scene.camera()
                .toPixel(34, 2.5, 37, drawn.width(), drawn.height())
                .orElseThrow();
        assertThat(difference.getRGB((int) post.x, (int) post.y)).isEqualTo(0xffff0000);
        assertThat(difference.getRGB(5, 5) & 0xffffff).isNotEqualTo(0xff0000);
        assertThat(failures.resolve("day.png")).exists();
    }
}

package dev.sandtable.render;

import static dev.sandtable.render.Studio.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.match.Match;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarksTest extends OnDevice {
    private static final int WIDE = 480;
    private static final int HIGH = 360;
    private static final Catalog TYPES = catalog("""
      {'grass': {'kind': 'ground', 'tint': '#404040'},
       'ball': {'kind': 'prop', 'footprint': {'width': 0.2, 'depth': 0.2}, 'look': {'placeholder': {'shape': 'sphere', 'width': 6, 'height': 6, 'colour': '#303030'}}},
       'club': {'kind': 'weapon', 'damage': 25, 'cooldown': 20, 'windUp': 0},
       'ogre': {'kind': 'unit', 'weapon': 'club'},
       'sheep': {'kind': 'unit', 'speed': 0, 'radius': 1}}""");

    @TempDir
    static Path folder;

    private static Studio studio;

    @BeforeAll
    static void open() {
        studio = new Studio(folder);
    }

    private static List<Vector2f> pixels(Scene scene, Predicate<Colour> wanted) {
        int[] argb = renderer.picture(scene, WIDE, HIGH).argb();
        return IntStream.range(0, argb.length)
                .filter(i -> wanted.test(new Colour(argb[i] & 0xffffff)))
                .mapToObj(i -> new Vector2f(i % WIDE + 0.5f, Math.floorDiv(i, WIDE) + 0.5f))
                .toList();
    }

    private static boolean green(Colour colour) {
        return colour.green() > 170 && colour.red() < 110 && colour.blue() < 110;
    }

    @Test
    void anOutlineFollowsTheModelRatherThanItsFootprint() {
        Scene scene = studio.scene(TYPES, entity(1, "ball", 32, 32, 0));
        Predicate<Colour> cream = colour -> colour.red() > 200 && colour.blue() < colour.red() - 60;
        float rim = scene.camera().toPixel(35, 3, 32, WIDE, HIGH).orElseThrow().x - WIDE / 2f;

        assertThat(pixels(scene, cream)).isEmpty();
        assertThat(pixels(scene.withOverlay(Overlay.NONE.withSelected(Set.of(1L))), cream))
                .hasSizeGreaterThan(200)
                .allMatch(pixel -> Math.abs(pixel.distance(WIDE / 2f, HIGH / 2f) - rim) < 5);
    }

    @Test
    void aHealthBarShowsOnceAUnitIsSelectedOrHurt() {
        Scene level = studio.scene(TYPES, entity(1, "sheep", 32, 32, 1), entity(2, "ogre", 32, 34, 2));
        var match = new Match(level.level(), TYPES, 1);
        Scene scene = level.withMatch(match.views());

        assertThat(pixels(scene, MarksTest::green)).isEmpty();
        int whole = pixels(scene.withOverlay(Overlay.NONE.withSelected(Set.of(1L))), MarksTest::green)
                .size();
        match.step(90);
        match.publish();

        assertThat(whole).isGreaterThan(20);
        assertThat((double) pixels(scene, MarksTest::green).size() / whole).isBetween(0.7, 0.8);
    }

    @Test
    void aCaptionIsCentredAndUpright() {
        Scene scene = studio.scene(TYPES)
                .withOverlay(Overlay.NONE.plus(List.of(new Sketch.Caption("T", 0.25, 0.5, 0x00ff00, 120))));
        List<Vector2f> ink = pixels(scene, MarksTest::green);

        assertThat(ink.stream().mapToDouble(pixel -> pixel.x).average().orElseThrow())
                .isCloseTo(WIDE / 4.0, within(2.0));
        assertThat(ink.stream().mapToDouble(pixel -> pixel.y).average().orElseThrow())
                .isBetween(HIGH / 2.0 - 15, HIGH / 2.0 - 4);
    }

    @Test
    void aSelectedEntityShowsItsNameInTheEditorOnly() {
        Scene scene = studio.scene(TYPES, entity(1, "ball", 32, 32, 0));
        Scene named = studio.scene(TYPES, entity(1, "ball", 32, 32, 0).named("Old Stone"));
        Overlay selected = Overlay.NONE.withSelected(Set.of(1L));
        BiFunction<Scene, Overlay, Picture> draw =
                (shown, overlay) -> renderer.picture(shown.withOverlay(overlay), WIDE, HIGH);

        assertThat(differing(draw.apply(scene, selected.withNames()), draw.apply(named, selected.withNames())))
                .isGreaterThan(100);
        assertThat(differing(draw.apply(scene, selected), draw.apply(named, selected)))
                .isZero();
    }
}

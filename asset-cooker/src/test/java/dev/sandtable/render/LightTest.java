package dev.sandtable.render;

import static dev.sandtable.render.Studio.ABOVE;
import static dev.sandtable.render.Studio.HEIGHT;
import static dev.sandtable.render.Studio.WIDTH;
import static dev.sandtable.render.Studio.catalog;
import static dev.sandtable.render.Studio.colourAt;
import static dev.sandtable.render.Studio.differing;
import static dev.sandtable.render.Studio.entity;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.Bounds;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.render.Display.Grade;
import dev.sandtable.render.Display.Shading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LightTest extends OnDevice {
    private static final String LAMP = "'lights': [{'z': 4, 'colour': '#ff0000', 'radius': 3}]";
    private static final Catalog TYPES = catalog("""
            {'grass': {'kind': 'ground', 'tint': '#808080'},
            'card': {'kind': 'prop', 'look': {'model': 'assets/card.gltf'}},
            'post': {'kind': 'prop', 'look': {'placeholder': {'height': 6}}},
            'hut': {'kind': 'prop', 'look': {'placeholder': {'width': 3, 'height': 3}}},
            'torch': {'kind': 'prop', 'look': {'placeholder': {'width': 0.1}, %s}},
            'sword': {'kind': 'weapon', 'damage': 1},
            'guard': {'kind': 'unit', 'weapon': 'sword', 'look': {%s}},
            'dummy': {'kind': 'unit'}}
            """.formatted(LAMP, LAMP));

    @TempDir
    static Path folder;

    private static Scene bare;

    @BeforeAll
    static void open() throws IOException {
        var studio = new Studio(folder);
        studio.card("card", "OPAQUE");
        studio.paint("assets/card.png", 0xff808080, 0xff808080);
        Path card = studio.file("assets/card.gltf");
        Files.writeString(
                card,
                Files.readString(card)
                        .replace("\"extensions\": {\"KHR_materials_unlit\": {}},", "")
                        .replace("\"baseColorTexture\"", "\"metallicFactor\": 0, \"baseColorTexture\""));
        bare = studio.scene(TYPES);
    }

    private static Scene with(Entity... entities) {
        return bare.withLevel(bare.level().withEntities(Entities.EMPTY.with(List.of(entities))));
    }

    private static Scene set(Scene scene, String part, Fields fields) {
        Level level = scene.level();
        return scene.withLevel(level.withSettings(level.settings().with(part, fields)));
    }

    private static Scene night(Scene scene) {
        return set(scene, "sun", Fields.of("strength", 0));
    }

    private static Picture draw(Scene scene) {
        return renderer.picture(scene, WIDTH, HEIGHT);
    }

    private static Picture draw(Scene scene, Grade grade, Shading shading) {
        return draw(scene.withDisplay(new Display(grade, shading)));
    }

    private static int redness(Picture picture, double x, double z) {
        Colour colour = colourAt(picture, bare, x, 0, z);
        return colour.red() - colour.green();
    }

    @Test
    void aSunlitMidGreyTexelComesOutAtItsComputedValue() {
        Scene scene = set(with(entity(1, "card", 32, 32, 0)), "sky", Fields.of("strength", 0));
        scene = set(
                scene,
                "sun",
                Fields.of("elevation", 60).with("colour", "#ffffff").with("strength", 1));
        double cos = Math.sin(Math.toRadians(60));
        double albedo = Math.pow((128 / 255.0 + 0.055) / 1.055, 2.4);
        // At a roughness of 1, GGX is 1 everywhere and Smith is 1 / (2 (n.l + n.v)).
        double light = 1.4 * cos * (albedo + 0.04 / (2 * (cos + 1)));

        for (int stops = -2; stops <= 2; stops += 2) {
            double exposed = light * 0.72 * Math.pow(2, stops);
            double mapped = exposed * (2.51 * exposed + 0.03) / (exposed * (2.43 * exposed + 0.59) + 0.14);
            int expected = (int) Math.round(255 * (1.055 * Math.pow(mapped, 1 / 2.4) - 0.055));
            Colour drawn = colourAt(
                    draw(set(scene, "film", Fields.of("exposure", stops).with("bloom", 0))), scene, 32, 1, 32);

            assertThat(List.of(drawn.red(), drawn.green(), drawn.blue()))
                    .allSatisfy(v -> assertThat(v).isCloseTo(expected, within(2)));
        }
    }

    @Test
    void shadowsKeepStillWhileTheCameraPansByPartsOfATexel() {
        // The shadow map is coarser than this picture's pixels, and a pan of whole pixels must only shift it.
        Scene scene = set(with(entity(1, "post", 32, 32, 0)), "film", Fields.of("bloom", 0))
                .withDisplay(new Display(Grade.MEDIUM, Shading.LIT));
        double pixel = Camera.metresPerPixel(ABOVE.distance(), HEIGHT);
        Picture first = draw(scene);

        for (int pixels = 1; pixels <= 3; pixels++) {
            Picture moved = draw(scene.withCamera(ABOVE.panned(pixels * pixel, 0)));
            int least = 255;
            for (int y = 5; y < HEIGHT / 2 - 14; y++) {
                for (int x = WIDTH / 2; x < WIDTH - 5; x++) {
                    int red = new Colour(first.at(x, y) & 0xffffff).red();
                    least = Math.min(least, red);
                    assertThat(new Colour(moved.at(x - pixels, y) & 0xffffff).red())
                            .isCloseTo(red, within(3));
                }
            }
            assertThat(least).as("the shadow was looked at").isLessThan(90);
        }
    }

    @Test
    void cascadesKeepTheirTexelsWhileTheCameraTurnsAndPans() {
        Targets targets = Targets.fitting(null, gfx, WIDTH, HEIGHT, Grade.HIGHEST);
        var random = new Random(1);
        Set<List<Float>> sizes = new HashSet<>();
        for (int i = 0; i < 50; i++) {
            var camera = new Camera(
                    1500 + random.nextDouble(1000), 0, 1500 + random.nextDouble(1000), random.nextDouble(360), 15, 60);
            var view = new View(camera, bare.level(), 0, targets);
            view.castShadowsOn(new Bounds(0, 0, 0, 4096, 8, 4096), 8);
            sizes.add(view.cascades.stream().map(Cascade::texelMetres).toList());
            for (Cascade cascade : view.cascades) {
                double texels = cascade.projection().m30() * targets.shadowSize / 2.0;
                assertThat(texels).as("the world's origin").isCloseTo(Math.rint(texels), within(0.01));
            }
        }
        assertThat(sizes)
                .singleElement()
                .satisfies(each -> assertThat(each).hasSize(Cascades.MOST).isSorted());
    }

    @Test
    void flatGroundUnderALowSunDoesNotShadeItself() {
        Scene scene = set(
                with(entity(1, "card", 32, 32, 0)),
                "sun",
                Fields.of("elevation", 6).with("strength", 4));
        Picture lit = draw(scene);
        int dark = colourAt(draw(night(scene)), scene, 32, 1, 32).red();

        for (double x = 29; x < 35; x += 0.1) {
            assertThat(colourAt(lit, scene, x, 1, 32).red())
                    .isGreaterThan(dark + 30)
                    .isCloseTo(colourAt(lit, scene, 32, 1, 32).red(), within(4));
        }
    }

    @Test
    void theSunIsInTheSkyWhereItsLightComesFromAndTheSkyIsUp() {
        Scene scene = set(bare, "sun", Fields.of("bearing", 10).with("elevation", 10))
                .withCamera(new Camera(32, 60, 32, 0, 0, 5));
        Picture picture = draw(scene);
        double across = Math.cos(Math.toRadians(10)) * 1e5;
        double east = across * Math.sin(Math.toRadians(10));
        double up = Math.sin(Math.toRadians(10)) * 1e5;
        double north = across * Math.cos(Math.toRadians(10));

        assertThat(colourAt(picture, scene, east, up, -north).red()).isGreaterThan(250);
        assertThat(colourAt(picture, scene, -east, up, -north).red())
                .isLessThan(245)
                .isGreaterThan(
                        colourAt(picture, scene, -east, -up * 1.5, -north).red() + 30);
    }

    @Test
    void aLampTurnsWithItsEntityEndsAtItsRadiusAndGoesWithIt() {
        Entity torch = entity(1, "torch", 32, 32, 0);
        Picture south = draw(night(with(torch)));
        Picture east = draw(night(with(torch.turnedTo(90))));

        assertThat(redness(south, 32, 36)).isGreaterThan(80);
        assertThat(redness(south, 35.2, 36)).isLessThan(5);
        assertThat(redness(east, 36, 32)).isGreaterThan(80);
        assertThat(redness(east, 32, 36)).isLessThan(5);
        assertThat(redness(draw(night(bare)), 36, 32)).isLessThan(5);
        assertThat(redness(draw(night(with(torch)), Grade.LOW, Shading.LIT), 32, 36))
                .isGreaterThan(80);
    }

    @Test
    void fourHundredLampsAllShine() {
        Entity[] torches = IntStream.range(0, 400)
                .mapToObj(i -> entity(i + 1L, "torch", 7 + i % 20 * 6, 3 + Math.floorDiv(i, 20) * 6, 0))
                .toArray(Entity[]::new);
        Scene scene = night(
                        bare.withLevel(Level.flat(128, "grass").withEntities(Entities.EMPTY.with(List.of(torches)))))
                .withCamera(new Camera(64, 0, 64, 0, 90, 210));
        Picture picture = renderer.picture(scene, 256, 256);

        assertThat(torches).allSatisfy(torch -> {
            Colour under = colourAt(picture, scene, torch.x(), 0, torch.z() + 4);
            assertThat(under.red()).isGreaterThan(under.green() + 60);
        });
    }

    @Test
    void aUnitCarriesItsLampThroughAMatch() {
        Scene scene = night(with(entity(1, "guard", 26, 32, 1), entity(2, "dummy", 33, 32, 2)));
        var match = new Match(scene.level(), TYPES, 1);
        match.step(180);
        match.publish();
        Picture picture = draw(scene.withMatch(match.views()));

        assertThat(redness(draw(scene), 26, 36)).isGreaterThan(80);
        assertThat(redness(picture, 26, 36)).isLessThan(5);
        assertThat(redness(picture, 36, 32)).isGreaterThan(60);
    }

    @Test
    void occlusionDarkensTheFootOfAWallAndNotOpenGround() {
        Scene scene = set(night(with(entity(1, "hut", 32, 32, 0))), "sky", Fields.of("strength", 4))
                .withCamera(ABOVE.withAngles(0, 45));
        Picture plain = draw(scene, Grade.MEDIUM, Shading.LIT);

        for (Grade grade : List.of(Grade.HIGH, Grade.HIGHEST)) {
            Picture occluded = draw(scene, grade, Shading.LIT);
            assertThat(colourAt(occluded, scene, 32, 0, 33.7).red())
                    .isLessThan(colourAt(plain, scene, 32, 0, 33.7).red() - 10);
            assertThat(colourAt(occluded, scene, 37, 0, 36)).isEqualTo(colourAt(plain, scene, 37, 0, 36));
        }
    }

    @Test
    void onlyWhatIsVeryBrightBlooms() {
        Scene dark = set(night(with(entity(1, "torch", 32, 28, 0))), "sky", Fields.of("strength", 0));
        Scene glare = set(dark, "film", Fields.of("exposure", 3));

        assertThat(redness(draw(glare), 35.2, 32))
                .isGreaterThan(redness(
                                draw(set(glare, "film", Fields.of("exposure", 3).with("bloom", 0))), 35.2, 32)
                        + 5);
        assertThat(differing(draw(bare), draw(set(bare, "film", Fields.of("bloom", 0)))))
                .isZero();
    }

    @Test
    void theViewsOfCascadesAndOfDetailChangeColourWithDistance() {
        Scene scene = bare.withLevel(Level.flat(384, "grass")).withCamera(new Camera(128, 0, 340, 0, 19, 40));

        for (Shading shading : List.of(Shading.CASCADES, Shading.LOD)) {
            Picture picture = renderer.picture(scene.withDisplay(new Display(Grade.HIGH, shading)), 320, 240);
            Colour near = colourAt(picture, scene, 128, 0, 358);
            Colour far = colourAt(picture, scene, 128, 0, 100);

            assertThat(near.green())
                    .as("%s near by: %s", shading, near)
                    .isGreaterThan(Math.max(near.red(), near.blue()) + 50);
            assertThat(far.green()).as("%s far off: %s", shading, far).isLessThan(Math.max(far.red(), far.blue()));
        }
    }

    @Test
    void debugViewsShowWhatTheyNameAndLeaveNoTrace() {
        Scene scene = with(entity(1, "card", 32, 32, 0));
        Picture lit = draw(scene);
        Colour up = colourAt(draw(scene, Grade.MEDIUM, Shading.NORMALS), scene, 32, 1, 32);
        Picture overdraw = draw(scene, Grade.LOW, Shading.OVERDRAW);
        Picture wires = draw(scene, Grade.LOW, Shading.WIREFRAME);

        assertThat(List.of(up.red() / 4, up.green(), up.blue() / 4))
                .isSubsetOf(31, 32, 255)
                .element(1)
                .isEqualTo(255);
        assertThat(colourAt(overdraw, scene, 33, 1, 30).green())
                .as("two surfaces")
                .isCloseTo(153, within(2));
        assertThat(colourAt(overdraw, scene, 38, 0, 32).blue())
                .as("one")
                .isGreaterThan(colourAt(overdraw, scene, 38, 0, 32).green());
        assertThat(Arrays.stream(wires.argb())
                        .filter(pixel -> (pixel & 0xff) > 100)
                        .count())
                .isBetween(200L, WIDTH * HEIGHT / 2L);
        assertThat(differing(lit, draw(scene))).isZero();
    }
}

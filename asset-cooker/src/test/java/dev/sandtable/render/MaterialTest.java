package dev.sandtable.render;

import static dev.sandtable.render.Studio.ABOVE;
import static dev.sandtable.render.Studio.HEIGHT;
import static dev.sandtable.render.Studio.WIDTH;
import static dev.sandtable.render.Studio.catalog;
import static dev.sandtable.render.Studio.colourAt;
import static dev.sandtable.render.Studio.entity;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each part of a glTF material, on a card whose texture is white in the north and black in the south. */
class MaterialTest extends OnDevice {
    private static final Catalog TYPES = catalog("""
            {'grass': {'kind': 'ground', 'tint': '#000000'}, 'card': {'kind': 'prop', 'look': {'model': 'assets/card.gltf'}}}
            """);
    private static final String GREY =
            "'pbrMetallicRoughness': {'baseColorFactor': [0.3, 0.3, 0.3, 1], 'metallicFactor': 0}";

    @TempDir
    static Path folder;

    private static Studio studio;

    @BeforeAll
    static void open() throws IOException {
        studio = new Studio(folder);
        studio.paint("assets/card.png", 0xffffffff, 0xff000000);
    }

    private static Scene card(String material, Fields sun) throws IOException {
        studio.card("card", "OPAQUE");
        Path file = studio.file("assets/card.gltf");
        Files.writeString(
                file,
                Files.readString(file).replaceFirst("(?s)\"alphaMode\".*?\"index\": 0}}", material.replace('\'', '"')));
        Scene scene = studio.scene(TYPES, entity(1, "card", 32, 32, 0));
        Level level = scene.level();
        return scene.withLevel(level.withSettings(level.settings().with("sun", sun)))
                .withDisplay(new Display(Display.Grade.MEDIUM, Display.Shading.LIT));
    }

    private static Colour colour(Scene scene, double x, double z) {
        return colourAt(renderer.picture(scene, WIDTH, HEIGHT), scene, x, 1, z);
    }

    @Test
    void anEmissiveMapGlowsInTheDark() throws IOException {
        Scene scene =
                card(GREY + ", 'emissiveFactor': [1, 0, 0], 'emissiveTexture': {'index': 0}", Fields.of("strength", 0));

        assertThat(colour(scene, 32, 30).red()).isGreaterThan(200);
        assertThat(colour(scene, 32, 34).red()).isLessThan(90);
    }

    @Test
    void anOcclusionMapKeepsOutTheSkysLightButNotTheSuns() throws IOException {
        String occluded = GREY + ", 'occlusionTexture': {'index': 0}";
        Scene night = card(occluded, Fields.of("strength", 0));

        assertThat(colour(night, 32, 30).green()).isGreaterThan(40);
        assertThat(colour(night, 32, 34).green()).isLessThan(5);
        assertThat(colour(card(occluded, Fields.of("strength", 1)), 32, 34).green())
                .isGreaterThan(120);
    }

    @Test
    void aMetalsHighlightHasItsColourAndAPlasticsIsWhite() throws IOException {
        String red =
                "'pbrMetallicRoughness': {'baseColorFactor': [0.2, 0, 0, 1], 'metallicFactor': %d, 'roughnessFactor': %s}";
        Fields noon = Fields.of("elevation", 90).with("colour", "#ffffff");
        Scene plastic = card(red.formatted(0, 0.3), noon);
        Colour metal = colour(card(red.formatted(1, 0.3), noon), 32, 32);

        assertThat(colour(plastic, 32, 32).green())
                .isGreaterThan(200)
                .isGreaterThan(colour(plastic, 35.5, 35.5).green() + 60);
        assertThat(metal.red()).isGreaterThan(metal.green() + 80);
        assertThat(colour(card(red.formatted(0, 1), noon), 32, 32).green())
                .as("rough")
                .isLessThan(60);
    }

    @Test
    void edgesAreSmoothedExceptAtLowQuality() throws IOException {
        Scene scene = card(GREY, Fields.of("elevation", 90)).withCamera(ABOVE.withAngles(20, 90));

        assertThat(partlyCovered(scene)).isGreaterThan(100);
        assertThat(partlyCovered(scene.withDisplay(new Display(Display.Grade.LOW, Display.Shading.LIT))))
                .isZero();
    }

    private static long partlyCovered(Scene scene) {
        Picture picture = renderer.picture(scene, WIDTH, HEIGHT);
        int card = colourAt(picture, scene, 32, 1, 32).green();
        return Arrays.stream(picture.argb())
                .map(pixel -> pixel >> 8 & 255)
                .filter(green -> green > 60 && green < card - 15)
                .count();
    }
}

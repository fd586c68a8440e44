package dev.sandtable.render;

import static dev.sandtable.render.Studio.*;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.EffectType;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.match.Match;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EffectsTest extends OnDevice {
    private static final String TYPES = """
      {'grass': {'kind': 'ground', 'tint': '#808080'},
       'glow': {'kind': 'effect', 'emitters': [{'rate': 20, 'lifetime': 1, 'motion': {'speed': 0}, 'source': {'height': 1, 'radius': 0.5},
          'life': {'size': 3, 'endSize': 3, 'colour': '#ff0000', 'endColour': '#ff0000', 'opacity': 1}}]},
       'mist': {'kind': 'effect', 'emitters': [{'rate': 5, 'motion': {'speed': 2, 'spread': 90}, 'life': {'size': 2, 'endSize': 2}}]},
       'flag': {'kind': 'effect', 'emitters': [{'variety': 0, 'motion': {'speed': 0, 'spin': 0}, 'source': {'height': 4, 'radius': 0},
          'life': {'size': 4, 'endSize': 4, 'opacity': 1}, 'sprite': {'texture': 'assets/flag.png'}}]},
       'stain': {'kind': 'effect', 'emitters': [], 'decals': [{'shape': 'square', 'width': 12, 'depth': 5, 'colour': '#ff0000', 'opacity': 1, 'lifetime': 2}]},
       'brazier': {'kind': 'prop', 'look': {'placeholder': {'width': 0.1, 'height': 0.1}, 'effects': [{'effect': 'glow', 'z': 4}]}},
       'oven': {'kind': 'prop', 'look': {'placeholder': {'width': 7, 'height': 5}, 'effects': [{'effect': 'glow'}]}},
       'spring': {'kind': 'prop', 'look': {'effects': [{'effect': 'mist', 'y': 2}]}},
       'pole': {'kind': 'prop', 'look': {'effects': [{'effect': 'flag'}]}},
       'crate': {'kind': 'prop', 'look': {'placeholder': {'width': 2, 'height': 0.5, 'colour': '#808080'}, 'effects': [{'effect': 'stain'}]}},
       'stone': {'kind': 'prop', 'look': {'placeholder': {'width': 2}}},
       'sling': {'kind': 'weapon', 'damage': 60, 'range': 11, 'cooldown': 5, 'windUp': 0, 'projectileSpeed': 10, 'shot': {%s}},
       'slinger': {'kind': 'unit', 'weapon': 'sling', 'speed': 0},
       'sheep': {'kind': 'unit', 'look': {'effects': [%s]}}}""";

    @TempDir
    static Path folder;

    private static Studio studio;

    @BeforeAll
    static void open() throws IOException {
        studio = new Studio(folder);
        studio.paint("assets/flag.png", 0xffff0000, 0xff0000ff);
    }

    private static Scene scene(Entity... entities) {
        return studio.scene(catalog(TYPES.formatted("", "")), entities);
    }

    private static Picture draw(Scene scene) {
        return renderer.picture(scene, WIDTH, HEIGHT);
    }

    private static boolean redAt(Scene scene, double x, double y, double z) {
        Colour colour = colourAt(draw(scene), scene, x, y, z);
        return colour.red() > colour.green() + 60 && colour.red() > colour.blue() + 60;
    }

    /** A slinger hits a sheep 10 m to the east after a second, and kills it five seconds later. */
    private record Duel(Match match, Scene scene) {
        static Duel of(String shot, String effect) {
            Scene scene = studio.scene(
                    catalog(TYPES.formatted(shot, effect)),
                    entity(1, "slinger", 27, 32, 1),
                    entity(2, "sheep", 37, 32, 2));
            var match = new Match(scene.level(), scene.catalog(), 1);
            return new Duel(match, scene.withMatch(match.views()));
        }

        Scene at(int tick) {
            match.seek(tick);
            match.publish();
            return scene;
        }
    }

    @Test
    void particlesComeFromWhereTheLookSaysAndFollowEdits() {
        Scene scene = scene(entity(1, "brazier", 32, 32, 0));
        assertThat(redAt(scene, 32, 1, 36)).isTrue();

        Scene turned = scene.withLevel(scene.level()
                .withEntities(scene.level()
                        .entities()
                        .with(List.of(entity(1, "brazier", 32, 32, 0).turnedTo(90)))));
        assertThat(redAt(turned, 36, 1, 32)).isTrue();
        assertThat(redAt(turned, 32, 1, 36)).isFalse();

        assertThat(redAt(scene.withLevel(scene.level().withEntities(Entities.EMPTY)), 36, 1, 32))
                .isFalse();
    }

    @Test
    void particlesDependOnTheTimeAlone() {
        Scene scene = scene(entity(1, "spring", 32, 32, 0));
        Picture first = draw(scene.withSeconds(3));

        assertThat(differing(first, draw(scene.withSeconds(3.5)))).isGreaterThan(100);
        assertThat(differing(first, draw(scene.withSeconds(3)))).isZero();
    }

    @Test
    void whatStandsInFrontHidesParticles() {
        assertThat(redAt(scene(entity(1, "oven", 32, 32, 0)), 32, 1, 32)).isFalse();
    }

    @Test
    void aParticlesTextureIsUpright() {
        Scene scene = scene(entity(1, "pole", 32, 32, 0));

        assertThat(redAt(scene, 32, 4, 31)).isTrue();
        assertThat(colourAt(draw(scene), scene, 32, 4, 33)).matches(colour -> colour.blue() > colour.red() + 60);
    }

    @Test
    void aDecalTurnsWithItsEntityAndMarksOnlyTheGround() {
        Scene scene = scene(entity(1, "crate", 32, 32, 0).turnedTo(90));

        assertThat(redAt(scene, 32, 0, 36)).isTrue();
        assertThat(redAt(scene, 36, 0, 32)).isFalse();
        assertThat(redAt(scene, 32, 0.5, 32)).isFalse();
    }

    @Test
    void anImpactsMarkFadesAndARewindUndoesIt() {
        Duel duel = Duel.of("'impact': 'stain'", "");

        assertThat(redAt(duel.at(30), 34, 0, 33)).isFalse();
        assertThat(redAt(duel.at(95), 34, 0, 33)).isTrue();
        assertThat(redAt(duel.at(30), 34, 0, 33)).isFalse();
        assertThat(redAt(duel.at(220), 34, 0, 33)).isFalse();
    }

    @Test
    @Tag("slow")
    void theRulesSetOffAnEffectThatFogHidesAndAReplayDrawsAlike(@TempDir Path game) throws IOException {
        Project project = NewProject.create(game, NewProject.Template.EMPTY);
        AtomicFile.write(game.resolve("src/toy/Spell.java"), """
package toy;
import dev.sandtable.api.*;
public class Spell implements Rules {
    public void tick(Game game) {
        if (game.tick() == 5) game.effect(game.type("glow"), new Vec(32, 32));
    }
}""".getBytes(UTF_8));
        Scene still = scene(entity(1, "sheep", 28, 32, 1), entity(2, "sheep", 60, 60, 2));
        var match = new Match(
                still.level(),
                still.catalog(),
                new GameCode(project, game.resolve("cache")).build().orThrow(),
                1);
        var spell = new Duel(match, still.withMatch(match.views()));
        Picture first = draw(spell.at(30));
        assertThat(redAt(spell.at(30), 32, 1, 32)).isTrue();
        assertThat(redAt(spell.at(2), 32, 1, 32)).isFalse();
        assertThat(differing(first, draw(spell.at(30)))).isZero();
        match.views().seeAs(2);
        Picture fogged = draw(spell.at(30));
        assertThat(differing(fogged, draw(spell.at(200)))).isZero();
    }

    @Test
    void anEffectWaitsForDamageOrDeath() {
        Duel hurt = Duel.of("", "{'effect': 'glow', 'z': 4, 'when': 'damaged'}");
        assertThat(redAt(hurt.at(30), 37, 1, 36)).isFalse();
        assertThat(redAt(hurt.at(95), 37, 1, 36)).isTrue();

        Duel killed = Duel.of("", "{'effect': 'stain', 'when': 'death'}");
        assertThat(redAt(killed.at(95), 34, 0, 33)).isFalse();
        assertThat(redAt(killed.at(415), 34, 0, 33)).isTrue();
    }

    @Test
    void aWeaponShootsAnArrowOrAModelInItsOwnersColour() {
        Duel arrow = Duel.of("", "");
        Picture before = draw(arrow.at(25));

        assertThat(differing(before, draw(arrow.at(35)))).isBetween(4L, 80L);
        Predicate<Scene> blueInFlight = scene -> {
            Colour colour = colourAt(draw(scene), scene, 32.3, 3, 32.6);
            return colour.blue() > colour.red() + 60;
        };
        assertThat(arrow.at(35)).matches(blueInFlight.negate());
        assertThat(Duel.of("'projectile': 'stone'", "").at(35)).matches(blueInFlight);
    }

    @Test
    void artNeverChangesAMatch() {
        Duel plain = Duel.of("", "");
        Duel showy = Duel.of(
                "'projectile': 'stone', 'arc': 1, 'trail': 'mist', 'impact': 'glow'",
                "{'effect': 'stain', 'when': 'death'}");
        plain.at(500);
        showy.at(500);

        assertThat(showy.match.checksum()).isEqualTo(plain.match.checksum());
    }

    @Test
    void aRehearsalSetOffOnceEndsAndStartsAgain() {
        Scene scene = scene();
        EffectType glow = scene.catalog().find("glow", EffectType.class).orElseThrow();
        DoublePredicate shows = seconds -> Arrays.stream(
                        renderer.rehearse(new Rehearsal(glow, seconds, true, 0, 25, 1), scene.assets(), 64, 64)
                                .argb())
                .mapToObj(Colour::new)
                .anyMatch(colour -> colour.red() > colour.green() + 60);

        assertThat(shows.test(0.4)).isTrue();
        assertThat(shows.test(1.8)).isFalse();
        assertThat(shows.test(2.5)).isTrue();
    }
}

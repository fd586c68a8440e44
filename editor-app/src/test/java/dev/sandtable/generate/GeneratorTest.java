package dev.sandtable.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Player;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.NavMap;
import dev.sandtable.nav.Reach;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import dev.sandtable.sculpt.Lakes;
import dev.sandtable.survey.Foothold;
import dev.sandtable.survey.LevelCheck;
import dev.sandtable.symmetry.Repair;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratorTest {
    private static final Catalog SAMPLE = Project.open(Installation.home().resolve("sample-project"))
            .readTypes()
            .catalog();
    private static final Cast AUTOMATIC = Schema.of(Cast.class).bind(Fields.EMPTY);

    @TempDir
    Path root;

    @Test
    @Tag("slow")
    void everyMapIsSymmetricConnectedAndFlawless() {
        IntStream.range(0, 40).forEach(GeneratorTest::judge);
    }

    @Test
    @Tag("slow")
    void soAreHundredsMore() {
        IntStream.range(40, 400).forEach(GeneratorTest::judge);
    }

    /** A third of the sliders are at each end, and a third of the sizes are the smallest allowed. */
    private static void judge(int seed) {
        var random = new Random(new EntityId(seed).derived(0).value());
        Symmetry symmetry = Symmetry.values()[seed % Symmetry.values().length];
        int parts = symmetry.turns().size();
        int players = Math.max(2, parts * random.nextInt(1, Player.MOST / parts + 1));
        DoubleSupplier slider = () -> Math.clamp(random.nextDouble(-1, 2), 0, 1);
        var recipe = new Recipe(
                seed,
                Recipe.smallestSize(players) + Math.max(0, random.nextInt(-40, 80)),
                players,
                symmetry,
                slider.getAsDouble(),
                slider.getAsDouble(),
                slider.getAsDouble(),
                slider.getAsDouble(),
                slider.getAsDouble(),
                random.nextBoolean());
        Level level = generate(recipe);

        assertThat(new LevelCheck().flaws(level, SAMPLE)).as("%s", recipe).isEmpty();
        assertThat(Repair.of(level).equals(level)).as("%s is symmetric", recipe).isTrue();
        assertThat(ofType(level, Entity.START)).as("%s", recipe).hasSize(players);
        if (recipe.resources() > 0) {
            assertEachStartHasBothResources(level, recipe);
        }
        Reach reach = Reach.of(NavMap.of(Land.of(level, SAMPLE)), 1);
        assertThat(Stream.of(Entity.START, "gold_mine", "crystals")
                        .flatMap(type -> ofType(level, type).stream())
                        .map(entity -> Foothold.near(reach, entity.position()).region())
                        .distinct())
                .as("%s is connected", recipe)
                .hasSize(1)
                .doesNotContain(0);
        assertThat(Lakes.settle(Terrain.flat(level.size(), "grass"), level.terrain())
                        .equals(level.terrain()))
                .as("%s holds its water", recipe)
                .isTrue();
    }

    @Test
    void aSeedAlwaysGivesOneMapWhichSurvivesASave() {
        Level level = generate(usual(7, 0.5));
        assertThat(LevelFile.read(LevelFile.write(level), "map"))
                .isEqualTo(generate(usual(7, 0.5)))
                .isNotEqualTo(generate(usual(8, 0.5)));
    }

    @Test
    void evenInTheWidestBaseBothResourcesAreInSightOfTheStart() {
        var recipe = new Recipe(1, 200, 2, Symmetry.ROTATE_2, 0, 0.5, 0, 0, 0.5, true);
        assertEachStartHasBothResources(generate(recipe), recipe);
    }

    private static void assertEachStartHasBothResources(Level level, Recipe recipe) {
        for (Entity start : ofType(level, Entity.START)) {
            assertThat(level.entities())
                    .as("%s", recipe)
                    .filteredOn(entity -> entity.position().distanceTo(start.position()) < 13)
                    .map(Entity::type)
                    .contains("gold_mine", "crystals");
        }
    }

    @Test
    void slidersAtNothingLeaveAPlain() {
        Level level = generate(usual(1, 0));
        assertThat(Stream.of(LayerKind.HEIGHT, LayerKind.CLIFF, LayerKind.WATER))
                .allMatch(kind ->
                        level.terrain().layer(kind).equals(Terrain.flat(128, "").layer(kind)));
        assertThat(level.entities()).extracting(Entity::type).doesNotContain("pine", "oak", "gold_mine", "crystals");
    }

    @Test
    void slidersAtFullGivePlateausRampsLakesFordsAndForests() {
        Level level = generate(usual(1, 1));
        Ground ground = Ground.of(level);
        assertThat(ofType(level, Entity.START)).allMatch(start -> ground.heightAt(start.x(), start.z()) == 2);
        assertThat(IntStream.range(0, 128 * 128).anyMatch(i -> Cliff.isRamp(ground.cliff(i % 128, i / 128))))
                .isTrue();
        assertThat(IntStream.range(0, 128 * 128).anyMatch(i -> ground.depth(i % 128, i / 128) >= Water.DEEP))
                .isTrue();
        assertThat(level.terrain().splines().stream()
                        .flatMap(road -> road.points().stream())
                        .map(at -> ground.depth((int) at.x(), (int) at.z())))
                .allMatch(depth -> depth < Water.DEEP)
                .anyMatch(depth -> depth > 0);
        assertThat(ofType(level, "pine")).hasSizeGreaterThan(100);
    }

    @Test
    void aProjectWithNoArtGetsAMapOfItsOwnTypes() {
        try (Workspace workspace = Workspace.open(TestProject.in(root), "one")) {
            TestProject.call(
                    workspace, "level.generate", "{'seed': 3, 'types': {'ground': 'sand', 'resource': 'hut'}}");
            Document made = workspace.state().document();
            assertThat(made.level().size()).isEqualTo(96);
            assertThat(made.level().terrain().grounds()).startsWith("sand");
            assertThat(made.level().entities().stream().map(Entity::type).distinct())
                    .containsExactlyInAnyOrder(Entity.START, "hut", "tree", "soldier");
            assertThat(new LevelCheck().flaws(made.level(), made.catalog())).isEmpty();

            assertThatThrownBy(() -> TestProject.call(workspace, "level.generate", "{'players': 3}"))
                    .hasMessageContaining("multiple of 2");
            assertThatThrownBy(() -> TestProject.call(workspace, "level.generate", "{'players': 8, 'size': 64}"))
                    .hasMessageContaining("at least 96");
            assertThatThrownBy(() -> TestProject.call(workspace, "level.generate", "{'types': {'tree': 'tre'}}"))
                    .hasMessageContaining("\"tree\"");
        }
    }

    private static Recipe usual(int seed, double sliders) {
        return new Recipe(seed, 128, 2, Symmetry.ROTATE_2, sliders, sliders, sliders, sliders, sliders, true);
    }

    private static Level generate(Recipe recipe) {
        return Generator.generate(Level.flat(32, "grass"), recipe, AUTOMATIC, SAMPLE);
    }

    private static List<Entity> ofType(Level level, String type) {
        return level.entities().stream()
                .filter(entity -> entity.type().equals(type))
                .toList();
    }
}

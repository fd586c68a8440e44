package dev.sandtable.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.asset.Pack;
import dev.sandtable.cook.Sharing;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import dev.sandtable.prefab.Prefabs;
import dev.sandtable.project.PackageSettings;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameContentTest {
    private static final Level FLAT = Level.flat(32, "grass");

    @TempDir
    Path root;

    private Project projectOf(Level level) {
        TestFiles.write(root.resolve("sandtable.toml"), "version = 1\nname = \"Test\"\nstartLevel = \"one\"\n");
        TestFiles.write(root.resolve("data/grass.toml"), "kind = \"ground\"\n");
        TestFiles.write(root.resolve("data/tree.toml"), "kind = \"prop\"\n");
        Project project = Project.open(root);
        project.writeLevel("one", level);
        return project;
    }

    private static GameContent gather(Project project, String... levels) {
        return GameContent.gather(
                project,
                new Packager.Options(
                        new PackageSettings(List.of(), "", "", "", List.of(levels)), Map.of(), Sharing.NONE),
                Packager.Check.NONE,
                (_, _) -> {});
    }

    private void assertRefused(Terrain terrain, String words) {
        assertThatThrownBy(() -> gather(projectOf(FLAT.withTerrain(terrain))))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("one.level", words);
    }

    private static Terrain roadWith(String field, String name) {
        Spline road = Spline.of(new EntityId(1), Spline.Kind.ROAD, List.of(new Point(2, 2), new Point(20, 2)));
        return FLAT.terrain()
                .withSplines(
                        List.of(Schema.of(Spline.class).bind(Schema.full(road).with(field, name))));
    }

    @Test
    void aRuleOrSplineThatNamesAMissingTypeStopsTheBuild() {
        PaintRule rule = Schema.of(PaintRule.class).bind(Fields.of("ground", "moss"));
        assertRefused(FLAT.terrain().withRules(List.of(rule)), "ground type \"moss\"");
        assertRefused(roadWith("ground", "tree"), "ground type \"tree\"");
        assertRefused(roadWith("prop", "fence"), "type \"fence\"");
    }

    @Test
    void aLevelSavedBeforeItsPrefabChangedIsPackedUpToDate() {
        Entity tree = Entity.of(new EntityId(1), "tree", 10, 10, 0);
        Prefabs.Made saved = Prefabs.made("grove", new EntityId(2), List.of(tree));
        Project project = projectOf(FLAT.withEntities(Entities.EMPTY.with(saved.members())));
        TestFiles.write(
                root.resolve("data/grove.toml"),
                "kind = \"prefab\"\nmade = 1\nparts = [{number = 1, type = \"tree\", x = 0, z = 0, scale = 2}]\n");

        Pack pack = gather(project).pack();

        assertThat(LevelFile.read(pack.levelText("one"), "one").entities())
                .extracting(Entity::scale)
                .containsExactly(2.0);
    }
}

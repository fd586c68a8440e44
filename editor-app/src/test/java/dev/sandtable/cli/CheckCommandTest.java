package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import dev.sandtable.ship.Packager;
import dev.sandtable.survey.LevelCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    @TempDir
    Path root;

    private Finished check(String... options) {
        return Finished.run(
                root,
                Map.of(),
                "",
                Finished.java(Stream.concat(Stream.of(Main.class.getName(), "check"), Stream.of(options))
                        .toArray(String[]::new)));
    }

    @Test
    void everyLevelIsCheckedEvenPastOneThatCannotBeRead() {
        Project project = TestProject.in(root);
        Level flat = Level.flat(32, "grass");
        project.writeLevel(
                "two", flat.withEntities(flat.entities().with(List.of(Entity.of(new EntityId(1), "ghost", 5, 5, 1)))));
        TestProject.write(project.levelFile("one"), "nonsense");
        TestProject.write(root.resolve("data/tree.toml"), "kind = \"prop\"\n[look]\nmodel = \"assets/gone.glb\"\n");

        Finished run = check("--json");

        assertThat(run.exit()).isEqualTo(1);
        assertThat((List<?>) ((Fields) Json.parse(run.out())).get("problems"))
                .map(problem -> String.valueOf(((Fields) problem).get("path")))
                .containsExactly("data/tree.toml", "levels/one.level", "levels/two.level");
    }

    @Test
    void aFolderRenamedOnlyInCaseBreaksEachReferenceByNameInTheEditorAndTheBuild() throws IOException {
        Project project = TestProject.in(root);
        TestProject.write(root.resolve("assets/Props/a.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        for (String type : List.of("tree", "bush")) {
            TestProject.write(
                    root.resolve("data/" + type + ".toml"),
                    "kind = \"prop\"\n[look]\nmodel = \"assets/Props/a.obj\"\n");
        }
        Files.move(root.resolve("assets/Props"), root.resolve("assets/props"));

        Finished run = check();
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("data/tree.toml", "data/bush.toml", "assets/Props/a.obj");
        var logged = new ArrayList<String>();
        Runnable stop = Log.listen(entry -> logged.add(entry.text()));
        assertThatThrownBy(() -> Packager.build(project, root.resolve("out"), (_, _) -> {}))
                .satisfies(refusal -> logged.add(refusal.getMessage()));
        stop.run();
        assertThat(logged.toString())
                .contains("data/tree.toml: it names assets/Props/a.obj", "data/bush.toml: it names assets/Props/a.obj");
    }

    @Test
    void aWarningAloneDoesNotFail() {
        Level flat = Level.flat(32, "grass");
        TestProject.in(root)
                .writeLevel(
                        "one",
                        flat.withEntities(flat.entities()
                                .with(List.of(
                                        Entity.of(new EntityId(1), "soldier", 5, 5, 1),
                                        Entity.of(new EntityId(2), "hut", 5, 5, 1)))));

        Finished run = check();

        assertThat(run.exit()).isZero();
        assertThat(run.out().lines())
                .containsExactly(
                        "warning: levels/one.level: the soldier at 5, 5 stands inside a building or prop. Move it to walkable ground.",
                        "0 errors, 1 warning");
    }

    @Test
    void boatsFlyersTheUnitCapAndBonusesAreJudged() {
        Project project = TestProject.in(root);
        TestProject.write(
                root.resolve("data/boat.toml"), "kind = \"unit\"\ntravel = \"water\"\narmour = { group = \"wood\" }\n");
        TestProject.write(root.resolve("data/bird.toml"), "kind = \"unit\"\ntravel = \"air\"\n");
        TestProject.write(
                root.resolve("data/sword.toml"),
                "kind = \"weapon\"\nbonuses = [{ against = \"wood\" }, { against = \"wool\" }]\n");
        try (var workspace = Workspace.open(project, "one")) {
            TestProject.call(workspace, "water.dig", "{'points': [[40, 40]], 'radius': 10}");
            TestProject.call(workspace, "entity.place", "{'type': 'boat', 'x': 40, 'z': 40}");
            TestProject.call(workspace, "entity.place", "{'type': 'bird', 'x': 42, 'z': 40}");
            TestProject.call(workspace, "entity.place", "{'type': 'boat', 'x': 5, 'z': 5}");
            TestProject.call(workspace, "level.set", "{'fields': {'match': {'unitCap': 2}}}");
            TestProject.call(workspace, "level.save", "{}");
        }

        assertThat(check().out())
                .contains(
                        "armour group \"wool\"",
                        "its unit cap is 2",
                        "the boat at 5, 5 stands out of deep water",
                        "2 errors, 1 warning");
    }

    @Test
    void theSamplesLevelsHaveNoFlaw() {
        Project sample = Project.open(Installation.sample());
        Catalog catalog = sample.readTypes().catalog();

        assertThat(sample.levelNames())
                .isNotEmpty()
                .flatMap(name -> new LevelCheck().flaws(sample.readLevel(name), catalog))
                .isEmpty();
    }
}

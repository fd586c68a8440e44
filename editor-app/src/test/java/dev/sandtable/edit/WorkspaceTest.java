package dev.sandtable.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.terrain.PaintVerbs;
import dev.sandtable.edit.terrain.StrokeEdit;
import dev.sandtable.edit.terrain.TerrainVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkspaceTest extends OpenWorkspace {

    private EntityId place(String type, double x, double z) {
        return EntityId.parse((String)
                ((Fields) call("entity.place", "{'type':'" + type + "','x':" + x + ",'z':" + z + ",'player':1}"))
                        .get("id"));
    }

    @Test
    void aStrokeRisesByItsAmountWhereverItPassesAndNowhereElse() {
        call("terrain.sculpt", "{'points':[[10,40],[80,40],[10,40]],'radius':5,'amount':3}");

        Ground ground = Ground.of(level());
        assertThat(IntStream.rangeClosed(10, 80).map(x -> ground.height(x, 40))).containsOnly(3 * 256);
        assertThat(ground.height(40, 43)).isBetween(1, 3 * 256 - 1);
        assertThat(ground.height(40, 45)).isZero();
    }

    @Test
    void flattenLevelsToItsStartAndSmoothLowersASpike() {
        call("terrain.sculpt", "{'points':[[20,20]],'radius':1,'amount':9}");
        call("terrain.smooth", "{'points':[[20,20]],'radius':3}");
        double top = Ground.of(level()).heightAt(20, 20);
        assertThat(top).isBetween(0.5, 2.0);

        call("terrain.flatten", "{'points':[[20,20],[50,20]],'radius':4}");
        assertThat(Ground.of(level()).heightAt(45, 21)).isEqualTo(top);
    }

    @Test
    void paintCoversErasesAndSurvivesAChangeOfBase() {
        for (String ground : List.of("dirt", "sand", "rock", "grass", "sand")) {
            call("terrain.paint", "{'points':[[20,20]],'radius':4,'strength':0.7,'ground':'" + ground + "'}");
            assertThat(Ground.of(level()).typeAt(20, 20)).isEqualTo(ground);
        }
        call("terrain.base", "{'ground':'dirt'}");
        assertThat(Ground.of(level()).typeAt(20, 20)).isEqualTo("sand");
        assertThat(Ground.of(level()).typeAt(60, 60)).isEqualTo("dirt");

        call("terrain.erase", "{'points':[[20,20]],'radius':10}");
        assertThat(Ground.of(level()).typeAt(20, 20)).isEqualTo("dirt");
    }

    @Test
    void aStrokeDrawnPieceByPieceEqualsTheWholeStroke() {
        var random = new Random(5);
        List<Point> path = Stream.generate(() -> new Point(random.nextDouble(-5, 100), random.nextDouble(-5, 100)))
                .limit(12)
                .toList();
        call("terrain.sculpt", "{'points':[[40,40]],'radius':30,'amount':9}");
        Document before = workspace.state().document();
        for (StrokeEdit whole : List.of(
                new TerrainVerbs.Sculpt(path, 7, 2, 0.2),
                new TerrainVerbs.Smooth(path, 7, 1, 0.2),
                new TerrainVerbs.Flatten(path, 7, null, 1, 0.2),
                new PaintVerbs.PaintGround(path, 7, "dirt", 0.8, 0.2))) {
            Document shown = whole.along(path.subList(0, 1)).apply(before);
            for (int count = 2; count <= path.size(); count++) {
                shown = whole.along(path.subList(0, count))
                        .applyAfter(whole.along(path.subList(0, count - 1)), shown, before);
            }
            assertThat(shown).isEqualTo(whole.apply(before)).isNotEqualTo(before);
        }
    }

    @Test
    void everyStepHashesTheSameGoingBackGoingForwardAndAfterASave() {
        var random = new Random(9);
        var hashes = new ArrayList<>(List.of(level().hash()));
        for (int i = 0; i < 120; i++) {
            var at = List.of(new Point(random.nextDouble(96), random.nextDouble(96)));
            List<EntityId> some =
                    level().entities().stream().map(Entity::id).limit(2).toList();
            workspace.call(List.<Action>of(
                            new TerrainVerbs.Sculpt(at, 9, random.nextDouble(-3, 3), 0),
                            new PaintVerbs.PaintGround(at, 5, i % 2 == 0 ? "dirt" : "rock", 0.6, 0.3),
                            new EntityVerbs.Place(
                                    "tree", at.getFirst().x(), at.getFirst().z(), i % 5, i, 1, null),
                            new EntityVerbs.Move(some, random.nextDouble(-90, 90), 3),
                            new EntityVerbs.Rotate(some, 77),
                            new EntityVerbs.Duplicate(some, 1, 1),
                            new EntityVerbs.Delete(some))
                    .get(random.nextInt(7)));
            if (workspace.state().history().position() == hashes.size()) {
                hashes.add(level().hash());
            }
        }
        for (int step = hashes.size() - 1; step >= 0; step--) {
            assertThat(level().hash()).isEqualTo(hashes.get(step));
            call("edit.undo", "{}");
        }
        assertThat(workspace.state().dirty()).isFalse();
        for (Hash hash : hashes.subList(1, hashes.size())) {
            call("edit.redo", "{}");
            assertThat(level().hash()).isEqualTo(hash);
        }
        call("level.save", "{}");
        assertThat(project.readLevel("one")).isEqualTo(level());
    }

    @Test
    void aGroupTurnsAboutItsCentreAndStopsWholeAtTheEdge() {
        EntityId west = place("soldier", 10, 20);
        EntityId east = place("soldier", 14, 20);

        workspace.call(new EntityVerbs.Rotate(List.of(west, east), 90));
        assertThat(level().entities().get(east))
                .extracting(Entity::x, Entity::z, Entity::facing)
                .containsExactly(12.0, 18.0, 90.0);

        workspace.call(new EntityVerbs.Move(List.of(west, east), 0, -500));
        assertThat(List.of(
                        level().entities().get(east).z(),
                        level().entities().get(west).z()))
                .containsExactly(0.0, 4.0);
    }

    @Test
    void undoingAPlacementDropsItFromTheSelection() {
        workspace.call(new EntityVerbs.Select(List.of(place("soldier", 1, 1))));
        call("edit.undo", "{}");

        assertThat(workspace.state().selection()).isEmpty();
    }

    @Test
    void typesAreSavedWithTheLevelAndKeepTheirComments() {
        call("type.set", "{'name':'soldier','fields':{'health':7}}");
        call("type.set", "{'name':'hut','fields':{'look':{'scale':2}}}");
        call("type.new", "{'name':'snow','kind':'ground','fields':{'repeat':3}}");
        call("type.delete", "{'name':'tree'}");
        assertThat(workspace.state().dirty()).isTrue();
        call("level.save", "{}");

        assertThat(workspace.state().dirty()).isFalse();
        assertThat(root.resolve("data/soldier.toml"))
                .hasContent("# On foot.\nkind = \"unit\"\nweapon = \"sword\"\nhealth = 7\n");
        assertThat(project.readCatalog()).isEqualTo(workspace.state().document().catalog());
        assertThat(project.readCatalog()
                        .find("hut", BuildingType.class)
                        .orElseThrow()
                        .footprint())
                .isEqualTo(new Footprint(4, 6, true, false, false, 0, 0));
    }

    @Test
    void aSaveThatCannotFinishLeavesTheLevelDirty() {
        call("level.new", "{'name':'two','size':32}");
        TestProject.write(root.resolve("levels/two.level/obstacle"), "");

        assertThatThrownBy(() -> call("level.save", "{'overwrite':true}"))
                .hasMessageStartingWith("levels/two.level: it cannot be written");
        assertThat(workspace.state().dirty()).isTrue();
    }

    @Test
    void whatAnotherProgramWroteIsNeverOverwrittenSilently() {
        project.writeLevel("one", Level.flat(40, "sand"));
        call("level.save", "{}");
        assertThat(project.readLevel("one")).isEqualTo(level()).isEqualTo(Level.flat(40, "sand"));

        place("soldier", 1, 1);
        project.writeLevel("one", Level.flat(48, "sand"));
        assertThatThrownBy(() -> call("level.save", "{}")).isInstanceOf(ChangedOutside.class);
        call("level.save", "{'overwrite':true}");
        assertThat(project.readLevel("one")).isEqualTo(level());

        call("type.set", "{'name':'tree','fields':{'look':{'turn':5}}}");
        TestProject.write(root.resolve("data/tree.toml"), "kind = \"prop\"\nlook.turn = 9\n");
        call("project.refresh", "{}");
        assertThatThrownBy(() -> call("level.save", "{}"))
                .hasMessageStartingWith("data/tree.toml: another program changed it");
    }

    @Test
    void aRefreshTakesInChangedFilesButKeepsUnsavedWork() {
        call("type.set", "{'name':'soldier','fields':{'health':7}}");
        project.writeLevel("one", Level.flat(40, "sand"));
        TestProject.write(root.resolve("data/sword.toml"), "kind = \"weapon\"\ndamage = 99\n");

        call("project.refresh", "{}");

        assertThat(level().size()).isEqualTo(40);
        assertThat(((Fields) call("type.get", "{'name':'sword'}")).get("damage"))
                .isEqualTo(99L);
        assertThat(((Fields) call("type.get", "{'name':'soldier'}")).get("health"))
                .isEqualTo(7L);
    }

    @Test
    void revertDropsUnsavedWorkEvenWhenTheFileIsDamaged() {
        place("soldier", 1, 1);
        TestProject.write(project.levelFile("one"), "junk");

        assertThatThrownBy(() -> call("level.revert", "{}")).hasMessageStartingWith("levels/one.level:1");
        assertThat(level().entities()).isEmpty();
    }

    @Test
    void aNewLevelCannotTakeAnExistingName() {
        assertThatThrownBy(() -> call("level.new", "{'name':'ONE'}")).hasMessageContaining("that name is taken");
    }
}

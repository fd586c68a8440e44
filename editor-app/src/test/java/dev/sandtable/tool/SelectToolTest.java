package dev.sandtable.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.entity.GroupVerbs;
import dev.sandtable.edit.entity.HidingVerbs;
import dev.sandtable.edit.entity.PlacementVerbs;
import dev.sandtable.ground.Footing;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;

/** The view is from straight above at ten pixels a metre, so the arrows end 8.4 m out and the ring is 5.6 m round. */
class SelectToolTest extends ToolRig {
    private final SelectTool tool = new SelectTool(() -> 0);

    private EntityId place(String type, double x, double z) {
        var id = EntityId.random();
        table.run(new EntityVerbs.Place(type, x, z, 1, 0, 1, id));
        return id;
    }

    private EntityId selected(String type, double x, double z) {
        EntityId id = place(type, x, z);
        table.run(new EntityVerbs.Select(List.of(id)));
        return id;
    }

    private Entity entity(EntityId id) {
        return Objects.requireNonNull(level().entities().get(id));
    }

    private static Pointer withControl(double x, double z) {
        return new Pointer(x * 10, z * 10, new Point(x, z), false, true);
    }

    @Test
    void anArrowMovesAlongItsAxisAloneAndTheHintSaysHowFar() {
        EntityId hut = selected("hut", 30, 30);
        tool.on(new Gesture.Press(at(37.5, 30)), table);
        tool.on(new Gesture.Move(at(40, 36)), table);
        assertThat(tool.hint()).startsWith("Moved 2.50 m east, 0.00 m");
        tool.on(new Gesture.Release(at(40, 36)), table);
        assertThat(entity(hut).position()).isEqualTo(new Point(32.5, 30));
    }

    @Test
    void theRingTurnsAndSnapsToTheAngleStep() {
        EntityId hut = selected("hut", 30, 30);
        tool.snapping.patch(Fields.of("angle", true).with("degrees", 45));
        drag(tool, at(34, 34), at(39, 29));
        assertThat(entity(hut).facing()).isEqualTo(45);
    }

    @Test
    void theScaleHandleSpreadsAGroupAboutItsMiddle() {
        List<EntityId> trees = List.of(place("tree", 28, 30), place("tree", 32, 30));
        table.run(new EntityVerbs.Select(trees));
        drag(tool, at(25, 35), at(20, 40));
        assertThat(trees)
                .map(this::entity)
                .extracting(Entity::x, Entity::scale)
                .containsExactly(tuple(26.0, 2.0), tuple(34.0, 2.0));
    }

    @Test
    void escapeLeavesADraggedHandleWithoutEffect() {
        selected("hut", 30, 30);
        Document before = table.state().document();
        tool.on(new Gesture.Press(at(30, 37.5)), table);
        tool.on(new Gesture.Move(at(30, 45)), table);
        assertThat(table.state().shown()).isNotEqualTo(before);
        tool.on(new Gesture.Cancel(), table);
        tool.on(new Gesture.Release(at(30, 45)), table);
        assertThat(table.state().shown()).isEqualTo(before);
    }

    @Test
    void controlInvertsTheGridWhichPutsAFootprintsEdgesOnTiles() {
        EntityId hut = place("hut", 30, 30);
        drag(tool, at(30, 30), withControl(40.3, 40.3));
        assertThat(entity(hut).position()).isEqualTo(new Point(40, 40.5));
        tool.snapping.patch(Fields.of("grid", true));
        drag(tool, at(40, 40.5), withControl(50.3, 50.3));
        assertThat(entity(hut).position()).isEqualTo(new Point(50.3, 50.3));
    }

    @Test
    void aUnitRidesTheGroundUpAndIsBackAfterUndo() {
        EntityId soldier = place("soldier", 30, 30);
        DoubleSupplier height =
                () -> Footing.of(level(), table.state().document().catalog()).heightOf(entity(soldier));
        TestProject.call(workspace, "terrain.sculpt", "{'points': [[30, 30]], 'radius': 6, 'amount': 3}");
        assertThat(height.getAsDouble()).isEqualTo(3);
        table.run(new HistoryVerbs.Undo());
        assertThat(height.getAsDouble()).isZero();
    }

    @Test
    void withoutGroundSnappingAThingKeepsItsHeightUntilItIsDropped() {
        TestProject.call(workspace, "terrain.sculpt", "{'points': [[30, 30]], 'radius': 6, 'amount': 3}");
        EntityId tree = place("tree", 30, 30);
        tool.snapping.patch(Fields.of("ground", false));
        drag(tool, at(30, 30), at(60, 30));
        assertThat(entity(tree).lift()).isEqualTo(3);
        table.run(new PlacementVerbs.Drop(List.of(tree)));
        assertThat(entity(tree).lift()).isZero();
    }

    @Test
    void aClickTakesAGroupAndTheNextOneItsMember() {
        List<EntityId> pair = List.of(place("tree", 20, 20), place("tree", 60, 60));
        table.run(new GroupVerbs.Make(pair, "Pair"));
        table.run(new EntityVerbs.Select(List.of()));
        drag(tool, at(20, 20));
        assertThat(table.state().selection()).containsExactlyInAnyOrderElementsOf(pair);
        drag(tool, at(20, 20));
        assertThat(table.state().selection()).containsExactly(pair.getFirst());
    }

    @Test
    void aDoubleClickTakesAllOfTheType() {
        List<EntityId> trees = List.of(place("tree", 20, 20), place("tree", 60, 60));
        place("hut", 40, 40);
        drag(tool, at(20, 20));
        drag(tool, at(20, 20));
        assertThat(table.state().selection()).containsExactlyInAnyOrderElementsOf(trees);
    }

    @Test
    void whatIsLockedStaysWhereItIs() {
        EntityId locked = place("tree", 20, 20);
        EntityId free = place("tree", 30, 20);
        table.run(new HidingVerbs.Lock(List.of(locked), true));
        table.run(new EntityVerbs.Move(List.of(locked, free), 5, 0));
        assertThat(List.of(entity(locked).x(), entity(free).x())).containsExactly(20.0, 35.0);
        assertThatThrownBy(() -> table.run(new EntityVerbs.Delete(List.of(locked))))
                .hasMessageContaining("locked");
    }
}

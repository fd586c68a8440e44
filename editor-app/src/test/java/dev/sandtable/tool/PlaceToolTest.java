package dev.sandtable.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.arrange.Plot;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.entity.PrefabVerbs;
import dev.sandtable.ground.Footing;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.render.Overlay;
import dev.sandtable.survey.Fit;
import dev.sandtable.symmetry.Axes;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceToolTest extends ToolRig {
    private final PlaceTool tool = new PlaceTool();

    private void call(String verb, String parameters) {
        TestProject.call(workspace, verb, parameters);
    }

    private void takeProp(String name, String footprint) {
        call("type.new", "{'name': '" + name + "', 'kind': 'prop', 'fields': {'footprint': " + footprint + "}}");
        tool.type.set(name);
    }

    private List<Point> positions() {
        return level().entities().stream().map(Entity::position).toList();
    }

    private Overlay hover(double x, double z) {
        return tool.overlay(Overlay.NONE, at(x, z), table);
    }

    @Test
    void aBuildingThatDoesNotFitIsRedAndSaysWhyAndNeedsShift() {
        call("water.dig", "{'points': [[30, 30]], 'radius': 10, 'depth': 3}");
        tool.type.set("hut");
        assertThat(hover(60, 60.5).ghosts().getFirst().valid()).isTrue();
        assertThat(hover(60, 60.5).sketches()).hasSize(6);
        assertThat(hover(30, 30).ghosts().getFirst().valid()).isFalse();
        assertThat(tool.hint()).contains("deep water");
        drag(tool, at(30, 30));
        assertThat(level().entities()).isEmpty();
        drag(tool, shifted(30, 30));
        assertThat(positions()).containsExactly(new Point(30, 30));
    }

    @Test
    void aBuildingLevelsAHillsideInTheSameStep() {
        call("terrain.sculpt", "{'points': [[30, 30]], 'radius': 12, 'amount': 8}");
        Level before = level();
        tool.type.set("hut");
        assertThat(hover(36, 30).ghosts().getFirst().valid()).isFalse();
        tool.options.patch(Fields.of("levelTheGround", true));
        drag(tool, at(36, 30));
        Entity hut = level().entities().iterator().next();
        Catalog catalog = table.state().document().catalog();
        Ground ground = Ground.of(level());
        assertThat(Plot.of(hut, catalog).corners())
                .allMatch(at -> ground.heightAt(at.x(), at.z()) == ground.heightAt(36, 30));
        assertThat(Fit.of(Land.of(level(), catalog), hut).fits()).isTrue();
        table.run(new HistoryVerbs.Undo());
        assertThat(level()).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource(names = {"LINE", "BOX", "WEDGE", "CIRCLE"})
    void aFormationIsWhatItsGhostsShowedAndKeepsItsSpacing(PlaceTool.Mode mode) {
        tool.type.set("soldier");
        tool.mode.set(mode);
        tool.options.patch(Fields.of("count", 11).with("spacing", 1.1));
        tool.on(new Gesture.Press(at(40, 40)), table);
        tool.on(new Gesture.Move(at(45, 42)), table);
        List<Point> ghosts = hover(45, 42).ghosts().stream()
                .map(ghost -> new Point(ghost.x(), ghost.z()))
                .toList();
        tool.on(new Gesture.Release(at(45, 42)), table);
        assertThat(positions()).hasSize(11).containsExactlyInAnyOrderElementsOf(ghosts);
        assertThat(ghosts)
                .allMatch(one -> ghosts.stream()
                                .filter(other -> one.distanceTo(other) < 1.995)
                                .count()
                        == 1);
        assertThat(table.state().history().steps()).hasSize(2);
    }

    @Test
    void aDragLaysARunOfWallAndTheNextPieceSnapsToItsEnd() {
        takeProp("wall", "{'width': 2, 'depth': 0.5, 'joins': true}");
        drag(tool, at(10, 20), at(16.3, 20));
        drag(tool, at(16.6, 20.7));
        assertThat(positions())
                .containsExactlyInAnyOrder(new Point(11, 20), new Point(13, 20), new Point(15, 20), new Point(17, 20));
        assertThat(level().entities()).allMatch(piece -> piece.facing() == 0);
    }

    @Test
    void aRunBetweenTwoWallsClosesTheGapExactly() {
        takeProp("wall", "{'width': 2, 'depth': 0.5, 'joins': true}");
        drag(tool, at(10, 20));
        drag(tool, at(19, 20));
        drag(tool, at(11.2, 20.3), at(17.7, 19.6));
        assertThat(positions()).hasSize(6).contains(new Point(12, 20), new Point(17, 20));
    }

    @Test
    void aClickOnARiverTurnsAndStretchesABridgeFromBankToBank() {
        call("water.dig", "{'points': [[10, 10], [80, 80]], 'radius': 5, 'depth': 3, 'roughness': 0}");
        takeProp("bridge", "{'width': 3, 'depth': 8, 'bridge': true, 'blocks': false}");
        drag(tool, at(42, 40));
        Entity bridge = level().entities().iterator().next();
        assertThat(bridge.facing() % 180).isCloseTo(135, within(4.0));
        assertThat(bridge.x()).isCloseTo(bridge.z(), within(0.5));
        assertThat(bridge.scale() * 8).isBetween(10.0, 18.0);
        assertThat(Land.of(level(), table.state().document().catalog()).walking(41, 41))
                .isEqualTo(Obstacle.NONE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rotate-2", "mirror-x", "mirror-both", "mirror-diagonal"})
    void aBridgeClickedNearTheCentreIsOne(String symmetry) {
        call("level.symmetry", "{'mode': '" + symmetry + "'}");
        String ends = symmetry.equals("mirror-diagonal") ? "[[16, 80], [80, 16]]" : "[[10, 48], [86, 48]]";
        call("water.dig", "{'points': " + ends + ", 'radius': 5, 'depth': 3}");
        takeProp("bridge", "{'width': 3, 'depth': 8, 'bridge': true, 'blocks': false}");

        drag(tool, at(48.4, 48.7));

        assertThat(level().entities()).hasSize(1);
        assertThat(walking(48, 48)).isEqualTo(Obstacle.NONE);
    }

    @Test
    void aPointerNearAnAxisSnapsToItAndTheGridLeavesItThere() {
        call("level.symmetry", "{'mode': 'mirror-z'}");
        tool.type.set("hut");
        tool.snapping.patch(Fields.of("grid", true));
        Point pointer = Axes.snapped(level(), new Point(20.2, 48.4), 0.6);

        drag(tool, at(pointer.x(), pointer.z()));

        assertThat(positions()).containsExactly(new Point(20, 48));
        assertThat(Axes.snapped(level(), new Point(48.1, 48.7), 0.6)).isEqualTo(new Point(48.1, 48.7));
    }

    @Test
    void aPrefabIsPlacedAsItsGhostsShowedTurnedByTheDrag() {
        placeSoldiers(10, 14);
        table.run(new PrefabVerbs.Make(
                "pair", level().entities().stream().map(Entity::id).toList()));
        tool.type.set("pair");
        tool.player.set(2);

        tool.on(new Gesture.Press(at(40, 40)), table);
        tool.on(new Gesture.Move(at(46, 40)), table);
        List<Point> ghosts = hover(46, 40).ghosts().stream()
                .map(ghost -> new Point(ghost.x(), ghost.z()))
                .toList();
        tool.on(new Gesture.Release(at(46, 40)), table);
        drag(tool, at(60, 60));

        assertThat(ghosts).containsExactlyInAnyOrder(new Point(40, 38), new Point(40, 42));
        assertThat(positions()).hasSize(6).containsAll(ghosts);
        assertThat(level().entities().within(30, 30, 96, 96))
                .allMatch(member -> member.player() == 2 && member.filing().prefab() != null);
        assertThat(table.state().history().steps()).hasSize(6);
    }

    @Test
    void theFormationAndWallVerbsPlaceWhatTheyAnswerAndSameTypeSelectsIt() {
        takeProp("wall", "{'width': 2, 'depth': 0.5, 'joins': true}");
        call(
                "entity.placeFormation",
                "{'type': 'soldier', 'shape': 'line', 'from': [10, 10], 'to': [18, 10], 'count': 3, 'player': 2}");
        assertThat(positions()).containsExactlyInAnyOrder(new Point(10, 10), new Point(14, 10), new Point(18, 10));

        var answer = (Fields)
                TestProject.call(workspace, "entity.placeWall", "{'type': 'wall', 'from': [30, 10], 'to': [30, 17]}");
        List<Entity> wall = level().entities().within(30, 0, 30, 96);
        assertThat((List<?>) answer.get("ids")).hasSize(4);
        assertThat(wall).extracting(Entity::z).hasSize(4).contains(11.0, 16.0);

        table.run(new EntityVerbs.Select(List.of(wall.getFirst().id())));
        call("selection.sameType", "{}");
        assertThat(table.state().selectedEntities()).containsExactlyInAnyOrderElementsOf(wall);
    }

    @Test
    void aFormationOrWallThatCannotBeLaidIsRefusedWhole() {
        assertThatThrownBy(() -> call(
                        "entity.placeFormation",
                        "{'type': 'soldier', 'shape': 'circle', 'from': [2, 2], 'to': [12, 2]}"))
                .isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> call("entity.placeWall", "{'type': 'hut', 'from': [30, 10], 'to': [30, 300]}"))
                .isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> call("entity.placeWall", "{'type': 'fence', 'from': [30, 10], 'to': [30, 20]}"))
                .hasMessageContaining("fence");
        assertThatThrownBy(() -> call("entity.placeBridge", "{'type': 'hut', 'at': [30, 10]}"))
                .hasMessageContaining("not a bridge");
        assertThat(level().entities()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "water.dig | 'radius': 4, 'depth': 3 | 48",
                "cliff.lower | 'radius': 4 | 48",
                "cliff.lower | 'radius': 4 | 50.5",
                "terrain.sculpt | 'radius': 6, 'amount': -5 | 48",
                "terrain.sculpt | 'radius': 6, 'amount': -5 | 50.5"
            })
    void theBridgeVerbMakesAWayOverWaterOrADryGully(String verb, String brush, double z) {
        call(verb, "{'points': [[0, 48], [96, 48]], " + brush + "}");
        takeProp("bridge", "{'width': 3, 'depth': 8, 'bridge': true, 'blocks': false}");
        assertThatThrownBy(() -> call("entity.placeBridge", "{'type': 'bridge', 'at': [40, 10]}"))
                .hasMessageContaining("no banks");

        call("entity.placeBridge", "{'type': 'bridge', 'at': [40.5, " + z + "]}");

        Entity bridge = level().entities().iterator().next();
        assertThat(bridge.z()).isCloseTo(48, within(1.0));
        assertThat(IntStream.range(36, 60).mapToObj(row -> walking((int) bridge.x(), row)))
                .containsOnly(Obstacle.NONE);
        assertThat(Footing.of(level(), table.state().document().catalog()).heightAt(bridge.x(), 48))
                .isGreaterThan(-0.5);
    }

    private Obstacle walking(int x, int z) {
        return Land.of(level(), table.state().document().catalog()).walking(x, z);
    }

    @Test
    void placingAStartAgainMovesItAndUnderSymmetryItsTwinToo() {
        call("level.symmetry", "{'mode': 'rotate-2'}");
        tool.type.set(Entity.START);
        drag(tool, at(10, 10));
        drag(tool, at(20, 15));
        assertThat(level().entities())
                .extracting(Entity::player, Entity::position)
                .containsExactlyInAnyOrder(tuple(1, new Point(20, 15)), tuple(2, new Point(76, 81)));
    }

    @Test
    void propsVaryAsTheirGhostsDo() {
        tool.type.set("tree");
        tool.mode.set(PlaceTool.Mode.BOX);
        tool.options.patch(Fields.of("randomTurn", true).with("varySize", 30));
        List<Double> shown =
                hover(40, 40).ghosts().stream().map(Overlay.Ghost::scale).toList();
        drag(tool, at(40, 40));
        assertThat(level().entities())
                .extracting(Entity::scale)
                .containsExactlyInAnyOrderElementsOf(shown)
                .allMatch(scale -> scale >= 0.7 && scale <= 1.3);
        assertThat(level().entities().stream().map(Entity::facing).distinct()).hasSizeGreaterThan(3);
    }
}

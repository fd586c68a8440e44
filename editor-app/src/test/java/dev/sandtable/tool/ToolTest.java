package dev.sandtable.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.history.Step;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import org.junit.jupiter.api.Test;

class ToolTest extends ToolRig {
    @Test
    void aWholeStrokeIsOneStepAndShiftLowers() {
        drag(new SculptTool(), shifted(10, 10), at(20, 10), at(30, 10));

        assertThat(table.state().history().steps()).extracting(Step::label).containsExactly("Open one", "Lower");
        assertThat(Ground.of(level()).heightAt(25, 10)).isEqualTo(-1.5);
    }

    @Test
    void aCancelledStrokeLeavesNoTrace() {
        Document before = table.state().document();
        var tool = new SculptTool();
        tool.on(new Gesture.Press(at(10, 10)), table);
        assertThat(table.state().shown()).isNotEqualTo(before);

        tool.on(new Gesture.Cancel(), table);
        tool.on(new Gesture.Release(at(12, 10)), table);

        assertThat(table.state().shown()).isEqualTo(before);
    }

    @Test
    void draggingWhilePlacingTurnsTheThingToTheMouse() {
        var tool = new PlaceTool();
        tool.type.set("hut");
        tool.player.set(2);
        drag(tool, at(10, 10), at(15, 10));

        assertThat(level().entities())
                .singleElement()
                .extracting(Entity::x, Entity::facing, Entity::player)
                .containsExactly(10.0, 90.0, 2);
    }

    @Test
    void clicksAndBoxesSelectAndShiftToggles() {
        placeSoldiers(10, 20, 30);
        var tool = new SelectTool();

        drag(tool, at(5, 5), at(25, 15));
        drag(tool, shifted(30, 10));
        drag(tool, shifted(10, 10));
        assertThat(table.state().selectedEntities()).extracting(Entity::x).containsExactlyInAnyOrder(20.0, 30.0);

        drag(tool, at(50, 50));
        assertThat(table.state().selection()).isEmpty();
    }

    @Test
    void draggingOneSelectedThingMovesThemAllInOneStep() {
        placeSoldiers(10, 20, 30);
        var tool = new SelectTool();
        drag(tool, at(5, 5), at(25, 15));
        Level before = level();

        drag(tool, at(10.5, 10), at(12, 14), at(13.5, 30));
        assertThat(level().entities())
                .extracting(e -> new Point(e.x(), e.z()))
                .containsExactlyInAnyOrder(new Point(13, 30), new Point(23, 30), new Point(30, 10));

        table.run(new HistoryVerbs.Undo());
        assertThat(level()).isEqualTo(before);
    }
}

package dev.sandtable.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.ground.Ground;
import dev.sandtable.history.Step;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerrainToolsTest extends ToolRig {
    private double height(double x, double z) {
        return Ground.of(level()).heightAt(x, z);
    }

    private List<String> steps() {
        return table.state().history().steps().stream().skip(1).map(Step::label).toList();
    }

    @Test
    void aCliffStrokeRisesOneLevelFromItsStartAndCtrlKeepsItStraight() {
        var tool = new CliffTool();
        drag(tool, at(20, 20), at(40, 20), at(20, 20));
        drag(tool, at(20, 20), at(20, 40));
        drag(tool, new Pointer(0, 0, new Point(20, 70), false, true), at(40, 90), at(70, 75));

        assertThat(List.of(height(40, 20), height(20, 40), height(70, 68), height(40, 88)))
                .containsExactly(2.0, 4.0, 2.0, 0.0);
        assertThat(steps()).containsExactly("Raise cliff", "Raise cliff", "Raise cliff");
    }

    @Test
    void aRampIsOutlinedUnderThePointerBuiltByAClickAndErasedWithShift() {
        var tool = new CliffTool();
        drag(tool, at(20, 20), at(40, 20));
        Level plateau = level();
        tool.mode.set(CliffTool.Mode.RAMP);
        assertThat(tool.overlay(Overlay.NONE, at(30, 27), table).sketches()).isNotEmpty();
        assertThat(tool.overlay(Overlay.NONE, at(30, 60), table).sketches()).isEmpty();

        drag(tool, at(30, 27));
        assertThat(height(30, 26)).isStrictlyBetween(0.0, 2.0);
        drag(tool, shifted(30, 26));

        assertThat(level()).isEqualTo(plateau);
        assertThat(steps()).containsExactly("Raise cliff", "Add ramp", "Erase ramp");
    }

    @Test
    void draggingDownLowersALakeInOneStepAndEscapeLeavesItAlone() {
        var tool = new WaterTool();
        tool.mode.set(WaterTool.Mode.DEEP);
        drag(tool, at(20, 20), at(40, 20));
        int surface = Ground.of(level()).surface(30, 20);
        tool.mode.set(WaterTool.Mode.FILL);

        tool.on(new Gesture.Press(at(30, 20)), table);
        tool.on(new Gesture.Move(at(30, 10)), table);
        assertThat(Ground.of(table.state().shown().level()).depth(90, 90)).isPositive();
        tool.on(new Gesture.Cancel(), table);
        assertThat(table.state().shown()).isEqualTo(table.state().document());

        drag(tool, at(30, 20), at(30, 21), at(30, 22));
        assertThat(Ground.of(level()).surface(30, 20)).isEqualTo(surface - 256);
        assertThat(steps()).hasSize(2);
    }

    @Test
    void shiftWithAWaterBrushMakesAnIsland() {
        var tool = new WaterTool();
        tool.brush.set(tool.brush.get().withRadius(20));
        drag(tool, at(40, 40));
        tool.brush.set(tool.brush.get().withRadius(4));
        drag(tool, shifted(40, 40));

        assertThat(Ground.of(level()).depth(42, 40)).isZero();
        assertThat(Ground.of(level()).depth(50, 40)).isPositive();
    }

    @Test
    void shiftClickPicksTheHeightThatTheNextStrokeSets() {
        var tool = new SculptTool();
        drag(tool, at(20, 20));
        tool.mode.set(SculptTool.Mode.HEIGHT);
        drag(tool, shifted(20, 20));
        drag(tool, at(60, 60), at(70, 60));

        assertThat(height(65, 60)).isEqualTo(1.5);
        assertThat(steps()).containsExactly("Raise", "Set height");
    }
}

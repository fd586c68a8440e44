package dev.sandtable.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.survey.Chart;
import java.util.List;
import org.junit.jupiter.api.Test;

class SurveyToolTest extends ToolRig {
    private final SurveyTool tool = new SurveyTool();

    private Obstacle walking(int x, int z) {
        return Land.of(table.state().shown().level(), table.state().shown().catalog())
                .walking(x, z);
    }

    @Test
    void theRulerIsLaidByADragOrTwoClicksAndItsEndsMove() {
        drag(tool, at(10, 10), at(30, 10));
        drag(tool, at(10.5, 10), at(12, 40));
        assertThat(tool.ends.get()).containsExactly(new Point(12, 40), new Point(30, 10));

        drag(tool, at(50, 50));
        drag(tool, at(70, 60));
        assertThat(tool.ends.get()).containsExactly(new Point(50, 50), new Point(70, 60));
        assertThat(table.state().history().undoLabel()).isEmpty();
    }

    @Test
    void escapePutsTheRulerBackAndThenClearsIt() {
        drag(tool, at(10, 10), at(30, 10));
        tool.on(new Gesture.Press(at(60, 60)), table);
        assertThat(tool.key("ESCAPE", table)).isFalse();
        tool.on(new Gesture.Cancel(), table);
        assertThat(tool.ends.get()).containsExactly(new Point(10, 10), new Point(30, 10));

        assertThat(tool.key("ESCAPE", table)).isTrue();
        assertThat(tool.ends.get()).isEmpty();
    }

    @Test
    void aStrokeShowsAtOnceIsOneStepAndIsErasedWithShift() {
        Level before = level();
        tool.chart.set(Chart.SLOPE);
        tool.mode.set(SurveyTool.Mode.WALKING);
        assertThat(tool.chart.get()).isEqualTo(Chart.WALKABLE);
        tool.on(new Gesture.Press(at(10, 10)), table);
        tool.on(new Gesture.Move(at(40, 10)), table);
        assertThat(walking(25, 10)).isEqualTo(Obstacle.PAINTED);
        tool.on(new Gesture.Cancel(), table);
        assertThat(walking(25, 10)).isEqualTo(Obstacle.NONE);

        drag(tool, at(10, 10), at(40, 10), at(40, 40));
        drag(tool, shifted(40, 30));
        assertThat(List.of(walking(40, 20), walking(40, 30))).containsExactly(Obstacle.PAINTED, Obstacle.NONE);

        workspace.call(new HistoryVerbs.Undo());
        workspace.call(new HistoryVerbs.Undo());
        assertThat(level()).isEqualTo(before);
    }
}

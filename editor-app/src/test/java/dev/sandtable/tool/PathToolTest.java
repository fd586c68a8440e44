package dev.sandtable.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.TestProject;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathToolTest extends ToolRig {
    private final PathTool tool = new PathTool();

    private void click(double x, double z) {
        tool.on(new Gesture.Move(at(x, z)), table);
        drag(tool, at(x, z));
    }

    private static Pointer withControl(double x, double z) {
        return new Pointer(x * 10, z * 10, new Point(x, z), false, true);
    }

    private void drawARoad() {
        click(10, 20);
        click(50, 20);
        tool.key("ENTER", table);
    }

    private List<Point> points() {
        return level().terrain().splines().getFirst().points();
    }

    @Test
    void aRoadShowsAsItIsClickedOutAndIsOneStep() {
        Level before = level();
        click(10, 20);
        tool.on(new Gesture.Move(at(50, 20)), table);
        assertThat(Ground.of(table.state().shown().level()).typeAt(30, 20)).isEqualTo("dirt");
        assertThat(level()).isEqualTo(before);

        click(50, 20);
        click(60, 60);
        click(60, 60);
        assertThat(points()).containsExactly(new Point(10, 20), new Point(50, 20), new Point(60, 60));
        TestProject.call(workspace, "edit.undo", "{}");
        assertThat(level()).isEqualTo(before);
    }

    @Test
    void backspaceTakesAPointBackAndEscapeAllOfThem() {
        Level before = level();
        click(10, 20);
        click(50, 20);
        click(50, 50);
        tool.key("BACK_SPACE", table);
        tool.on(new Gesture.Move(at(70, 20)), table);
        assertThat(table.state().shown().level().terrain().splines().getFirst().points())
                .containsExactly(new Point(10, 20), new Point(50, 20), new Point(70, 20));

        tool.key("ESCAPE", table);
        assertThat(table.state().shown().level()).isEqualTo(before);
    }

    @Test
    void leavingTheViewportKeepsWhatWasClickedOut() {
        click(10, 20);
        click(50, 20);
        tool.on(new Gesture.Move(at(70, 50)), table);
        tool.on(new Gesture.Cancel(), table);

        assertThat(points()).containsExactly(new Point(10, 20), new Point(50, 20));
    }

    @Test
    void aDragDrawsFreehand() {
        drag(tool, at(10, 10), at(12, 10), at(20, 12), at(30, 20), at(33, 20));

        assertThat(points())
                .containsExactly(new Point(10, 10), new Point(20, 12), new Point(30, 20), new Point(33, 20));
        assertThat(tool.busy()).isFalse();
    }

    @Test
    void aLoopClosesOnItsFirstPointAndStaysClosed() {
        click(10, 10);
        click(40, 10);
        click(40, 40);
        click(10.3, 10);
        drag(tool, at(10, 10), at(5, 15));

        assertThat(points()).hasSize(4).startsWith(new Point(5, 15)).endsWith(new Point(5, 15));
    }

    @Test
    void pointsAreDraggedInsertedAddedAndRemoved() {
        drawARoad();
        drag(tool, at(30, 20), at(30, 35));
        drag(tool, at(10, 20), at(10, 5));
        drag(tool, withControl(70, 20));
        drag(tool, withControl(50, 20));

        assertThat(points()).containsExactly(new Point(10, 5), new Point(30, 35), new Point(70, 20));
    }

    @Test
    void aClickSelectsASplineAndDeleteRestoresTheGround() {
        drawARoad();
        tool.key("ESCAPE", table);
        assertThat(tool.key("DELETE", table)).isFalse();

        click(22, 21);
        tool.key("DELETE", table);
        assertThat(Ground.of(level()).typeAt(30, 20)).isEqualTo("grass");
    }

    @Test
    void underSymmetryTheTwinFollowsEveryChange() {
        TestProject.call(workspace, "level.symmetry", "{'mode': 'rotate-2'}");
        tool.kind.set(Spline.Kind.RIVER);
        drawARoad();
        drag(tool, at(50, 20), at(50.123, 30));
        tool.scale(2);

        assertThat(level().terrain().splines()).hasSize(2).allMatch(river -> river.width() == 10);
        assertThat(Ground.of(level()).depth(48, 29))
                .isPositive()
                .isEqualTo(Ground.of(level()).depth(48, 67));
    }

    @Test
    void aPropBringsTheSpacingOfItsFootprint() {
        TestProject.write(root.resolve("data/rail.toml"), "kind = \"prop\"\n[footprint]\nwidth = 0.3\ndepth = 4\n");
        TestProject.call(workspace, "project.refresh", "{}");
        TestProject.call(
                workspace,
                "spline.add",
                "{'kind': 'road', 'points': [[10, 20], [50, 20]], 'fields': {'prop': 'rail'}}");

        assertThat(Ground.of(level()).props())
                .hasSize(20)
                .allMatch(piece -> piece.facing() % 180 == 90 && Math.abs(piece.z() - 20) == 2.5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "river | {} | true",
                "river | {'depth': 0.99} | true",
                "river | {'width': 2, 'depth': 0.95} | true",
                "river | {'depth': 1.2} | false",
                "river | {'width': 2, 'depth': 2} | false",
                "wall | {'prop': 'tree'} | false"
            })
    void unitsWadeAShallowRiverButCrossNoDeepOneAndNoWall(String kind, String fields, boolean crossed) {
        TestProject.call(
                workspace,
                "spline.add",
                "{'kind': '%s', 'points': [[-2, 30], [30, 55], [60, 35], [98, 60]], 'fields': %s}"
                        .formatted(kind, fields));

        assertThat(((Fields) TestProject.call(workspace, "nav.distance", "{'from': [40, 10], 'to': [40, 80]}"))
                        .get("reachable"))
                .isEqualTo(crossed);
    }

    @Test
    void aSplineThatCannotBeDrawnIsRefused() {
        assertThatThrownBy(
                        () -> TestProject.call(workspace, "spline.add", "{'kind': 'road', 'points': [[1, 1], [1, 1]]}"))
                .hasMessageContaining("1 different");
        assertThatThrownBy(() -> TestProject.call(
                        workspace,
                        "spline.add",
                        "{'kind': 'wall', 'points': [[1, 1], [9, 9]], 'fields': {'prop': 'tre'}}"))
                .hasMessageContaining("tree");
    }
}

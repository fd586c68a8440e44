package dev.sandtable.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.arrange.Snapping;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.mission.RegionVerbs;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Point;
import dev.sandtable.level.Value;
import dev.sandtable.render.Overlay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class RegionToolTest extends ToolRig {
    private final Setting<Snapping> snapping = Setting.of(Snapping.class);
    private final RegionTool tool = new RegionTool(snapping);

    private Marker chosen() {
        return tool.chosen(level()).orElseThrow();
    }

    private void clicks(Tool with, double... places) {
        for (int i = 0; i < places.length; i += 2) {
            drag(with, at(places[i], places[i + 1]));
        }
    }

    @Test
    void aRectangleIsDrawnSnappedReshapedAndMovedInOneStepEach() {
        int steps = table.state().history().position();
        snapping.patch(Fields.of("grid", true));
        drag(tool, at(30.2, 30.4), at(20, 20), at(9.8, 10.1));
        drag(tool, at(30, 10), at(35, 8), at(40.3, 5));
        assertThat(chosen().points()).containsExactly(new Point(10, 5), new Point(40, 30));
        drag(tool, at(20, 20), at(15, 20), at(1, 22));
        assertThat(chosen().points())
                .as("stopped by the map's edge")
                .containsExactly(new Point(0, 7), new Point(30, 32));
        assertThat(table.state().history().position()).isEqualTo(steps + 3);

        Level before = level();
        tool.on(new Gesture.Press(at(20, 20)), table);
        tool.on(new Gesture.Move(at(50, 50)), table);
        assertThat(table.state().shown().level()).isNotEqualTo(before);
        tool.on(new Gesture.Cancel(), table);
        tool.on(new Gesture.Release(at(50, 50)), table);
        assertThat(table.state().shown().level()).isEqualTo(before);
    }

    @Test
    void aPolygonGainsAndLosesCornersButNeverCrossesItself() {
        tool.mode.set(RegionTool.Mode.POLYGON);
        clicks(tool, 10, 10, 30, 10);
        tool.key("ENTER", table);
        assertThat(tool.hint()).contains("has 2 points");
        clicks(tool, 70, 70);
        tool.key("BACK_SPACE", table);
        clicks(tool, 30, 30, 10, 10);
        drag(tool, at(20, 20), at(10, 30), at(50, 20));
        assertThat(chosen().points())
                .containsExactly(new Point(10, 10), new Point(30, 10), new Point(30, 30), new Point(10, 30));
        var _ = tool.overlay(Overlay.NONE, at(30, 10), table);
        tool.key("DELETE", table);
        assertThat(chosen().points()).containsExactly(new Point(10, 10), new Point(30, 30), new Point(10, 30));
        var _ = tool.overlay(Overlay.NONE, at(80, 80), table);
        tool.key("DELETE", table);
        assertThat(level().mission().markers()).isEmpty();
    }

    @Test
    void pointsAndRoutesAreDrawnWithinARegionAndSelectedBeforeIt() {
        tool.mode.set(RegionTool.Mode.CIRCLE);
        drag(tool, at(40, 40), at(50, 40));
        drag(tool, at(40, 50), at(40, 70));
        assertThat(chosen().radius()).isEqualTo(30);
        tool.mode.set(RegionTool.Mode.ROUTE);
        clicks(tool, 30, 30, 50, 30, 50, 50, 30, 30);
        assertThat(chosen().closed()).isTrue();
        tool.mode.set(RegionTool.Mode.POINT);
        clicks(tool, 35, 50);
        tool.mode.set(RegionTool.Mode.SELECT);
        assertThat(Stream.of(at(35, 30), at(35, 50), at(35, 60)).map(pointer -> {
                    drag(tool, pointer);
                    return chosen().name();
                }))
                .containsExactly("Route 1", "Point 1", "Region 1");
    }

    @Test
    void aQuestionTakesOnlyWhatItAsksForOrWhatIsDrawn() {
        drag(tool, at(10, 20), at(30, 40));
        placeSoldiers(50);
        var answers = new ArrayList<Object>();
        Function<Marker.@Nullable Shape, Tool> ask = shape -> new PickTool(shape, snapping, new PickTool.Asker() {
            @Override
            public void picked(Value value) {
                answers.add(value);
            }

            @Override
            public void drew(RegionVerbs.Create verb) {
                answers.add(verb.points());
            }

            @Override
            public void cancelled() {
                answers.add("cancelled");
            }
        });
        clicks(ask.apply(Marker.Shape.RECTANGLE), 80, 80, 20, 30);
        drag(ask.apply(Marker.Shape.RECTANGLE), at(15, 25), at(18, 28));
        clicks(ask.apply(Marker.Shape.POINT), 20, 30);
        clicks(ask.apply(Marker.Shape.ROUTE), 20, 30, 60, 60, 60, 60);
        clicks(ask.apply(null), 20, 30, 50, 10);
        ask.apply(null).key("ESCAPE", table);
        assertThat(answers)
                .containsExactly(
                        chosen().ref(),
                        List.of(new Point(15, 25), new Point(18, 28)),
                        new Value.At(20, 30),
                        List.of(new Point(20, 30), new Point(60, 60)),
                        new Value.Ref(
                                Value.Ref.Kind.ENTITY,
                                table.entityAt(at(50, 10)).orElseThrow()),
                        "cancelled");
    }

    @Test
    void aKeysHandlesMoveItsPointAndItsCameraAndThePreviewEndsByItself() {
        TestProject.call(
                workspace,
                "cameraPath.create",
                "{'keys':[{'seconds':0,'x':10,'z':10},{'seconds':2,'x':40,'z':20,'pitch':60,'distance':20}]}");
        var cameras = new CameraTool(snapping);
        drag(cameras, at(40, 20), at(50, 40));
        drag(cameras, at(50, 50), at(60, 40));
        CameraPath path = cameras.chosen(level()).orElseThrow();
        assertThat(path.keys().getLast())
                .extracting(CameraPath.Key::x, CameraPath.Key::z, CameraPath.Key::yaw, CameraPath.Key::pitch)
                .containsExactly(50.0, 40.0, 90.0, 60.0);
        cameras.preview.set(Optional.of(new CameraTool.Preview(path.id(), 0, true)));
        assertThat(cameras.advance(1, level())).isTrue();
        assertThat(cameras.previewed(level()).orElseThrow().x()).isCloseTo(30, within(1e-6));
        assertThat(cameras.advance(1.1, level())).isFalse();
        assertThat(cameras.previewed(level())).isEmpty();
        cameras.key("DELETE", table);
        assertThat(cameras.chosen(level()).orElseThrow().keys())
                .containsExactly(path.keys().getFirst());
    }
}

package dev.sandtable.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.Action;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.EntityVerbs;
import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.edit.Point;
import dev.sandtable.edit.State;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.history.Step;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.render.Overlay;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolTest {
    /** A view from straight above, at ten pixels a metre. */
    private final class TopView implements Table {
        @Override
        public State state() {
            workspace.call(new EntityVerbs.Selected());
            return workspace.state();
        }

        @Override
        public Optional<EntityId> entityAt(Pointer pointer) {
            return entitiesIn(
                            at(pointer.x() / 10 - 1, pointer.y() / 10 - 1),
                            at(pointer.x() / 10 + 1, pointer.y() / 10 + 1))
                    .stream()
                    .findFirst();
        }

        @Override
        public List<EntityId> entitiesIn(Pointer from, Pointer to) {
            return level().entities().stream()
                    .filter(e -> e.x() * 10 > from.x()
                            && e.x() * 10 < to.x()
                            && e.z() * 10 > from.y()
                            && e.z() * 10 < to.y())
                    .map(Entity::id)
                    .toList();
        }

        @Override
        public Overlay.Box box(Pointer from, Pointer to) {
            return new Overlay.Box(from.x() / 960, from.y() / 960, to.x() / 960, to.y() / 960);
        }

        @Override
        public void preview(Edit edit) {
            workspace.preview(edit);
        }

        @Override
        public void discardPreview() {
            workspace.discardPreview();
        }

        @Override
        public void run(Action action) {
            workspace.call(action);
        }
    }

    @TempDir
    Path root;

    private final Table table = new TopView();
    private Workspace workspace;

    @BeforeEach
    void open() {
        workspace = Workspace.open(TestProject.in(root), "one");
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    private static Pointer at(double x, double z) {
        return new Pointer(x * 10, z * 10, new Point(x, z), false, false);
    }

    private static Pointer shifted(double x, double z) {
        return new Pointer(x * 10, z * 10, new Point(x, z), true, false);
    }

    private Level level() {
        return table.state().document().level();
    }

    private void drag(Tool tool, Pointer... path) {
        tool.on(new Gesture.Press(path[0]), table);
        Arrays.stream(path).skip(1).forEach(pointer -> tool.on(new Gesture.Move(pointer), table));
        tool.on(new Gesture.Release(path[path.length - 1]), table);
    }

    private void placeSoldiers(double... xs) {
        var tool = new PlaceTool();
        tool.setType("soldier");
        Arrays.stream(xs).forEach(x -> drag(tool, at(x, 10)));
    }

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
        tool.setType("hut");
        tool.setPlayer(2);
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

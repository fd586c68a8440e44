package dev.sandtable.tool;

import dev.sandtable.edit.Action;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.State;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Works tools with no window, on a fresh test project. */
abstract class ToolRig {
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
        public Optional<Vector2f> onScreen(double x, double y, double z) {
            return Optional.of(new Vector2f((float) x * 10, (float) z * 10));
        }

        @Override
        public double metresPerPixel(double x, double y, double z) {
            return 0.1;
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

    final Table table = new TopView();
    Workspace workspace;

    @BeforeEach
    void open() {
        workspace = Workspace.open(TestProject.in(root), "one");
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    static Pointer at(double x, double z) {
        return new Pointer(x * 10, z * 10, new Point(x, z), false, false);
    }

    static Pointer shifted(double x, double z) {
        return new Pointer(x * 10, z * 10, new Point(x, z), true, false);
    }

    Level level() {
        return table.state().document().level();
    }

    void drag(Tool tool, Pointer... path) {
        tool.on(new Gesture.Press(path[0]), table);
        Arrays.stream(path).skip(1).forEach(pointer -> tool.on(new Gesture.Move(pointer), table));
        tool.on(new Gesture.Release(path[path.length - 1]), table);
    }

    void placeSoldiers(double... xs) {
        var tool = new PlaceTool();
        tool.type.set("soldier");
        Arrays.stream(xs).forEach(x -> drag(tool, at(x, 10)));
    }
}

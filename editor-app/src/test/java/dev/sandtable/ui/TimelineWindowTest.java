package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.play.TimelineVerbs;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class TimelineWindowTest {
    @TempDir
    Path root;

    @Test
    void draggingThePlayheadRewindsAndTakingOverDropsTheRest() throws TimeoutException {
        Project project = TestProject.in(root.resolve("game"));
        try (EditorDriver editor = EditorDriver.open(project)) {
            Workspace workspace = EditorDriver.fx(editor::session).workspace();
            TestProject.call(workspace, "entity.place", "{'type':'soldier','x':10,'z':10,'player':1}");
            workspace.call(new PlayVerbs.Start(1));
            workspace.call(new PlayVerbs.StepTicks(1700));
            dev.sandtable.edit.Play play = workspace.state().play().orElseThrow();
            editor.click("#tab-Timeline");
            Node strip = editor.find("#timeline-strip");
            Function<Double, Point2D> along = share -> EditorDriver.fx(
                    () -> strip.localToScreen(share * strip.getLayoutBounds().getWidth(), 8));

            editor.stroke(MouseButton.PRIMARY, along.apply(0.8), along.apply(0.5));
            editor.await(
                    "the rewind",
                    () -> play.runner().status().tick() < 900
                            && play.runner().status().tick() == play.runner().goal());
            int tick = play.runner().status().tick();
            assertThat(tick).isGreaterThan(600);
            editor.click("#tick-back");
            editor.await("a tick back", () -> play.runner().status().tick() == tick - 1);

            workspace.call(new TimelineVerbs.SetBookmark("Later", 1600));
            editor.click("#take-over");
            editor.await("the future to go", () -> play.timeline().bookmarks().isEmpty());
            editor.await("the match to run", () -> play.runner().status().tick() > tick);
        }
    }
}

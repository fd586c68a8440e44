package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.level.Block;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.ui.kit.CommitField;
import dev.sandtable.ui.model.ToolKind;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TriggerWindowTest {
    @TempDir
    Path root;

    @Test
    @Tag("slow")
    void aTriggerIsWrittenBySearchAndPickingThenRearrangedAndUndone() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root.resolve("game")))) {
            editor.click("Triggers");
            editor.click("New trigger");
            editor.await("the name field", () -> editor.stage.getScene().getFocusOwner() instanceof CommitField);
            editor.fill("#trigger-name", "Ambush\n");
            editor.click("#add-events");
            editor.fill("#finder-search", "enters\n");
            editor.click("Pick in the viewport");
            editor.stroke(MouseButton.PRIMARY, editor.at(44, 44), editor.at(52, 52));
            editor.find(".blank-region");
            editor.await(
                    "the region",
                    () -> !trigger(editor).events().getFirst().with().isEmpty());
            assertThat(trigger(editor).events().getFirst().with())
                    .containsEntry(
                            "region",
                            editor.level().mission().markers().getFirst().ref());

            editor.click("#add-actions");
            editor.fill("#finder-search", "repeat\n");
            editor.click(".blank-times");
            editor.fill("#finder-search", "7\n");
            editor.find("7");
            editor.click("#add-actions");
            editor.fill("#finder-search", "show message\n");
            editor.find("Text");
            // Each of these letters is a shortcut outside a field.
            editor.fill("#finder-search", "gm 12\n");
            editor.await(
                    "the text",
                    () -> !trigger(editor).actions().getLast().with().isEmpty());
            assertThat(EditorDriver.fx(() -> editor.session().tools().kind.get()))
                    .isEqualTo(ToolKind.SELECT);
            Trigger flat = trigger(editor);
            assertThat(flat.actions()).extracting(Block::word).containsExactly("repeat", "message.show");
            assertThat(flat.actions().getLast().with()).containsEntry("text", new Value.Literal("gm 12"));

            editor.stroke(
                    MouseButton.PRIMARY,
                    editor.point(editor.find(".blank-text")).query(),
                    editor.point(editor.find(".blank-times")).query().add(0, 7));
            editor.await("the move", () -> trigger(editor).actions().size() == 1);
            assertThat(trigger(editor).actions().getFirst().then())
                    .containsExactly(flat.actions().getLast());
            editor.push(KeyCode.CONTROL, KeyCode.Z);
            editor.await("the undo", () -> trigger(editor).equals(flat));
            editor.push(KeyCode.CONTROL, KeyCode.E);
            editor.await(
                    "the disabling", () -> trigger(editor).actions().getLast().disabled());
            editor.push(KeyCode.CONTROL, KeyCode.X);
            editor.await("the cut", () -> trigger(editor).actions().size() == 1);
            editor.push(KeyCode.CONTROL, KeyCode.V);
            editor.await("the paste", () -> trigger(editor).actions().size() == 2);

            TestProject.call(
                    editor.session().workspace(),
                    "region.delete",
                    "{'region':'"
                            + editor.level().mission().markers().getFirst().id() + "'}");
            editor.click("Triggers");
            editor.click("#tab-Problems");
            editor.await(
                    "the problem",
                    () -> editor.session().findings().getValue().stream()
                            .anyMatch(finding -> finding.spot().isPresent()));
            editor.click("#problems .list-cell");
            editor.find("Pick in the viewport");
            assertThat(editor.complaints).isEmpty();
        }
    }

    @Test
    @Tag("slow")
    void amongAThousandTriggersOneIsFoundFiredAndPausedAtItsBreakpoint() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root.resolve("game")))) {
            Workspace workspace = editor.session().workspace();
            TestProject.call(workspace, "variable.create", "{'name':'Score','type':'number'}");
            for (int i = 0; i < 1000; i++) {
                TestProject.call(
                        workspace,
                        "trigger.create",
                        "{'name':'T" + i + "','folder':'F" + i / 50
                                + "','events':[{'do':'time.elapsed','with':{'seconds':9999}}],"
                                + "'actions':[{'do':'add','with':{'variable':'Score','value':" + i + "}}]}");
            }
            editor.click("Triggers");
            editor.fill("#trigger-filter", "T777");
            editor.clickOn(editor.find("#trigger-tree .list-cell .branch"));
            editor.find("777");
            editor.clickOn(EditorDriver.fx(() -> editor.lookup(".blank-value")
                    .query()
                    .getParent()
                    .getParent()
                    .getParent()
                    .lookup(".gutter")));
            editor.click("Play");
            editor.click("Fire now");
            editor.find(".line:paused");
            assertThat(EditorDriver.fx(() -> Objects.requireNonNull(
                                    editor.session().match().getValue())
                            .paused()))
                    .isTrue();
            editor.push(KeyCode.F6);
            editor.find("Score = 777");
        }
    }

    @Test
    @Tag("slow")
    void anOpenSearchGainsTheWordsThatAGameSaves() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(TestProject.in(root.resolve("game")))) {
            editor.click("Triggers");
            editor.click("New trigger");
            editor.click("#add-actions");
            editor.fill("#finder-search", "gong");
            TestProject.write(
                    root.resolve("game/src/Gong.java"),
                    "import dev.sandtable.api.*; public class Gong { @TriggerAction(\"Strike the gong\") static void strike(Game game) {} }");
            editor.click("Strike the gong");
            editor.await(
                    "the statement",
                    () -> editor.level()
                                    .mission()
                                    .triggers()
                                    .getFirst()
                                    .actions()
                                    .size()
                            == 1);
        }
    }

    private static Trigger trigger(EditorDriver editor) {
        return Objects.requireNonNull(editor.session()
                .workspace()
                .state()
                .document()
                .level()
                .mission()
                .trigger("Ambush"));
    }
}

package dev.sandtable.ui;

import static dev.sandtable.ui.EditorDriver.fx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.entity.HidingVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.ui.model.ToolKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class KeyboardWindowTest {
    /** These open the system's file chooser, or only with a replay or a farm. */
    private static final String NOT_OURS = "(?i).*(import|export|replay|open project).*";

    private final Set<String> faults = new TreeSet<>();
    private EditorDriver editor;

    @BeforeEach
    void open(@TempDir Path root) throws TimeoutException {
        editor = EditorDriver.open(TestProject.in(root.resolve("game")));
        call("entity.place", "{'type':'hut','x':48,'z':48}");
        editor.awaitStep(
                editor.session().workspace().state().history().undoLabel().orElseThrow());
    }

    @AfterEach
    void close() {
        editor.close();
    }

    private void call(String verb, String parameters) {
        TestProject.call(editor.session().workspace(), verb, parameters);
    }

    private void look(Runnable change) {
        editor.interact(change);
        faults.addAll(fx(Reach::faults));
    }

    /** Turns to each page that a row of toggles offers. */
    private void lookThrough(Node part) {
        for (Node toggle : fx(() -> List.copyOf(part.lookupAll(".segments .toggle-button")))) {
            look(((ToggleButton) toggle)::fire);
        }
    }

    private List<Window> others() {
        return Window.getWindows().stream()
                .filter(window -> !window.equals(editor.stage))
                .toList();
    }

    private void lookThroughOtherWindows() {
        look(() -> {});
        for (Window window : fx(this::others)) {
            fx(() -> List.copyOf(window.getScene().getRoot().lookupAll(".data-bar")))
                    .forEach(this::lookThrough);
            editor.interact(window::hide);
        }
    }

    @Test
    void tabReachesEveryControlOfEveryPanelToolAndDialogAndEachHasAName() {
        for (ToolKind tool : ToolKind.values()) {
            look(() -> editor.session().tools().kind.set(tool));
        }
        look(() -> editor.session().tools().kind.set(ToolKind.SELECT));
        for (Node tab : fx(() -> editor.lookup(".tab-handle").queryAll())) {
            look(() -> editor.session()
                    .carryOut(new WindowVerbs.ShowPanel(tab.getId().substring("tab-".length()))));
        }
        call("selection.set", "{'ids':[]}");
        lookThrough(editor.find("#inspector"));
        editor.session().workspace().call(new HidingVerbs.SelectAll());
        lookThrough(editor.find("#inspector"));

        for (WindowVerbs.Part part : WindowVerbs.Part.values()) {
            editor.interact(() -> editor.session().carryOut(new WindowVerbs.Show(part)));
            lookThroughOtherWindows();
        }
        editor.session().workspace().call(new HidingVerbs.SelectAll());
        List<MenuEntry> entries = fx(() ->
                MenuEntry.under(editor.lookup(".menu-bar").<MenuBar>query().getMenus()));
        for (MenuEntry entry : entries) {
            if ((entry.name().endsWith("…") || entry.name().startsWith("Trigger"))
                    && !entry.name().matches(NOT_OURS)) {
                editor.interact(() -> {
                    if (entry.enabled()) {
                        entry.fire();
                    }
                });
                lookThroughOtherWindows();
            }
        }
        faults.forEach(System.out::println);
        assertThat(faults).isEmpty();
    }

    @Test
    void typingRunsNoCommand() {
        var heard = new ArrayList<Object>();
        editor.session().workspace().call(new HidingVerbs.SelectAll());
        editor.interact(() -> {
            var box = new ComboBox<String>();
            box.setEditable(true);
            var field = new TextField();
            Pane root = (Pane) editor.stage.getScene().getRoot();
            root.getChildren().addAll(box, field);
            root.applyCss();
            editor.session().onVerb(heard::add);
            for (Node target : List.of(field, box)) {
                target.requestFocus();
                for (KeyCode key : KeyCode.values()) {
                    if (key.isLetterKey() || key.isDigitKey() || key == KeyCode.DELETE || key == KeyCode.HOME) {
                        press(target, key, false, false, false);
                        press(target, key, true, false, false);
                        press(target, key, false, false, true);
                        press(target, key, false, true, true);
                    }
                }
                for (KeyCode key : List.of(KeyCode.Z, KeyCode.Y, KeyCode.A, KeyCode.C, KeyCode.X, KeyCode.V)) {
                    press(target, key, false, true, false);
                    press(target, key, true, true, false);
                }
            }
        });
        assertThat(fx(() -> List.copyOf(heard))).isEmpty();

        editor.interact(() -> press(editor.viewport(), KeyCode.Z, false, true, false));
        editor.await(
                "the undo", () -> editor.session().document().level().entities().size() == 0);
    }

    private static void press(Node target, KeyCode key, boolean shift, boolean control, boolean alt) {
        target.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, shift, control, alt, false));
    }

    @Test
    void aRightClickOrTheMenuKeyOpensAMenuAndF1TheToolsSection() {
        call("selection.set", "{'ids':[]}");
        editor.clickOn(editor.at(48, 48), MouseButton.SECONDARY);
        editor.await("the thing's menu", () -> menuHas("Duplicate"));
        assertThat(editor.state().selection()).hasSize(1);
        editor.push(KeyCode.ESCAPE);

        editor.clickOn(editor.at(40, 48), MouseButton.SECONDARY);
        editor.await("the ground's menu", () -> menuHas("Play from here"));
        editor.push(KeyCode.ESCAPE);
        editor.stroke(MouseButton.SECONDARY, editor.at(40, 48), editor.at(43, 48));
        assertThat(fx(() -> menuHas("Play from here"))).isFalse();

        editor.push(KeyCode.SHIFT, KeyCode.F10);
        editor.await("the selection's menu", () -> menuHas("Duplicate"));
        editor.push(KeyCode.ESCAPE);

        editor.click("#tool-scatter");
        editor.push(KeyCode.F1);
        var page = (ScrollPane) editor.find("#manual");
        assertThat(fx(() -> ((Stage) page.getScene().getWindow()).getTitle())).contains("scattering");
        assertThat(fx(() -> page.lookupAll(".h2").stream()
                        .filter(heading ->
                                page.getLayoutBounds().contains(page.sceneToLocal(heading.localToScene(1, 10))))
                        .map(heading -> ((javafx.scene.control.Label) heading).getText())
                        .toList()))
                .contains("Scatter")
                .doesNotContain("Select");
    }

    private boolean menuHas(String name) {
        return others().stream()
                .filter(javafx.scene.control.ContextMenu.class::isInstance)
                .flatMap(menu -> ((javafx.scene.control.ContextMenu) menu).getItems().stream())
                .anyMatch(item -> name.equals(item.getText()));
    }
}

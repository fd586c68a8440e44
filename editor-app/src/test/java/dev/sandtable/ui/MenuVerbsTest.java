package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.area.Region;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Deferred;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.edit.entity.HidingVerbs;
import dev.sandtable.edit.play.FarmVerbs;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.Area;
import dev.sandtable.project.Project;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.model.Session;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.ContextMenuEvent;
import javafx.stage.Window;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Walks the real window. An item whose label ends in "…" opens a dialog; every other one is fired, and must run its verb. */
@Tag("slow")
class MenuVerbsTest {
    @TempDir
    Path root;

    @Test
    void everyMenuItemAndCommandButtonRunsTheVerbThatItNames() throws TimeoutException {
        Project project = TestProject.in(root.resolve("game"));
        TestProject.write(
                project.root().resolve("data/tree.toml"), "kind = \"prop\"\n[look]\nmodel = \"assets/tree.obj\"\n");
        TestProject.write(project.root().resolve("assets/tree.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
        try (EditorDriver editor = EditorDriver.open(project)) {
            Session session = EditorDriver.fx(editor::session);
            Workspace workspace = session.workspace();
            TestProject.call(workspace, "entity.place", "{'type':'tree','x':48,'z':48}");
            TestProject.call(workspace, "level.save", "{}");
            Document start = workspace.state().document();
            var heard = new ArrayList<Class<?>>();
            Map<String, Command> commands = EditorDriver.fx(() -> {
                session.onVerb(verb ->
                        heard.add((verb instanceof Deferred(var later) ? later.get() : verb).getClass()));
                session.attach(_ -> Action.DONE); // So that nothing quits, or starts another program.
                return commands(editor.stage.getScene().getRoot());
            });
            assertThat(commands)
                    .containsKeys("File › Quit", "Tools › Sculpt tool", "Clear", "Move to the bottom", "Rename…");

            assertThat(commands.entrySet().stream()
                            .filter(entry -> entry.getKey().matches("(File|Edit|Tools|View|Level|Game|Help) › .*"))
                            .map(entry -> entry.getValue().keys())
                            .filter(Objects::nonNull))
                    .as("the menu bar's shortcuts")
                    .doesNotHaveDuplicates();
            commands.forEach((place, command) -> {
                assertThat(Verbs.ALL.verbs()).as(place).containsAll(command.verbs());
                // With no farm, that item offers to set one up.
                if (!command.name().endsWith("…") && !command.verbs().contains(FarmVerbs.Cook.class)) {
                    workspace.call(new PlayVerbs.Stop());
                    if (!workspace.state().document().equals(start)) {
                        workspace.call(new LevelVerbs.Revert());
                    }
                    workspace.call(new HidingVerbs.SelectAll());
                    EditorDriver.fx(() -> {
                        session.carryOut(new CameraVerbs.Get());
                        session.tools().area.marked.set(Region.find(Region.corners(new Area(20, 20, 60, 60)), 96));
                        heard.clear();
                        command.action().run();
                        return true;
                    });
                    editor.await("the verb of " + place, () -> !Collections.disjoint(heard, command.verbs()));
                }
            });
        }
    }

    private static Map<String, Command> commands(Node root) {
        var items = new ArrayList<MenuItem>();
        var found = new LinkedHashMap<String, Command>();
        for (Node node : root.lookupAll("*")) {
            switch (node) {
                case MenuBar bar ->
                    MenuEntry.under(bar.getMenus()).forEach(entry -> found.put(entry.id(), commandOf(entry.item())));
                case MenuButton button when !button.getStyleClass().contains("menu") -> items.addAll(button.getItems());
                case TabPane tabs ->
                    tabs.getTabs().stream()
                            .map(Tab::getContextMenu)
                            .filter(Objects::nonNull)
                            .forEach(menu -> items.addAll(menu.getItems()));
                case Control control
                when control.getContextMenu() != null ->
                    items.addAll(control.getContextMenu().getItems());
                default -> {}
            }
            if (node.getProperties().get(Command.class) instanceof Command command) {
                found.put("Button › " + command.name(), command);
            }
            if (node.getOnContextMenuRequested() != null && node.isVisible() && !node.isMouseTransparent()) {
                Event.fireEvent(
                        node, new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 0, 0, false, null));
                for (Window window : List.copyOf(Window.getWindows())) {
                    if (window instanceof ContextMenu menu) {
                        items.addAll(menu.getItems());
                        menu.hide();
                    }
                }
            }
        }
        items.stream().flatMap(MenuVerbsTest::leaves).forEach(item -> found.put(item.getText(), commandOf(item)));
        return found;
    }

    private static Stream<MenuItem> leaves(MenuItem item) {
        return item instanceof Menu menu
                ? menu.getItems().stream().flatMap(MenuVerbsTest::leaves)
                : Stream.of(item).filter(leaf -> leaf.getOnAction() != null);
    }

    private static Command commandOf(MenuItem item) {
        return (Command)
                Objects.requireNonNull(item.getProperties().get(Command.class), item.getText() + " names no verb");
    }
}

package dev.sandtable.ui.kit;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Cell;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TreeView;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.PickResult;
import javafx.stage.Window;

/** Menus that a right click, the menu key and Shift+F10 all open. */
public final class ContextMenus {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final double INDENT = 40;

    private ContextMenus() {}

    /** The items are asked for each time. */
    public static void offer(Node node, Supplier<List<MenuItem>> items) {
        node.setOnContextMenuRequested(event -> {
            new ContextMenu(items.get().toArray(MenuItem[]::new))
                    .show(node.getScene().getWindow(), event.getScreenX(), event.getScreenY());
            event.consume();
        });
    }

    /** JavaFX hears the keys on Windows alone, and there it asks a list rather than its chosen row. */
    static void answerKeysIn(Window window) {
        if (System.getProperty("os.name").startsWith("Windows")) {
            window.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
                if (event.isKeyboardTrigger() && event.getTarget() instanceof Node node) {
                    chosenIn(node).ifPresent(row -> {
                        event.consume();
                        request(row);
                    });
                }
            });
        } else {
            window.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
                if ((key.getCode() == KeyCode.CONTEXT_MENU || (key.getCode() == KeyCode.F10 && key.isShiftDown()))
                        && key.getTarget() instanceof Node node) {
                    key.consume();
                    request(chosenIn(node).orElse(node));
                }
            });
        }
    }

    /** Asks a node for its menu, as the menu key does. */
    static void request(Node node) {
        Bounds bounds = node.getLayoutBounds();
        var local = new Point2D(Math.min(bounds.getCenterX(), INDENT), Math.min(bounds.getCenterY(), INDENT));
        Point2D scene = node.localToScene(local);
        Point2D screen = node.localToScreen(local);
        Event.fireEvent(
                node,
                new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                        scene.getX(),
                        scene.getY(),
                        screen.getX(),
                        screen.getY(),
                        true,
                        new PickResult(node, scene.getX(), scene.getY())));
    }

    private static Optional<Node> chosenIn(Node focused) {
        String rows = switch (focused) {
            case TabPane _ -> ".tab";
            case ListView<?> _, TreeView<?> _, TableView<?> _ -> ".indexed-cell";
            default -> "";
        };
        return rows.isEmpty()
                ? Optional.empty()
                : focused.lookupAll(rows).stream()
                        .filter(row ->
                                row.isVisible() && row.getPseudoClassStates().contains(SELECTED))
                        .findFirst()
                        .map(row -> row instanceof Cell<?> cell && cell.getGraphic() != null ? cell.getGraphic() : row);
    }
}

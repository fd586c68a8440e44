package dev.sandtable.ui.kit;

import javafx.collections.ListChangeListener;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Working with no mouse, or with a screen reader. JavaFX thread only. */
public final class Keyboard {
    private static final double MARGIN = 8;

    private static boolean installed;

    private Keyboard() {}

    /** From now on every window answers the menu key, and scrolls to what Tab reaches. */
    public static void install() {
        if (!installed) {
            installed = true;
            Window.getWindows().addListener((ListChangeListener<Window>) change -> {
                while (change.next()) {
                    change.getAddedSubList().forEach(Keyboard::equip);
                }
            });
        }
    }

    private static void equip(Window window) {
        if (window instanceof Stage && window.getProperties().put(Keyboard.class, true) == null) {
            ContextMenus.answerKeysIn(window);
            window.addEventFilter(KeyEvent.KEY_RELEASED, key -> {
                if (key.getCode() == KeyCode.TAB && key.getTarget() instanceof Node node) {
                    reveal(node);
                }
            });
        }
    }

    /** Names a control that has no words of its own. A field's accessible text would be read in place of its content. */
    public static <N extends Node> N named(N control, String name) {
        if (control instanceof TextInputControl) {
            new Label(name).setLabelFor(control);
        } else {
            control.setAccessibleText(name);
        }
        return control;
    }

    /** Tab reaches it, but a click leaves the focus where it was, so that the viewport keeps its keys. */
    public static void tabOnly(Node control) {
        control.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> {
            control.setFocusTraversable(false);
            javafx.application.Platform.runLater(() -> control.setFocusTraversable(true));
        });
    }

    /** Tab reaches it, and Enter does what a click does. */
    public static void onEnter(Node node, Runnable action) {
        node.setFocusTraversable(true);
        node.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
                action.run();
            }
        });
    }

    private static void reveal(Node node) {
        for (Node above = node.getParent(); above != null; above = above.getParent()) {
            if (above instanceof ScrollPane pane && pane.getContent() instanceof Node content) {
                Bounds wanted = content.sceneToLocal(node.localToScene(node.getLayoutBounds()));
                double shown = pane.getViewportBounds().getHeight();
                double hidden = content.getLayoutBounds().getHeight() - shown;
                if (hidden > 0 && wanted.getHeight() < shown) {
                    double top = Math.max(pane.getVvalue() * hidden, wanted.getMaxY() + MARGIN - shown);
                    pane.setVvalue(Math.clamp(Math.min(top, wanted.getMinY() - MARGIN) / hidden, 0, 1));
                }
            }
        }
    }
}

package dev.sandtable.ui;

import static dev.sandtable.ui.EditorDriver.fx;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Cell;
import javafx.scene.control.Control;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Window;

/** Clicks, drags, scrolls and types through the display server, in the editor's own windows. */
final class SoakInput {
    /** Without Alt and the system key, which belong to the desktop, and the slash, with which a path would start. */
    private static final List<KeyCode> KEYS = Stream.of(KeyCode.values())
            .filter(key -> key.name()
                    .matches("[A-Z]|DIGIT\\d|F[1-9]|UP|DOWN|LEFT|RIGHT|ENTER|ESCAPE|TAB|SPACE|DELETE|BACK_SPACE"
                            + "|HOME|END|PAGE_UP|PAGE_DOWN|COMMA|MINUS|EQUALS|(OPEN|CLOSE)_BRACKET"))
            .toList();

    private static final List<List<KeyCode>> MODIFIERS = List.of(
            List.of(),
            List.of(),
            List.of(),
            List.of(KeyCode.SHIFT),
            List.of(KeyCode.CONTROL),
            List.of(KeyCode.CONTROL, KeyCode.SHIFT));

    private static final List<MouseButton> BUTTONS = List.of(
            MouseButton.PRIMARY, MouseButton.PRIMARY, MouseButton.PRIMARY, MouseButton.SECONDARY, MouseButton.MIDDLE);

    private static final List<String> TYPED = List.of("0", "-1", "3", "40", "99999999999", "1e9", "nan", "a b", "");

    private record Target(Node node, Bounds bounds) {}

    private final EditorDriver editor;
    private final Robot robot = fx(Robot::new);

    SoakInput(EditorDriver editor) {
        this.editor = editor;
    }

    void act(Random random, Consumer<String> tell) {
        Window top = fx(() -> Window.getWindows().stream()
                .filter(window -> !(window instanceof javafx.scene.control.Tooltip))
                .toList()
                .getLast());
        int choice = random.nextInt(10);
        if (!top.equals(editor.stage) && random.nextInt(8) == 0) {
            tell.accept("close the top window");
            send(top::hide);
        } else if (choice < 2) {
            List<KeyCode> held = Soak.oneOf(random, MODIFIERS);
            KeyCode key = Soak.oneOf(random, KEYS);
            tell.accept("press " + held + " " + key);
            holding(held, () -> send(() -> robot.keyType(key)));
        } else if (choice < 5 && top.equals(editor.stage)) {
            gesture(random, fx(() -> target(editor.viewport())), tell);
        } else {
            List<Target> targets = fx(() -> targets(top));
            if (!targets.isEmpty()) {
                Target target = Soak.oneOf(random, targets);
                if (choice == 9) {
                    gesture(random, target, tell);
                } else {
                    click(random, target, tell);
                }
            }
        }
    }

    private void click(Random random, Target target, Consumer<String> tell) {
        int clicks = random.nextInt(6) == 0 ? 2 : 1;
        tell.accept((clicks == 2 ? "double-click " : "click ") + name(target));
        send(() -> {
            robot.mouseMove(target.bounds().getCenterX(), target.bounds().getCenterY());
            IntStream.range(0, clicks).forEach(_ -> robot.mouseClick(MouseButton.PRIMARY));
        });
        if (target.node() instanceof TextInputControl) {
            String text = Soak.oneOf(random, TYPED);
            tell.accept("type \"" + text + "\" and Enter");
            holding(List.of(KeyCode.CONTROL), () -> send(() -> robot.keyType(KeyCode.A)));
            send(() -> {
                robot.keyType(KeyCode.BACK_SPACE);
                text.toUpperCase(Locale.ROOT).chars().forEach(letter -> robot.keyType(keyOf(letter)));
                robot.keyType(KeyCode.ENTER);
            });
        }
    }

    /** A key may come in the middle of a drag. */
    private void gesture(Random random, Target target, Consumer<String> tell) {
        Bounds box = target.bounds();
        List<Point2D> path = Stream.generate(() -> new Point2D(
                        Math.floor(box.getMinX() + random.nextDouble() * box.getWidth()),
                        Math.floor(box.getMinY() + random.nextDouble() * box.getHeight())))
                .limit(random.nextInt(1, 5))
                .toList();
        send(() -> robot.mouseMove(path.getFirst()));
        if (random.nextInt(6) == 0) {
            int notches = random.nextInt(-5, 6);
            tell.accept("scroll " + notches + " over " + name(target));
            send(() -> robot.mouseWheel(notches));
            return;
        }
        MouseButton button = Soak.oneOf(random, BUTTONS);
        List<KeyCode> held = Soak.oneOf(random, MODIFIERS);
        List<KeyCode> meanwhile = random.nextInt(5) == 0 ? List.of(Soak.oneOf(random, KEYS)) : List.of();
        tell.accept("drag " + held + " " + button + " in " + name(target) + " through "
                + path.stream()
                        .map(at -> (int) at.getX() + "," + (int) at.getY())
                        .toList() + ", pressing " + meanwhile);
        holding(held, () -> {
            send(() -> robot.mousePress(button));
            path.forEach(at -> send(() -> robot.mouseMove(at)));
            meanwhile.forEach(key -> send(() -> robot.keyType(key)));
            send(() -> robot.mouseRelease(button));
        });
    }

    private void holding(List<KeyCode> keys, Runnable input) {
        keys.forEach(key -> send(() -> robot.keyPress(key)));
        input.run();
        keys.forEach(key -> send(() -> robot.keyRelease(key)));
    }

    private void send(Runnable input) {
        CompletableFuture.runAsync(input, Platform::runLater).join();
        editor.sleep(10);
    }

    private static KeyCode keyOf(int letter) {
        return KEYS.stream().filter(key -> key.getCode() == letter).findFirst().orElseThrow();
    }

    private static List<Target> targets(Window window) {
        var found = new ArrayList<Target>();
        if (window.isShowing()) {
            collect(
                    window.getScene().getRoot(),
                    target(window.getScene().getRoot()).bounds(),
                    found);
        }
        return found;
    }

    private static void collect(Node node, Bounds shown, List<Target> found) {
        if (!node.isVisible() || node.isDisabled() || node.isMouseTransparent()) {
            return;
        }
        Target target = target(node);
        boolean answers = node instanceof Control
                ? !(node instanceof javafx.scene.control.Label || (node instanceof Cell<?> cell && cell.isEmpty()))
                : node.getOnMousePressed() != null
                        || node.getOnMouseClicked() != null
                        || node.getStyleClass().contains("menu-item")
                        || node.getStyleClass().contains("tab");
        if (answers && shown.contains(target.bounds())) {
            found.add(target);
        }
        if (node instanceof javafx.scene.Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> collect(child, shown, found));
        }
    }

    private static Target target(Node node) {
        return new Target(node, node.localToScreen(node.getLayoutBounds()));
    }

    private static String name(Target target) {
        Node node = target.node();
        return fx(() -> node.getClass().getSimpleName()
                + (node.getId() == null ? "" : "#" + node.getId())
                + (node.lookup(".text") instanceof javafx.scene.text.Text text ? " \"" + text.getText() + '"' : ""));
    }
}

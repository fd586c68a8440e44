package dev.sandtable.ui;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TreeTableView;
import javafx.scene.control.TreeView;
import javafx.stage.Window;

/** Finds the controls on show that Tab cannot reach, or that a screen reader has no name for. */
final class Reach {
    private Reach() {}

    static List<String> faults() {
        return List.copyOf(Window.getWindows()).stream()
                .map(window -> window.getScene().getRoot())
                .flatMap(root -> {
                    root.applyCss();
                    root.layout();
                    return faults(root);
                })
                .toList();
    }

    /** The menu bar has F10, and a control's own keys work its parts and rows. */
    private static Stream<String> faults(Node node) {
        if (!node.isVisible() || node instanceof MenuBar) {
            return Stream.empty();
        } else if (isControl(node)) {
            return Stream.concat(
                    node.isFocusTraversable() || isSteeredByAField(node)
                            ? Stream.empty()
                            : Stream.of("no Tab stop: " + describe(node)),
                    isNamed(node) ? Stream.empty() : Stream.of("no name: " + describe(node)));
        }
        return node instanceof Parent parent && !(node instanceof Cell<?>)
                ? parent.getChildrenUnmodifiable().stream().flatMap(Reach::faults)
                : Stream.empty();
    }

    /** The arrows move in such a list while its search field keeps the focus. */
    private static boolean isSteeredByAField(Node node) {
        return node instanceof ListView<?> && node.getParent().getStyleClass().contains("chooser-popup");
    }

    private static boolean isControl(Node node) {
        return switch (node) {
            case ButtonBase _, TextInputControl _, ComboBoxBase<?> _, ChoiceBox<?> _, Slider _, Spinner<?> _ -> true;
            case ListView<?> _, TreeView<?> _, TableView<?> _, TreeTableView<?> _ -> true;
            default -> false;
        };
    }

    private static boolean isNamed(Node node) {
        return (node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) instanceof Label label
                        && isWords(label.getText()))
                || isWords(node.getAccessibleText())
                || (node instanceof Labeled labeled && isWords(labeled.getText()));
    }

    private static boolean isWords(@org.jspecify.annotations.Nullable String text) {
        return text != null && text.chars().anyMatch(Character::isLetterOrDigit);
    }

    /** With the nearest of our own classes round it, to find it by. */
    private static String describe(Node node) {
        return node + " in "
                + Stream.iterate(node, Objects::nonNull, Node::getParent)
                        .filter(each -> each.getId() != null
                                || each.getClass().getName().startsWith("dev.sandtable"))
                        .map(each -> each.getId() != null
                                ? "#" + each.getId()
                                : each.getClass().getSimpleName())
                        .limit(3)
                        .collect(Collectors.joining(" < "));
    }
}

package dev.sandtable.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Cell;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.skin.TableHeaderRow;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.kordamp.ikonli.javafx.FontIcon;

/** Finds text that is cut short, unstyled or too faint, and controls that stick out of what holds them. JavaFX thread only. */
final class Misfits {
    private static final double SLACK = 2;
    /** A ratio of luminances, as WCAG defines it. */
    private static final double LEAST_CONTRAST = 3;

    private final List<String> found = new ArrayList<>();

    private Misfits() {}

    static List<String> in(Window window) {
        window.getScene().getRoot().applyCss();
        window.getScene().getRoot().layout();
        var misfits = new Misfits();
        misfits.visit(window.getScene().getRoot());
        misfits.read(window.getScene().getRoot(), Color.TRANSPARENT);
        return misfits.found;
    }

    private void visit(Node node) {
        // Rows and their headings scroll, and hold the user's own words, of any length.
        if (!node.isVisible()
                || node.getOpacity() == 0
                || node instanceof Cell<?>
                || node instanceof VirtualFlow<?>
                || node instanceof TableHeaderRow) {
            return;
        }
        if (node instanceof Labeled labeled && isCut(labeled)) {
            found.add("cut short: " + name(node));
        }
        if (node instanceof Control control && !(node instanceof ScrollBar) && sticksOut(control)) {
            found.add("sticks out: " + name(node));
        }
        if (node instanceof ScrollBar bar
                && bar.getOrientation() == Orientation.HORIZONTAL
                && bar.getParent() instanceof ScrollPane pane
                && pane.isFitToWidth()) {
            found.add("scrolls sideways: " + name(pane));
        }
        if (node instanceof Parent parent && !(node instanceof TextInputControl)) {
            parent.getChildrenUnmodifiable().forEach(this::visit);
        }
    }

    /** What is disabled or translucent is faint on purpose. */
    private void read(Node node, Color behind) {
        if (!node.isVisible() || node.isDisabled() || node.getOpacity() < 1) {
            return;
        }
        if (node instanceof Text text && text.getText() instanceof String words && !words.isBlank()) {
            if (!(text instanceof FontIcon) && !text.getFont().getFamily().matches("(Inter|JetBrains Mono).*")) {
                found.add("unstyled: " + name(text));
            }
            if (!(text instanceof FontIcon)
                    && behind.isOpaque()
                    && text.getFill() instanceof Color ink
                    && contrast(over(ink, behind), behind) < LEAST_CONTRAST) {
                found.add("faint: " + name(text));
            }
        }
        Color ground = behind;
        if (node instanceof Region region && region.getBackground() instanceof Background background) {
            for (BackgroundFill fill : background.getFills()) {
                Insets edge = fill.getInsets();
                if (fill.getFill() instanceof Color colour
                        && Math.max(edge.getTop(), edge.getBottom()) < region.getHeight() / 2) {
                    ground = over(colour, ground);
                }
            }
        }
        if (node instanceof Parent parent) {
            for (Node child : parent.getChildrenUnmodifiable()) {
                read(child, ground);
                if (!(node instanceof Labeled)
                        && child instanceof Rectangle plate
                        && plate.getFill() instanceof Color colour) {
                    ground = over(colour, ground);
                }
            }
        }
    }

    private static Color over(Color top, Color under) {
        return under.interpolate(new Color(top.getRed(), top.getGreen(), top.getBlue(), 1), top.getOpacity());
    }

    private static double contrast(Color first, Color second) {
        double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(Color colour) {
        return 0.2126 * Math.pow(colour.getRed(), 2.2)
                + 0.7152 * Math.pow(colour.getGreen(), 2.2)
                + 0.0722 * Math.pow(colour.getBlue(), 2.2);
    }

    private static boolean isCut(Labeled labeled) {
        return labeled.getContentDisplay() != ContentDisplay.GRAPHIC_ONLY
                && labeled.getText() instanceof String whole
                && !whole.isBlank()
                && labeled.getChildrenUnmodifiable().stream()
                        .anyMatch(child -> child instanceof Text drawn
                                && !child.equals(labeled.getGraphic())
                                && !drawn.getText().equals(whole));
    }

    private static boolean sticksOut(Control control) {
        Bounds own = control.localToScene(control.getLayoutBounds());
        if (own.getWidth() == 0 || own.getHeight() == 0) {
            return false;
        }
        for (Parent outer = control.getParent(); outer != null; outer = outer.getParent()) {
            Bounds room = outer.localToScene(outer.getLayoutBounds());
            if (scrolls(outer)) {
                return false;
            }
            if (outer instanceof Region
                    && (own.getMinX() < room.getMinX() - SLACK
                            || own.getMaxX() > room.getMaxX() + SLACK
                            || own.getMinY() < room.getMinY() - SLACK
                            || own.getMaxY() > room.getMaxY() + SLACK)) {
                return true;
            }
        }
        return own.getMaxX() > control.getScene().getWidth() + SLACK
                || own.getMaxY() > control.getScene().getHeight() + SLACK;
    }

    private static boolean scrolls(Parent parent) {
        return parent.getStyleClass().contains("headers-region")
                || (parent.getParent() instanceof Parent outer
                        && outer.getStyleClass().contains("viewport"));
    }

    private static String name(Node node) {
        return node.getClass().getSimpleName()
                + (node instanceof Labeled labeled ? " \"" + labeled.getText() + "\"" : "")
                + (node instanceof Text text ? " \"" + text.getText() + "\"" : "")
                + Stream.iterate(node, Objects::nonNull, Node::getParent)
                        .filter(outer -> outer.getId() != null)
                        .findFirst()
                        .map(outer -> " in #" + outer.getId())
                        .orElse("");
    }
}

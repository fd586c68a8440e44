package dev.sandtable.ui.panel;

import dev.sandtable.ui.kit.Widgets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** What the mouse and keys do to the camera. */
public final class Legend {
    private Legend() {}

    public static Node camera() {
        return of(
                "Pan", "Middle-drag, Space+drag or arrows",
                "Orbit", "Right-drag or Alt+drag",
                "Zoom", "Wheel or pinch");
    }

    public static Node all() {
        return new VBox(
                6,
                Widgets.heading("Camera"),
                camera(),
                Widgets.heading("Tools"),
                of(
                        "1  2  3  4", "Select, Sculpt, Paint, Place; 2 again for the next brush",
                        "[  ]", "Smaller and larger brush",
                        "Shift", "Adds to the selection, turns what is dragged, lowers, or erases paint",
                        "Ctrl", "Snaps to tiles and angles, or smooths",
                        "R", "Rotates the selection or the thing being placed",
                        "Esc", "Cancels the gesture, then puts the tool down"),
                Widgets.heading("Playing"),
                of(
                        "F5  F6  F7", "Play or stop, pause, step",
                        "Left button", "Selects, by click or box",
                        "Right button", "Moves or attacks",
                        "A, then click", "Attack-moves",
                        "Tab", "Plays as the next player"));
    }

    /** From alternating captions and explanations. */
    public static GridPane of(String... pairs) {
        GridPane grid = Widgets.styled(new GridPane(), "legend");
        for (int i = 0; i < pairs.length; i += 2) {
            Label caption = Widgets.label(pairs[i]);
            caption.setMinWidth(Region.USE_PREF_SIZE);
            GridPane.setValignment(caption, VPos.TOP);
            grid.addRow(i / 2, caption, Widgets.note(pairs[i + 1]));
        }
        return grid;
    }
}

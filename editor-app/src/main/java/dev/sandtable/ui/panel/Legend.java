package dev.sandtable.ui.panel;

import dev.sandtable.ui.kit.Widgets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** What the mouse and keys do, as small tables. */
public final class Legend {
    private Legend() {}

    public static Node all() {
        return new VBox(
                6,
                Widgets.heading("Camera"),
                camera(true),
                Widgets.heading("Tools"),
                tools(),
                Widgets.heading("Playing"),
                playing());
    }

    /** In a match the right button and Space have other work. */
    static Node camera(boolean editing) {
        return table(
                "Pan|Middle-drag" + (editing ? ", Space+drag" : "") + " or arrows",
                "Orbit|" + (editing ? "Right-drag or " : "") + "Alt+drag",
                "Zoom|Wheel or pinch");
    }

    static Node playing() {
        return table(
                "Select|Click, or drag a box",
                "Move|Right-click the ground",
                "Attack|Right-click an enemy",
                "Attack-move|A, then click",
                "Halt|S",
                "Next player|Tab",
                "Pause, step|F6, F7",
                "Stop|F5");
    }

    private static Node tools() {
        return table(
                "1  2  3  4|Select, Sculpt, Paint, Place; 2 again for the next brush",
                "[  ]|Smaller and larger brush",
                "Shift|Adds to the selection, turns what is dragged, lowers, or erases paint",
                "Ctrl|Snaps to tiles and angles, or smooths",
                "R|Rotates the selection or the thing being placed",
                "Esc|Cancels the gesture, then puts the tool down");
    }

    private static Node table(String... rows) {
        GridPane grid = Widgets.styled(new GridPane(), "legend");
        for (String row : rows) {
            Label caption = Widgets.label(row.substring(0, row.indexOf('|')));
            caption.setMinWidth(Region.USE_PREF_SIZE);
            GridPane.setValignment(caption, VPos.TOP);
            grid.addRow(grid.getRowCount(), caption, Widgets.note(row.substring(row.indexOf('|') + 1)));
        }
        return grid;
    }
}

package dev.sandtable.ui.panel;

import dev.sandtable.ui.kit.Shortcuts;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.ToolKind;
import java.util.Arrays;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** What the mouse and keys do, as small tables. */
public final class Legend {
    public static final String PALETTE = "Find a command…";

    private Legend() {}

    public static Node all() {
        var left = new VBox(6, Widgets.heading("Tools"), tools());
        var middle = new VBox(6, Widgets.heading("Camera"), camera(true), Widgets.heading("Playing"), playing());
        var right = new VBox(
                6,
                Widgets.heading("Views"),
                commands(
                        "Show selection",
                        "Show the whole map",
                        "Fly camera",
                        "Game camera",
                        "Set bookmark 1",
                        "Go to bookmark 1"),
                Widgets.heading("Arranging"),
                commands(
                        "Copy",
                        "Paste",
                        "Duplicate",
                        "Rotate left",
                        "Drop to the ground",
                        "Level the ground",
                        "Group",
                        "Ungroup",
                        "Hide",
                        "Show all",
                        "Lock",
                        "Unlock all",
                        "Make prefab…"));
        left.setPrefWidth(380);
        middle.setPrefWidth(250);
        right.setMinWidth(Region.USE_PREF_SIZE);
        var sheet = new VBox(
                4,
                live(
                        Widgets.note(""),
                        "The status bar says what the mouse does now. Help › " + PALETTE + " ({" + PALETTE
                                + "}) lists every command."),
                new HBox(24, left, middle, right));
        sheet.setPrefWidth(900);
        return sheet;
    }

    /** In a match the right button and Space have other work. */
    public static Node camera(boolean editing) {
        return table(
                "Pan|Middle-drag" + (editing ? ", Space+drag, WASD" : "") + " or arrows",
                "Orbit|" + (editing ? "Right-drag or " : "") + "Alt+drag",
                "Zoom|Wheel or pinch");
    }

    public static Node playing() {
        return table(
                "Select|Click, or drag a box",
                "All of a type|Double-click",
                "Move|Right-click the ground",
                "Attack|Right-click an enemy",
                "Follow|Right-click a friend",
                "Attack-move|A, then click",
                "Patrol|P, then click",
                "Hold, halt|H, S",
                "Queue|Shift with an order",
                "Make a group|Ctrl+digit",
                "Add to it|Shift+digit",
                "Select it|Digit; twice to look",
                "Next player|Tab",
                "Pause, step|{Pause}, {Step one tick}",
                "Use the tools|{Edit the match}",
                "Stop|{Play}");
    }

    private static Node tools() {
        return table(Stream.concat(
                        Arrays.stream(ToolKind.values())
                                .map(kind -> kind.label() + " ({" + kind.label() + " tool})|" + kind.about()),
                        Stream.of(
                                "Its key again|Takes the tool's next mode",
                                "{Smaller brush}  {Larger brush}|Smaller and larger brush",
                                "Esc|Cancels the gesture, then puts the tool down"))
                .toArray(String[]::new));
    }

    private static Node commands(String... names) {
        return table(Arrays.stream(names).map(name -> name + "|{" + name + "}").toArray(String[]::new));
    }

    private static Label live(Label label, String text) {
        label.textProperty().bind(Shortcuts.within(text));
        return label;
    }

    private static Node table(String... rows) {
        GridPane grid = Widgets.styled(new GridPane(), "legend");
        for (String row : rows) {
            Label caption = live(Widgets.label(""), row.substring(0, row.indexOf('|')));
            caption.setMinWidth(Region.USE_PREF_SIZE);
            GridPane.setValignment(caption, VPos.TOP);
            grid.addRow(grid.getRowCount(), caption, live(Widgets.note(""), row.substring(row.indexOf('|') + 1)));
        }
        return grid;
    }
}

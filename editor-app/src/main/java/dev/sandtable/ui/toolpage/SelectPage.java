package dev.sandtable.ui.toolpage;

import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Shortcuts;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Arranging;
import dev.sandtable.ui.panel.Legend;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** What can be done with the selection. */
final class SelectPage extends ToolPage {
    SelectPage(Context context) {
        super(context);

        Label count = Widgets.note("");
        session.state()
                .subscribe(state -> count.setText(
                        state.selection().isEmpty()
                                ? "Click a thing, or drag a box round several."
                                : Numbers.count(state.selection().size(), "thing") + " selected."));
        var actions = new VBox(2);
        for (Command command : Stream.concat(context.arranging().stream(), Arranging.commands(session).stream())
                .toList()) {
            Button button = Widgets.styled(command.button(), "quiet", "listed");
            button.setMaxWidth(Double.MAX_VALUE);
            Label keys = Widgets.label("", "muted", "keys");
            keys.textProperty().bind(Shortcuts.of(command.name()));
            keys.setMouseTransparent(true);
            StackPane.setAlignment(keys, Pos.CENTER_RIGHT);
            actions.getChildren().add(new StackPane(button, keys));
        }
        add(
                modes(
                        tools.select.mode,
                        mode -> switch (mode) {
                            case ALL -> MaterialDesignA.AXIS_ARROW;
                            case MOVE -> MaterialDesignA.ARROW_ALL;
                            case ROTATE -> MaterialDesignR.ROTATE_RIGHT;
                            case SCALE -> MaterialDesignR.RESIZE;
                        },
                        mode -> switch (mode) {
                                    case ALL -> "Shows every handle";
                                    case MOVE -> "Shows the arrows that move and lift";
                                    case ROTATE -> "Shows the ring that turns";
                                    case SCALE -> "Shows the handle that scales";
                                }
                                + " (1 again takes the next)"),
                Widgets.heading("Snap to"),
                new SnapControls(tools.select.snapping),
                count,
                actions,
                Widgets.heading("Camera"),
                Legend.camera(true));
    }
}

package dev.sandtable.ui.toolpage;

import dev.sandtable.core.schema.Schema;
import dev.sandtable.sculpt.Swath;
import dev.sandtable.tool.CliffTool;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The cliff brushes and the ramp. */
final class CliffPage extends ToolPage {
    CliffPage(Context context) {
        super(context);
        CliffTool tool = tools.cliffs;
        Node modes = modes(
                tool.mode,
                mode -> switch (mode) {
                    case RAISE -> MaterialDesignS.STAIRS_UP;
                    case LOWER -> MaterialDesignS.STAIRS_DOWN;
                    case EXTEND -> MaterialDesignA.ARROW_EXPAND_HORIZONTAL;
                    case SET_LEVEL -> MaterialDesignL.LAYERS_OUTLINE;
                    case RAMP -> MaterialDesignS.SLOPE_UPHILL;
                    case NO_RAMP -> MaterialDesignE.ERASER;
                },
                CliffTool.Mode::hint);
        Node size = new BrushControls(property(tool.brush), false);
        Node shape = Widgets.segments(Widgets.toggles(List.of(Swath.Shape.values()), property(tool.shape), choice -> {
            boolean round = choice == Swath.Shape.ROUND;
            var button = new ToggleButton(
                    round ? "Round" : "Square",
                    new FontIcon(round ? MaterialDesignC.CIRCLE_OUTLINE : MaterialDesignS.SQUARE_OUTLINE));
            button.setId("shape-" + Schema.plain(choice));
            button.setTooltip(Widgets.tip("The brush's outline."));
            return button;
        }));
        Node level = options(tool.options, (_, field) -> field.equals("level"));
        Node width = options(tool.options, (_, field) -> field.equals("width"));
        Node cliffs = Widgets.note("There are 16 levels, 2 m apart. Units get from one to another only by a ramp.");
        Node ramps = Widgets.note(
                "Point at a cliff's edge to see the ramp that a click builds. Drag across cliffs for a longer one, or one over several levels.");
        tool.mode.listen(mode -> getChildren()
                .setAll(
                        switch (mode) {
                            case RAISE, LOWER, EXTEND -> List.of(modes, size, shape, cliffs);
                            case SET_LEVEL -> List.of(modes, size, shape, level, cliffs);
                            case RAMP -> List.of(modes, width, ramps);
                            case NO_RAMP ->
                                List.of(modes, Widgets.note("The cliff under a ramp comes back as it was."));
                        }));
    }
}

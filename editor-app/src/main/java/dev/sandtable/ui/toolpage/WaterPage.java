package dev.sandtable.ui.toolpage;

import dev.sandtable.tool.WaterTool;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import javafx.scene.Node;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The water brushes, and the ways to fill and drain. */
final class WaterPage extends ToolPage {
    WaterPage(Context context) {
        super(context);
        WaterTool tool = tools.water;
        Node modes = modes(
                tool.mode,
                mode -> switch (mode) {
                    case SHALLOW -> MaterialDesignW.WAVE;
                    case DEEP -> MaterialDesignW.WAVES;
                    case LAND -> MaterialDesignI.ISLAND;
                    case FILL -> MaterialDesignF.FORMAT_COLOR_FILL;
                    case SET_LEVEL -> MaterialDesignW.WAVES_ARROW_UP;
                    case DRAIN -> MaterialDesignW.WATER_OFF_OUTLINE;
                },
                WaterTool.Mode::hint);
        Node size = new BrushControls(property(tool.brush), false);
        Node depth = options(tool.options, (_, field) -> field.equals("depth"));
        Node ragged = options(tool.options, (_, field) -> field.equals("ragged"));
        Node level = options(tool.options, (_, field) -> field.equals("level"));
        Node joining = Widgets.note(
                "Start in a lake to add to it, or on land to make a new one. Units wade in less than 1 m.");
        tool.mode.listen(mode -> getChildren()
                .setAll(
                        switch (mode) {
                            case SHALLOW -> List.of(modes, size, ragged, joining);
                            case DEEP -> List.of(modes, size, ragged, depth, joining);
                            case LAND ->
                                List.of(
                                        modes,
                                        size,
                                        Widgets.note(
                                                "Start on the shore to extend it, or in the water to make an island."));
                            case FILL ->
                                List.of(
                                        modes,
                                        Widgets.note(
                                                "A click fills a hollow to its brim. Keep the button down, and drag up or down to move the level of any water."));
                            case SET_LEVEL ->
                                List.of(
                                        modes,
                                        level,
                                        Widgets.note("The water spreads over all lower ground that it can reach."));
                            case DRAIN -> List.of(modes, Widgets.note("The bed stays, so Fill brings the water back."));
                        }));
    }
}

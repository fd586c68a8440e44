package dev.sandtable.ui.model;

import dev.sandtable.tool.AreaTool;
import dev.sandtable.tool.CameraTool;
import dev.sandtable.tool.CliffTool;
import dev.sandtable.tool.DropTool;
import dev.sandtable.tool.PaintTool;
import dev.sandtable.tool.PathTool;
import dev.sandtable.tool.PlaceTool;
import dev.sandtable.tool.RegionTool;
import dev.sandtable.tool.ScatterTool;
import dev.sandtable.tool.SculptTool;
import dev.sandtable.tool.SelectTool;
import dev.sandtable.tool.Setting;
import dev.sandtable.tool.SurveyTool;
import dev.sandtable.tool.Tool;
import dev.sandtable.tool.WalkTool;
import dev.sandtable.tool.WaterTool;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The tools, and which one is in hand. */
public final class Toolbox {
    public final SelectTool select = new SelectTool();
    public final SculptTool sculpt = new SculptTool();
    public final CliffTool cliffs = new CliffTool();
    public final PaintTool paint = new PaintTool();
    public final WaterTool water = new WaterTool();
    public final PlaceTool place = new PlaceTool(select.snapping);
    public final ScatterTool scatter = new ScatterTool();
    public final PathTool paths = new PathTool();
    public final AreaTool area = new AreaTool();
    public final SurveyTool survey = new SurveyTool();
    public final WalkTool walk = new WalkTool();
    public final DropTool drop = new DropTool();
    public final RegionTool regions = new RegionTool(select.snapping);
    public final CameraTool cameras = new CameraTool(select.snapping);

    /** One that has the mouse for a moment, after which the chosen tool has it again. */
    public final Setting<Optional<Tool>> borrowed = new Setting<>(Optional.empty());

    public final ObjectProperty<ToolKind> kind = new SimpleObjectProperty<>(ToolKind.SELECT);

    public Tool tool(ToolKind which) {
        return switch (which) {
            case SELECT -> select;
            case SCULPT -> sculpt;
            case CLIFFS -> cliffs;
            case PAINT -> paint;
            case WATER -> water;
            case PLACE -> place;
            case SCATTER -> scatter;
            case PATHS -> paths;
            case AREA -> area;
            case WALK -> walk;
            case DROP -> drop;
            case SURVEY -> survey;
            case REGIONS -> regions;
            case CAMERAS -> cameras;
        };
    }

    /** The setting that holds a tool's mode, if it has modes. */
    @SuppressWarnings("unchecked")
    public Optional<Setting<Object>> mode(ToolKind which) {
        return tool(which).settings().stream()
                .filter(setting -> setting.get() instanceof Enum<?>)
                .findFirst()
                .map(setting -> (Setting<Object>) setting);
    }

    public List<Object> modes(ToolKind which) {
        return mode(which)
                .map(mode -> List.<Object>copyOf(
                        Arrays.asList(((Enum<?>) mode.get()).getDeclaringClass().getEnumConstants())))
                .orElse(List.of());
    }

    public Tool inHand() {
        return borrowed.get().orElse(tool(kind.get()));
    }

    /** Takes a tool in hand; taking it again goes on to its next mode. */
    public void take(ToolKind which) {
        if (kind.get() == which) {
            inHand().again();
        }
        kind.set(which);
    }

    /** Runs {@code action} when anything changes that the viewport or the hint shows. */
    public void onChange(Runnable action) {
        kind.subscribe((_, _) -> action.run());
        borrowed.listen(_ -> action.run());
        for (ToolKind which : ToolKind.values()) {
            tool(which).settings().forEach(setting -> setting.listen(_ -> action.run()));
        }
    }
}

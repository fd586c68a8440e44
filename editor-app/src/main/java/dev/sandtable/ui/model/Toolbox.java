package dev.sandtable.ui.model;

import dev.sandtable.tool.AreaTool;
import dev.sandtable.tool.CameraTool;
import dev.sandtable.tool.CliffTool;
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
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The tools, and which one is in hand. */
public final class Toolbox {
    public final SelectTool select = new SelectTool();

    private final Map<ToolKind, Tool> all = Arrays.stream(ToolKind.values())
            .collect(Collectors.toUnmodifiableMap(which -> which, which -> which.make(select)));

    // Short names for some of them; a tool needs none.
    public final SculptTool sculpt = tool(SculptTool.class);
    public final CliffTool cliffs = tool(CliffTool.class);
    public final PaintTool paint = tool(PaintTool.class);
    public final WaterTool water = tool(WaterTool.class);
    public final PlaceTool place = tool(PlaceTool.class);
    public final ScatterTool scatter = tool(ScatterTool.class);
    public final PathTool paths = tool(PathTool.class);
    public final AreaTool area = tool(AreaTool.class);
    public final SurveyTool survey = tool(SurveyTool.class);
    public final WalkTool walk = tool(WalkTool.class);
    public final RegionTool regions = tool(RegionTool.class);
    public final CameraTool cameras = tool(CameraTool.class);

    /** One that has the mouse for a moment, after which the chosen tool has it again. */
    public final Setting<Optional<Tool>> borrowed = new Setting<>(Optional.empty());

    public final ObjectProperty<ToolKind> kind = new SimpleObjectProperty<>(ToolKind.SELECT);

    public Tool tool(ToolKind which) {
        return Objects.requireNonNull(all.get(which));
    }

    public <T extends Tool> T tool(Class<T> type) {
        return all.values().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findAny()
                .orElseThrow();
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

package dev.sandtable.ui.model;

import dev.sandtable.tool.BrushTool;
import dev.sandtable.tool.PaintTool;
import dev.sandtable.tool.PlaceTool;
import dev.sandtable.tool.SculptTool;
import dev.sandtable.tool.SelectTool;
import dev.sandtable.tool.Tool;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The tools with their settings as properties, and which one is in hand. */
public final class Toolbox {
    private final SelectTool select = new SelectTool();
    private final SculptTool sculpt = new SculptTool();
    private final PaintTool paint = new PaintTool();
    private final PlaceTool place = new PlaceTool();

    public final ObjectProperty<ToolKind> kind = new SimpleObjectProperty<>(ToolKind.SELECT);
    public final ObjectProperty<SculptTool.Mode> sculptMode = new SimpleObjectProperty<>(sculpt.mode());
    public final ObjectProperty<BrushTool.Brush> sculptBrush = new SimpleObjectProperty<>(sculpt.brush());
    public final ObjectProperty<BrushTool.Brush> paintBrush = new SimpleObjectProperty<>(paint.brush());
    public final ObjectProperty<@Nullable String> ground = new SimpleObjectProperty<>();
    public final ObjectProperty<@Nullable String> type = new SimpleObjectProperty<>();
    public final ObjectProperty<Integer> player = new SimpleObjectProperty<>(1);

    public Toolbox() {
        sculptMode.subscribe(sculpt::setMode);
        sculptBrush.subscribe(sculpt::setBrush);
        paintBrush.subscribe(paint::setBrush);
        ground.subscribe(paint::setGround);
        type.subscribe(place::setType);
        player.subscribe(place::setPlayer);
    }

    public Tool tool(ToolKind which) {
        return switch (which) {
            case SELECT -> select;
            case SCULPT -> sculpt;
            case PAINT -> paint;
            case PLACE -> place;
        };
    }

    public Tool inHand() {
        return tool(kind.get());
    }

    /** Takes a tool in hand; taking Sculpt again goes on to its next brush. */
    public void take(ToolKind which) {
        if (which == ToolKind.SCULPT && kind.get() == which) {
            SculptTool.Mode[] modes = SculptTool.Mode.values();
            sculptMode.set(modes[(sculptMode.get().ordinal() + 1) % modes.length]);
        }
        kind.set(which);
    }

    public void scaleBrush(double factor) {
        ObjectProperty<BrushTool.Brush> brush = kind.get() == ToolKind.PAINT ? paintBrush : sculptBrush;
        brush.set(brush.get().withRadius(brush.get().radius() * factor));
    }

    public void turnGhost(double degrees) {
        place.turn(degrees);
    }

    /** Runs {@code action} when anything changes that the viewport or the hint shows. */
    public void onChange(Runnable action) {
        Stream.of(kind, sculptMode, sculptBrush, paintBrush, ground, type, player)
                .forEach(property -> property.subscribe((_, _) -> action.run()));
    }
}

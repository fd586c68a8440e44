package dev.sandtable.tool;

import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Point;
import dev.sandtable.edit.TerrainVerbs;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Paints the chosen ground type. */
public final class PaintTool extends BrushTool {
    private @Nullable String ground;

    public PaintTool() {
        super(new Brush(3, 1, 0.45));
    }

    public void setGround(@Nullable String next) {
        ground = next;
    }

    @Override
    @Nullable
    Function<List<Point>, Edit> begin(Pointer press, Brush with) {
        String type = ground;
        if (press.shift()) {
            return path -> new TerrainVerbs.Erase(path, with.radius(), with.strength(), with.hardness());
        }
        return type == null
                ? null
                : path -> new TerrainVerbs.PaintGround(path, with.radius(), type, with.strength(), with.hardness());
    }

    @Override
    int ringColour(Pointer pointer) {
        return pointer.shift() ? 0xff9a6b : 0xffffff;
    }

    @Override
    public String hint() {
        if (busy()) {
            return "Esc cancels the stroke";
        }
        return ground == null
                ? "Choose a ground type in the palette"
                : "Drag to paint " + ground + " · Shift erases · [ and ] size the brush";
    }
}

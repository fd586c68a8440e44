package dev.sandtable.tool;

import dev.sandtable.edit.Edit;
import dev.sandtable.edit.PaintVerbs;
import dev.sandtable.level.Point;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Paints the chosen ground type. */
public final class PaintTool extends BrushTool {
    /** Empty for none. */
    public final Setting<String> ground = new Setting<>("");

    public PaintTool() {
        super(new Brush(3, 1, 0.45));
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(brush, ground);
    }

    @Override
    @Nullable
    Function<List<Point>, Edit> begin(Pointer press, Brush with) {
        String type = ground.get();
        if (press.shift()) {
            return path -> new PaintVerbs.Erase(path, with.radius(), with.strength(), with.hardness());
        }
        return type.isEmpty()
                ? null
                : path -> new PaintVerbs.PaintGround(path, with.radius(), type, with.strength(), with.hardness());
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
        return ground.get().isEmpty()
                ? "Choose a ground type in the palette"
                : "Drag to paint " + ground.get() + " · Shift erases · [ and ] size the brush";
    }
}

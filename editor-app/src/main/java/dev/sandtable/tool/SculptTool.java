package dev.sandtable.tool;

import dev.sandtable.edit.Edit;
import dev.sandtable.edit.TerrainVerbs;
import dev.sandtable.level.Point;
import java.util.List;
import java.util.function.Function;

/** Raises, lowers, smooths and flattens the ground. */
public final class SculptTool extends BrushTool {
    public enum Mode {
        RAISE(0x7fe08a, "Drag to raise · Shift lowers · Ctrl smooths"),
        LOWER(0xff9a6b, "Drag to lower · Shift raises · Ctrl smooths"),
        SMOOTH(0x7cc4ff, "Drag to even out bumps"),
        FLATTEN(0xffe07a, "Drag to level the ground to where the stroke starts · Ctrl smooths");

        private final int colour;
        private final String hint;

        Mode(int colour, String hint) {
            this.colour = colour;
            this.hint = hint;
        }
    }

    /** At full strength a stroke rises this share of its radius, so that slopes are alike at any brush size. */
    private static final double RISE_PER_RADIUS = 0.5;

    public final Setting<Mode> mode = new Setting<>(Mode.RAISE);

    public SculptTool() {
        super(new Brush(6, 0.5, 0.1));
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(brush, mode);
    }

    @Override
    public void again() {
        mode.set(Mode.values()[(mode.get().ordinal() + 1) % Mode.values().length]);
    }

    @Override
    Function<List<Point>, Edit> begin(Pointer press, Brush with) {
        double rise = with.strength() * with.radius() * RISE_PER_RADIUS;
        return switch (modeFor(press)) {
            case RAISE -> path -> new TerrainVerbs.Sculpt(path, with.radius(), rise, with.hardness());
            case LOWER -> path -> new TerrainVerbs.Sculpt(path, with.radius(), -rise, with.hardness());
            case SMOOTH ->
                path -> new TerrainVerbs.Smooth(path, with.radius(), Math.min(1, 2 * with.strength()), with.hardness());
            // Half the brush at least is at full effect, or a flattened patch would never be flat.
            case FLATTEN ->
                path -> new TerrainVerbs.Flatten(
                        path, with.radius(), null, Math.min(1, 2 * with.strength()), Math.max(0.5, with.hardness()));
        };
    }

    private Mode modeFor(Pointer pointer) {
        if (pointer.control()) {
            return Mode.SMOOTH;
        }
        Mode now = mode.get();
        return !pointer.shift() ? now : now == Mode.RAISE ? Mode.LOWER : now == Mode.LOWER ? Mode.RAISE : now;
    }

    @Override
    int ringColour(Pointer pointer) {
        return modeFor(pointer).colour;
    }

    @Override
    public String hint() {
        return busy() ? "Esc cancels the stroke" : mode.get().hint + " · [ and ] size the brush";
    }
}

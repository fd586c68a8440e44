package dev.sandtable.tool;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.terrain.TerrainVerbs;
import dev.sandtable.edit.terrain.WaterVerbs;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.render.Overlay;
import dev.sandtable.sculpt.Lakes;
import dev.sandtable.sculpt.Relief;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Digs, fills and drains water. */
public final class WaterTool extends BrushTool {
    public enum Mode {
        SHALLOW(0x8fe6e0, "Drag to dig water that units can wade · Shift fills it in"),
        DEEP(0x5aa8ff, "Drag to dig deep water · Shift fills it in"),
        LAND(0x7fe08a, "Drag to fill water in with land"),
        FILL(0x7cc4ff, "Click a hollow to fill it · Drag up or down, there or on water, to set the level"),
        SET_LEVEL(0xffe07a, "Click water or a hollow to bring it to the set level · Shift+click picks the level"),
        DRAIN(0xff9a6b, "Click a body of water to drain it");

        private final int colour;
        private final String hint;

        Mode(int colour, String hint) {
            this.colour = colour;
            this.hint = hint;
        }

        public String hint() {
            return hint;
        }

        /** Whether it shapes the ground with the brush. */
        public boolean brushes() {
            return this == SHALLOW || this == DEEP || this == LAND;
        }
    }

    public record Options(
            @Doc("From the surface to the bed.") @Range(min = 1.2, max = 12, unit = "m") @Default("2")
            double depth,

            @Doc("How far the waterline wanders.") @Range(min = 0, max = 1) @Default("0.5")
            double ragged,

            @Doc("The surface's height. Shift+click picks it.")
            @Range(min = -160, max = 160, unit = "m")
            @Default("-0.3")
            double level) {}

    /** A press on a body of water or a hollow. */
    private record Held(Pointer press, Point at, double metresPerPixel) {}

    private static final double WADING_METRES = 0.5;

    public final Setting<Mode> mode = new Setting<>(Mode.SHALLOW);
    public final Setting<Options> options = Setting.of(Options.class);

    private @Nullable Held held;
    private double rise;

    /** The height of the land that a stroke from the last press makes; null for that of the ground there. */
    private @Nullable Double shore;

    public WaterTool() {
        super(new Brush(4, 1, 1));
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(brush, mode);
    }

    @Override
    public void again() {
        Setting.cycle(mode);
    }

    @Override
    public void on(Gesture gesture, Table table) {
        if (gesture instanceof Gesture.Press(Pointer press) && press.ground() instanceof Point at) {
            press(press, at, table);
        }
        Held from = held;
        if (from == null) {
            super.on(gesture, table);
        } else if (!follow(gesture, table, pointer -> Optional.of(edit(from, pointer)))) {
            held = null;
        }
    }

    private void press(Pointer press, Point at, Table table) {
        Terrain terrain = table.state().document().level().terrain();
        OptionalInt surface = Lakes.surfaceAt(terrain, at);
        int ground = Relief.of(terrain).at(at);
        shore = surface.isPresent() ? Double.valueOf(metres(surface.getAsInt() + Lakes.FREEBOARD)) : null;
        if (mode.get() == Mode.SET_LEVEL && press.shift()) {
            options.patch(Fields.of("level", Point.toMillimetre(metres(surface.orElse(ground)))));
        } else if (!mode.get().brushes()) {
            // Half the mouse's own pace, since a little height floods much ground.
            held = new Held(press, at, table.metresPerPixel(at.x(), metres(ground), at.z()) / 2);
        }
    }

    private Edit edit(Held from, Pointer pointer) {
        double dragged =
                pointer.draggedFrom(from.press()) ? (from.press().y() - pointer.y()) * from.metresPerPixel() : 0;
        rise = Math.rint(dragged * 20) / 20;
        return switch (mode.get()) {
            case DRAIN -> new WaterVerbs.Drain(from.at());
            case SET_LEVEL -> new WaterVerbs.Fill(from.at(), options.get().level(), 0);
            default -> new WaterVerbs.Fill(from.at(), null, rise);
        };
    }

    private static double metres(int steps) {
        return steps / (double) Terrain.STEPS_PER_METRE;
    }

    @Override
    @Nullable
    Function<List<Point>, Edit> begin(Pointer press, Brush with) {
        double radius = Math.max(1, with.radius());
        Options set = options.get();
        Double height = shore;
        return switch (modeFor(press)) {
            case SHALLOW -> path -> new WaterVerbs.Dig(path, radius, WADING_METRES, set.ragged());
            case DEEP -> path -> new WaterVerbs.Dig(path, radius, set.depth(), set.ragged());
            // The new bank shelves away outside the ring, so that the ring is the waterline here too.
            case LAND -> path -> new TerrainVerbs.Flatten(path, radius + 3, height, 1, (radius - 1) / (radius + 3));
            default -> null;
        };
    }

    private Mode modeFor(Pointer pointer) {
        return pointer.shift() && mode.get().brushes() ? Mode.LAND : mode.get();
    }

    @Override
    int ringColour(Pointer pointer) {
        return modeFor(pointer).colour;
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        if (mode.get().brushes()) {
            return super.overlay(base, pointer, table);
        }
        Point at = held != null ? held.at() : pointer != null ? pointer.ground() : null;
        return at == null ? base : base.withBrush(new Overlay.Brush(at.x(), at.z(), 0.2, 1, mode.get().colour));
    }

    @Override
    public String hint() {
        if (held != null && mode.get() == Mode.FILL) {
            return String.format(Locale.ROOT, "Drag up or down to move the level: %+.2f m so far · Esc cancels", rise);
        }
        return busy() ? "Esc cancels" : mode.get().hint + (mode.get().brushes() ? " · [ and ] size the brush" : "");
    }

    @Override
    public boolean busy() {
        return held != null || super.busy();
    }
}

package dev.sandtable.tool;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.terrain.CliffVerbs;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import dev.sandtable.sculpt.Ramp;
import dev.sandtable.sculpt.Relief;
import dev.sandtable.sculpt.Swath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Raises cliffs and cuts ramps. */
public final class CliffTool extends BrushTool {
    public enum Mode {
        RAISE(0x7fe08a, "Drag to raise by one level · Shift lowers"),
        LOWER(0xff9a6b, "Drag to lower by one level · Shift raises"),
        EXTEND(0xffe07a, "Drag to spread the level where the stroke starts"),
        SET_LEVEL(0xffe07a, "Drag to bring the ground to the set level · Shift+click picks it off the ground"),
        RAMP(0x7cc4ff, "Click a cliff's edge, or drag from one level to another · Shift erases"),
        NO_RAMP(0xff9a6b, "Click or drag over ramps to take them away");

        private final int colour;
        private final String hint;

        Mode(int colour, String hint) {
            this.colour = colour;
            this.hint = hint;
        }

        public String hint() {
            return hint;
        }

        /** Whether it moves cliff levels with the brush. */
        public boolean brushes() {
            return this != RAMP && this != NO_RAMP;
        }
    }

    public record Options(
            @Doc("Levels are 2 m apart, and a new map lies at 4.") @Range(min = 0, max = Cliff.LEVELS - 1) @Default("5")
            int level,

            @Doc("The clear way between the ramp's sides.")
            @Range(min = Ramp.NARROWEST, max = Ramp.WIDEST, unit = "m")
            @Default("5")
            int width) {}

    /** The smallest brush that always covers a tile's middle. */
    private static final double LEAST_RADIUS = 0.75;

    private static final double ERASER_RADIUS = 1.5;

    public final Setting<Mode> mode = new Setting<>(Mode.RAISE);
    public final Setting<Swath.Shape> shape = new Setting<>(Swath.Shape.ROUND);
    public final Setting<Options> options = Setting.of(Options.class);

    /** Where the ramp being dragged starts. */
    private @Nullable Point rampStart;

    public CliffTool() {
        super(new Brush(5, 1, 1));
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(brush, mode, shape, options);
    }

    @Override
    public void again() {
        Setting.cycle(mode);
    }

    @Override
    public void scale(double factor) {
        if (mode.get().brushes()) {
            super.scale(factor);
        } else {
            options.patch(Fields.of(
                    "width", Math.clamp(options.get().width() + (factor > 1 ? 1L : -1L), Ramp.NARROWEST, Ramp.WIDEST)));
        }
    }

    @Override
    public void on(Gesture gesture, Table table) {
        Terrain terrain = table.state().document().level().terrain();
        if (gesture instanceof Gesture.Press(Pointer press) && press.ground() instanceof Point point) {
            if (press.shift() && mode.get() == Mode.SET_LEVEL) {
                options.patch(Fields.of("level", Relief.of(terrain).level(point)));
                return;
            }
            rampStart = modeFor(press) == Mode.RAMP ? point : null;
        }
        if (rampStart == null) {
            super.on(gesture, table);
        } else if (!follow(gesture, table, pointer -> rampTo(pointer, terrain))) {
            rampStart = null;
        }
    }

    /** A drag that has not changed level, or is too short to have a direction, slides the ramp along the edge. */
    private Optional<CliffVerbs.AddRamp> rampTo(Pointer pointer, Terrain terrain) {
        Relief relief = Relief.of(terrain);
        int width = options.get().width();
        return Optional.ofNullable(pointer.ground())
                .map(end -> rampStart != null
                                && rampStart.distanceTo(end) > 2
                                && relief.level(rampStart) != relief.level(end)
                        ? new CliffVerbs.AddRamp(rampStart, end, width)
                        : new CliffVerbs.AddRamp(end, null, width));
    }

    @Override
    @Nullable
    Function<List<Point>, Edit> begin(Pointer press, Brush with) {
        double radius = Math.max(LEAST_RADIUS, with.radius());
        Swath.Shape outline = shape.get();
        int level = options.get().level();
        Function<List<Point>, Edit> stroke = switch (modeFor(press)) {
            case RAISE -> path -> new CliffVerbs.Raise(path, radius, outline);
            case LOWER -> path -> new CliffVerbs.Lower(path, radius, outline);
            case EXTEND -> path -> new CliffVerbs.SetLevel(path, radius, null, outline);
            case SET_LEVEL -> path -> new CliffVerbs.SetLevel(path, radius, level, outline);
            case NO_RAMP -> path -> new CliffVerbs.EraseRamps(path, ERASER_RADIUS);
            case RAMP -> null;
        };
        return stroke != null && press.control() ? stroke.compose(CliffTool::straight) : stroke;
    }

    /** From the path's start towards its end, along the nearest axis or diagonal. */
    private static List<Point> straight(List<Point> path) {
        Point start = path.getFirst();
        Point end = path.getLast();
        double angle = Math.rint(Math.atan2(end.z() - start.z(), end.x() - start.x()) / (Math.PI / 4)) * Math.PI / 4;
        double length = start.distanceTo(end);
        return List.of(
                start,
                new Point(
                        start.x() + Point.toMillimetre(length * Math.cos(angle)),
                        start.z() + Point.toMillimetre(length * Math.sin(angle))));
    }

    private Mode modeFor(Pointer pointer) {
        return !pointer.shift()
                ? mode.get()
                : switch (mode.get()) {
                    case RAISE -> Mode.LOWER;
                    case LOWER -> Mode.RAISE;
                    case RAMP -> Mode.NO_RAMP;
                    default -> mode.get();
                };
    }

    @Override
    int ringColour(Pointer pointer) {
        return modeFor(pointer).colour;
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        if (pointer == null || !(pointer.ground() instanceof Point(double x, double z))) {
            return base;
        }
        int colour = ringColour(pointer);
        if (modeFor(pointer) == Mode.RAMP) {
            Terrain terrain = table.state().document().level().terrain();
            return rampTo(pointer, terrain)
                    .flatMap(verb -> verb.fitted(terrain))
                    .map(ramp -> base.plus(marks(ramp, Relief.of(terrain), colour)))
                    .orElse(base.withBrush(new Overlay.Brush(x, z, 0, 0.6, 0xc8c8c8)));
        } else if (!mode.get().brushes()) {
            return base.withBrush(new Overlay.Brush(x, z, 0, ERASER_RADIUS, colour));
        } else if (shape.get() == Swath.Shape.ROUND) {
            return super.overlay(base, pointer, table);
        }
        double radius = Math.max(LEAST_RADIUS, brush.get().radius());
        var northWest = new Point(Math.rint(x - radius), Math.rint(z - radius));
        var southEast = new Point(Math.rint(x + radius), Math.rint(z + radius));
        return base.plus(List.of(new Sketch.Path(
                List.of(
                        northWest,
                        new Point(southEast.x(), northWest.z()),
                        southEast,
                        new Point(northWest.x(), southEast.z()),
                        northWest),
                colour,
                2)));
    }

    /** The slope's frame where it will lie, with an arrow head that points uphill. */
    private static List<Sketch> marks(Ramp ramp, Relief relief, int colour) {
        List<Point> outline = ramp.outline();
        var corners = new ArrayList<Vector3d>();
        for (int i = 0; i < 4; i++) {
            Point point = outline.get(i);
            int height = relief.sculpted().get(relief.corner(point.x()), relief.corner(point.z()))
                    - Terrain.MID_HEIGHT
                    + Cliff.heightOfLevel(i < 2 ? ramp.low() : ramp.high());
            corners.add(new Vector3d(point.x(), height / (double) Terrain.STEPS_PER_METRE, point.z()));
        }
        Vector3d left = corners.get(0).lerp(corners.get(3), 0.3, new Vector3d());
        Vector3d right = corners.get(1).lerp(corners.get(2), 0.3, new Vector3d());
        Vector3d head = corners.get(2)
                .lerp(corners.get(3), 0.5, new Vector3d())
                .lerp(left.lerp(right, 0.5, new Vector3d()), 0.3);
        var marks = new ArrayList<Sketch>();
        for (int i = 0; i < 4; i++) {
            marks.add(rod(corners.get(i), corners.get((i + 1) % 4), colour));
        }
        marks.add(rod(left.lerp(right, 0.25, new Vector3d()), head, colour));
        marks.add(rod(left.lerp(right, 0.75, new Vector3d()), head, colour));
        return marks;
    }

    private static Sketch rod(Vector3d from, Vector3d to, int colour) {
        return new Sketch.Rod(from.x, from.y, from.z, to.x, to.y, to.z, colour, 2);
    }

    @Override
    public String hint() {
        if (busy()) {
            return "Esc cancels";
        }
        return mode.get().hint
                + switch (mode.get()) {
                    case RAMP -> " · [ and ] set the width";
                    case NO_RAMP -> "";
                    default -> " · Ctrl draws straight · [ and ] size the brush";
                };
    }

    @Override
    public boolean busy() {
        return rampStart != null || super.busy();
    }
}

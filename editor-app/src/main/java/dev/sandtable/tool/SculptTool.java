package dev.sandtable.tool;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.terrain.SculptStroke;
import dev.sandtable.edit.terrain.TerrainVerbs;
import dev.sandtable.edit.terrain.Tip;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import dev.sandtable.sculpt.BrushImage;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Shapes the ground with a brush. */
public final class SculptTool extends BrushTool {
    public enum Mode {
        RAISE(0x7fe08a, "Drag to raise · Shift lowers"),
        LOWER(0xff9a6b, "Drag to lower · Shift raises"),
        SMOOTH(0x7cc4ff, "Drag to even out bumps smaller than the brush"),
        FLATTEN(0xffe07a, "Drag to level the ground to where the stroke starts"),
        HEIGHT(0xffe07a, "Drag to bring the ground to the set height · Shift+click picks it off the ground"),
        SLOPE(0xffe07a, "Drag from one point to another to lay an even grade"),
        NOISE(0xd9a6ff, "Drag to add natural bumps"),
        TERRACE(0xd9a6ff, "Drag over a slope to cut it into steps"),
        ERODE(0xd9a6ff, "Drag over a slope to cut gullies and shed talus");

        private final int colour;
        private final String hint;

        Mode(int colour, String hint) {
            this.colour = colour;
            this.hint = hint;
        }

        public String hint() {
            return hint;
        }
    }

    public record Options(
            @Doc("Shift+click picks it off the ground.") @Range(min = -160, max = 160, unit = "m") @Default("2")
            double height,

            @Doc("From one bump or gully to the next.") @Range(min = 4, max = 128, unit = "m") @Default("12")
            double spacing,

            @Doc("The rise from one step to the next.") @Range(min = 0.5, max = 16, unit = "m") @Default("2")
            double step) {}

    /** A file of the project that has been read as a brush image. */
    public record Picture(String file, BrushImage image) {}

    /** At full strength a stroke rises this share of its radius, so that slopes are alike at any brush size. */
    private static final double RISE_PER_RADIUS = 0.5;

    /** Likewise a bump's height, as a share of the spacing. */
    private static final double RISE_PER_SPACING = 0.2;

    public final Setting<Mode> mode = new Setting<>(Mode.RAISE);
    public final Setting<Options> options = Setting.of(Options.class);
    public final Setting<Tip> tip = new Setting<>(Tip.ROUND);

    /** The page reads the file that the tip names, as a preview cannot. */
    public final Setting<Optional<Picture>> picture = new Setting<>(Optional.empty());

    private @Nullable Point slopeStart;

    public SculptTool() {
        super(new Brush(6, 0.5, 0.1));
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(brush, mode, tip);
    }

    @Override
    public void again() {
        Setting.cycle(mode);
    }

    @Override
    public boolean turn(double degrees) {
        if (stamps()) {
            tip.patch(Fields.of("rotation", ((tip.get().rotation() - degrees) % 360 + 360) % 360));
        }
        return stamps();
    }

    /** Whether strokes stamp an image, in place of the round brush. */
    public boolean stamps() {
        return !tip.get().image().isEmpty() && mode.get() != Mode.SLOPE;
    }

    @Override
    public void on(Gesture gesture, Table table) {
        if (gesture instanceof Gesture.Press(Pointer press) && press.shift() && mode.get() == Mode.HEIGHT) {
            if (press.ground() instanceof Point(double x, double z)) {
                options.patch(Fields.of(
                        "height",
                        Point.toMillimetre(
                                Ground.of(table.state().document().level()).heightAt(x, z))));
            }
        } else {
            super.on(gesture, table);
        }
    }

    @Override
    Function<List<Point>, Edit> begin(Pointer press, Brush with) {
        Mode now = modeFor(press);
        Options set = options.get();
        // Smoothing by Ctrl tidies up after an image, so it is round.
        Tip shape = now == mode.get() || now != Mode.SMOOTH ? tip.get() : Tip.ROUND;
        double radius = with.radius();
        double rise =
                with.strength() * radius * RISE_PER_RADIUS * (shape.image().isEmpty() ? 1 : 2);
        double share = Math.min(1, 2 * with.strength());
        // Half the brush at least is at full effect, or a flattened patch would never be flat.
        double core = Math.max(0.5, with.hardness());
        int seed = Objects.hashCode(press.ground());
        slopeStart = now == Mode.SLOPE ? press.ground() : null;
        Optional<BrushImage> image =
                picture.get().filter(read -> read.file().equals(shape.image())).map(Picture::image);
        return path -> {
            Edit edit = switch (now) {
                case RAISE -> new TerrainVerbs.Sculpt(path, radius, rise, with.hardness(), shape);
                case LOWER -> new TerrainVerbs.Sculpt(path, radius, -rise, with.hardness(), shape);
                case SMOOTH -> new TerrainVerbs.Smooth(path, radius, share, with.hardness(), shape);
                case FLATTEN -> new TerrainVerbs.Flatten(path, radius, null, share, core, shape);
                case HEIGHT -> new TerrainVerbs.Flatten(path, radius, set.height(), share, core, shape);
                case SLOPE ->
                    new TerrainVerbs.Slope(path.getFirst(), path.getLast(), radius, share, core, shape.falloff());
                case NOISE ->
                    new TerrainVerbs.Roughen(
                            path,
                            radius,
                            with.strength() * set.spacing() * RISE_PER_SPACING,
                            set.spacing(),
                            seed,
                            with.hardness(),
                            shape);
                case TERRACE -> new TerrainVerbs.Terrace(path, radius, set.step(), share, core, shape);
                // One seed, so that a second stroke deepens the gullies of the first.
                case ERODE -> new TerrainVerbs.Erode(path, radius, set.spacing(), 1, share, core, shape);
            };
            return edit instanceof SculptStroke stroke && image.isPresent() ? stroke.with(image.get()) : edit;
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
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        Overlay ringed = super.overlay(base, pointer, table);
        if (pointer == null || !(pointer.ground() instanceof Point here)) {
            return ringed;
        }
        if (busy() && slopeStart != null) {
            return ringed.plus(List.of(new Sketch.Path(List.of(slopeStart, here), ringColour(pointer), 2)));
        }
        if (stamps()) {
            double angle = Math.toRadians(tip.get().rotation());
            double radius = brush.get().radius();
            var top = new Point(here.x() + radius * Math.sin(angle), here.z() - radius * Math.cos(angle));
            return ringed.plus(List.of(new Sketch.Path(List.of(here, top), ringColour(pointer), 2)));
        }
        return ringed;
    }

    @Override
    public String hint() {
        return busy()
                ? "Esc cancels the stroke"
                : mode.get().hint + (mode.get() == Mode.SMOOTH ? "" : " · Ctrl smooths") + " · [ and ] size the brush"
                        + (stamps() ? " · R turns it" : "");
    }
}

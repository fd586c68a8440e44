package dev.sandtable.tool;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.terrain.PaintVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Paints the chosen ground type: by brush, by filling, or in place of another. */
public final class PaintTool extends BrushTool {
    public enum Mode {
        BRUSH,
        ERASE,
        FILL,
        REPLACE,
        PICK,
        RULES
    }

    public record Bounds(
            @Doc("The fill stops where another ground type shows.") @Default("true")
            boolean stopAtOtherTypes,

            @Doc("The fill keeps to one cliff level, or to one ramp.") @Default("true")
            boolean stopAtCliffs) {}

    public final Setting<Mode> mode = new Setting<>(Mode.BRUSH);
    /** Empty for none. */
    public final Setting<String> ground = new Setting<>("");

    public final Setting<Bounds> bounds = Setting.of(Bounds.class);
    /** The place in the level's list of the rule that is being edited. */
    public final Setting<Integer> rule = new Setting<>(0);

    /** Shown while the button is down, so that Escape can still take it back. */
    private @Nullable Edit pending;

    private String under = "";
    private String lie = "";

    public PaintTool() {
        super(new Brush(3, 1, 0.45));
    }

    /** A swatch was picked, so the next stroke is to paint with it. */
    public void arm() {
        if (mode.get() != Mode.FILL && mode.get() != Mode.REPLACE) {
            mode.set(Mode.BRUSH);
        }
    }

    @Override
    public List<Setting<?>> settings() {
        return Stream.concat(super.settings().stream(), Stream.of(ground, mode)).toList();
    }

    @Override
    public void again() {
        Setting.cycle(mode);
    }

    @Override
    public void on(Gesture gesture, Table table) {
        switch (gesture) {
            case Gesture.Press(Pointer pointer) when pointer.control() || !brushes() -> click(pointer, table);
            case Gesture.Release _
            when pending != null -> {
                table.run(Objects.requireNonNull(pending));
                pending = null;
            }
            case Gesture.Move(Pointer pointer) when !busy() -> look(pointer, table);
            case Gesture.Cancel _ -> {
                pending = null;
                super.on(gesture, table);
            }
            default -> super.on(gesture, table);
        }
    }

    private void look(Pointer pointer, Table table) {
        under = "";
        lie = "";
        if (pointer.ground() instanceof Point(double x, double z)) {
            Ground shown = Ground.of(table.state().document().level());
            under = shown.typeAt(x, z);

            lie = String.format(
                    Locale.ROOT,
                    "Here: %s, %.1f m high, %.0f° steep · ",
                    under,
                    shown.heightAt(x, z),
                    shown.slopeAt(x, z));
        }
    }

    private void click(Pointer pointer, Table table) {
        look(pointer, table);
        Point at = pointer.ground();
        if (at == null) {
            return;
        }
        if (mode.get() == Mode.RULES) {
            int found = table.state().document().level().terrain().rules().stream()
                    .map(PaintRule::ground)
                    .toList()
                    .lastIndexOf(under);
            rule.set(found < 0 ? rule.get() : found);
        } else if (pointer.control() || mode.get() == Mode.PICK) {
            ground.set(under);
            arm();
        } else if (!ground.get().isEmpty()) {
            pending = mode.get() == Mode.FILL
                    ? new PaintVerbs.Fill(
                            at,
                            ground.get(),
                            bounds.get().stopAtOtherTypes(),
                            bounds.get().stopAtCliffs())
                    : new PaintVerbs.Replace(under, ground.get());
            table.preview(pending);
        }
    }

    private boolean brushes() {
        return mode.get() == Mode.BRUSH || mode.get() == Mode.ERASE;
    }

    private boolean erases(Pointer pointer) {
        return pointer.shift() || mode.get() == Mode.ERASE;
    }

    @Override
    @Nullable
    Function<List<Point>, Edit> begin(Pointer press, Brush with) {
        String type = ground.get();
        if (erases(press)) {
            return path -> new PaintVerbs.Erase(path, with.radius(), with.strength(), with.hardness());
        }
        return type.isEmpty()
                ? null
                : path -> new PaintVerbs.PaintGround(path, with.radius(), type, with.strength(), with.hardness());
    }

    @Override
    int ringColour(Pointer pointer) {
        return erases(pointer) ? 0xff9a6b : 0xffffff;
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        if (pointer == null || !(pointer.ground() instanceof Point(double x, double z))) {
            return base;
        }
        if (brushes() && (busy() || !pointer.control())) {
            return super.overlay(base, pointer, table);
        }
        double radius = 7
                * table.metresPerPixel(
                        x, Ground.of(table.state().document().level()).heightAt(x, z), z);
        return base.plus(List.of(new Sketch.Ring(x, z, radius, 0xffffff, 2)));
    }

    @Override
    public boolean busy() {
        return pending != null || super.busy();
    }

    @Override
    public String hint() {
        if (busy()) {
            return pending == null ? "Esc cancels the stroke" : "Let go to keep it · Esc cancels";
        }
        String type = ground.get();
        String there = under.isEmpty() ? "a ground type" : under;
        return switch (mode.get()) {
            case ERASE -> "Drag to erase paint, down to the rules and the base ground · [ and ] size the brush";
            case PICK -> "Click to pick up " + there;
            case RULES -> lie + "Click to find the rule that lays it";
            case BRUSH ->
                ready("Drag to paint " + type + " · Shift erases · Ctrl+click picks a type · [ and ] size the brush");
            case FILL -> ready("Click to fill an area with " + type + " · Ctrl+click picks a type");
            case REPLACE ->
                ready("Click to replace " + there + " with " + type + " everywhere · Ctrl+click picks a type");
        };
    }

    private String ready(String hint) {
        return ground.get().isEmpty() ? "Choose a ground type in the palette" : hint;
    }
}

package dev.sandtable.tool;

import dev.sandtable.edit.Edit;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Draws a stroke with a round brush. The settings and modifiers at the press hold for the whole stroke. */
public abstract class BrushTool implements Tool {
    /** The radius is in metres; strength and hardness run from 0 to 1. */
    public record Brush(double radius, double strength, double hardness) {
        public static final double MIN_RADIUS = 0.5;
        public static final double MAX_RADIUS = 256;

        /** Within the limits, to a tenth of a metre. */
        public Brush withRadius(double metres) {
            return new Brush(Math.clamp(Math.rint(metres * 10) / 10, MIN_RADIUS, MAX_RADIUS), strength, hardness);
        }
    }

    /** The longest step, in metres, that a path may leave out, however large the brush. */
    private static final double LONGEST_SKIP = 2;

    private final List<Point> path = new ArrayList<>();
    private @Nullable Function<List<Point>, Edit> stroke;
    public final Setting<Brush> brush;

    BrushTool(Brush brush) {
        this.brush = new Setting<>(brush);
    }

    /** What a stroke that starts with this press does along a path; null if the tool is not ready. */
    abstract @Nullable Function<List<Point>, Edit> begin(Pointer press, Brush with);

    abstract int ringColour(Pointer pointer);

    @Override
    public List<Setting<?>> settings() {
        return List.of(brush);
    }

    @Override
    public void scale(double factor) {
        brush.set(brush.get().withRadius(brush.get().radius() * factor));
    }

    @Override
    public void on(Gesture gesture, Table table) {
        switch (gesture) {
            case Gesture.Press(Pointer pointer) -> {
                path.clear();
                stroke = begin(pointer, brush.get());
                extend(pointer, table);
            }
            case Gesture.Move(Pointer pointer) -> extend(pointer, table);
            case Gesture.Release(Pointer pointer) -> {
                extend(pointer, table);
                if (stroke != null && !path.isEmpty()) {
                    table.run(stroke.apply(List.copyOf(path)));
                }
                stroke = null;
            }
            case Gesture.Cancel _ -> {
                table.discardPreview();
                stroke = null;
            }
        }
    }

    /** For a gesture that is no stroke: previews the edit at the pointer, and runs it on release. Says whether the gesture goes on. */
    static boolean follow(Gesture gesture, Table table, Function<Pointer, Optional<? extends Edit>> edit) {
        switch (gesture) {
            case Gesture.Press(Pointer pointer) -> edit.apply(pointer).ifPresent(table::preview);
            case Gesture.Move(Pointer pointer) -> edit.apply(pointer).ifPresent(table::preview);
            case Gesture.Release(Pointer pointer) ->
                edit.apply(pointer).ifPresentOrElse(table::run, table::discardPreview);
            case Gesture.Cancel _ -> table.discardPreview();
        }
        return gesture instanceof Gesture.Press || gesture instanceof Gesture.Move;
    }

    private void extend(Pointer pointer, Table table) {
        Point point = pointer.ground();
        if (stroke != null
                && point != null
                && (path.isEmpty()
                        || point.distanceTo(path.getLast())
                                > Math.min(LONGEST_SKIP, brush.get().radius() / 10))) {
            path.add(point);
            table.preview(stroke.apply(List.copyOf(path)));
        }
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        if (pointer == null || !(pointer.ground() instanceof Point(double x, double z))) {
            return base;
        }
        return base.withBrush(new Overlay.Brush(
                x, z, brush.get().radius() * brush.get().hardness(), brush.get().radius(), ringColour(pointer)));
    }

    @Override
    public boolean busy() {
        return stroke != null;
    }
}

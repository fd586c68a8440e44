package dev.sandtable.tool;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.arrange.Scattering;
import dev.sandtable.arrange.Sweep;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.entity.ScatterVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Brushes props on and off. The settings and modifiers at the press hold for the whole stroke. */
public final class ScatterTool implements Tool {
    public enum Mode {
        SCATTER,
        ERASE,
        CLEAR
    }

    public record Brush(
            @Doc("[ and ] change it.") @Range(min = 0.5, max = ScatterVerbs.LARGEST_RADIUS, unit = "m") @Default("8")
            double radius) {}

    private static final int ADDING = 0x7fe08a;
    private static final int ERASING = 0xff9a6b;
    /** The most squares that are worked out for the ghosts at each move of the mouse. */
    private static final double MOST_PREVIEWED = 900;

    public final Setting<Mode> mode = new Setting<>(Mode.SCATTER);
    public final Setting<List<String>> types = new Setting<>(List.of());
    public final Setting<Brush> brush = Setting.of(Brush.class);
    public final Setting<Scattering.Rules> rules = Setting.of(Scattering.Rules.class);

    private final List<Point> path = new ArrayList<>();
    private @Nullable Function<List<Point>, Edit> stroke;
    /** Drawn before the stroke, so that the ghosts show what it will put down. */
    private long seed = EntityId.random().value();

    @Override
    public List<Setting<?>> settings() {
        return List.of(mode, types, brush, rules);
    }

    @Override
    public void again() {
        Setting.cycle(mode);
    }

    @Override
    public void scale(double factor) {
        double radius = brush.get().radius() * factor;
        brush.set(new Brush(Math.clamp(Math.rint(radius * 10) / 10, 0.5, ScatterVerbs.LARGEST_RADIUS)));
    }

    @Override
    public void on(Gesture gesture, Table table) {
        switch (gesture) {
            case Gesture.Press(Pointer pointer) -> {
                path.clear();
                stroke = begin(pointer);
                extend(pointer, table);
            }
            case Gesture.Move(Pointer pointer) -> extend(pointer, table);
            case Gesture.Release(Pointer pointer) -> {
                extend(pointer, table);
                if (stroke != null && !path.isEmpty()) {
                    table.run(stroke.apply(List.copyOf(path)));
                    seed = EntityId.random().value();
                }
                stroke = null;
            }
            case Gesture.Cancel _ -> {
                table.discardPreview();
                stroke = null;
            }
        }
    }

    private @Nullable Function<List<Point>, Edit> begin(Pointer press) {
        Mode now = mode.get() == Mode.SCATTER && press.shift() ? Mode.ERASE : mode.get();
        List<String> mix = now == Mode.CLEAR ? List.of() : types.get();
        double radius = brush.get().radius();
        Scattering.Rules with = rules.get();
        long pattern = seed;
        if (now != Mode.CLEAR && mix.isEmpty()) {
            return null;
        }
        return points -> now == Mode.SCATTER
                ? new ScatterVerbs.Scatter(mix, points, radius, with, pattern)
                : new ScatterVerbs.Erase(points, radius, mix);
    }

    private void extend(Pointer pointer, Table table) {
        if (stroke != null
                && pointer.ground() instanceof Point point
                && (path.isEmpty() || !point.equals(path.getLast()))) {
            path.add(point);
            table.preview(stroke.apply(List.copyOf(path)));
        }
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        if (pointer == null || !(pointer.ground() instanceof Point at)) {
            return base;
        }
        double radius = brush.get().radius();
        Function<List<Point>, Edit> next = stroke != null ? stroke : begin(pointer);
        Edit dab = next == null ? null : next.apply(List.of(at));
        Overlay ringed = base.withBrush(
                new Overlay.Brush(at.x(), at.z(), 0, radius, dab instanceof ScatterVerbs.Erase ? ERASING : ADDING));
        Document document = table.state().document();
        if (busy() || dab == null) {
            return ringed;
        }
        if (dab instanceof ScatterVerbs.Erase erase) {
            return ringed.withHovered(
                    erase.targets(document).stream().map(EntityId::value).collect(Collectors.toSet()));
        }
        var scattering = new Scattering(document.level(), document.catalog(), types.get(), rules.get(), seed);
        return Math.pow(2 * radius / scattering.square(), 2) > MOST_PREVIEWED
                ? ringed
                : ringed.withGhosts(scattering.under(new Sweep(List.of(at), radius)).stream()
                        .map(e -> new Overlay.Ghost(e.type(), e.x(), e.z(), e.facing(), e.scale(), 0, true))
                        .toList());
    }

    @Override
    public String hint() {
        if (busy()) {
            return "Esc cancels the stroke";
        }
        if (types.get().isEmpty() && mode.get() != Mode.CLEAR) {
            return "Choose a mix, or click props in the palette";
        }
        return switch (mode.get()) {
                    case SCATTER -> "Drag to scatter · Shift erases the chosen types";
                    case ERASE -> "Drag to erase the chosen types";
                    case CLEAR -> "Drag to erase all props that are not locked or hidden";
                }
                + " · [ and ] size the brush";
    }

    @Override
    public boolean busy() {
        return stroke != null;
    }
}

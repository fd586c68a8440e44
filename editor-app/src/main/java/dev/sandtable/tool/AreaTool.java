package dev.sandtable.tool;

import dev.sandtable.area.Part;
import dev.sandtable.area.Paste;
import dev.sandtable.area.Region;
import dev.sandtable.edit.entity.AreaVerbs;
import dev.sandtable.level.Area;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.level.Turn;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Marks an area by rectangle or lasso, and lays the clipboard down under the mouse. */
public final class AreaTool implements Tool {
    public enum Mode {
        RECTANGLE,
        LASSO,
        PASTE
    }

    /** What is previewed, and on which version of the level. */
    private record Shown(Paste paste, int step) {}

    private static final int MARKED = 0xffd54a;
    private static final int HELD = 0x59d0ff;
    private static final double LASSO_STEP_METRES = 1;

    public final Setting<Mode> mode = new Setting<>(Mode.RECTANGLE);
    public final Setting<Set<Part>> parts = new Setting<>(Set.of(Part.values()));
    public final Setting<Paste.Options> options = Setting.of(Paste.Options.class);
    public final Setting<Optional<Region>> marked = new Setting<>(Optional.empty());
    public final Setting<Turn> turn = new Setting<>(Turn.NONE);

    private final List<Point> path = new ArrayList<>();
    private final MapEdge edge = new MapEdge();
    private boolean pressed;
    private Mode marking = Mode.RECTANGLE;
    private EntityId salt = EntityId.random();
    private @Nullable Shown shown;

    /** Where the last paste went. Nothing is previewed there, so that the result can be seen, and undone. */
    private @Nullable Paste laid;

    private @Nullable Runnable afterOne;

    public AreaTool() {
        mode.listen(now -> {
            if (now != Mode.PASTE) {
                marking = now;
                afterOne = null;
            }
        });
    }

    /** Takes up the clipboard, the right way round. With {@code afterOne}, it pastes once or is cancelled, and then runs that. */
    public void beginPaste(@Nullable Runnable afterOne) {
        this.afterOne = afterOne;
        laid = null;
        turn.set(Turn.NONE);
        mode.set(Mode.PASTE);
    }

    public void endPaste() {
        Runnable then = afterOne;
        mode.set(marking);
        if (then != null) {
            then.run();
        }
    }

    /** Turns or flips what is being pasted, as it lies now. */
    public void apply(Turn more) {
        Turn now = turn.get();
        int x = now.x(1, 2, 0);
        int z = now.z(1, 2, 0);
        turn.set(Arrays.stream(Turn.values())
                .filter(both -> both.x(1, 2, 0) == more.x(x, z, 0) && both.z(1, 2, 0) == more.z(x, z, 0))
                .findFirst()
                .orElseThrow());
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(mode, parts, options, marked, turn);
    }

    @Override
    public boolean turn(double degrees) {
        if (mode.get() == Mode.PASTE) {
            apply(degrees > 0 ? Turn.QUARTER : Turn.THREE_QUARTERS);
        }
        return mode.get() == Mode.PASTE;
    }

    @Override
    public void again() {
        Setting.cycle(mode);
    }

    @Override
    public boolean key(String name, Table table) {
        boolean escape = name.equals("ESCAPE") && !pressed;
        if (escape && mode.get() == Mode.PASTE) {
            show(Optional.empty(), table);
            endPaste();
        } else if (escape && marked.get().isPresent()) {
            marked.set(Optional.empty());
        } else if (name.equals("DELETE")
                && mode.get() != Mode.PASTE
                && marked.get().isPresent()) {
            table.run(new AreaVerbs.Clear(marked.get().get().outline(), List.copyOf(parts.get())));
        } else {
            return false;
        }
        return true;
    }

    @Override
    public void on(Gesture gesture, Table table) {
        switch (gesture) {
            case Gesture.Press(Pointer pointer) -> {
                pressed = true;
                trace(pointer, table);
            }
            case Gesture.Move(Pointer pointer) -> {
                trace(pointer, table);
                show(paste(pointer, table), table);
            }
            case Gesture.Release(Pointer pointer) -> {
                trace(pointer, table);
                if (pressed && mode.get() == Mode.PASTE) {
                    paste(pointer, table).ifPresent(paste -> lay(paste, table));
                } else if (pressed) {
                    marked.set(Region.find(
                            outline(), table.state().document().level().size()));
                }
                pressed = false;
                path.clear();
            }
            case Gesture.Cancel _ -> {
                pressed = false;
                path.clear();
                show(Optional.empty(), table);
            }
        }
    }

    private void trace(Pointer pointer, Table table) {
        Point at = edge.nearest(pointer, table).orElse(null);
        if (!pressed || mode.get() == Mode.PASTE || at == null) {
            return;
        }
        if (mode.get() == Mode.RECTANGLE && !path.isEmpty()) {
            Point from = path.getFirst();
            double side = Math.min(Math.abs(Math.rint(at.x()) - from.x()), Math.abs(Math.rint(at.z()) - from.z()));
            path.subList(1, path.size()).clear();
            path.add(
                    pointer.shift()
                            ? new Point(
                                    from.x() + Math.copySign(side, at.x() - from.x()),
                                    from.z() + Math.copySign(side, at.z() - from.z()))
                            : corner(at));
        } else if (path.isEmpty()
                || (path.size() < Region.MOST_POINTS && at.distanceTo(path.getLast()) >= LASSO_STEP_METRES)) {
            path.add(corner(at));
        }
    }

    private static Point corner(Point point) {
        return new Point(Math.rint(point.x()), Math.rint(point.z()));
    }

    private List<Point> outline() {
        if (mode.get() == Mode.LASSO || path.isEmpty()) {
            return List.copyOf(path);
        }
        Point from = path.getFirst();
        Point to = path.getLast();
        return List.of(from, new Point(to.x(), from.z()), to, new Point(from.x(), to.z()));
    }

    private Optional<Paste> paste(@Nullable Pointer pointer, Table table) {
        if (mode.get() != Mode.PASTE || pointer == null || !(pointer.ground() instanceof Point at)) {
            return Optional.empty();
        }
        return table.state()
                .clipboard()
                .map(held -> held.hasGround() ? held.only(parts.get()) : held)
                .map(held -> {
                    Area from = held.region().bounds();
                    return Paste.centred(
                            held,
                            pointer.shift()
                                    ? new Point(from.x() + from.width() / 2.0, from.z() + from.depth() / 2.0)
                                    : at,
                            turn.get(),
                            options.get(),
                            salt);
                });
    }

    private void lay(Paste paste, Table table) {
        table.run(new AreaVerbs.Pasting(paste));
        shown = null;
        laid = paste;
        salt = EntityId.random();
        if (afterOne != null) {
            endPaste();
        }
    }

    private void show(Optional<Paste> paste, Table table) {
        if (laid != null
                && paste.isPresent()
                && !(paste.get().bounds().equals(laid.bounds()) && paste.get().turn() == laid.turn())) {
            laid = null;
        }
        Shown next = paste.filter(_ -> laid == null)
                .map(it -> new Shown(it, table.state().history().position()))
                .orElse(null);
        if (next != null && !next.equals(shown)) {
            table.preview(new AreaVerbs.Pasting(next.paste()));
        } else if (next == null && shown != null) {
            table.discardPreview();
        }
        shown = next;
    }

    /** A key, an option or the mouse's leaving changes the preview with no gesture, so this brings it up to date too. */
    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        Optional<Paste> paste = paste(pointer, table);
        show(paste, table);
        if (mode.get() == Mode.PASTE) {
            return paste.map(it -> outlined(base, it.outline(), HELD)).orElse(base);
        }
        return outlined(
                base, pressed ? outline() : marked.get().map(Region::outline).orElse(List.of()), MARKED);
    }

    private static Overlay outlined(Overlay base, List<Point> outline, int colour) {
        return outline.size() < 2
                ? base
                : base.plus(List.of(new Sketch.Path(
                        Stream.concat(outline.stream(), Stream.of(outline.getFirst()))
                                .toList(),
                        colour,
                        2.5)));
    }

    @Override
    public String hint() {
        if (mode.get() == Mode.PASTE) {
            return "Click to paste · R rotates · H and V flip · Shift holds it where it was copied · Esc stops";
        } else if (pressed && mode.get() == Mode.RECTANGLE && !path.isEmpty()) {
            return "%d × %d tiles · Shift makes it square · Esc cancels"
                    .formatted(
                            (int) Math.abs(path.getLast().x() - path.getFirst().x()),
                            (int) Math.abs(path.getLast().z() - path.getFirst().z()));
        } else if (pressed) {
            return "Let go to close the outline · Esc cancels";
        }
        return marked.get().isPresent()
                ? "Ctrl+C copies · Ctrl+X cuts · Delete clears · Ctrl+V pastes · Esc unmarks"
                : mode.get() == Mode.LASSO ? "Draw round an area · Ctrl+V pastes" : "Drag out an area · Ctrl+V pastes";
    }

    @Override
    public boolean busy() {
        return pressed;
    }
}

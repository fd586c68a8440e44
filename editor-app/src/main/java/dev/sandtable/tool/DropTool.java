package dev.sandtable.tool;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.window.DropVerbs;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A click pours props from above the pointer. */
public final class DropTool implements Tool {
    private static final int COLOUR = 0xffd27a;

    public final Setting<String> type = new Setting<>("");
    public final Setting<DropVerbs.Heap> heap = Setting.of(DropVerbs.Heap.class);

    @Override
    public List<Setting<?>> settings() {
        return List.of(type, heap);
    }

    @Override
    public void on(Gesture gesture, Table table) {
        if (gesture instanceof Gesture.Release(Pointer pointer)
                && pointer.ground() instanceof Point at
                && !type.get().isEmpty()) {
            table.run(new DropVerbs.Pour(List.of(type.get()), at, heap.get(), new Random().nextInt()));
        }
    }

    @Override
    public void scale(double factor) {
        heap.patch(Fields.of("radius", Math.clamp(Math.rint(heap.get().radius() * factor * 10) / 10, 0.3, 30)));
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        return pointer != null && pointer.ground() instanceof Point at
                ? base.withBrush(new Overlay.Brush(
                        at.x(), at.z(), 0, Math.max(0.3, heap.get().radius()), COLOUR))
                : base;
    }

    @Override
    public String hint() {
        return type.get().isEmpty() ? "Choose a prop to pour" : "Click to pour · [ and ] size the ring";
    }

    @Override
    public boolean busy() {
        return false;
    }
}

package dev.sandtable.tool;

import dev.sandtable.edit.window.WalkVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A click starts walking from there. */
public final class WalkTool implements Tool {
    /** Who walks, unless a unit is selected. */
    public final Setting<String> type = new Setting<>("");

    @Override
    public List<Setting<?>> settings() {
        return List.of(type);
    }

    @Override
    public void on(Gesture gesture, Table table) {
        if (gesture instanceof Gesture.Release(Pointer pointer) && pointer.ground() instanceof Point at) {
            table.run(new WalkVerbs.Start(at, chosen(table.state())));
        }
    }

    /** As {@code walk.start} takes it. */
    public @Nullable String chosen(dev.sandtable.edit.State state) {
        return type.get().isEmpty() || WalkVerbs.selectedUnit(state).isPresent() ? null : type.get();
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        String name = WalkVerbs.selectedUnit(table.state()).map(Entity::type).orElse(type.get());
        return pointer != null && pointer.ground() instanceof Point at && !name.isEmpty()
                ? base.withGhosts(List.of(new Overlay.Ghost(name, at.x(), at.z(), 180, 1, 1, true)))
                : base;
    }

    @Override
    public String hint() {
        return "Click where to start walking";
    }

    @Override
    public boolean busy() {
        return false;
    }
}

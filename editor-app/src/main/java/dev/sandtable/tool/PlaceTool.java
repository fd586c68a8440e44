package dev.sandtable.tool;

import dev.sandtable.catalog.PropType;
import dev.sandtable.edit.EntityVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Places the chosen type where the mouse is pressed; a drag turns it to face the mouse. */
public final class PlaceTool implements Tool {
    private record Holding(Pointer press, Point at) {}

    private static final double SNAP_DEGREES = 15;

    /** Empty for none. */
    public final Setting<String> type = new Setting<>("");

    public final Setting<Integer> player = new Setting<>(1);
    private double facing;
    private @Nullable Holding holding;

    @Override
    public List<Setting<?>> settings() {
        return List.of(type, player);
    }

    @Override
    public boolean turn(double degrees) {
        facing += degrees;
        return true;
    }

    @Override
    public void on(Gesture gesture, Table table) {
        switch (gesture) {
            case Gesture.Press(Pointer pointer) ->
                holding = spot(pointer) instanceof Point at ? new Holding(pointer, at) : null;
            case Gesture.Move(Pointer pointer) -> aim(pointer);
            case Gesture.Release(Pointer pointer) -> {
                aim(pointer);
                if (holding != null && !type.get().isEmpty()) {
                    table.run(new EntityVerbs.Place(
                            type.get(), holding.at().x(), holding.at().z(), owner(type.get(), table), facing, 1, null));
                }
                holding = null;
            }
            case Gesture.Cancel _ -> holding = null;
        }
    }

    private void aim(Pointer pointer) {
        if (holding != null
                && pointer.ground() instanceof Point to
                && pointer.draggedFrom(holding.press())
                && to.distanceTo(holding.at()) > 0.75) {
            double degrees = Math.toDegrees(
                    Math.atan2(to.x() - holding.at().x(), to.z() - holding.at().z()));
            double step = pointer.control() ? SNAP_DEGREES : 1;
            facing = Math.rint(degrees / step) * step;
        }
    }

    private static @Nullable Point spot(Pointer pointer) {
        Point at = pointer.ground();
        return at != null && pointer.control() ? new Point(Math.rint(at.x()), Math.rint(at.z())) : at;
    }

    /** Scenery belongs to nobody. */
    private int owner(String name, Table table) {
        return table.state().document().catalog().find(name, PropType.class).isPresent() && !name.equals(Entity.START)
                ? 0
                : player.get();
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        Point at = holding != null ? holding.at() : pointer != null ? spot(pointer) : null;
        if (type.get().isEmpty() || at == null) {
            return base;
        }
        return base.withGhosts(
                List.of(new Overlay.Ghost(type.get(), at.x(), at.z(), facing, 1, owner(type.get(), table), true)));
    }

    @Override
    public String hint() {
        if (busy()) {
            return "Drag to turn it · Ctrl snaps the angle · Esc cancels";
        }
        return type.get().isEmpty()
                ? "Choose a type in the palette, or drag in a model from the Project panel"
                : "Click to place " + type.get() + " · drag to turn it · Ctrl snaps to tiles · R rotates";
    }

    @Override
    public boolean busy() {
        return holding != null;
    }
}

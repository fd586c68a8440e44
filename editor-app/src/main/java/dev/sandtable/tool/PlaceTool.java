package dev.sandtable.tool;

import dev.sandtable.catalog.PropType;
import dev.sandtable.edit.EntityVerbs;
import dev.sandtable.edit.Point;
import dev.sandtable.render.Overlay;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Places the chosen type where the mouse is pressed; a drag turns it to face the mouse. */
public final class PlaceTool implements Tool {
    private record Holding(Pointer press, Point at) {}

    private static final double SNAP_DEGREES = 15;

    private @Nullable String type;
    private int player = 1;
    private double facing;
    private @Nullable Holding holding;

    public void setType(@Nullable String next) {
        type = next;
    }

    public void setPlayer(int next) {
        player = next;
    }

    public void turn(double degrees) {
        facing += degrees;
    }

    @Override
    public void on(Gesture gesture, Table table) {
        switch (gesture) {
            case Gesture.Press(Pointer pointer) ->
                holding = spot(pointer) instanceof Point at ? new Holding(pointer, at) : null;
            case Gesture.Move(Pointer pointer) -> aim(pointer);
            case Gesture.Release(Pointer pointer) -> {
                aim(pointer);
                if (holding != null && type != null) {
                    table.run(new EntityVerbs.Place(
                            type, holding.at().x(), holding.at().z(), owner(type, table), facing, 1, null));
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
        return table.state().document().catalog().find(name, PropType.class).isPresent() ? 0 : player;
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        Point at = holding != null ? holding.at() : pointer != null ? spot(pointer) : null;
        if (type == null || at == null) {
            return base;
        }
        return base.withGhosts(List.of(new Overlay.Ghost(type, at.x(), at.z(), facing, owner(type, table), true)));
    }

    @Override
    public String hint() {
        if (busy()) {
            return "Drag to turn it · Ctrl snaps the angle · Esc cancels";
        }
        return type == null
                ? "Choose a type in the palette, or drag in a model from the Project panel"
                : "Click to place " + type + " · drag to turn it · Ctrl snaps to tiles · R rotates";
    }

    @Override
    public boolean busy() {
        return holding != null;
    }
}

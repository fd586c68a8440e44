package dev.sandtable.tool;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import java.util.Optional;
import org.joml.Matrix2f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Follows the mouse off the side of the map, so that a drag can start or end exactly on its edge. */
final class MapEdge {
    private static final int STEPS = 12;

    private @Nullable Point last;

    /** The ground under the mouse, or else the edge beside it. Empty until the mouse has been on the map. */
    Optional<Point> nearest(Pointer pointer, Table table) {
        if (pointer.ground() != null) {
            last = pointer.ground();
            return Optional.of(last);
        } else if (last == null) {
            return Optional.empty();
        }
        Level level = table.state().document().level();
        Point at = onPlane(last, Ground.of(level).heightAt(last.x(), last.z()), pointer, table);
        return Optional.of(new Point(Math.clamp(at.x(), 0, level.size()), Math.clamp(at.z(), 0, level.size())));
    }

    /** The place under the mouse at the height {@code y}, sought from one that is in view. */
    static Point onPlane(Point near, double y, Pointer pointer, Table table) {
        var at = new Vector2f((float) near.x(), (float) near.z());
        var mouse = new Vector2f((float) pointer.x(), (float) pointer.y());
        // Newton's method on the level plane, in steps short enough to stay in front of the eye.
        for (int step = 0; step < STEPS; step++) {
            Optional<Vector2f> here = table.onScreen(at.x, y, at.y);
            Optional<Vector2f> east = table.onScreen(at.x + 1, y, at.y);
            Optional<Vector2f> south = table.onScreen(at.x, y, at.y + 1);
            if (here.isEmpty() || east.isEmpty() || south.isEmpty()) {
                break;
            }
            Vector2f move = new Matrix2f(east.get().sub(here.get()), south.get().sub(here.get()))
                    .invert()
                    .transform(mouse.sub(here.get(), new Vector2f()));
            if (!move.isFinite()) {
                break;
            }
            at.fma(
                    (float) Math.min(1, 200 * table.metresPerPixel(at.x, y, at.y) / Math.max(1e-3, move.length())),
                    move);
        }
        return new Point(at.x, at.y);
    }
}

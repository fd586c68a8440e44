package dev.sandtable.tool;

import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The handles on the selection, which have one size on screen. It turns the mouse into metres, degrees and factors.
 *
 * @param x with {@code y} and {@code z}, the point that the selection turns about
 */
record Gizmo(double x, double y, double z, Table table) {
    enum Handle {
        EAST(0xf0564a, "Drag to move east or west"),
        UP(0x7bd950, "Drag to lift or sink"),
        SOUTH(0x4d9bff, "Drag to move north or south"),
        RING(0xf2c230, "Drag to turn"),
        SCALE(0xd58cff, "Drag to scale");

        final int colour;
        final String hint;

        Handle(int colour, String hint) {
            this.colour = colour;
            this.hint = hint;
        }
    }

    private static final double ARROW_PIXELS = 84;
    private static final double RING_PIXELS = 56;
    private static final double HEAD_PIXELS = 14;
    /** The arrows start this far out, which leaves the thing itself to be dragged. */
    private static final double CLEAR_PIXELS = 18;

    private static final double GRIP_PIXELS = 7;
    private static final int RING_SIDES = 40;
    private static final int LIT = 0xffffff;
    private static final int SHADOW = 0x14161a;

    /** Of those shown, the nearest that the mouse is on. */
    Optional<Handle> handleAt(Pointer pointer, Set<Handle> shown) {
        Handle nearest = null;
        double least = GRIP_PIXELS;
        for (Handle handle : shown) {
            for (Sketch.Rod rod : rods(handle, 0, 0)) {
                double distance = pixelsTo(rod, pointer);
                if (distance < least) {
                    least = distance;
                    nearest = handle;
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** Each over a dark edge, so that it shows on any ground. */
    List<Sketch> sketches(Set<Handle> shown, @Nullable Handle lit) {
        var sketches = new ArrayList<Sketch>();
        shown.forEach(handle -> sketches.addAll(rods(handle, SHADOW, 4.6)));
        for (Handle handle : shown) {
            int colour = handle == lit ? LIT : handle.colour;
            sketches.addAll(rods(handle, colour, handle == lit ? 4 : 3.2));
            if (handle == Handle.SCALE) {
                Vector3d tip = at(direction(handle), ARROW_PIXELS);
                sketches.add(new Sketch.Dot(tip.x, tip.y, tip.z, colour, 11));
            }
        }
        return sketches;
    }

    /** The ring's radii at two facings, between which it has been turned. */
    List<Sketch> spokes(double from, double to) {
        var middle = new Vector3d(x, y, z);
        return List.of(rod(middle, onRing(from), Handle.RING.colour, 1.5), rod(middle, onRing(to), LIT, 2.5));
    }

    /** How far out along a handle's line the mouse is, in metres. */
    double metresAlong(Handle handle, Pointer pointer) {
        Vector3d direction = direction(handle);
        double pixels = 0;
        // Perspective makes the line's scale uneven, so each round measures it again where the last one ended.
        for (int round = 0; round < 4; round++) {
            Optional<Vector2f> here = onScreen(at(direction, pixels));
            Optional<Vector2f> there = onScreen(at(direction, pixels + RING_PIXELS));
            if (here.isEmpty() || there.isEmpty() || here.get().distance(there.get()) < 2) {
                break;
            }
            Vector2f way = there.get().sub(here.get());
            pixels += RING_PIXELS
                    * ((pointer.x() - here.get().x) * way.x + (pointer.y() - here.get().y) * way.y)
                    / way.lengthSquared();
        }
        return pixels * table.metresPerPixel(x, y, z);
    }

    /** The facing from the middle towards the mouse, in the ring's plane. */
    double facing(Pointer pointer) {
        Vector2f middle = table.onScreen(x, y, z).orElseGet(Vector2f::new);
        Vector2f east = acrossScreen(direction(Handle.EAST));
        Vector2f south = acrossScreen(direction(Handle.SOUTH));
        double right = pointer.x() - middle.x;
        double down = pointer.y() - middle.y;
        double side = Math.signum(east.x * south.y - east.y * south.x);
        return Math.toDegrees(
                Math.atan2(side * (right * south.y - down * south.x), side * (down * east.x - right * east.y)));
    }

    /** How a short step through the middle looks on screen. */
    private Vector2f acrossScreen(Vector3d direction) {
        return onScreen(at(direction, CLEAR_PIXELS))
                .flatMap(ahead -> onScreen(at(direction, -CLEAR_PIXELS)).map(ahead::sub))
                .orElseGet(Vector2f::new);
    }

    private List<Sketch.Rod> rods(Handle handle, int colour, double width) {
        if (handle == Handle.RING) {
            return IntStream.range(0, RING_SIDES)
                    .mapToObj(i ->
                            rod(onRing(360.0 * i / RING_SIDES), onRing(360.0 * (i + 1) / RING_SIDES), colour, width))
                    .toList();
        }
        Vector3d direction = direction(handle);
        Vector3d tip = at(direction, ARROW_PIXELS);
        if (onScreen(tip)
                        .flatMap(end -> table.onScreen(x, y, z).map(end::distance))
                        .orElse(0f)
                < CLEAR_PIXELS) {
            return List.of(); // Seen end on, it cannot be dragged.
        }
        if (handle == Handle.SCALE) {
            return List.of(rod(at(direction, RING_PIXELS + GRIP_PIXELS), tip, colour, width - 1));
        }
        var rods = new ArrayList<>(List.of(rod(at(direction, CLEAR_PIXELS), tip, colour, width)));
        Vector3d neck = at(direction, ARROW_PIXELS - HEAD_PIXELS);
        double spread = HEAD_PIXELS / 3 * table.metresPerPixel(x, y, z);
        for (int i = 0; i < 8; i++) {
            var out = new Vector3d(direction.y, direction.z, direction.x)
                    .rotateAxis(i * Math.PI / 4, direction.x, direction.y, direction.z);
            rods.add(rod(out.mul(spread).add(neck), tip, colour, width));
        }
        return rods;
    }

    private static Vector3d direction(Handle handle) {
        return switch (handle) {
            case EAST -> new Vector3d(1, 0, 0);
            case UP -> new Vector3d(0, 1, 0);
            case SOUTH -> new Vector3d(0, 0, 1);
            case RING, SCALE -> new Vector3d(-1, 0, 1).normalize();
        };
    }

    private Vector3d onRing(double facing) {
        return at(new Vector3d(0, 0, 1).rotateY(Math.toRadians(facing)), RING_PIXELS);
    }

    private Vector3d at(Vector3d direction, double pixels) {
        return new Vector3d(direction)
                .mul(pixels * table.metresPerPixel(x, y, z))
                .add(x, y, z);
    }

    private Optional<Vector2f> onScreen(Vector3d point) {
        return table.onScreen(point.x, point.y, point.z);
    }

    private double pixelsTo(Sketch.Rod rod, Pointer pointer) {
        return table.onScreen(rod.x0(), rod.y0(), rod.z0())
                .flatMap(from -> table.onScreen(rod.x1(), rod.y1(), rod.z1()).map(to -> {
                    var mouse = new Vector2f((float) pointer.x(), (float) pointer.y()).sub(from);
                    Vector2f way = to.sub(from);
                    return mouse.distance(
                            way.mul(Math.clamp(mouse.dot(way) / Math.max(way.lengthSquared(), 1e-6f), 0, 1)));
                }))
                .orElse(Float.MAX_VALUE);
    }

    private static Sketch.Rod rod(Vector3d from, Vector3d to, int colour, double width) {
        return new Sketch.Rod(from.x, from.y, from.z, to.x, to.y, to.z, colour, width);
    }
}

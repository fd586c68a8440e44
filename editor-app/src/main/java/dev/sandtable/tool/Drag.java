package dev.sandtable.tool;

import dev.sandtable.arrange.Plot;
import dev.sandtable.arrange.Snapping;
import dev.sandtable.arrange.Spot;
import dev.sandtable.arrange.Walls;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.entity.PlacementVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.render.Sketch;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out what dragging the selection, or a handle of its gizmo, does.
 *
 * @param held the entity that snaps, which the others follow
 * @param handle null when the thing itself is dragged
 */
record Drag(
        Document document, List<EntityId> ids, Entity held, Gizmo gizmo, Gizmo.@Nullable Handle handle, Pointer press) {
    /** @param amount as the hint shows it */
    record Result(Edit edit, String amount, List<Sketch> marks) {
        Result(Edit edit, String amount) {
            this(edit, amount, List.of());
        }
    }

    private static final double DEGREES_PER_PIXEL = 0.75;
    private static final double MAGNET_PIXELS = 10;
    private static final double SCALE_STEP = 0.25;

    /** Empty while the mouse is off the map. */
    Optional<Result> to(Pointer pointer, Snapping options) {
        Snapping snapping = options.inverted(pointer.control());
        return switch (handle) {
            case EAST -> Optional.of(moved(new Point(held.x() + along(handle, pointer), held.z()), snapping));
            case SOUTH -> Optional.of(moved(new Point(held.x(), held.z() + along(handle, pointer)), snapping));
            case UP -> Optional.of(lifted(along(handle, pointer), snapping));
            case SCALE ->
                Optional.of(scaled(gizmo.metresAlong(handle, pointer) / gizmo.metresAlong(handle, press), snapping));
            case RING ->
                Optional.of(turned(Math.IEEEremainder(gizmo.facing(pointer) - gizmo.facing(press), 360), snapping));
            case null ->
                press.shift()
                        ? Optional.of(turned((pointer.x() - press.x()) * DEGREES_PER_PIXEL, snapping))
                        : Optional.ofNullable(pointer.ground()).map(to -> carried(to, pointer, snapping));
        };
    }

    private double along(Gizmo.Handle axis, Pointer pointer) {
        return gizmo.metresAlong(axis, pointer) - gizmo.metresAlong(axis, press);
    }

    private Result carried(Point to, Pointer pointer, Snapping snapping) {
        Point from = Objects.requireNonNullElse(press.ground(), held.position());
        var wanted = new Point(held.x() + to.x() - from.x(), held.z() + to.z() - from.z());
        return (ids.size() == 1 && !pointer.control() ? joined(wanted) : Optional.<Result>empty())
                .orElseGet(() -> moved(wanted, snapping));
    }

    /** A piece of wall clings to a free end near one of its own. */
    private Optional<Result> joined(Point wanted) {
        Footprint footprint = Plot.footprintOf(document.catalog(), held.type());
        double reach = Math.min(footprint.width() * held.scale() / 3, 3 * magnet());
        return Walls.joints(footprint, Spot.of(held.movedTo(wanted.x(), wanted.z()))).stream()
                .flatMap(end ->
                        Walls.freeJoint(document.level(), document.catalog(), end.at(), reach, Set.of(held.id()))
                                .stream())
                .map(joint -> Walls.attached(footprint, held.scale(), joint, wanted))
                .filter(spot -> spot.position().distanceTo(wanted) <= 2 * reach && spot.isOn(document.level()))
                .findFirst()
                .map(spot -> new Result(
                        new EntityVerbs.SetFields(
                                ids,
                                Fields.of("x", spot.x())
                                        .with("z", spot.z())
                                        .with(
                                                "facing",
                                                held.turnedTo(spot.facing()).facing())),
                        "Joined end to end"));
    }

    private Result moved(Point wanted, Snapping snapping) {
        Point to = snapping.middle(Plot.of(held.movedTo(wanted.x(), wanted.z()), document.catalog()));
        double dx = handle == Gizmo.Handle.SOUTH ? 0 : Point.toMillimetre(to.x() - held.x()) + 0.0;
        double dz = handle == Gizmo.Handle.EAST ? 0 : Point.toMillimetre(to.z() - held.z()) + 0.0;
        return new Result(
                snapping.ground() ? new EntityVerbs.Move(ids, dx, dz) : new PlacementVerbs.Glide(ids, dx, dz),
                String.format(
                        Locale.ROOT,
                        "Moved %.2f m %s, %.2f m %s",
                        Math.abs(dx),
                        dx < 0 ? "west" : "east",
                        Math.abs(dz),
                        dz < 0 ? "north" : "south"));
    }

    private Result lifted(double metres, Snapping snapping) {
        double wanted = Math.clamp(held.lift() + metres, -Spot.HIGHEST, Spot.HIGHEST);
        double lift = snapping.ground() && Math.abs(wanted) < magnet() / 2
                ? 0
                : Snapping.round(wanted, snapping.grid() ? snapping.step() : 0.01);
        return new Result(
                new PlacementVerbs.Lift(ids, lift - held.lift()),
                String.format(Locale.ROOT, "%.2f m %s the ground", Math.abs(lift), lift < 0 ? "below" : "above"));
    }

    /** One thing snaps to whole angles; several turn by whole angles. */
    private Result turned(double degrees, Snapping snapping) {
        double start = ids.size() == 1 ? held.facing() : 0;
        double turn = snapping.turn(start + degrees) - start;
        String amount =
                String.format(Locale.ROOT, "Turned %.0f° %s", Math.abs(turn), turn < 0 ? "clockwise" : "anticlockwise");
        return new Result(
                new EntityVerbs.Rotate(ids, turn),
                amount,
                handle == null ? List.of() : gizmo.spokes(gizmo.facing(press), gizmo.facing(press) + turn));
    }

    private Result scaled(double factor, Snapping snapping) {
        double step = snapping.grid() ? SCALE_STEP : 0.01;
        double start = ids.size() == 1 ? held.scale() : 1;
        double scale = Math.clamp(Snapping.round(start * factor, step), Math.max(step, Spot.SMALLEST), Spot.LARGEST);
        return new Result(new PlacementVerbs.Scale(ids, scale / start), "Scaled to " + Math.round(scale * 100) + "%");
    }

    private double magnet() {
        return MAGNET_PIXELS * gizmo.table().metresPerPixel(gizmo.x(), gizmo.y(), gizmo.z());
    }
}

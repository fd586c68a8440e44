package dev.sandtable.tool;

import dev.sandtable.arrange.Bridges;
import dev.sandtable.arrange.Formation;
import dev.sandtable.arrange.Plot;
import dev.sandtable.arrange.Snapping;
import dev.sandtable.arrange.Spot;
import dev.sandtable.arrange.Walls;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Point;
import dev.sandtable.symmetry.Axes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where the Place tool would put things, for one position of the mouse.
 *
 * @param press where the button went down, or where the mouse is if it is up
 * @param reached where it has been dragged to; null for a click
 * @param magnet how near, in metres, the mouse snaps to the end of a wall; 0 for never
 */
record Laying(
        Document document,
        Footprint footprint,
        Snapping snapping,
        Point press,
        @Nullable Point reached,
        double facing,
        double magnet) {
    /** A run that leaves a wall within this many degrees of straight on goes straight on. */
    private static final double STRAIGHT_ON = 6;

    /** The facing that the drag gives, or the tool's own. */
    double aimed() {
        return reached == null ? facing : snapping.turn(Spot.facing(press, reached));
    }

    Spot single() {
        Spot spot = snapped(Spot.at(press, aimed()));
        // The grid must not move it off an axis, to stand beside its own image.
        return Axes.hold(document.level(), press)
                ? Spot.at(
                        Axes.snapped(
                                document.level(),
                                spot.position(),
                                spot.position().distanceTo(press) + 0.01),
                        spot.facing())
                : spot;
    }

    /** {@code gap} is the room between neighbours' footprints. */
    List<Spot> formation(Formation shape, int count, double gap) {
        // In a circle neighbours are turned, so their corners would meet.
        double spacing = gap
                + (shape == Formation.CIRCLE && footprint.blocks()
                        ? Math.hypot(footprint.width(), footprint.depth())
                        : Math.max(footprint.width(), footprint.depth()));
        if (snapping.grid()) {
            spacing = Math.max(1, Math.rint(spacing / snapping.step())) * snapping.step();
        }
        Point start = single().position();
        return reached == null
                ? shape.around(start, facing, count, spacing)
                : shape.dragged(start, Spot.ahead(start, aimed(), press.distanceTo(reached)), count, spacing);
    }

    Spot bridge() {
        return magnet > 0 ? Bridges.single(document.level(), footprint.width(), span()) : span();
    }

    private Spot span() {
        if (reached != null) {
            Point start = snapping.point(press);
            return Bridges.between(
                    footprint.depth(),
                    start,
                    Spot.ahead(start, aimed(), Math.max(footprint.depth() / 2, press.distanceTo(reached))));
        }
        return Bridges.across(Ground.of(document.level()), footprint.depth(), press)
                .filter(_ -> magnet > 0)
                .orElseGet(this::single);
    }

    List<Spot> wall() {
        Optional<Walls.Joint> first = jointNear(press);
        if (reached == null || footprint.bend() != 0) {
            return List.of(first.map(joint -> Walls.attached(footprint, 1, joint, reached == null ? press : reached))
                    .orElseGet(this::single));
        }
        Point from = first.map(Walls.Joint::at).orElseGet(this::start);
        boolean flipped = first.filter(joint -> !joint.right()).isPresent();
        Optional<Point> last =
                jointNear(reached).map(Walls.Joint::at).filter(end -> end.distanceTo(from) > footprint.width() / 2);
        double wanted = Spot.facing(from, reached);
        double heading = first.map(Walls.Joint::heading)
                .filter(on -> Math.abs(Math.IEEEremainder(on - wanted, 360)) < STRAIGHT_ON)
                .orElse(snapping.turn(wanted));
        return Walls.run(
                footprint.width(),
                from,
                last.orElse(Spot.ahead(from, heading, from.distanceTo(reached))),
                last.isPresent(),
                flipped);
    }

    /** The end of a wall that the mouse clings to. */
    Optional<Walls.Joint> jointNear(Point point) {
        return magnet == 0 || !footprint.joins()
                ? Optional.empty()
                : Walls.freeJoint(
                        document.level(),
                        document.catalog(),
                        point,
                        Math.max(magnet, footprint.width() * 0.6),
                        Set.of());
    }

    /** On the grid a run starts at a tile's edge, and its middle line is where a single piece's would be. */
    private Point start() {

        Point crossing = snapping.point(press);
        boolean eastward = Math.floorMod(Math.round(aimed() / 90), 2) == 1;
        Point lying = snapped(Spot.at(press, aimed() - 90)).position();
        return eastward ? new Point(crossing.x(), lying.z()) : new Point(lying.x(), crossing.z());
    }

    private Spot snapped(Spot spot) {
        return Spot.at(
                snapping.middle(
                        new Plot(spot.x(), spot.z(), footprint.width() / 2, footprint.depth() / 2, spot.facing())),
                spot.facing());
    }
}

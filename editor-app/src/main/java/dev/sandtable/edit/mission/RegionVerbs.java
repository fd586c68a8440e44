package dev.sandtable.edit.mission;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Markers;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Point;
import dev.sandtable.level.Value;
import dev.sandtable.verb.Verb;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Regions, points and patrol routes. */
public final class RegionVerbs {
    static final String REGION = "The id or name of a region, point or route.";
    static final String POINTS =
            "[[x, z], …] in metres: a rectangle's opposite corners, a circle's centre, a polygon's corners, a point, or a route's stops.";
    static final String NEW_ID = "Default: a random one.";

    private static final int[] COLOURS = {0x4fb3ff, 0xffb347, 0xff6fb5, 0xb48cff, 0x4fe0d0, 0xffe45c, 0xff7a66};

    private RegionVerbs() {}

    @Verb(
            name = "region.list",
            label = "List regions",
            doc =
                    "Answers [{id, name, shape, points, radius, closed, colour}]: the level's regions, points and routes, by name.")
    public record ListAll() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.document().level().mission().markers().stream()
                    .sorted(Comparator.comparing(Marker::name))
                    .toList();
        }
    }

    @Verb(
            name = "region.create",
            label = "Draw region",
            doc = "Adds a region, a point or a patrol route, and answers {id, name}.")
    public record Create(
            @Doc("What it is.") Marker.Shape shape,
            @Doc(POINTS) List<Point> points,
            @Doc("A circle's, in metres.") @Default("0") double radius,
            @Doc("Whether a route loops.") @Default("false") boolean closed,

            @Doc("Default: Region, Point or Route, and a number.") @Nullable
            String name,

            @Doc("Default: the next of seven.") @Nullable Colour colour,
            @Doc(NEW_ID) @Nullable EntityId id)
            implements Edit {
        @Override
        public Document apply(Document document) {
            Mission mission = document.level().mission();
            EntityId own = Named.fresh(document, id);
            String usual = shape.isRegion() ? "Region 1" : shape == Marker.Shape.POINT ? "Point 1" : "Route 1";
            return Named.put(
                    document,
                    new Marker(
                            own,
                            name != null
                                    ? Named.unique(document, Value.Ref.Kind.MARKER, own, name)
                                    : Markers.freeName(usual, it -> mission.marker(it) != null),
                            shape,
                            checked(document, shape, points, radius),
                            shape == Marker.Shape.CIRCLE ? Point.toMillimetre(radius) : 0,
                            closed && shape == Marker.Shape.ROUTE,
                            colour != null
                                    ? colour
                                    : new Colour(COLOURS[mission.markers().size() % COLOURS.length]),
                            Fields.EMPTY));
        }

        @Override
        public Object run(Desk desk) {
            EntityId own = Named.fresh(desk.document(), id);
            desk.commit(new Create(shape, points, radius, closed, name, colour, own));
            return answer(desk, own);
        }

        @Override
        public String label() {
            return "Draw " + (shape.isRegion() ? "region" : Schema.plain(shape));
        }
    }

    @Verb(name = "region.set", label = "Change region", doc = "Sets fields of a region, point or route.")
    public record SetFields(
            @Doc(REGION) String region,

            @Doc("Any of name, colour, shape, points, radius and closed.")
            Fields fields) implements Edit {
        @Override
        public Document apply(Document document) {
            Marker old = Named.marker(document, region);
            if (fields.get("id") != null) {
                throw new BadInput("", "a region's id cannot change", "Leave \"id\" out of \"fields\"");
            }
            Marker next = Lookup.changed(Marker.class, old, fields);
            // One that a smaller map has left outside can still be renamed.
            boolean reshaped =
                    next.shape() != old.shape() || !next.points().equals(old.points()) || next.radius() != old.radius();
            return Named.put(
                    document,
                    new Marker(
                            old.id(),
                            next.name().equals(old.name())
                                    ? old.name()
                                    : Named.unique(document, Value.Ref.Kind.MARKER, old.id(), next.name()),
                            next.shape(),
                            reshaped ? checked(document, next.shape(), next.points(), next.radius()) : old.points(),
                            next.shape() == Marker.Shape.CIRCLE ? Point.toMillimetre(next.radius()) : 0,
                            next.closed() && next.shape() == Marker.Shape.ROUTE,
                            next.colour(),
                            next.rest()));
        }

        @Override
        public String label() {
            return "Change region " + String.join(", ", fields.asMap().keySet());
        }
    }

    @Verb(name = "region.move", label = "Move region", doc = "Moves a region, point or route.")
    public record Move(
            @Doc(REGION) String region,
            @Doc("Metres east.") @Default("0") double dx,
            @Doc("Metres south.") @Default("0") double dz)
            implements Edit {
        @Override
        public Document apply(Document document) {
            return new Reshape(
                            region, Markers.moved(Named.marker(document, region).points(), dx, dz), null)
                    .apply(document);
        }
    }

    @Verb(
            name = "region.reshape",
            label = "Reshape region",
            doc = "Gives a region, point or route other points, or a circle another radius.")
    public record Reshape(
            @Doc(REGION) String region,

            @Doc(POINTS + " Default: those that it has.") @Nullable
            List<Point> points,

            @Doc("A circle's, in metres. Default: the one that it has.") @Nullable
            Double radius)
            implements Edit {
        @Override
        public Document apply(Document document) {
            Marker old = Named.marker(document, region);
            double reach = radius != null ? radius : old.radius();
            List<Point> tidy = checked(document, old.shape(), points != null ? points : old.points(), reach);
            return new SetFields(region, Fields.of("points", tidy).with("radius", reach)).apply(document);
        }
    }

    @Verb(
            name = "region.rename",
            label = "Rename region",
            doc = "Names a region, point or route. Triggers that use it follow.")
    public record Rename(
            @Doc(REGION) String region,
            @Doc("The new name.") String name) implements Edit {
        @Override
        public Document apply(Document document) {
            return new SetFields(region, Fields.of("name", name)).apply(document);
        }
    }

    @Verb(
            name = "region.duplicate",
            label = "Duplicate region",
            doc = "Copies a region, point or route to just beside it, and answers {id, name}.")
    public record Duplicate(
            @Doc(REGION) String region,
            @Doc(NEW_ID) @Nullable EntityId id) implements Edit {
        private static final double STEP_METRES = 2;

        @Override
        public Document apply(Document document) {
            Marker old = Named.marker(document, region);
            int size = document.level().size();
            Point step = Markers.stepWithin(old.points(), STEP_METRES, STEP_METRES, size);
            if (step.equals(new Point(0, 0))) {
                step = Markers.stepWithin(old.points(), -STEP_METRES, -STEP_METRES, size);
            }
            String name = Markers.freeName(
                    old.name(), it -> document.level().mission().marker(it) != null);
            return new Create(
                            old.shape(),
                            Markers.moved(old.points(), step.x(), step.z()),
                            old.radius(),
                            old.closed(),
                            name,
                            old.colour(),
                            id)
                    .apply(document);
        }

        @Override
        public Object run(Desk desk) {
            EntityId own = Named.fresh(desk.document(), id);
            desk.commit(new Duplicate(region, own));
            return answer(desk, own);
        }
    }

    @Verb(
            name = "region.delete",
            label = "Delete region",
            doc = "Removes a region, point or route. A trigger that uses it becomes a problem.")
    public record Delete(@Doc(REGION) String region) implements Edit {
        @Override
        public Document apply(Document document) {
            return Named.remove(document, Named.marker(document, region));
        }
    }

    private static Fields answer(Desk desk, EntityId id) {
        return Fields.of("id", id)
                .with("name", Named.marker(desk.document(), id.toString()).name());
    }

    private static List<Point> checked(Document document, Marker.Shape shape, List<Point> points, double radius) {
        if (radius != 0 && shape != Marker.Shape.CIRCLE) {
            throw new BadInput("", "only a circle has a radius", "Leave \"radius\" out, or make it 0");
        }
        List<Point> tidy = Markers.tidied(shape, points);
        Markers.flaw(shape, tidy, radius, document.level().size()).ifPresent(problem -> {
            throw new BadInput(problem);
        });
        return tidy;
    }
}

package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Rest;
import dev.sandtable.core.schema.Schema;
import java.util.List;

/**
 * A named region, point or route.
 *
 * @param points a rectangle's opposite corners, a circle's centre, a polygon's corners, a point, or a route's stops
 */
public record Marker(
        EntityId id,
        @Doc("As triggers show it.") String name,
        @Doc("What it is.") Shape shape,

        @Doc("A rectangle's opposite corners, a circle's centre, a polygon's corners, a point, or a route's stops.")
        List<Point> points,

        @Doc("A circle's.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m") @Default("0")
        double radius,

        @Doc("Whether a route loops.") @Default("false") boolean closed,
        @Doc("As the editor draws it.") @Default("#4fb3ff") Colour colour,
        @Rest Fields rest)
        implements Mission.Item {
    public static final int MOST_POINTS = 500;

    public enum Shape {
        RECTANGLE,
        CIRCLE,
        POLYGON,
        POINT,
        ROUTE;

        public boolean isRegion() {
            return this != POINT && this != ROUTE;
        }
    }

    /** Throws {@link FieldError} if the shape needs another number of points. */
    public Marker {
        points = List.copyOf(points);
        int least = switch (shape) {
            case CIRCLE, POINT, ROUTE -> 1;
            case RECTANGLE -> 2;
            case POLYGON -> 3;
        };
        int most = shape == Shape.POLYGON || shape == Shape.ROUTE ? MOST_POINTS : least;
        if (points.size() < least || points.size() > most) {
            throw new FieldError(
                    List.of("points"),
                    "holds " + points.size(),
                    "Give a " + Schema.plain(shape) + " " + (least == most ? least : least + " to " + most));
        }
    }

    /** With every other field at its default. */
    public static Marker of(EntityId id, String name, Shape shape, List<Point> points) {
        return Schema.of(Marker.class)
                .bind(Fields.of("id", id)
                        .with("name", name)
                        .with("shape", shape)
                        .with("points", points));
    }

    /** Throws {@link FieldError} if the value does not fit the field. */
    public Marker with(String field, Object value) {
        return Schema.of(Marker.class).bind(Schema.full(this).with(field, value));
    }
}

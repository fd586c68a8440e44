package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Rest;
import dev.sandtable.core.schema.Schema;
import java.util.List;

/** A road, river or wall: a curve through points, from which {@code ground} derives its shape, paint and props. */
public record Spline(
        EntityId id,
        @Doc("What it is.") Kind kind,
        @Doc("The points that it runs through.") List<Point> points,

        @Doc("From side to side.") @Range(min = 0.5, max = 64, unit = "m") @Default("3")
        double width,

        @Doc("The ground type that it paints.") @Names(Names.Subject.GROUND_TYPE) @Default("")
        String ground,

        @Doc("The prop that lines it: along the middle of a wall, and on both sides of a road or river.")
        @Names(Names.Subject.PLACEABLE_TYPE)
        @Default("")
        String prop,

        @Doc("From one prop to the next: the length of a piece of wall or fence.")
        @Range(min = 0.25, max = 64, unit = "m")
        @Default("2")
        double spacing,

        @Doc("From the edge of a road or river to its props.") @Range(min = 0, max = 16, unit = "m") @Default("1")
        double verge,

        @Doc("Turns each prop. At 0 its width lies along the line.")
        @Range(min = -180, max = 180, unit = "°")
        @Default("0")
        double turn,

        @Doc("At 0 the props join end to end. Above that they vary in place, size and facing, as trees do.")
        @Range(min = 0, max = 1)
        @Default("0")
        double variety,

        @Doc("A river's, in the middle. Units wade through less than 1 m.")
        @Range(min = 0.2, max = 8, unit = "m")
        @Default("0.6")
        double depth,

        @Doc("How far a road or wall evens out the ground under it.") @Range(min = 0, max = 1) @Default("1")
        double levelling,

        @Doc("Whether it curves through its points, or runs straight between them.") @Default("true")
        boolean curved,

        @Rest Fields rest) {
    public static final int MOST_POINTS = 500;

    public enum Kind {
        ROAD,
        RIVER,
        WALL
    }

    public Spline {
        points = List.copyOf(points);
    }

    /** With every other field at its default. */
    public static Spline of(EntityId id, Kind kind, List<Point> points) {
        return Schema.of(Spline.class)
                .bind(Fields.of("id", id).with("kind", kind).with("points", points));
    }

    public Spline withId(EntityId next) {
        return Schema.of(Spline.class).bind(Schema.full(this).with("id", next));
    }

    public Spline through(List<Point> next) {
        return Schema.of(Spline.class).bind(Schema.full(this).with("points", next));
    }
}

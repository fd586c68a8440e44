package dev.sandtable.level;

import dev.sandtable.core.schema.Default;
import dev.sandtable.core.schema.Doc;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Range;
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

        @Doc("The prop that lines it.") @Names(Names.Subject.PLACEABLE_TYPE) @Default("")
        String prop,

        @Rest Fields rest) {
    public enum Kind {
        ROAD,
        RIVER,
        WALL
    }

    public Spline {
        points = List.copyOf(points);
    }

    public Spline withId(EntityId next) {
        return Schema.of(Spline.class).bind(Schema.full(this).with("id", next));
    }

    public Spline through(List<Point> next) {
        return Schema.of(Spline.class).bind(Schema.full(this).with("points", next));
    }
}

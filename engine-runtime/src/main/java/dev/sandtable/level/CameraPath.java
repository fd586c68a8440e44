package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Rest;
import dev.sandtable.core.schema.Schema;
import java.util.Comparator;
import java.util.List;

/** A camera's way through a cut-scene. */
public record CameraPath(
        EntityId id,
        @Doc("As triggers show it.") String name,
        @Doc("In order of time.") @Default("[]") List<Key> keys,
        @Rest Fields rest)
        implements Mission.Item {
    public static final int MOST_KEYS = 500;

    /** Where the camera is at one moment. */
    public record Key(
            @Doc("From the start of the path.") @Range(min = 0, max = 3600, unit = "s")
            double seconds,

            @Doc("The point looked at, from the west edge.") @Range(min = -100_000, max = 100_000, unit = "m")
            double x,

            @Doc("The point looked at, from the north edge.") @Range(min = -100_000, max = 100_000, unit = "m")
            double z,

            @Doc("0 looks north.") @Range(min = -360, max = 360, unit = "°") @Default("0")
            double yaw,

            @Doc("90 looks straight down, and below 0 it looks up.")
            @Range(min = -80, max = 90, unit = "°")
            @Default("48")
            double pitch,

            @Doc("From the point looked at.") @Range(min = 2, max = 20_000, unit = "m") @Default("40")
            double distance,

            @Doc("Of the point looked at, above the ground.")
            @Range(min = -100_000, max = 100_000, unit = "m")
            @Default("0")
            double height,

            @Doc("The camera jumps here instead of travelling.") @Default("false")
            boolean cut,

            @Doc("The camera slows to a stop here.") @Default("false")
            boolean ease,

            @Rest Fields rest) {}

    /** Sorts the keys. Throws {@link FieldError} for too many. */
    public CameraPath {
        if (keys.size() > MOST_KEYS) {
            throw new FieldError(List.of("keys"), "holds more than " + MOST_KEYS, "Split the path");
        }
        keys = keys.stream().sorted(Comparator.comparingDouble(Key::seconds)).toList();
    }

    /** Its length. */
    public double seconds() {
        return keys.isEmpty() ? 0 : keys.getLast().seconds();
    }

    /** Throws {@link FieldError} if the value does not fit the field. */
    public CameraPath with(String field, Object value) {
        return Schema.of(CameraPath.class).bind(Schema.full(this).with(field, value));
    }
}

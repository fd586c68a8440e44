package dev.sandtable.level;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Default;
import dev.sandtable.core.schema.Doc;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Range;
import dev.sandtable.core.schema.Rest;
import dev.sandtable.core.schema.Schema;

/** What a level sets besides its ground, players and entities. */
public record LevelSettings(
        StartCamera camera, @Default("{}") Sun sun, @Rest Fields rest) {

    /** Where the game and {@code screenshot} look first. */
    public record StartCamera(
            @Doc("The point looked at, from the west edge.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m")
            double x,

            @Doc("The point looked at, from the north edge.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m")
            double z,

            @Doc("0 looks north.") @Range(min = -360, max = 360, unit = "°") @Default("0")
            double yaw,

            @Doc("90 looks straight down.") @Range(min = 5, max = 90, unit = "°") @Default("48")
            double pitch,

            @Doc("From the point looked at.") @Range(min = 2, max = 8000, unit = "m") @Default("40")
            double distance,

            @Rest Fields rest) {}

    /** The main light. */
    public record Sun(
            @Doc("The compass bearing that it shines from: 0 north, 90 east.")
            @Range(min = 0, max = 360, unit = "°")
            @Default("220")
            double bearing,

            @Doc("Its height above the horizon.") @Range(min = 5, max = 90, unit = "°") @Default("48")
            double elevation,

            @Doc("The colour of its light.") @Default("#fff3dd")
            Colour colour,

            @Doc("1 is a clear day.") @Range(min = 0, max = 4, unit = "×") @Default("1")
            double strength,

            @Rest Fields rest) {}

    static LevelSettings lookingAt(double x, double z) {
        return Schema.of(LevelSettings.class)
                .bind(Fields.of("camera", Fields.of("x", x).with("z", z)));
    }
}

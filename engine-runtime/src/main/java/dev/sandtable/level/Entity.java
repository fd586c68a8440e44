package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Rest;
import java.util.Optional;
import org.joml.Quaternionf;

/** A placed unit, building or prop. {@code facing} turns anticlockwise seen from above; at 0 it faces +z. */
public record Entity(
        EntityId id,

        @Doc("What this is.") @Names(Names.Subject.PLACEABLE_TYPE)
        String type,

        @Doc("A name of its own, shown in the outliner.") @Default("")
        String name,

        @Doc("Who owns it.") @Names(Names.Subject.PLAYER) @Range(min = 0, max = Player.HOSTILE) @Default("0")
        int player,

        @Doc("Distance from the west edge.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m")
        double x,

        @Doc("Distance from the north edge.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m")
        double z,

        @Doc("0 faces south, 90 east.") @Range(min = -360, max = 360, unit = "°") @Default("0")
        double facing,

        @Doc("Size, relative to its type's.") @Range(min = 0.05, max = 20, unit = "×") @Default("1")
        double scale,

        @Doc("Height above the ground.") @Range(min = -100, max = 100, unit = "m") @Default("0")
        double lift,

        @Doc("How far its front is raised. A match stands units and buildings upright.")
        @Range(min = -180, max = 180, unit = "°")
        @Default("0")
        double pitch,

        @Doc("How far it leans to its right. A match stands units and buildings upright.")
        @Range(min = -180, max = 180, unit = "°")
        @Default("0")
        double roll,

        @Default("{}") Filing filing,
        @Rest Fields rest) {
    /** The built-in type that marks where its player starts. */
    public static final String START = "start-location";

    /** Upright, on the base layer, and in no group. */
    public Entity(
            EntityId id,
            String type,
            String name,
            int player,
            double x,
            double z,
            double facing,
            double scale,
            double lift,
            Fields rest) {
        this(id, type, name, player, x, z, facing, scale, lift, 0, 0, Filing.NONE, rest);
    }

    public static Entity of(EntityId id, String type, double x, double z, int player) {
        return new Entity(id, type, "", player, x, z, 0, 1, 0, Fields.EMPTY);
    }

    /** The first of a player's start locations. It looks at every entity. */
    public static Optional<Entity> startOf(int player, Entities entities) {
        return entities.stream()
                .filter(entity -> entity.player == player && entity.type.equals(START))
                .findFirst();
    }

    public Entity withId(EntityId next) {
        return new Entity(next, type, name, player, x, z, facing, scale, lift, pitch, roll, filing, rest);
    }

    /** A copy with its own id. Those made with one salt form groups and prefab instances of their own. */
    public Entity copied(long salt) {
        return withId(id.derived(salt)).filed(filing.rekeyed(salt));
    }

    public Entity filed(Filing next) {
        return new Entity(id, type, name, player, x, z, facing, scale, lift, pitch, roll, next, rest);
    }

    public Point position() {
        return new Point(x, z);
    }

    public Entity ofType(String next) {
        return new Entity(id, next, name, player, x, z, facing, scale, lift, pitch, roll, filing, rest);
    }

    public Entity named(String next) {
        return new Entity(id, type, next, player, x, z, facing, scale, lift, pitch, roll, filing, rest);
    }

    public Entity ownedBy(int next) {
        return new Entity(id, type, name, next, x, z, facing, scale, lift, pitch, roll, filing, rest);
    }

    public Entity scaledTo(double next) {
        return new Entity(id, type, name, player, x, z, facing, next, lift, pitch, roll, filing, rest);
    }

    public Entity liftedTo(double next) {
        return new Entity(id, type, name, player, x, z, facing, scale, next, pitch, roll, filing, rest);
    }

    public Entity movedTo(double nextX, double nextZ) {
        return new Entity(
                id, type, name, player, nextX + 0.0, nextZ + 0.0, facing, scale, lift, pitch, roll, filing, rest);
    }

    public Entity tiltedTo(double nextPitch, double nextRoll) {
        return new Entity(
                id, type, name, player, x, z, facing, scale, lift, nextPitch + 0.0, nextRoll + 0.0, filing, rest);
    }

    /** From its model's axes to the map's: rolled, then pitched, then turned. */
    public Quaternionf rotation() {
        return new Quaternionf().rotationYXZ((float) Math.toRadians(facing), (float) Math.toRadians(-pitch), (float)
                Math.toRadians(roll));
    }

    /** Facing and tilted as it is once the map is turned or flipped. */
    public Entity turnedWith(Turn turn) {
        return turn == Turn.NONE ? this : turnedTo(turn.facing(facing)).tiltedTo(pitch, turn.flips() ? -roll : roll);
    }

    /** Brings any angle into 0 to 360. */
    public Entity turnedTo(double degrees) {
        double turned = degrees - 360 * Math.floor(degrees / 360);
        return new Entity(id, type, name, player, x, z, turned + 0.0, scale, lift, pitch, roll, filing, rest);
    }
}

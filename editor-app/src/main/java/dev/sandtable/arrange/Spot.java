package dev.sandtable.arrange;

import dev.sandtable.api.Default;
import dev.sandtable.api.Range;
import dev.sandtable.core.Pcg32;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;

/** Where and how one thing stands: as an entity's fields of the same names. */
public record Spot(
        @Range(min = -100_000, max = 100_000) double x,
        @Range(min = -100_000, max = 100_000) double z,
        @Range(min = -100_000, max = 100_000) @Default("0") double facing,

        @Range(min = Spot.SMALLEST, max = Spot.LARGEST) @Default("1")
        double scale,

        @Range(min = -Spot.HIGHEST, max = Spot.HIGHEST) @Default("0")
        double lift) {
    public static final double SMALLEST = 0.05;
    public static final double LARGEST = 20;
    public static final double HIGHEST = 100;

    public static Spot of(Entity entity) {
        return new Spot(entity.x(), entity.z(), entity.facing(), entity.scale(), entity.lift());
    }

    /** Rounded, so that level files stay readable. */
    public static Spot at(Point point, double facing) {
        return new Spot(
                Point.toMillimetre(point.x()), Point.toMillimetre(point.z()), Math.rint(facing * 1000) / 1000, 1, 0);
    }

    /** The facing of something at {@code from} that looks at {@code to}. */
    public static double facing(Point from, Point to) {
        return Math.toDegrees(StrictMath.atan2(to.x() - from.x(), to.z() - from.z()));
    }

    /** The point so many metres on from {@code from}, the way that {@code facing} looks. */
    public static Point ahead(Point from, double facing, double metres) {
        return new Plot(from.x(), from.z(), 0, 0, facing).at(0, metres);
    }

    public Point position() {
        return new Point(x, z);
    }

    public boolean isOn(Level level) {
        return Math.min(x, z) >= 0 && Math.max(x, z) <= level.size();
    }

    /** Within the limits, to a thousandth. */
    public Spot scaledTo(double next) {
        return new Spot(x, z, facing, Math.clamp(Point.toMillimetre(next), SMALLEST, LARGEST), lift);
    }

    /** Within the limits, to a millimetre. */
    public Spot liftedTo(double next) {
        return new Spot(x, z, facing, scale, Math.clamp(Point.toMillimetre(next), -HIGHEST, HIGHEST) + 0.0);
    }

    /**
     * Turned and sized by chance.
     *
     * @param turn the most degrees either way
     * @param size the most per cent larger or smaller
     */
    public Spot varied(double turn, double size, long seed, int key) {
        long state = Pcg32.seed(seed);
        double turned = Math.rint(turn * (Pcg32.draw(state, 2 * key, 2001) - 1000) / 1000);
        double sized = Math.rint(size * (Pcg32.draw(state, 2 * key + 1, 2001) - 1000) / 1000);
        return new Spot(x, z, facing + turned, scale, lift).scaledTo(scale * (1 + sized / 100));
    }

    public Entity entity(EntityId id, String type, int player) {
        return Entity.of(id, type, x + 0.0, z + 0.0, player)
                .turnedTo(facing)
                .scaledTo(scale)
                .liftedTo(lift);
    }
}

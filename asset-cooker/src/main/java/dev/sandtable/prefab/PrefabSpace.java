package dev.sandtable.prefab;

import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import dev.sandtable.level.PrefabLink;

/** Between a prefab's own space and the map. */
final class PrefabSpace {
    /** Moves and turns round to a millimetre each, which must not add up to an override. */
    private static final double SAME_METRES = 0.02;

    private static final double SAME_DEGREES = 0.02;

    private PrefabSpace() {}

    static Point position(PrefabLink.Frame frame, PrefabLink.Part part) {
        Point offset = turned(frame.flipped() ? -part.x() : part.x(), part.z(), frame.facing());
        return new Point(Point.toMillimetre(frame.x() + offset.x()), Point.toMillimetre(frame.z() + offset.z()));
    }

    static double facing(PrefabLink.Frame frame, PrefabLink.Part part) {
        return angle(frame.facing() + (frame.flipped() ? -part.facing() : part.facing()));
    }

    static PrefabLink.Part part(PrefabLink.Frame frame, Entity entity, int number) {
        Point at = turned(entity.x() - frame.x(), entity.z() - frame.z(), -frame.facing());
        int side = frame.flipped() ? -1 : 1;
        return new PrefabLink.Part(
                number,
                entity.type(),
                entity.name(),
                Point.toMillimetre(side * at.x()) + 0.0,
                Point.toMillimetre(at.z()) + 0.0,
                angle(side * (entity.facing() - frame.facing())),
                entity.scale(),
                entity.lift(),
                entity.pitch(),
                side * entity.roll() + 0.0);
    }

    /** The frame in which the entity would stand exactly as the part does. */
    static PrefabLink.Frame fitting(Entity entity, PrefabLink.Part part, boolean flipped) {
        double facing = angle(entity.facing() - (flipped ? -part.facing() : part.facing()));
        Point offset = turned(flipped ? -part.x() : part.x(), part.z(), facing);
        return new PrefabLink.Frame(
                Point.toMillimetre(entity.x() - offset.x()) + 0.0,
                Point.toMillimetre(entity.z() - offset.z()) + 0.0,
                facing,
                flipped);
    }

    /** The map's edge holds back a member that would lie beyond it, which is no override. */
    static boolean inPlace(PrefabLink.Frame frame, PrefabLink.Part part, Entity entity, int size) {
        Point wanted = onMap(position(frame, part), size);
        return Math.abs(wanted.x() - entity.x()) < SAME_METRES && Math.abs(wanted.z() - entity.z()) < SAME_METRES;
    }

    static boolean aligned(PrefabLink.Frame frame, PrefabLink.Part part, Entity entity) {
        return Math.abs(Math.IEEEremainder(facing(frame, part) - entity.facing(), 360)) < SAME_DEGREES;
    }

    static Point onMap(Point point, int size) {
        return new Point(Math.clamp(point.x(), 0, size), Math.clamp(point.z(), 0, size));
    }

    private static double angle(double degrees) {
        return Point.toMillimetre(degrees - 360 * Math.floor(degrees / 360)) % 360 + 0.0;
    }

    private static Point turned(double x, double z, double degrees) {
        double sin = StrictMath.sin(Math.toRadians(degrees));
        double cos = StrictMath.cos(Math.toRadians(degrees));
        return new Point(x * cos + z * sin, z * cos - x * sin);
    }
}

package dev.sandtable.api;

/** A place on the map, or a step across it: x grows to the east, and z to the south. Its sums are the same on every machine. */
public record Vec(double x, double z) {
    public static final Vec ZERO = new Vec(0, 0);
    /** One metre along a facing: 0 is south, and 90 east. */
    public static Vec along(double facing) {
        return new Vec(StrictMath.sin(StrictMath.toRadians(facing)), StrictMath.cos(StrictMath.toRadians(facing)));
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, z + other.z);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, z - other.z);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, z * factor);
    }

    public double length() {
        return Math.sqrt(x * x + z * z);
    }

    public double distanceTo(Vec other) {
        return minus(other).length();
    }
    /** The place this far along the line to another, or beyond it. */
    public Vec towards(Vec other, double metres) {
        double distance = distanceTo(other);
        return distance == 0 ? this : plus(other.minus(this).times(metres / distance));
    }
    /** The facing that points along this step, from -180 to 180. */
    public double facing() {
        return StrictMath.toDegrees(StrictMath.atan2(x, z));
    }
}

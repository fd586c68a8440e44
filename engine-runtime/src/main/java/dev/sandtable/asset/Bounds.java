package dev.sandtable.asset;

/** An axis-aligned box. */
public record Bounds(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    /** The bounds of a model with nothing to draw. */
    public static final Bounds ORIGIN = new Bounds(0, 0, 0, 0, 0, 0);

    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    public float width() {
        return maxX - minX;
    }

    public float height() {
        return maxY - minY;
    }

    public float depth() {
        return maxZ - minZ;
    }
}

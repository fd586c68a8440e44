package dev.sandtable.sculpt;

/** How a round brush fades towards its rim. */
public enum Falloff {
    SMOOTH,
    LINEAR,
    DOME,
    PEAK;

    /** The weight a share of the way in, from 0 at the rim to 1 where the fade ends. */
    public double at(double t) {
        return switch (this) {
            case SMOOTH -> t * t * (3 - 2 * t);
            case LINEAR -> t;
            case DOME -> Math.sqrt(t * (2 - t));
            case PEAK -> t * t;
        };
    }

    /** {@code hardness} is the share of the radius at full weight. */
    public Imprint over(Swath swath, double hardness) {
        double radius = swath.radius();
        double fade = radius * Math.max(1 - hardness, 1e-9);
        double perMetre = 1 / fade;
        return (kind, tiles, from, visitor) -> swath.visit(kind, tiles, from, (chunkX, chunkZ, values) -> {
            for (int i = 0; i < values.length; i++) {
                double inside = radius - values[i];
                values[i] = inside >= fade ? 1 : at(inside * perMetre);
            }
            visitor.chunk(chunkX, chunkZ, values);
        });
    }
}

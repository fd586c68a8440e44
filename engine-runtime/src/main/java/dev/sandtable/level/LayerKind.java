package dev.sandtable.level;

import java.util.Locale;

/**
 * A terrain's layers. No sample says anything of direction, so mirroring, turning and copying move samples and never
 * change them.
 */
public enum LayerKind {
    /** Sculpted height, from 0 to {@link Terrain#MAX_HEIGHT}, in {@link Terrain#STEPS_PER_METRE}. */
    HEIGHT(1, true, Terrain.MID_HEIGHT),
    /** See {@link Cliff}. */
    CLIFF(1, true, Cliff.GROUND_LEVEL),
    /** See {@link Paint}. */
    PAINT(Paint.SAMPLES_PER_TILE, false, 0),
    /** See {@link Water}. */
    WATER(1, true, Water.DRY),
    /** See {@link Access}. */
    ACCESS(1, false, 0),
    /** How far a river's bed is raised to wading depth, out of {@link #FULL_FORD}. */
    FORD(1, true, 0);

    public static final int FULL_FORD = 64;

    private final int perTile;
    private final boolean atCorners;
    private final int blank;

    LayerKind(int perTile, boolean atCorners, int blank) {
        this.perTile = perTile;
        this.atCorners = atCorners;
        this.blank = blank;
    }

    /** Samples a side, over so many tiles. */
    public int side(int tiles) {
        return tiles * perTile + (atCorners ? 1 : 0);
    }

    /** Samples a metre. */
    public int perTile() {
        return perTile;
    }

    /** Where a column or row of samples lies, in metres. */
    public double metres(int sample) {
        return (sample + (atCorners ? 0 : 0.5)) / perTile;
    }

    /** Every sample of a new level. */
    public int blank() {
        return blank;
    }

    /** As files spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean allows(int sample, int grounds) {
        return switch (this) {
            case HEIGHT -> sample >= 0 && sample <= Terrain.MAX_HEIGHT;
            case CLIFF -> sample >= 0 && Cliff.height(sample) <= Cliff.heightOfLevel(Cliff.LEVELS - 1);
            case PAINT ->
                Paint.firstType(sample) < grounds
                        && Paint.secondType(sample) < grounds
                        && Paint.firstWeight(sample) + Paint.secondWeight(sample) <= Paint.FULL;
            case WATER -> sample >= 0 && sample <= Water.LARGEST;
            case ACCESS -> Access.isSample(sample);
            case FORD -> sample >= 0 && sample <= FULL_FORD;
        };
    }
}

package dev.sandtable.nav;

import dev.sandtable.ground.Ground;
import java.util.BitSet;

/** Finds the tiles that are too steep to walk on. */
public final class Slopes {
    /** The rise over one metre, in the ground's steps of 1/256 m, of a slope of 40 degrees. */
    private static final long STEEPEST = 215;

    private Slopes() {}

    /** One bit for each tile, row after row. */
    public static BitSet tooSteep(Ground ground) {
        int side = ground.size();
        var steep = new BitSet(side * side);
        for (int z = 0; z < side; z++) {
            int northWest = ground.height(0, z);
            int southWest = ground.height(0, z + 1);
            for (int x = 0; x < side; x++) {
                int northEast = ground.height(x + 1, z);
                int southEast = ground.height(x + 1, z + 1);
                long alongX = Math.max(Math.abs(northEast - northWest), Math.abs(southEast - southWest));
                long alongZ = Math.max(Math.abs(southWest - northWest), Math.abs(southEast - northEast));
                if (alongX * alongX + alongZ * alongZ > STEEPEST * STEEPEST) {
                    steep.set(z * side + x);
                }
                northWest = northEast;
                southWest = southEast;
            }
        }
        return steep;
    }
}

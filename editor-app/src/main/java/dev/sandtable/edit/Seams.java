package dev.sandtable.edit;

import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import dev.sandtable.sculpt.Cliffs;
import dev.sandtable.sculpt.Lakes;
import dev.sandtable.symmetry.Echo;

/** Where an edit meets its own images, they can leave a sliver of cliff between them, or water with no bank. */
final class Seams {
    /** Mending is itself repeated, and may meet its own images. Two rounds were the most that random edits needed. */
    private static final int MOST_ROUNDS = 4;

    private Seams() {}

    /** Repeats an edit under the level's symmetry, and mends the seams. */
    static Level echoed(Level before, Level edited) {
        Level level = Echo.of(before, edited);
        for (int round = 0;
                round < MOST_ROUNDS
                        && !level.terrain().layers().equals(edited.terrain().layers());
                round++) {
            Terrain mended = Lakes.settle(before.terrain(), Cliffs.mend(edited.terrain(), level.terrain()));
            if (mended.layers().equals(level.terrain().layers())) {
                break;
            }
            level = Echo.of(level, level.withTerrain(mended));
        }
        return level;
    }
}

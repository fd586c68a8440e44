package dev.sandtable.edit;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import dev.sandtable.sculpt.Cliffs;
import dev.sandtable.sculpt.Lakes;
import dev.sandtable.sculpt.Relief;
import dev.sandtable.symmetry.Echo;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
            if (!isSymmetricUnder(level, mended)) {
                return level.withTerrain(mended);
            }
            level = Echo.of(level, level.withTerrain(mended));
        }
        return level;
    }

    /** Where the ground differs from its images, what mends one place would spoil the others. */
    private static boolean isSymmetricUnder(Level level, Terrain mended) {
        Terrain terrain = level.terrain();
        Relief relief = Relief.of(terrain);
        int size = level.size();
        return Stream.of(LayerKind.CLIFF, LayerKind.WATER)
                .flatMap(kind -> mended.layer(kind).changedSince(terrain.layer(kind)).stream())
                .allMatch(chunk -> IntStream.range(0, Chunk.AREA).allMatch(i -> {
                    int x = Math.min(size, chunk.x() * Chunk.SIDE + i % Chunk.SIDE);
                    int z = Math.min(size, chunk.z() * Chunk.SIDE + i / Chunk.SIDE);
                    return level.settings().symmetry().turns().stream()
                            .allMatch(turn -> relief.at(turn.x(x, z, size), turn.z(x, z, size)) == relief.at(x, z));
                }));
    }
}

package dev.sandtable.generate;

import dev.sandtable.core.BadInput;
import dev.sandtable.level.Symmetry;

/** What to generate. Hills, cliffs, water, forest and resources each run from 0 to 1. */
public record Recipe(
        int seed,
        int size,
        int players,
        Symmetry symmetry,
        double hills,
        double cliffs,
        double water,
        double forest,
        double resources,
        boolean camps) {
    public Recipe {
        int parts = symmetry.turns().size();
        if (players % parts != 0) {
            throw new BadInput(
                    "",
                    "this symmetry has " + parts + " parts, which " + players + " players cannot share",
                    "Give a multiple of " + parts + " players, or another symmetry");
        } else if (size < smallestSize(players)) {
            throw new BadInput(
                    "",
                    size + " tiles are too few for " + players + " players",
                    "Give a size of at least " + smallestSize(players));
        }
    }

    public static int smallestSize(int players) {
        return 32 + 8 * players;
    }

    /** The border of scenery on each side, in tiles. */
    int border() {
        return Math.min(12, size / 24);
    }

    /** With the features that can block a way scaled down. */
    Recipe tamed(double share) {
        return new Recipe(
                seed, size, players, symmetry, hills * share, cliffs * share, water * share, forest, resources, camps);
    }
}

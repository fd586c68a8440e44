package dev.sandtable.lab;

import dev.sandtable.core.BadInput;
import dev.sandtable.sim.Sim;
import java.util.List;
import java.util.Locale;

/**
 * What decides the results, besides the level, the types and the code.
 *
 * @param seed that of the first match; each next match has one more
 * @param ai one strength for all, or one for each start
 * @param minutes of play, after which a match is a draw
 * @param sweep as {@link Sweep} reads it, or empty
 */
public record Settings(long seed, List<Strength> ai, double minutes, String sweep) {
    public static final int MOST_MINUTES = 240;

    /** How well the game's computer plays. */
    public enum Strength {
        WEAK,
        NORMAL,
        STRONG;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Settings {
        ai = ai.isEmpty() ? List.of(Strength.NORMAL) : List.copyOf(ai);
        sweep = sweep.strip();
        if (!(minutes >= 0.1 && minutes <= MOST_MINUTES)) {
            throw new BadInput(
                    "",
                    "a match cannot have a limit of " + Wording.number(minutes) + " minutes",
                    "Give 0.1 to " + MOST_MINUTES);
        }
    }

    int ticks() {
        return (int) Math.round(minutes * 60 * Sim.TICKS_PER_SECOND);
    }
}

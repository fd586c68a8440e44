package dev.sandtable.trigger;

import dev.sandtable.core.Problem;
import java.util.Locale;

/** A trigger has passed a limit, and is stopped for the rest of the match. */
final class Runaway extends RuntimeException {
    /** For one trigger in one tick, with the functions that it calls. */
    static final int MOST_STEPS = 2_000_000;

    /** Calls and runs within one another. */
    static final int DEEPEST = 50;

    /** Of all triggers together. */
    static final int MOST_WAITING = 10_000;

    /** The state holds positions in this, so it grows only at its end. */
    enum Limit {
        STEPS,
        DEPTH,
        WAITING;

        Problem of(String trigger) {
            String start = "the trigger \"" + trigger + "\" was turned off: ";
            return switch (this) {
                case STEPS ->
                    new Problem(
                            "",
                            0,
                            start + String.format(Locale.ROOT, "it took over %,d steps in one tick", MOST_STEPS),
                            "End its loop or put a wait in it, and see that its actions do not fire it again");
                case DEPTH ->
                    new Problem(
                            "",
                            0,
                            start + "its calls went over " + DEEPEST + " deep",
                            "Give the functions or triggers that run each other a way out");
                case WAITING ->
                    new Problem(
                            "",
                            0,
                            start + String.format(Locale.ROOT, "over %,d runs were waiting at once", MOST_WAITING),
                            "Fire it less often, or let its waits end");
            };
        }
    }

    final Limit limit;

    Runaway(Limit limit) {
        super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
        this.limit = limit;
    }
}

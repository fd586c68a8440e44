package dev.sandtable.ship;

import java.util.concurrent.CancellationException;

/** Hears how a build is going. It is called often, on the building thread. */
public interface Monitor {
    /** {@code fraction} runs from 0 to 1. Throwing {@link CancellationException} cancels the build. */
    void at(String step, double fraction);

    /** For a piece of the work, whose own fractions run from 0 to 1. */
    default Monitor part(double from, double to) {
        return (step, fraction) -> at(step, from + (to - from) * fraction);
    }
}

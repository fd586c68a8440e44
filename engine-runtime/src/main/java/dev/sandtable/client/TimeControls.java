package dev.sandtable.client;

import dev.sandtable.match.MatchRunner;

/** The keys that pause a match, step it and change its speed. */
public final class TimeControls {
    private final MatchRunner runner;
    private final Bindings bindings;

    public TimeControls(MatchRunner runner, Bindings bindings) {
        this.runner = runner;
        this.bindings = bindings;
    }

    /** Returns whether the input was one of those keys. */
    public boolean on(Input input) {
        Action action =
                input instanceof Input.KeyDown key ? bindings.action(key).orElse(null) : null;
        switch (action) {
            case PAUSE -> runner.setPaused(!runner.status().paused());
            case STEP -> runner.step();
            case SLOWER -> runner.setSpeed(runner.status().speed() / 2);
            case FASTER -> runner.setSpeed(runner.status().speed() * 2);
            case null, default -> {
                return false;
            }
        }
        return true;
    }
}

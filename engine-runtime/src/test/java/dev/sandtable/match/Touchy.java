package dev.sandtable.match;

/** Rules that fail as soon as a unit has an order. */
public final class Touchy implements dev.sandtable.api.Rules {
    @Override
    public void tick(dev.sandtable.api.Game game) {
        if (game.units().stream().anyMatch(unit -> !unit.isIdle())) {
            throw new IllegalStateException("touched");
        }
    }
}

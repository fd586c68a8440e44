package dev.sandtable.api;

import java.util.List;

/**
 * A game's rules: at most one class of a project implements it. It has no state of its own, as each call goes to a new
 * instance; keep state in {@link Component}s.
 */
public interface Rules {
    /** Before the first tick of a new match. A saved game that is loaded does not start again. */
    default void start(Game game) {}
    /** Between two ticks, when new code or data has entered the match. */
    default void reloaded(Game game) {}
    /** After the engine has moved and fought, sixty times to a second of play. */
    void tick(Game game);
    /** What the balance lab charts of a player. It asks every ten seconds of play, and keeps the first twelve. */
    default List<Measure> measures(World world, Player player) {
        return List.of();
    }

    /** When the match is put away, whether or not it is over. Returns lines for the log. */
    default List<String> stop(World world) {
        return List.of();
    }
}

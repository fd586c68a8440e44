package dev.sandtable.game;

/**
 * Something that the rules want seen or heard. It is no part of the state.
 *
 * @param serial rises through a match, rewinds included
 * @param text the name of a sound or an effect type, or a line to show
 * @param player whom it is for; 0 for whoever sees its place
 */
public record Cue(long serial, int tick, Kind kind, String text, int player, boolean placed, float x, float z) {
    public enum Kind {
        SOUND,
        EFFECT,
        TEXT
    }
}

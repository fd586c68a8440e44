package dev.sandtable.api;

/**
 * What a player sees over the match, and the menus: at most one class of a project implements it. One instance serves one
 * match, or one stay at the main menu. Its fields are its own, and never part of the match.
 *
 * <p>It runs between two ticks. If it throws or does not return, the fault is shown in its place until the code changes.
 */
public interface Screen {
    /** Before the first {@link #draw} of a match, or of the main menu. */
    default void start(Frame frame) {}

    /** In place of {@link #start}, on the instance that new code brings to a running match. */
    default void reloaded(Frame frame) {
        start(frame);
    }

    /** Draws everything afresh. The editor leaves it out while the match, the input and the drawing all stand still. */
    void draw(Frame frame);

    /** When its match is put away, the main menu is left, or new code replaces it. */
    default void stop() {}
}

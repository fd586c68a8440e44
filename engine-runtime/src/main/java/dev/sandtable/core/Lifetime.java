package dev.sandtable.core;

/** The arena that a piece of native memory belongs to. All that an arena still holds is freed together. */
public enum Lifetime {
    /** Until its owner closes. */
    PROCESS,
    /** Until another level takes this one's place. */
    LEVEL,
    /** Until the frame being recorded ends. */
    FRAME
}

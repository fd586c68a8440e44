package dev.sandtable.tool;

/** What the left mouse button does. A press is followed by moves, then by one release or cancel. */
public sealed interface Gesture {
    record Move(Pointer pointer) implements Gesture {}

    record Press(Pointer pointer) implements Gesture {}

    record Release(Pointer pointer) implements Gesture {}

    /** Escape, a lost focus or a change of tool. */
    record Cancel() implements Gesture {}
}

package dev.sandtable.platform;

/** What a window reports. Positions are pixels from its top left corner. */
public sealed interface Event {
    enum Button {
        LEFT,
        MIDDLE,
        RIGHT
    }

    /** {@code control} is Command on a Mac. */
    record Modifiers(boolean shift, boolean control, boolean alt) {}

    /** The user asked to close the window. */
    record Quit() implements Event {}

    /** Always the first event. */
    record Resized(int width, int height) implements Event {}

    record Moved(double x, double y) implements Event {}

    record Pressed(Button button, double x, double y, Modifiers modifiers) implements Event {}

    record Released(Button button, double x, double y) implements Event {}

    /** {@code notches} is positive when rolled away from the user, and may be a fraction. */
    record Wheel(double x, double y, double notches) implements Event {}

    /** {@code key} is a name such as "A", "Left" or "Space". A key that is held is reported once, except while typing. */
    record KeyDown(String key, Modifiers modifiers) implements Event {}

    record KeyUp(String key) implements Event {}

    /** Characters, while {@link Window#setTyping} is on. */
    record Typed(String text) implements Event {}

    /** The pointer has left the window. */
    record Exited() implements Event {}

    record FocusLost() implements Event {}
}

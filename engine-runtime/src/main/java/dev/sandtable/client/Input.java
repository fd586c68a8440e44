package dev.sandtable.client;

/** What a host's window reports. Positions count from the picture's top left, in the unit that {@link Resized} gives. */
public sealed interface Input {
    enum Button {
        LEFT,
        MIDDLE,
        RIGHT
    }

    /** {@code control} is Command on a Mac. */
    record Modifiers(boolean shift, boolean control, boolean alt) {
        public static final Modifiers NONE = new Modifiers(false, false, false);
        public static final Modifiers SHIFT = new Modifiers(true, false, false);
        public static final Modifiers ALT = new Modifiers(false, false, true);
    }

    /** Send one before any other. */
    record Resized(double width, double height) implements Input {}

    /** With or without a button held. */
    record Moved(double x, double y) implements Input {}

    record Pressed(Button button, double x, double y, Modifiers modifiers) implements Input {}

    record Released(Button button, double x, double y) implements Input {}

    /** {@code notches} is positive when rolled away from the user; it may be a fraction */
    record Wheel(double x, double y, double notches) implements Input {}

    /** Two fingers on a trackpad, which carry the ground by this many pixels. */
    record Swipe(double dx, double dy) implements Input {}

    /** {@code factor} is over 1 as the fingers part */
    record Pinch(double x, double y, double factor) implements Input {}

    /** {@code key} is a name that {@link Bindings} knows, as JavaFX's {@code KeyCode} or SDL spells it */
    record KeyDown(String key, Modifiers modifiers) implements Input {}

    record KeyUp(String key) implements Input {}

    /** Characters, as the keyboard's layout or an input method makes them. */
    record Typed(String text) implements Input {}

    /** The pointer has left the picture. */
    record Exited() implements Input {}

    /** Keys and buttons that are held will never be reported as released. */
    record FocusLost() implements Input {}
}

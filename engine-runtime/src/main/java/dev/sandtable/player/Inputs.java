package dev.sandtable.player;

import dev.sandtable.client.Input;
import dev.sandtable.platform.Event;
import org.jspecify.annotations.Nullable;

/** Turns a window's events into the client's. */
final class Inputs {
    private Inputs() {}

    /** Null for the request to close the window. */
    static @Nullable Input of(Event event) {
        return switch (event) {
            case Event.Quit _ -> null;
            case Event.Resized(int width, int height) -> new Input.Resized(width, height);
            case Event.Moved(double x, double y) -> new Input.Moved(x, y);
            case Event.Pressed(var button, double x, double y, var held) ->
                new Input.Pressed(buttonOf(button), x, y, modifiersOf(held));
            case Event.Released(var button, double x, double y) -> new Input.Released(buttonOf(button), x, y);
            case Event.Wheel(double x, double y, double notches) -> new Input.Wheel(x, y, notches);
            case Event.KeyDown(String key, var held) -> new Input.KeyDown(key, modifiersOf(held));
            case Event.KeyUp(String key) -> new Input.KeyUp(key);
            case Event.Typed(String text) -> new Input.Typed(text);
            case Event.Exited _ -> new Input.Exited();
            case Event.FocusLost _ -> new Input.FocusLost();
        };
    }

    private static Input.Button buttonOf(Event.Button button) {
        return switch (button) {
            case LEFT -> Input.Button.LEFT;
            case MIDDLE -> Input.Button.MIDDLE;
            case RIGHT -> Input.Button.RIGHT;
        };
    }

    private static Input.Modifiers modifiersOf(Event.Modifiers held) {
        return new Input.Modifiers(held.shift(), held.control(), held.alt());
    }
}

package dev.sandtable.api;

import java.util.List;
import java.util.Optional;

/**
 * Named actions. A binding is a key or button, after any of {@code Ctrl+}, {@code Alt+} and {@code Shift+}: "Q", "Ctrl+F5",
 * "MouseMiddle", "WheelUp"; or an axis: "Wheel", "MouseX", "MouseY"; or empty for none.
 */
public interface Controls {
    /**
     * An action as of this frame. While a screen asks each frame whether one is held, pressed or released, its key does
     * nothing in the engine; so several actions may share a key, and a screen may take over one of the engine's.
     */
    interface Action {
        String name();

        /** What players call it. */
        String title();

        String binding();

        /** Remembered for this user. False, with nothing changed, if the text is no binding. */
        boolean bind(String binding);

        boolean held();

        /** Since the last frame, however briefly. */
        boolean pressed();

        boolean released();

        /** The sum since the last frame: notches of the wheel, points that the pointer moved, or presses of a key. */
        double axis();

        /** Has the engine do what it does for one of its own actions, as a button for "attackMove" would. */
        void perform();
    }

    /** One of the game's, declared by the first call that names it. {@code binding} holds until the user chooses another. */
    Action action(String name, String title, String binding);

    /** One of the engine's, or one that has been declared. Throws for any other name. */
    Action action(String name);

    /** The game's as they were declared, and then the engine's. */
    List<Action> actions();

    /** The binding of what was pressed since the last frame, other than the left button. While this is asked each frame, no action fires. */
    Optional<String> capture();

    /** Forgets all that the user has bound. */
    void resetBindings();
}

package dev.sandtable.ui.manual;

import java.util.Optional;
import javafx.stage.Window;

/** Which page of the manual is about a window. */
public final class Topics {
    private Topics() {}

    /** {@code topic} as {@link ManualWindow#show} takes it. */
    public static void set(Window window, String topic) {
        window.getProperties().put(Topics.class, topic);
    }

    public static Optional<String> ofFocusedWindow() {
        return Window.getWindows().stream()
                .filter(window -> window.isFocused() && window.getProperties().containsKey(Topics.class))
                .map(window -> String.valueOf(window.getProperties().get(Topics.class)))
                .findFirst();
    }
}

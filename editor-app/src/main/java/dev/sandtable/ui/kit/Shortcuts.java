package dev.sandtable.ui.kit;

import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/** The shortcuts in force, by their commands' names, for whatever shows one. JavaFX thread only. */
public final class Shortcuts {
    private static final ObservableMap<String, String> IN_FORCE = FXCollections.observableHashMap();

    private Shortcuts() {}

    public static void publish(Map<String, String> keysByName) {
        IN_FORCE.keySet().retainAll(keysByName.keySet());
        IN_FORCE.putAll(keysByName);
    }

    /** Empty while the command has none. */
    public static ObservableValue<String> of(String command) {
        return javafx.beans.binding.Bindings.valueAt(IN_FORCE, command).orElse("");
    }

    public static Tooltip tip(String text, String command) {
        Tooltip tip = Widgets.tip("");
        tip.textProperty().bind(after(text, command));
        return tip;
    }

    /** As menus show it, except that a punctuation key is its mark. */
    public static String text(@Nullable KeyCombination keys) {
        return keys == null
                ? ""
                : keys.getDisplayText().replace("Open Bracket", "[").replace("Close Bracket", "]");
    }

    static ObservableValue<String> after(String text, String command) {
        return of(command).map(keys -> keys.isEmpty() ? text : text + "  (" + keys + ")");
    }
}

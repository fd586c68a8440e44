package dev.sandtable.ui.kit;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/** The shortcuts in force, by their commands' names, for whatever shows one. JavaFX thread only. */
public final class Shortcuts {
    private static final ObservableMap<String, String> IN_FORCE = FXCollections.observableHashMap();

    private static final Pattern NAMED = Pattern.compile("\\{(.+?)}");

    private Shortcuts() {}

    public static void publish(Map<String, String> keysByName) {
        IN_FORCE.keySet().retainAll(keysByName.keySet());
        IN_FORCE.putAll(keysByName);
    }

    /** Empty while the command has none. */
    public static ObservableValue<String> of(String command) {
        return javafx.beans.binding.Bindings.valueAt(IN_FORCE, command).orElse("");
    }

    /** The text with each command that is named in braces replaced by its shortcut. */
    public static ObservableValue<String> within(String text) {
        return javafx.beans.binding.Bindings.createStringBinding(
                () -> NAMED.matcher(text)
                        .replaceAll(name -> Matcher.quoteReplacement(IN_FORCE.getOrDefault(name.group(1), "–"))),
                IN_FORCE);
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

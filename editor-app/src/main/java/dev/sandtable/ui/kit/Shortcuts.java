package dev.sandtable.ui.kit;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The shortcuts in force, by their commands' names, for whatever shows one. JavaFX thread only. */
public final class Shortcuts {
    private static final ObjectProperty<Map<String, KeyCombination>> IN_FORCE = new SimpleObjectProperty<>(Map.of());

    private static final Pattern NAMED = Pattern.compile("\\{(.+?)}");

    private Shortcuts() {}

    public static void publish(Map<String, KeyCombination> keysByName) {
        IN_FORCE.set(Map.copyOf(keysByName));
    }

    /** Empty while the command has none. */
    public static ObservableValue<String> of(String command) {
        return javafx.beans.binding.Bindings.createStringBinding(
                () -> text(IN_FORCE.get().get(command)), IN_FORCE);
    }

    /** The text with each command that is named in braces replaced by its shortcut. */
    public static ObservableValue<String> within(String text) {
        return javafx.beans.binding.Bindings.createStringBinding(
                () -> NAMED.matcher(text)
                        .replaceAll(name -> Matcher.quoteReplacement(
                                IN_FORCE.get().get(name.group(1)) instanceof KeyCombination keys ? text(keys) : "–")),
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

    static boolean isPressed(String command, KeyEvent event) {
        return IN_FORCE.get().get(command) instanceof KeyCombination keys && keys.match(event);
    }
}

package dev.sandtable.ui;

import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.ui.kit.Shortcuts;
import dev.sandtable.ui.kit.Typing;
import dev.sandtable.ui.model.Preferences;
import dev.sandtable.ui.panel.Legend;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The menu bar's shortcuts, with those that the user has changed. */
final class Keymap {
    /** The viewport takes these before any menu sees them. */
    private static final Set<KeyCode> VIEWPORT_KEYS = EnumSet.of(
            KeyCode.W,
            KeyCode.A,
            KeyCode.S,
            KeyCode.D,
            KeyCode.Q,
            KeyCode.E,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.COMMA,
            KeyCode.PERIOD,
            KeyCode.PAGE_UP,
            KeyCode.PAGE_DOWN,
            KeyCode.SPACE,
            KeyCode.ENTER,
            KeyCode.ESCAPE,
            KeyCode.TAB);

    /** Shortcuts that many expect as well, for as long as no command has them. */
    private static final Map<KeyCombination, String> SECOND =
            Map.of(KeyCombination.valueOf("Shortcut+Y"), "Redo", KeyCombination.valueOf("Shortcut+P"), Legend.PALETTE);

    private final List<MenuEntry> entries;
    private final Map<MenuEntry, KeyCombination> usual = new HashMap<>();
    private Fields changed = Preferences.load().shortcuts();

    /** The key of the last shortcut, until it is let go. */
    private @Nullable KeyCode held;

    Keymap(List<Menu> menus) {
        entries = MenuEntry.under(menus).stream().filter(MenuEntry::lasting).toList();
        for (MenuEntry entry : entries) {
            if (entry.item().getAccelerator() instanceof KeyCombination keys) {
                usual.put(entry, keys);
            }
        }
        apply();
    }

    List<MenuEntry> entries() {
        return entries;
    }

    boolean isChanged(MenuEntry entry) {
        return !Objects.equals(entry.item().getAccelerator(), usual.get(entry));
    }

    Optional<KeyCombination> usual(MenuEntry entry) {
        return Optional.ofNullable(usual.get(entry));
    }

    Optional<MenuEntry> holder(KeyCombination keys) {
        return entries.stream()
                .filter(entry -> keys.equals(entry.item().getAccelerator()))
                .findFirst();
    }

    void listenIn(Node root) {
        root.addEventHandler(KeyEvent.KEY_PRESSED, this::dispatch);
        root.addEventFilter(KeyEvent.KEY_RELEASED, _ -> held = null);
        // The release goes elsewhere if the command opens a window.
        root.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::focusedProperty)
                .subscribe(_ -> held = null);
    }

    /** Runs the command of a key that no control has used. JavaFX would, but forgets an item's action once its shortcut has been null. */
    private void dispatch(KeyEvent event) {
        if (!isKey(event)) {
            return;
        }
        KeyCombination keys = pressed(event);
        holder(keys)
                .or(() -> entries.stream()
                        .filter(entry -> entry.name().equals(SECOND.get(keys)))
                        .findFirst())
                .ifPresent(entry -> {
                    event.consume();

                    if (entry.enabled() && !Typing.owns(event) && !(entry.switches() && event.getCode() == held)) {
                        held = event.getCode();
                        entry.fire();
                    }
                });
    }

    static KeyCombination pressed(KeyEvent event) {
        var held = new ArrayList<KeyCombination.Modifier>();
        if (event.isShortcutDown()) {
            held.add(KeyCombination.SHORTCUT_DOWN);
        }
        if (event.isShiftDown()) {
            held.add(KeyCombination.SHIFT_DOWN);
        }
        if (event.isAltDown()) {
            held.add(KeyCombination.ALT_DOWN);
        }
        return new KeyCodeCombination(event.getCode(), held.toArray(KeyCombination.Modifier[]::new));
    }

    /** Whether a shortcut can end in it. */
    static boolean isKey(KeyEvent event) {
        return !event.getCode().isModifierKey() && event.getCode() != KeyCode.UNDEFINED;
    }

    static boolean isReserved(KeyEvent event) {
        return VIEWPORT_KEYS.contains(event.getCode()) && !event.isShortcutDown() && !event.isAltDown();
    }

    /** Takes the keys from any other command. Null leaves this one without a shortcut. */
    void bind(MenuEntry entry, @Nullable KeyCombination keys) {
        Optional.ofNullable(keys).flatMap(this::holder).ifPresent(other -> note(other, null));
        note(entry, keys);
        keep();
    }

    void reset() {
        changed = Fields.EMPTY;
        keep();
    }

    private void note(MenuEntry entry, @Nullable KeyCombination keys) {
        changed = changed.with(
                entry.id(), Objects.equals(keys, usual.get(entry)) ? null : keys == null ? "" : keys.getName());
    }

    private void keep() {
        Preferences.update(preferences -> preferences.withShortcuts(changed));
        apply();
    }

    /** The user's choices go first, so that they win over a usual shortcut that a later version brings. */
    private void apply() {

        entries.forEach(entry -> entry.item().setAccelerator(null));
        var taken = new HashSet<KeyCombination>();
        var shown = new HashMap<String, KeyCombination>();
        for (MenuEntry entry : entries.stream()
                .sorted(Comparator.comparing(each -> changed.get(each.id()) == null))
                .toList()) {
            wanted(entry).filter(taken::add).ifPresent(keys -> {
                entry.item().setAccelerator(keys);
                shown.put(entry.name(), keys);
            });
        }
        Shortcuts.publish(shown);
    }

    private Optional<KeyCombination> wanted(MenuEntry entry) {
        if (changed.get(entry.id()) instanceof String keys) {
            try {
                return keys.isEmpty() ? Optional.empty() : Optional.of(KeyCombination.valueOf(keys));
            } catch (IllegalArgumentException _) {
                Log.info("The shortcut \"" + keys + "\" for " + entry.name() + " names no keys, and is ignored.");
            }
        }
        return usual(entry);
    }
}

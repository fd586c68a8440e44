package dev.sandtable.ui.kit;

import java.util.EnumSet;
import java.util.Set;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Tells typing from shortcuts. Whatever runs a command for a key asks here first. */
public final class Typing {
    /** With Ctrl, these edit text or move in it on some system. */
    private static final Set<KeyCode> EDITING = EnumSet.of(
            KeyCode.A,
            KeyCode.C,
            KeyCode.V,
            KeyCode.X,
            KeyCode.Y,
            KeyCode.Z,
            KeyCode.H,
            KeyCode.BACK_SPACE,
            KeyCode.DELETE,
            KeyCode.INSERT);

    private Typing() {}

    /** Whether the key belongs to a field. Windows reports AltGr as Ctrl with Alt. */
    public static boolean owns(KeyEvent event) {
        KeyCode key = event.getCode();
        boolean command = key.isFunctionKey()
                || (event.isShortcutDown() && !event.isAltDown() && !EDITING.contains(key) && !key.isNavigationKey());
        return !command && (isField(event.getTarget()) || isInPopup());
    }

    /** A key that a popup's field leaves goes on to the window under it. */
    private static boolean isInPopup() {
        return Window.getWindows().stream()
                .anyMatch(window -> window instanceof PopupWindow
                        && isField(window.getScene().getFocusOwner()));
    }

    private static boolean isField(@Nullable Object target) {
        return switch (target) {
            case TextInputControl _ -> true;
            case ComboBoxBase<?> box -> box.isEditable();
            case Spinner<?> spinner -> spinner.isEditable();
            case null, default -> false;
        };
    }
}

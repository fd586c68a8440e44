package skirmish.ui;

import dev.sandtable.api.Controls;
import dev.sandtable.api.Frame;
import dev.sandtable.api.Type;
import skirmish.data.Hotkey;

/** The game's own actions, which the player can rebind in the options. */
final class Keys {
    static final String MENU = "menu";
    static final String IDLE_WORKER = "idleWorker";
    static final String LAST_ALERT = "lastAlert";
    static final String CHAT = "chat";
    static final String RALLY = "rally";

    private Keys() {}

    static void declare(Frame frame) {
        Controls controls = frame.controls();
        controls.action(MENU, "Menu", "F10");
        controls.action(IDLE_WORKER, "Next idle worker", "F1");
        controls.action(LAST_ALERT, "Go to the last alert", "Backspace");
        controls.action(CHAT, "Chat", "Enter");
        controls.action(RALLY, "Set rally point", "Y");
        frame.world().types(Hotkey.class).forEach(type -> of(frame, type));
    }

    /** For a type's button on the command card. */
    static Controls.Action of(Frame frame, Type type) {
        return frame.controls()
                .action(
                        "type." + type.name(),
                        type.title(),
                        type.getOrDefault(Hotkey.class).key());
    }
}

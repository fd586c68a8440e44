package dev.sandtable.client;

/** What a key can do, with its name in the {@code [input]} table of {@code sandtable.toml} and its usual key. */
public enum Action {
    PAN_LEFT("panLeft", "Left"),
    PAN_RIGHT("panRight", "Right"),
    PAN_UP("panUp", "Up"),
    PAN_DOWN("panDown", "Down"),
    TURN_LEFT("turnLeft", "Comma"),
    TURN_RIGHT("turnRight", "Period"),
    ZOOM_IN("zoomIn", "PageUp"),
    ZOOM_OUT("zoomOut", "PageDown"),
    ATTACK_MOVE("attackMove", "A"),
    STOP("stop", "S"),
    SELECT_ALL("selectAll", "Ctrl+A"),
    CANCEL("cancel", "Escape"),
    NEXT_PLAYER("nextPlayer", "Tab"),
    PAUSE("pause", "Space"),
    STEP("step", "N"),
    SLOWER("slower", "Minus"),
    FASTER("faster", "Equals"),
    FULL_SCREEN("fullScreen", "F11");

    final String word;
    final String usualKey;

    Action(String word, String usualKey) {
        this.word = word;
        this.usualKey = usualKey;
    }
}

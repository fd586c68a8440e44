package dev.sandtable.client;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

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
    MOVE("move", "M"),
    PATROL("patrol", "P"),
    HOLD("hold", "H"),
    STOP("stop", "S"),
    GROUP_0("group0", "0"),
    GROUP_1("group1", "1"),
    GROUP_2("group2", "2"),
    GROUP_3("group3", "3"),
    GROUP_4("group4", "4"),
    GROUP_5("group5", "5"),
    GROUP_6("group6", "6"),
    GROUP_7("group7", "7"),
    GROUP_8("group8", "8"),
    GROUP_9("group9", "9"),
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

    /** As "Attack move" or "Group 1". */
    String title() {
        return name().charAt(0) + name().substring(1).replace('_', ' ').toLowerCase(Locale.ROOT);
    }

    static Optional<Action> named(String word) {
        return Arrays.stream(values())
                .filter(action -> action.word.equals(word))
                .findFirst();
    }

    /** The number of its control group, or -1. */
    int group() {
        return compareTo(GROUP_0) >= 0 && compareTo(GROUP_9) <= 0 ? word.charAt(word.length() - 1) - '0' : -1;
    }
}

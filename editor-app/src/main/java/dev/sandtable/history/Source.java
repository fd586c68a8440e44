package dev.sandtable.history;

import java.util.Locale;

/** Where a step came from. */
public enum Source {
    /** A tool in the viewport, or something dropped. */
    MOUSE,
    /** A field or button of the inspector, the data editor or another panel. */
    INSPECTOR,
    /** A menu item, its shortcut or its dialog. */
    MENU,
    SCRIPT,
    /** A file that was opened, or changed by another program. */
    DISK,
    /** Work brought back from the journal or a backup. */
    RECOVERY;

    /** As verbs and the History panel spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}

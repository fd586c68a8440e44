package dev.sandtable.ui.model;

import dev.sandtable.core.BadInput;
import dev.sandtable.project.FileNames;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;

/** Checks a name as it is typed. */
public final class NewName {
    private NewName() {}

    /** Why it will not do for a new file, or nothing. */
    public static String complaint(String typed, List<String> taken) {
        try {
            FileNames.requireNew(typed.strip(), taken);
            return "";
        } catch (BadInput e) {
            return Widgets.capitalised(e.problem().cause()) + ".";
        }
    }
}

package dev.sandtable.ui;

import dev.sandtable.ui.model.Session;
import java.util.List;
import javafx.scene.control.MenuItem;
import javafx.stage.Window;

/** The menu items that copy, paste, resize and generate. */
record AreaMenus(Window owner, Session session) {
    List<MenuItem> edit() {
        return List.of();
    }

    List<MenuItem> level() {
        return List.of();
    }
}

package dev.sandtable.ui;

import dev.sandtable.ui.model.Session;
import java.util.List;
import javafx.scene.control.MenuItem;
import javafx.stage.Window;

/** The menu items that bring heightmaps in and out. */
record HeightmapMenus(Window owner, Session session) {
    List<MenuItem> level() {
        return List.of();
    }
}

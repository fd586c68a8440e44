package dev.sandtable.ui;

import dev.sandtable.ui.model.Session;
import java.util.List;
import javafx.scene.control.MenuItem;

/** The menu items that line things up. */
record PlacementMenus(Session session) {
    List<MenuItem> edit() {
        return List.of();
    }
}

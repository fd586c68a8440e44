package dev.sandtable.ui;

import dev.sandtable.ui.model.Session;
import javafx.scene.control.Menu;

/** The menu items that show the map as the game will see it. */
record SurveyMenus(Session session) {
    Menu overlays() {
        return new Menu("Overlay");
    }
}

package dev.sandtable.ui;

import dev.sandtable.ui.model.Session;
import javafx.scene.control.Menu;
import javafx.stage.Window;

/** Chooses the level's symmetry. */
record SymmetryMenu(Window owner, Session session) {
    Menu menu() {
        return new Menu("Symmetry");
    }
}

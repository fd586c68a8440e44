package dev.sandtable.ui;

import dev.sandtable.edit.Action;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** What the menu bar's menus are built from. */
final class MenuParts {
    private MenuParts() {}

    static <V extends Record & Action> Command command(Session session, V verb) {
        return session.command(verb.label(), null, "", verb);
    }

    static <V extends Record & Action> MenuItem item(
            Session session, String label, @Nullable Ikon icon, String keys, V verb) {
        return session.command(label, icon, keys, verb).menuItem();
    }

    static MenuItem item(
            Class<? extends Record> verb, String label, @Nullable Ikon icon, String keys, Runnable action) {
        return Command.of(verb, label, icon, keys, action).menuItem();
    }

    static Menu menu(String name, MenuItem... items) {
        return new Menu(name, null, items);
    }

    /** A submenu whose items are made each time that it opens. */
    static Menu refilled(String name, Supplier<List<MenuItem>> items) {
        var none = new MenuItem("None");
        none.setDisable(true);
        Menu menu = menu(name, none);
        menu.setOnShowing(_ -> {
            List<MenuItem> now = items.get();
            menu.getItems().setAll(now.isEmpty() ? List.of(none) : now);
        });
        return menu;
    }
}

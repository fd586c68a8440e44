package dev.sandtable.ui;

import dev.sandtable.arrange.Snapping;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.window.ToolVerbs;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.model.Arranging;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.function.Predicate;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu items that line things up. */
record PlacementMenus(Session session) {
    List<MenuItem> edit() {
        var arrange = new Menu("Arrange");
        Arranging.commands(session).forEach(command -> arrange.getItems().add(command.menuItem()));
        arrange.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        snap("Snap to the grid", "T", "grid", Snapping::grid),
                        snap("Snap angles", "Y", "angle", Snapping::angle),
                        snap("Follow the ground", "", "ground", Snapping::ground));
        return List.of(arrange);
    }

    private MenuItem snap(String label, String keys, String field, Predicate<Snapping> isOn) {
        Setting<Snapping> snapping = session.tools().select.snapping;
        var on = new SimpleBooleanProperty();
        snapping.listen(now -> on.set(isOn.test(now)));
        return Command.of(
                        ToolVerbs.Snap.class,
                        label,
                        null,
                        keys,
                        () -> session.run(new ToolVerbs.Snap(Fields.of(field, !on.get()))))
                .when(session.commanding().map(playing -> !playing))
                .checkItem(on);
    }
}

package dev.sandtable.ui;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.play.LiveVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Player;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.model.LiveEditing;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.viewport.ViewportPane;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The Game menu's items for a designer's hand in a running match. */
record LiveMenus(Session session, ViewportPane viewport) {
    MenuItem toggle() {
        LiveEditing live = session.live();
        return Command.of(
                        WindowVerbs.EditMatch.class,
                        HandSwitch.COMMAND,
                        null,
                        "F11",
                        () -> session.run(
                                new WindowVerbs.EditMatch(!live.editing().getValue())))
                .when(live.possible())
                .checkItem(live.editing());
    }

    MenuItem keep() {
        return Command.of(
                        LiveVerbs.Keep.class,
                        "Keep these positions",
                        MaterialDesignP.PIN_OUTLINE,
                        "",
                        () -> session.run(new LiveVerbs.Keep(viewport.modes().selectedInMatch()), this::announceKept))
                .when(session.playing())
                .menuItem();
    }

    private void announceKept(Object answer) {
        int kept = ((Fields) answer).get("kept") instanceof Number count ? count.intValue() : 0;
        session.announce(
                kept == 0
                        ? "No placed unit has moved, so the level is as it was."
                        : "The level now has " + Numbers.count(kept, "unit")
                                + " as in the match. Undo takes that back.");
    }

    Menu tests() {
        MenuItem kill = Command.of(
                        LiveVerbs.Kill.class, "Kill the selection", MaterialDesignS.SKULL_OUTLINE, "", this::kill)
                .menuItem();
        var spawn = new Menu("Spawn", new FontIcon(MaterialDesignA.ACCOUNT_PLUS_OUTLINE));
        var sides = new Menu("Switch player", new FontIcon(MaterialDesignA.ACCOUNT_SWITCH_OUTLINE));
        var menu = new Menu("Test", new FontIcon(MaterialDesignF.FLASK_OUTLINE), spawn, kill, sides);
        menu.disableProperty().bind(session.live().possible().map(on -> !on));
        menu.setOnShowing(_ -> {
            Document document = session.document();
            spawn.getItems()
                    .setAll(LiveVerbs.Spawn.bodies(document.catalog()).stream()
                            .map(type -> Command.of(
                                            LiveVerbs.Spawn.class,
                                            document.catalog()
                                                            .entry(type)
                                                            .orElseThrow()
                                                            .title() + "…",
                                            null,
                                            "",
                                            () -> viewport.aimSpawn(type))
                                    .menuItem())
                            .toList());
            sides.getItems()
                    .setAll(IntStream.rangeClosed(1, document.level().players().size())
                            .filter(number -> document.level().player(number).control() != Player.Control.CLOSED)
                            .mapToObj(number -> item(
                                    LiveVerbs.Switch.class,
                                    document.level().player(number).name(),
                                    () -> new LiveVerbs.Switch(number)))
                            .toList());
            var items = new ArrayList<MenuItem>();
            session.state()
                    .getValue()
                    .module()
                    .testOrders()
                    .forEach((name, label) -> items.add(item(
                            LiveVerbs.Give.class,
                            label,
                            () -> new LiveVerbs.Give(
                                    name,
                                    viewport.modes().playerInMatch(),
                                    viewport.modes().selectedInMatch(),
                                    Fields.EMPTY))));
            items.addAll(List.of(spawn, kill, sides));
            menu.getItems().setAll(items);
        });
        return menu;
    }

    private void kill() {
        List<EntityId> ids = viewport.modes().selectedInMatch();
        if (ids.isEmpty() && session.playing().getValue()) {
            session.announce("Select the units to kill first.");
        } else {
            session.live().test(new LiveVerbs.Kill(ids));
        }
    }

    private MenuItem item(Class<? extends Record> verb, String label, Supplier<Action> order) {
        return Command.of(verb, label, null, "", () -> session.live().test(order.get()))
                .menuItem();
    }
}

package dev.sandtable.ui;

import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.level.Point;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.model.Clipboard;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.panel.Organising;
import dev.sandtable.ui.viewport.MenuRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.Window;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** What a right click in the viewport offers, on a thing and on the ground. */
final class ViewportMenu {
    private final Window owner;
    private final Session session;
    private final Commands commands;
    private final Keymap keymap;
    private final Clipboard clipboard;
    private final ContextMenu menu = new ContextMenu();
    private final List<MenuItem> forThings = new ArrayList<>();
    private final List<MenuItem> forGround = new ArrayList<>();

    ViewportMenu(Window owner, Session session, Commands commands, Keymap keymap) {
        this.owner = owner;
        this.session = session;
        this.commands = commands;
        this.keymap = keymap;
        clipboard = new Clipboard(session);
    }

    void show(MenuRequest request) {
        if (forThings.isEmpty()) {
            fill();
        }
        menu.hide();
        menu.getItems().setAll(request.onThing() ? forThings : forGround);
        request.ground()
                .filter(_ -> !request.onThing())
                .ifPresent(place -> menu.getItems().addAll(0, at(place)));
        showKeysInForce(menu.getItems());
        menu.show(owner, request.screen().getX(), request.screen().getY());
    }

    private void fill() {
        forThings.addAll(List.of(
                session.command(
                                "Inspect",
                                MaterialDesignT.TUNE_VARIANT,
                                "",
                                new WindowVerbs.ShowPanel(Workbench.INSPECTOR))
                        .menuItem(),
                commands.frameSelection.menuItem(),
                new SeparatorMenuItem(),
                clipboard.cut().menuItem(),
                clipboard.copy().menuItem(),
                commands.duplicate.menuItem(),
                commands.delete.menuItem(),
                new SeparatorMenuItem()));
        forThings.addAll(new PlacementMenus(session).edit());
        forThings.addAll(new Organising(owner, session).grouping());
        forGround.addAll(List.of(
                clipboard.copy().menuItem(),
                clipboard.paste().menuItem(),
                commands.selectAll.menuItem(),
                session.command(
                                "Show the whole map",
                                MaterialDesignF.FIT_TO_SCREEN_OUTLINE,
                                "",
                                new CameraVerbs.Frame(CameraVerbs.Subject.MAP))
                        .menuItem()));
    }

    private List<MenuItem> at(Point place) {
        String position = String.format(Locale.ROOT, "%.1f, %.1f", place.x(), place.z());
        MenuItem play = Command.of(
                        PlayVerbs.Start.class,
                        "Play from here",
                        MaterialDesignP.PLAY,
                        "",
                        () -> commands.start(commands.starting.verbFrom(place)))
                .when(session.playing().map(on -> !on))
                .menuItem();
        return List.of(
                play,
                session.command(
                                "Copy the position " + position,
                                MaterialDesignC.CROSSHAIRS,
                                "",
                                new WindowVerbs.CopyText(position))
                        .menuItem(),
                new SeparatorMenuItem());
    }

    private void showKeysInForce(List<MenuItem> items) {
        for (MenuItem item : items) {
            if (item instanceof Menu inner) {
                showKeysInForce(inner.getItems());
            } else if (item.getProperties().get(Command.class) instanceof Command command) {
                keymap.entries().stream()
                        .filter(entry -> entry.name().equals(command.name()))
                        .findFirst()
                        .ifPresent(entry -> item.setAccelerator(entry.item().getAccelerator()));
            }
        }
    }
}

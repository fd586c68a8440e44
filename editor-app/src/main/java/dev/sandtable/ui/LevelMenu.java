package dev.sandtable.ui;

import static dev.sandtable.ui.MenuParts.command;
import static dev.sandtable.ui.MenuParts.item;
import static dev.sandtable.ui.MenuParts.menu;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.mission.TextVerbs;
import dev.sandtable.edit.play.LabVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.lab.Heat;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.map.MapWindow;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.viewport.ViewportPane;
import java.util.Arrays;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The Level menu: what belongs to the level as a whole. */
record LevelMenu(EditorWindow window, Session session, ViewportPane viewport, MapWindow maps, Command triggers) {
    Menu build() {
        Menu level = levelSettings();
        level.getItems().addFirst(triggers.menuItem());
        level.getItems().addAll(new SeparatorMenuItem(), new SymmetryMenu(window.stage(), session).menu());
        level.getItems().addAll(new AreaMenus(maps).level());
        level.getItems().addAll(new HeightmapMenus(maps).level());
        level.getItems().add(new SeparatorMenuItem());
        level.getItems()
                .addAll(
                        item(
                                session,
                                "Balance lab",
                                MaterialDesignS.SCALE_BALANCE,
                                "",
                                new WindowVerbs.Show(WindowVerbs.Part.BALANCE)),
                        new Menu(
                                "Heat map",
                                null,
                                Arrays.stream(Heat.Kind.values())
                                        .map(kind -> session.command(
                                                        kind == Heat.Kind.NONE
                                                                ? "No heat map"
                                                                : Widgets.capitalised(kind.name()) + " heat map",
                                                        null,
                                                        "",
                                                        new LabVerbs.Show(null, kind))
                                                .when(session.balance()
                                                        .status()
                                                        .map(now -> now.report().isPresent()))
                                                .checkItem(session.balance()
                                                        .status()
                                                        .map(now -> now.heat() == kind)))
                                        .toArray(MenuItem[]::new)),
                        new SeparatorMenuItem());
        level.getItems().addAll(Merging.items(session));
        return level;
    }

    private Menu levelSettings() {
        return menu(
                "Level",
                item(
                        session,
                        "Level settings",
                        MaterialDesignT.TUNE,
                        "Shortcut+Shift+M",
                        new WindowVerbs.Show(WindowVerbs.Part.SETTINGS)),
                item(
                        session,
                        "Players' text",
                        MaterialDesignT.TRANSLATE,
                        "",
                        new WindowVerbs.Show(WindowVerbs.Part.TEXT)),
                command(session, new TextVerbs.Collect()).menuItem(),
                new SeparatorMenuItem(),
                item(
                        session,
                        "Players and teams",
                        MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE,
                        "",
                        new WindowVerbs.Show(WindowVerbs.Part.PLAYERS)),
                item(
                        session,
                        "Sun, sky and fog",
                        MaterialDesignW.WEATHER_SUNNY,
                        "",
                        new WindowVerbs.Show(WindowVerbs.Part.LIGHT)),
                item(
                        LevelVerbs.SetFields.class,
                        "Start the game from this view",
                        MaterialDesignC.CAMERA_OUTLINE,
                        "",
                        () -> session.run(new LevelVerbs.SetFields(Fields.of("camera", viewport.view())))),
                Command.of(
                                LevelVerbs.SetProject.class,
                                "Make this the start level",
                                MaterialDesignF.FLAG_OUTLINE,
                                "",
                                () -> session.run(new LevelVerbs.SetProject(Fields.of(
                                        "startLevel", session.state().getValue().levelName()))))
                        .when(session.state()
                                .map(state -> !state.levelName()
                                        .equals(state.document().settings().startLevel())))
                        .menuItem());
    }
}

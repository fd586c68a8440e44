package dev.sandtable.ui;

import static dev.sandtable.ui.MenuParts.command;
import static dev.sandtable.ui.MenuParts.item;
import static dev.sandtable.ui.MenuParts.menu;
import static dev.sandtable.ui.MenuParts.refilled;

import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.SafetyVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Docks;
import dev.sandtable.ui.map.MapWindow;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.panel.Legend;
import dev.sandtable.ui.panel.Organising;
import dev.sandtable.ui.viewport.ViewportPane;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The menu bar, whose items also carry the window's shortcuts. */
record Menus(
        EditorWindow window,
        Session session,
        Commands commands,
        FileFlows files,
        ViewportPane viewport,
        Docks docks,
        Menu profiler,
        Command types,
        Command triggers) {

    MenuBar bar() {
        return new MenuBar(
                file(),
                edit(),
                new ToolsMenu(session).menu(),
                new ViewMenu(window, session, commands, viewport, docks, profiler).build(),
                new LevelMenu(window, session, viewport, maps(), triggers).build(),
                new GameMenu(window, session, commands, files, viewport, types).build(),
                help());
    }

    private Menu file() {
        return menu(
                "File",
                item(
                        Verbs.MakeProject.class,
                        "New project…",
                        MaterialDesignF.FOLDER_PLUS_OUTLINE,
                        "Shortcut+Shift+N",
                        files::newProject),
                item(
                        WindowVerbs.OpenProject.class,
                        "Open project…",
                        MaterialDesignF.FOLDER_OPEN_OUTLINE,
                        "Shortcut+Shift+O",
                        files::openProject),
                refilled("Recent projects", files::recentProjects),
                new SeparatorMenuItem(),
                item(LevelVerbs.New.class, "New level…", MaterialDesignM.MAP_PLUS, "Shortcut+N", files::newLevel),
                item(LevelVerbs.Open.class, "Open level…", MaterialDesignM.MAP_OUTLINE, "Shortcut+O", files::openLevel),
                refilled("Recent levels", files::recentLevels),
                commands.openReplay.menuItem(),
                new SeparatorMenuItem(),
                commands.save.menuItem(),
                item(LevelVerbs.Save.class, "Save level as…", null, "Shortcut+Shift+S", files::saveAs),
                command(session, new LevelVerbs.Revert())
                        .when(session.state().map(State::dirty))
                        .menuItem(),
                item(
                        session,
                        "Compare with last commit",
                        MaterialDesignS.SOURCE_COMMIT,
                        "",
                        new WindowVerbs.ShowChanges(null)),
                item(SafetyVerbs.Restore.class, "Backups…", MaterialDesignB.BACKUP_RESTORE, "", files::backups),
                item(SafetyVerbs.Recover.class, "Recover unsaved work…", null, "", files::recover),
                new SeparatorMenuItem(),
                commands.importFiles.menuItem(),
                item(session, "Show the project's folder", null, "", new WindowVerbs.ShowFile("")),
                new SeparatorMenuItem(),
                item(session, "Quit", null, "Shortcut+Q", new WindowVerbs.Quit()));
    }

    private Menu edit() {
        Menu edit = menu("Edit", commands.undo.menuItem(), commands.redo.menuItem(), new SeparatorMenuItem());
        edit.getItems().addAll(new AreaMenus(maps()).edit());
        edit.getItems().addAll(new PlacementMenus(session).edit());
        Stream.of(commands.duplicate, commands.turnLeft, commands.turnRight, commands.delete, commands.selectAll)
                .forEach(command -> edit.getItems().add(command.menuItem()));
        edit.getItems().add(new SeparatorMenuItem());
        edit.getItems().addAll(new Organising(window.stage(), session).grouping());
        return edit;
    }

    private Menu help() {
        return menu(
                "Help",
                commands.manual.menuItem(),
                item(
                        session,
                        Legend.PALETTE,
                        MaterialDesignM.MAGNIFY,
                        "Shortcut+K",
                        new WindowVerbs.Show(WindowVerbs.Part.PALETTE)),
                item(
                        session,
                        "Mouse and keys",
                        MaterialDesignK.KEYBOARD_OUTLINE,
                        "Shift+F1",
                        new WindowVerbs.Show(WindowVerbs.Part.KEYS)),
                item(
                        session,
                        "Change shortcuts…",
                        MaterialDesignK.KEYBOARD_SETTINGS_OUTLINE,
                        "",
                        new WindowVerbs.Show(WindowVerbs.Part.SHORTCUTS)),
                new SeparatorMenuItem(),
                item(
                        session,
                        "Welcome screen",
                        MaterialDesignH.HOME_OUTLINE,
                        "",
                        new WindowVerbs.Show(WindowVerbs.Part.WELCOME)),
                item(
                        session,
                        "Take the tour",
                        MaterialDesignC.COMPASS_OUTLINE,
                        "",
                        new WindowVerbs.Show(WindowVerbs.Part.TOUR)));
    }

    private MapWindow maps() {
        return new MapWindow(window.stage(), session, files::whenSafe, viewport.steering()::frameMap);
    }
}

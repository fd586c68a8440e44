package dev.sandtable.ui;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.EntityVerbs;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.PlayVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.project.Installation;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Docks;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.ToolKind;
import dev.sandtable.ui.model.Toolbox;
import dev.sandtable.ui.panel.Legend;
import dev.sandtable.ui.viewport.ViewportPane;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The menu bar, whose items also carry the window's shortcuts. */
record Menus(
        EditorWindow window, Session session, Commands commands, FileFlows files, ViewportPane viewport, Docks docks) {
    private static final double BRUSH_STEP = 1.25;

    MenuBar bar() {
        return new MenuBar(file(), edit(), view(), level(), game(), help());
    }

    private Menu file() {
        return menu(
                "File",
                item("New project…", MaterialDesignF.FOLDER_PLUS_OUTLINE, "Shortcut+Shift+N", files::newProject),
                item("Open project…", MaterialDesignF.FOLDER_OPEN_OUTLINE, "Shortcut+Shift+O", files::openProject),
                refilled("Recent projects", files::recentProjects),
                new SeparatorMenuItem(),
                item("New level…", MaterialDesignM.MAP_PLUS, "Shortcut+N", files::newLevel),
                item("Open level…", MaterialDesignM.MAP_OUTLINE, "Shortcut+O", files::openLevel),
                refilled("Recent levels", files::recentLevels),
                new SeparatorMenuItem(),
                commands.save.menuItem(),
                item("Save level as…", null, "Shortcut+Shift+S", files::saveAs),
                verb(new LevelVerbs.Revert())
                        .when(session.state().map(State::dirty))
                        .menuItem(),
                new SeparatorMenuItem(),
                commands.importFiles.menuItem(),
                item(
                        "Show the project's folder",
                        null,
                        "",
                        () -> Desktops.open(session.project().root())),
                new SeparatorMenuItem(),
                item("Quit", null, "Shortcut+Q", window::quit));
    }

    private Menu edit() {
        Menu edit = menu("Edit", commands.undo.menuItem(), commands.redo.menuItem(), new SeparatorMenuItem());
        edit.getItems().addAll(new AreaMenus(window.stage(), session).edit());
        edit.getItems().addAll(new PlacementMenus(session).edit());
        Stream.of(commands.duplicate, commands.turnLeft, commands.turnRight, commands.delete, commands.selectAll)
                .forEach(command -> edit.getItems().add(command.menuItem()));
        edit.getItems().add(new SeparatorMenuItem());
        Toolbox tools = session.tools();
        for (ToolKind kind : ToolKind.values()) {
            edit.getItems()
                    .add(Command.of(kind.label() + " tool", kind.icon(), kind.key(), () -> tools.take(kind))
                            .when(session.playing().map(on -> !on))
                            .menuItem());
        }
        ObservableValue<Boolean> brushing =
                tools.kind.map(kind -> kind != ToolKind.SELECT && kind != ToolKind.PLACE && kind != ToolKind.AREA);
        edit.getItems()
                .addAll(
                        Command.of(
                                        "Smaller brush",
                                        null,
                                        "Open Bracket",
                                        () -> tools.inHand().scale(1 / BRUSH_STEP))
                                .when(brushing)
                                .menuItem(),
                        Command.of(
                                        "Larger brush",
                                        null,
                                        "Close Bracket",
                                        () -> tools.inHand().scale(BRUSH_STEP))
                                .when(brushing)
                                .menuItem());
        return edit;
    }

    private Menu view() {
        Property<Theme> theme = window.theme();
        return menu(
                "View",
                commands.frameSelection.menuItem(),
                item("Show the whole map", MaterialDesignF.FIT_TO_SCREEN_OUTLINE, "Home", viewport::frameMap),
                item("Go to the start camera", MaterialDesignC.CAMERA_OUTLINE, "Shift+Home", viewport::showStartCamera),
                new SeparatorMenuItem(),
                new SurveyMenus(session).overlays(),
                toggle("Grid", "G", viewport.grid()),
                toggle("Minimap", "M", viewport.minimap()),
                Command.of(
                                "Light theme",
                                null,
                                "",
                                () -> theme.setValue(theme.getValue() == Theme.DARK ? Theme.LIGHT : Theme.DARK))
                        .checkItem(theme.map(Theme.LIGHT::equals)),
                new SeparatorMenuItem(),
                menu(
                        "Panels",
                        docks.panels().stream()
                                .map(panel -> item(panel.name(), panel.icon(), "", () -> docks.reveal(panel.name())))
                                .toArray(MenuItem[]::new)),
                item("Reset the layout", null, "", () -> docks.arrange(Docks.Layout.STANDARD)));
    }

    private Menu level() {
        Menu level = levelSettings();
        level.getItems().addAll(new SeparatorMenuItem(), new SymmetryMenu(window.stage(), session).menu());
        level.getItems().addAll(new AreaMenus(window.stage(), session).level());
        level.getItems().addAll(new HeightmapMenus(window.stage(), session).level());
        return level;
    }

    private Menu levelSettings() {
        return menu(
                "Level",
                item(
                        "Settings and players",
                        MaterialDesignT.TUNE_VARIANT,
                        "",
                        () -> session.run(new EntityVerbs.Select(List.of()), _ -> docks.reveal(Workbench.INSPECTOR))),
                item(
                        "Start the game from this view",
                        MaterialDesignC.CAMERA_OUTLINE,
                        "",
                        () -> session.run(new LevelVerbs.SetFields(Fields.of("camera", viewport.view())))),
                Command.of(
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

    private Menu game() {
        ObservableValue<Boolean> recorded = session.state().map(State::hasRecording);
        return menu(
                "Game",
                commands.play.menuItem(),
                commands.pause.menuItem(),
                commands.step.menuItem(),
                new SeparatorMenuItem(),
                Command.of(
                                "Watch the last match",
                                MaterialDesignR.REPLAY,
                                "F8",
                                () -> commands.start(new PlayVerbs.Watch(null)))
                        .when(recorded)
                        .menuItem(),
                Command.of("Save its replay…", null, "", files::saveReplay)
                        .when(recorded)
                        .menuItem(),
                item(
                        "Open a replay…",
                        null,
                        "",
                        () -> files.chooseReplay(file -> commands.start(new PlayVerbs.Watch(file.toString())))),
                new SeparatorMenuItem(),
                commands.ship.menuItem());
    }

    private Menu help() {
        return menu(
                "Help",
                item(
                        "Mouse and keys",
                        MaterialDesignK.KEYBOARD_OUTLINE,
                        "F1",
                        () -> Dialogs.tell(window.stage(), "Mouse and keys", Legend.all())),
                item(
                        "Open the manual",
                        MaterialDesignB.BOOK_OPEN_OUTLINE,
                        "",
                        () -> Desktops.open(Installation.home().resolve("docs/editor.md"))));
    }

    private Command verb(Action action) {
        return Command.of(action.label(), null, "", () -> session.run(action));
    }

    private static MenuItem item(String label, @Nullable Ikon icon, String keys, Runnable action) {
        return Command.of(label, icon, keys, action).menuItem();
    }

    private MenuItem toggle(String label, String keys, BooleanProperty on) {
        return Command.of(label, null, keys, () -> {
                    on.set(!on.get());
                    viewport.redraw();
                })
                .checkItem(on);
    }

    private static Menu menu(String name, MenuItem... items) {
        return new Menu(name, null, items);
    }

    /** A submenu whose items are made each time that it opens. */
    private static Menu refilled(String name, Supplier<List<MenuItem>> items) {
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

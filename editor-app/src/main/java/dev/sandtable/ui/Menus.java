package dev.sandtable.ui;

import dev.sandtable.client.CameraRig;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.CodeVerbs;
import dev.sandtable.edit.EntityVerbs;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.Play;
import dev.sandtable.edit.PlayVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Trust;
import dev.sandtable.render.Display;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Docks;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.map.MapWindow;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.panel.InspectorPanel;
import dev.sandtable.ui.panel.Legend;
import dev.sandtable.ui.panel.Organising;
import dev.sandtable.ui.viewport.ViewportPane;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The menu bar, whose items also carry the window's shortcuts. */
record Menus(
        EditorWindow window,
        Session session,
        Commands commands,
        FileFlows files,
        ViewportPane viewport,
        Docks docks,
        CommandPalette palette,
        InspectorPanel inspector,
        Command types) {
    /** Its shortcuts, the user's own among them, work anywhere in {@code root}. */
    MenuBar bar(Node root) {
        Menu help = help();
        var bar = new MenuBar(file(), edit(), new ToolsMenu(session).menu(), view(), level(), game(), help);
        MenuItem shortcuts = item("Change shortcuts…", MaterialDesignK.KEYBOARD_SETTINGS_OUTLINE, "", () -> {});
        help.getItems()
                .add(
                        0,
                        item(
                                Legend.PALETTE,
                                MaterialDesignM.MAGNIFY,
                                "Shortcut+K",
                                () -> palette.open(bar.getMenus())));
        help.getItems().add(2, shortcuts);
        var keymap = new Keymap(bar.getMenus());
        root.addEventHandler(KeyEvent.KEY_PRESSED, keymap::dispatch);
        shortcuts.setOnAction(_ -> new ShortcutsDialog(keymap).show(window.stage()));
        return bar;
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
        edit.getItems().addAll(new AreaMenus(maps()).edit());
        edit.getItems().addAll(new PlacementMenus(session).edit());
        Stream.of(commands.duplicate, commands.turnLeft, commands.turnRight, commands.delete, commands.selectAll)
                .forEach(command -> edit.getItems().add(command.menuItem()));
        edit.getItems().add(new SeparatorMenuItem());
        edit.getItems().addAll(new Organising(window.stage(), session).grouping());
        return edit;
    }

    private Menu view() {
        Property<Theme> theme = window.theme();
        return menu(
                "View",
                commands.frameSelection.menuItem(),
                item("Show the whole map", MaterialDesignF.FIT_TO_SCREEN_OUTLINE, "Home", viewport::frameMap),
                item("Go to the start camera", MaterialDesignC.CAMERA_OUTLINE, "Shift+Home", viewport::showStartCamera),
                bookmarks("Go to a bookmark", MaterialDesignB.BOOKMARK_OUTLINE, slot -> {
                    ObservableValue<Optional<String>> name = session.state()
                            .map(state -> state.document().level().settings().bookmarks().stream()
                                    .filter(mark -> mark.slot() == slot)
                                    .map(LevelSettings.Bookmark::name)
                                    .findFirst());
                    return Command.of("Go to bookmark " + slot, null, "Alt+" + slot, () -> viewport.goToBookmark(slot))
                            .labelled(name.map(found -> found.orElse("Bookmark " + slot)))
                            .when(name.map(Optional::isPresent));
                }),
                bookmarks(
                        "Bookmark this view",
                        MaterialDesignB.BOOKMARK_PLUS_OUTLINE,
                        slot -> Command.of(
                                        "Set bookmark " + slot,
                                        null,
                                        "Shortcut+" + slot,
                                        () -> viewport.setBookmark(slot))
                                .when(session.playing().map(on -> !on))),
                cameraStyle("Fly camera", "F3", CameraRig.Style.FLY),
                cameraStyle("Game camera", "F4", CameraRig.Style.GAME),
                new SeparatorMenuItem(),
                new SurveyMenus(session).overlays(),
                toggle("Grid", "G", viewport.grid()),
                toggle("Minimap", "M", viewport.minimap()),
                toggle("Animate the level", "", viewport.timeRuns()),
                choices(
                        "Quality",
                        viewport.grade(),
                        Display.Grade.values(),
                        "Automatic quality",
                        "Low quality",
                        "Medium quality",
                        "High quality",
                        "Highest quality"),
                choices(
                        "Debug view",
                        viewport.shading(),
                        Display.Shading.values(),
                        "Lit",
                        "Wireframe",
                        "Normals",
                        "Levels of detail",
                        "Overdraw",
                        "Shadow cascades"),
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

    private static <T> Menu choices(String name, ObjectProperty<T> chosen, T[] values, String... labels) {
        return menu(
                name,
                IntStream.range(0, values.length)
                        .mapToObj(i -> Command.of(labels[i], null, "", () -> chosen.set(values[i]))
                                .checkItem(chosen.map(values[i]::equals)))
                        .toArray(MenuItem[]::new));
    }

    private static Menu bookmarks(String name, Ikon icon, IntFunction<Command> command) {
        return new Menu(
                name,
                new FontIcon(icon),
                IntStream.rangeClosed(1, LevelSettings.Bookmark.MOST)
                        .mapToObj(command)
                        .map(Command::menuItem)
                        .toArray(MenuItem[]::new));
    }

    private MenuItem cameraStyle(String label, String keys, CameraRig.Style style) {
        ObjectProperty<CameraRig.Style> now = viewport.style();
        return Command.of(label, null, keys, () -> now.set(now.get() == style ? CameraRig.Style.ORBIT : style))
                .when(session.playing().map(on -> !on))
                .checkItem(now.map(style::equals));
    }

    private MenuItem levelPage(String label, Ikon icon, String tab) {
        return item(
                label,
                icon,
                "",
                () -> session.run(new EntityVerbs.Select(List.of()), _ -> {
                    docks.reveal(Workbench.INSPECTOR);
                    inspector.turnTo(tab);
                }));
    }

    private Menu level() {
        Menu level = levelSettings();
        level.getItems().addAll(new SeparatorMenuItem(), new SymmetryMenu(window.stage(), session).menu());
        level.getItems().addAll(new AreaMenus(maps()).level());
        level.getItems().addAll(new HeightmapMenus(maps()).level());
        return level;
    }

    private Menu levelSettings() {
        return menu(
                "Level",
                levelPage("Players and teams", MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE, "Players"),
                levelPage("Sun, sky and fog", MaterialDesignW.WEATHER_SUNNY, "Light"),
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
        ObservableValue<Boolean> trusted = session.state().map(now -> now.code().trust() == Trust.TRUSTED);
        ObservableValue<Boolean> foggy =
                session.state().map(now -> now.play().map(Play::fog).orElse(true));
        return menu(
                "Game",
                types.menuItem(),
                new SeparatorMenuItem(),
                commands.play.menuItem(),
                commands.pause.menuItem(),
                commands.step.menuItem(),
                Command.of("Fog of war", null, "", () -> session.run(new PlayVerbs.ShowFog(!foggy.getValue())))
                        .when(session.playing())
                        .checkItem(foggy),
                Command.of(
                                "Trust this project's code",
                                null,
                                "",
                                () -> session.run(new CodeVerbs.SetTrust(!trusted.getValue())))
                        .checkItem(trusted),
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

    private MapWindow maps() {
        return new MapWindow(window.stage(), session, files::whenSafe, viewport::frameMap);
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

package dev.sandtable.ui;

import dev.sandtable.client.CameraRig;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.CameraVerbs;
import dev.sandtable.edit.CodeVerbs;
import dev.sandtable.edit.LabVerbs;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.Play;
import dev.sandtable.edit.PlayVerbs;
import dev.sandtable.edit.SafetyVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.edit.TextVerbs;
import dev.sandtable.edit.Verbs;
import dev.sandtable.edit.ViewVerbs;
import dev.sandtable.edit.WindowVerbs;
import dev.sandtable.lab.Heat;
import dev.sandtable.level.Language;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Phrasebook;
import dev.sandtable.project.Trust;
import dev.sandtable.render.Display;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Docks;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.map.MapWindow;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.panel.Legend;
import dev.sandtable.ui.panel.Organising;
import dev.sandtable.ui.viewport.ViewportPane;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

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
        return new MenuBar(file(), edit(), new ToolsMenu(session).menu(), view(), level(), game(), help());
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
                verb(new LevelVerbs.Revert())
                        .when(session.state().map(State::dirty))
                        .menuItem(),
                item("Compare with last commit", MaterialDesignS.SOURCE_COMMIT, "", new WindowVerbs.ShowChanges(null)),
                item(SafetyVerbs.Restore.class, "Backups…", MaterialDesignB.BACKUP_RESTORE, "", files::backups),
                item(SafetyVerbs.Recover.class, "Recover unsaved work…", null, "", files::recover),
                new SeparatorMenuItem(),
                commands.importFiles.menuItem(),
                item("Show the project's folder", null, "", new WindowVerbs.ShowFile("")),
                new SeparatorMenuItem(),
                item("Quit", null, "Shortcut+Q", new WindowVerbs.Quit()));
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
                item(
                        "Show the whole map",
                        MaterialDesignF.FIT_TO_SCREEN_OUTLINE,
                        "Home",
                        new CameraVerbs.Frame(CameraVerbs.Subject.MAP)),
                item(
                        "Go to the start camera",
                        MaterialDesignC.CAMERA_OUTLINE,
                        "Shift+Home",
                        new CameraVerbs.Frame(CameraVerbs.Subject.START)),
                bookmarks("Go to a bookmark", MaterialDesignB.BOOKMARK_OUTLINE, slot -> {
                    ObservableValue<Optional<String>> name = session.state()
                            .map(state -> state.document().level().settings().bookmarks().stream()
                                    .filter(mark -> mark.slot() == slot)
                                    .map(LevelSettings.Bookmark::name)
                                    .findFirst());
                    return Command.of(
                                    ViewVerbs.Go.class,
                                    "Go to bookmark " + slot,
                                    null,
                                    "Alt+" + slot,
                                    () -> viewport.goToBookmark(slot))
                            .labelled(name.map(found -> found.orElse("Bookmark " + slot)))
                            .when(name.map(Optional::isPresent));
                }),
                bookmarks(
                        "Bookmark this view",
                        MaterialDesignB.BOOKMARK_PLUS_OUTLINE,
                        slot -> Command.of(
                                        ViewVerbs.SetBookmark.class,
                                        "Set bookmark " + slot,
                                        null,
                                        "Shortcut+" + slot,
                                        () -> viewport.setBookmark(slot))
                                .when(session.commanding().map(on -> !on))),
                cameraStyle("Fly camera", "F3", CameraRig.Style.FLY),
                cameraStyle("Game camera", "F4", CameraRig.Style.GAME),
                new SeparatorMenuItem(),
                new SurveyMenus(session).overlays(),
                new ScopeMenus(session).overlays(),
                toggle("Grid", "G", "grid", viewport.options().grid()),
                toggle("Minimap", "M", "minimap", viewport.minimap()),
                toggle("Regions and routes", "", "regions", viewport.options().regions()),
                toggle("Animate the level", "", "animate", viewport.options().timeRuns()),
                choices(
                        "Quality",
                        "quality",
                        viewport.options().grade(),
                        Display.Grade.values(),
                        "Automatic quality",
                        "Low quality",
                        "Medium quality",
                        "High quality",
                        "Highest quality"),
                choices(
                        "Debug view",
                        "shading",
                        viewport.options().shading(),
                        Display.Shading.values(),
                        "Lit",
                        "Wireframe",
                        "Normals",
                        "Levels of detail",
                        "Overdraw",
                        "Shadow cascades"),
                toggle("Light theme", "", "light", theme.map(Theme.LIGHT::equals)),
                new SeparatorMenuItem(),
                menu(
                        "Panels",
                        docks.panels().stream()
                                .map(panel ->
                                        item(panel.name(), panel.icon(), "", new WindowVerbs.ShowPanel(panel.name())))
                                .toArray(MenuItem[]::new)),
                profiler,
                item("Reset the layout", null, "", new WindowVerbs.ResetLayout()));
    }

    private <T> Menu choices(String name, String option, ObjectProperty<T> chosen, T[] values, String... labels) {
        return menu(
                name,
                IntStream.range(0, values.length)
                        .mapToObj(i -> session.command(labels[i], null, "", CameraVerbs.Options.of(option, values[i]))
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
        ObjectProperty<CameraRig.Style> now = viewport.steering().style();
        return Command.of(
                        CameraVerbs.Steer.class,
                        label,
                        null,
                        keys,
                        () -> session.run(new CameraVerbs.Steer(now.get() == style ? CameraRig.Style.ORBIT : style)))
                .when(session.commanding().map(on -> !on))
                .checkItem(now.map(style::equals));
    }

    private Menu level() {
        Menu level = levelSettings();
        level.getItems().addFirst(triggers.menuItem());
        level.getItems().addAll(new SeparatorMenuItem(), new SymmetryMenu(window.stage(), session).menu());
        level.getItems().addAll(new AreaMenus(maps()).level());
        level.getItems().addAll(new HeightmapMenus(maps()).level());
        level.getItems().add(new SeparatorMenuItem());
        level.getItems()
                .addAll(
                        item(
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
                        "Level settings",
                        MaterialDesignT.TUNE,
                        "Shortcut+Shift+M",
                        new WindowVerbs.Show(WindowVerbs.Part.SETTINGS)),
                item("Players' text", MaterialDesignT.TRANSLATE, "", new WindowVerbs.Show(WindowVerbs.Part.TEXT)),
                verb(new TextVerbs.Collect()).menuItem(),
                new SeparatorMenuItem(),
                item(
                        "Players and teams",
                        MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE,
                        "",
                        new WindowVerbs.Show(WindowVerbs.Part.PLAYERS)),
                item(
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

    private Menu game() {
        var live = new LiveMenus(session, viewport);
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
                item(
                        "Play as N players",
                        MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE,
                        "",
                        new WindowVerbs.Show(WindowVerbs.Part.MULTIPLAYER)),
                commands.rerun.menuItem(),
                new ScopeMenus(session).automatic(),
                new ScopeMenus(session).dismiss(),
                menu("Timeline", commands.timeline.menuItems().toArray(MenuItem[]::new)),
                live.toggle(),
                live.keep(),
                live.tests(),
                Command.of(
                                PlayVerbs.ShowFog.class,
                                "Fog of war",
                                null,
                                "",
                                () -> session.run(new PlayVerbs.ShowFog(!foggy.getValue())))
                        .when(session.playing())
                        .checkItem(foggy),
                refilled("Language for Play", this::languages),
                Command.of(
                                CodeVerbs.SetTrust.class,
                                "Trust this project's code",
                                null,
                                "",
                                () -> session.run(new CodeVerbs.SetTrust(!trusted.getValue())))
                        .checkItem(trusted),
                new SeparatorMenuItem(),
                Command.of(
                                PlayVerbs.Watch.class,
                                "Watch the last match",
                                MaterialDesignR.REPLAY,
                                "F8",
                                () -> commands.start(new PlayVerbs.Watch(null)))
                        .when(recorded)
                        .menuItem(),
                Command.of(PlayVerbs.SaveReplay.class, "Save its replay…", null, "", files::saveReplay)
                        .when(recorded)
                        .menuItem(),
                new SeparatorMenuItem(),
                new FarmControls(window.stage(), session).menu(),
                commands.ship.menuItem());
    }

    private List<MenuItem> languages() {
        var book = new Phrasebook(session.document().level());
        return Stream.concat(
                        Stream.of(Optional.<Language>empty(), Optional.of(book.source())),
                        book.translations().stream().map(Optional::of))
                .<MenuItem>map(language -> session.command(
                                language.map(Language::englishName).orElse("As in the game's options"),
                                null,
                                "",
                                new WindowVerbs.PlayIn(language.orElse(null)))
                        .checkItem(session.language().map(language::equals)))
                .toList();
    }

    private Menu help() {
        return menu(
                "Help",
                commands.manual.menuItem(),
                item(
                        Legend.PALETTE,
                        MaterialDesignM.MAGNIFY,
                        "Shortcut+K",
                        new WindowVerbs.Show(WindowVerbs.Part.PALETTE)),
                item(
                        "Mouse and keys",
                        MaterialDesignK.KEYBOARD_OUTLINE,
                        "Shift+F1",
                        new WindowVerbs.Show(WindowVerbs.Part.KEYS)),
                item(
                        "Change shortcuts…",
                        MaterialDesignK.KEYBOARD_SETTINGS_OUTLINE,
                        "",
                        new WindowVerbs.Show(WindowVerbs.Part.SHORTCUTS)),
                new SeparatorMenuItem(),
                item(
                        "Welcome screen",
                        MaterialDesignH.HOME_OUTLINE,
                        "",
                        new WindowVerbs.Show(WindowVerbs.Part.WELCOME)),
                item(
                        "Take the tour",
                        MaterialDesignC.COMPASS_OUTLINE,
                        "",
                        new WindowVerbs.Show(WindowVerbs.Part.TOUR)));
    }

    private MapWindow maps() {
        return new MapWindow(window.stage(), session, files::whenSafe, viewport.steering()::frameMap);
    }

    private <V extends Record & Action> Command verb(V verb) {
        return session.command(verb.label(), null, "", verb);
    }

    private <V extends Record & Action> MenuItem item(String label, @Nullable Ikon icon, String keys, V verb) {
        return session.command(label, icon, keys, verb).menuItem();
    }

    private static MenuItem item(
            Class<? extends Record> verb, String label, @Nullable Ikon icon, String keys, Runnable action) {
        return Command.of(verb, label, icon, keys, action).menuItem();
    }

    private MenuItem toggle(String label, String keys, String option, ObservableValue<Boolean> on) {
        return Command.of(
                        CameraVerbs.Options.class,
                        label,
                        null,
                        keys,
                        () -> session.run(CameraVerbs.Options.of(option, !on.getValue())))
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

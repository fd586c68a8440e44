package dev.sandtable.ui;

import static dev.sandtable.ui.MenuParts.command;
import static dev.sandtable.ui.MenuParts.item;
import static dev.sandtable.ui.MenuParts.menu;

import dev.sandtable.client.CameraRig;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.edit.window.ViewVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.render.Display;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Docks;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.viewport.ViewportPane;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The View menu: the camera, overlays, quality and panels. */
record ViewMenu(
        EditorWindow window, Session session, Commands commands, ViewportPane viewport, Docks docks, Menu profiler) {
    Menu build() {
        Property<Theme> theme = window.theme();
        return menu(
                "View",
                commands.frameSelection.menuItem(),
                item(
                        session,
                        "Show the whole map",
                        MaterialDesignF.FIT_TO_SCREEN_OUTLINE,
                        "Home",
                        new CameraVerbs.Frame(CameraVerbs.Subject.MAP)),
                item(
                        session,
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
                                .map(panel -> item(
                                        session,
                                        panel.name(),
                                        panel.icon(),
                                        "",
                                        new WindowVerbs.ShowPanel(panel.name())))
                                .toArray(MenuItem[]::new)),
                profiler,
                item(session, "Reset the layout", null, "", new WindowVerbs.ResetLayout()));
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

    private MenuItem toggle(String label, String keys, String option, ObservableValue<Boolean> on) {
        return Command.of(
                        CameraVerbs.Options.class,
                        label,
                        null,
                        keys,
                        () -> session.run(CameraVerbs.Options.of(option, !on.getValue())))
                .checkItem(on);
    }
}

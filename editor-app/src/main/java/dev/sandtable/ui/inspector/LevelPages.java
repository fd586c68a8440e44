package dev.sandtable.ui.inspector;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.window.ViewVerbs;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.ui.kit.CommitField;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Shortcuts;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The inspector's pages while nothing is selected. */
record LevelPages(Session session, Forms forms, Viewpoint viewport) {
    private record Weather(
            String name,
            Ikon icon,
            double elevation,
            String sun,
            double strength,
            String sky,
            double ambient,
            String fog,
            double density) {
        Fields fields() {
            return Fields.of(
                            "sun",
                            Fields.of("elevation", elevation)
                                    .with("colour", sun)
                                    .with("strength", strength))
                    .with("sky", Fields.of("colour", sky).with("strength", ambient))
                    .with("fog", Fields.of("colour", fog).with("density", density));
        }
    }

    private static final List<Weather> WEATHERS = List.of(
            new Weather("Day", MaterialDesignW.WEATHER_SUNNY, 48, "#fff3dd", 1, "#5c8fd6", 1, "#c3d3e6", 1),
            new Weather("Dawn", MaterialDesignW.WEATHER_SUNSET_UP, 18, "#ffd2a1", 1.1, "#8f9fd6", 0.9, "#f0d3c0", 2.5),
            new Weather(
                    "Dusk", MaterialDesignW.WEATHER_SUNSET_DOWN, 14, "#ff9a5c", 1.1, "#6f62b0", 0.9, "#d9906f", 1.5),
            new Weather("Night", MaterialDesignW.WEATHER_NIGHT, 40, "#9db8ff", 0.35, "#2a3d78", 0.7, "#1b2440", 1.5),
            new Weather("Mist", MaterialDesignW.WEATHER_FOG, 45, "#f2f2f0", 0.5, "#aab6c4", 1.2, "#cfd5db", 9));

    List<Page> pages() {
        Level level = session.document().level();
        return List.of(
                new Page(
                        "Light",
                        "",
                        () -> List.of(weathers(), new SettingsForms(forms).level("sun", "sky", "fog", "film"))),
                new Page(
                        "Players",
                        // Not the players' components, whose fields must keep the focus as they change.
                        List.of(
                                level.players().stream()
                                        .map(player -> Schema.full(player).with(TypeEntry.GAME, null))
                                        .toList(),
                                PlayersPage.starts(level)),
                        () -> new PlayersPage(session, forms, viewport).nodes()),
                new Page(
                        "Views",
                        level.settings().bookmarks(),
                        () -> views(level.settings().bookmarks())),
                new Page(
                        "Map",
                        "",
                        () -> List.of(
                                Widgets.note("Units and the player's camera stay inside the border of scenery."),
                                new SettingsForms(forms).level("border", "match"),
                                new ComponentForms(session, forms).level())),
                new Page(
                        "Project",
                        "",
                        () -> List.of(
                                new SettingsForms(forms).project(),
                                Widgets.note(session.project().root().toString()))));
    }

    private Node weathers() {
        var row = new HBox(3);
        for (Weather weather : WEATHERS) {
            Button button = Widgets.styled(
                    Widgets.button(
                            weather.name(),
                            weather.icon(),
                            () -> session.fromPanel(new LevelVerbs.SetFields(weather.fields()))),
                    "quiet");
            button.setContentDisplay(ContentDisplay.TOP);
            button.setTooltip(Widgets.tip("Sets the sun, sky and fog together."));
            button.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(button, Priority.ALWAYS);
            row.getChildren().add(button);
        }
        return row;
    }

    private List<Node> views(List<LevelSettings.Bookmark> marks) {
        var nodes = new ArrayList<Node>();
        marks.forEach(mark -> nodes.add(bookmark(mark)));
        IntStream.rangeClosed(1, LevelSettings.Bookmark.MOST)
                .filter(slot -> marks.stream().noneMatch(mark -> mark.slot() == slot))
                .findFirst()
                .ifPresent(slot -> {
                    Button add = Widgets.button(
                            "Bookmark this view",
                            MaterialDesignB.BOOKMARK_PLUS_OUTLINE,
                            () -> viewport.setBookmark(slot));
                    add.setTooltip(Shortcuts.tip("Keeps the view in the level", "Set bookmark " + slot));
                    nodes.add(add);
                });
        nodes.add(Widgets.button(
                "Start the game from this view",
                MaterialDesignC.CAMERA_OUTLINE,
                () -> session.fromPanel(new LevelVerbs.SetFields(Fields.of("camera", viewport.view())))));
        nodes.add(new SettingsForms(forms).level("camera"));
        return nodes;
    }

    private Node bookmark(LevelSettings.Bookmark mark) {
        int slot = mark.slot();
        Button go = Widgets.button(
                Integer.toString(slot), MaterialDesignB.BOOKMARK_OUTLINE, () -> viewport.goToBookmark(slot));
        go.setTooltip(Shortcuts.tip("Go to this view", "Go to bookmark " + slot));
        var name = Keyboard.named(
                new CommitField(typed -> session.fromPanel(new ViewVerbs.Rename(slot, typed))),
                "Name of bookmark " + slot);
        name.show(mark.name());
        HBox.setHgrow(name, Priority.ALWAYS);
        return new HBox(
                3,
                go,
                name,
                Widgets.iconButton(
                        "Replace it with this view",
                        MaterialDesignC.CAMERA_RETAKE_OUTLINE,
                        () -> viewport.setBookmark(slot)),
                Widgets.iconButton(
                        "Delete this bookmark",
                        MaterialDesignC.CLOSE,
                        () -> session.fromPanel(new ViewVerbs.Delete(slot))));
    }
}

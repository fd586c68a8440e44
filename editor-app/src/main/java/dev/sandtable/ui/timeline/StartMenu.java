package dev.sandtable.ui.timeline;

import dev.sandtable.edit.Vantage;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.play.TimelineVerbs;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.project.Memory;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.NumberField;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.stage.Popup;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The drop-down beside Play: from where, as whom, and with which fog and seed a match starts. */
public final class StartMenu {
    private final Session session;
    private final Supplier<Point> camera;
    private final Path file;
    private final ObjectProperty<PlayOptions> options;

    /** {@code camera} gives the place that is in view. */
    public StartMenu(Session session, Supplier<Point> camera) {
        this.session = session;
        this.camera = camera;
        file = session.project().workFolder().resolve("play.json");
        options = new SimpleObjectProperty<>(Memory.recall(file, PlayOptions.class));
        session.run(new TimelineVerbs.LimitMemory(options.get().megabytes()));
    }

    /** What Play runs. */
    public PlayVerbs.Start verb() {
        return options.get()
                .verb(camera.get(), Vantage.playersOf(session.document().level()));
    }

    /** The same from a place, whatever the drop-down says of where to start. */
    public PlayVerbs.Start verbFrom(Point place) {
        return options.get()
                .with("fromCamera", true)
                .verb(place, Vantage.playersOf(session.document().level()));
    }

    public Button button() {
        Button button =
                Widgets.styled(new Button("", new FontIcon(MaterialDesignM.MENU_DOWN)), "accent", "play-options");
        button.setId("play-options");
        Keyboard.tabOnly(button);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setAccessibleText("How Play starts");
        button.setTooltip(Widgets.tip("How Play starts: from where, as whom, fog and seed"));
        var popup = new Popup();
        popup.setAutoHide(true);
        button.setOnAction(_ -> {
            Bounds at = button.localToScreen(button.getLayoutBounds());
            popup.getContent().setAll(form());
            popup.show(button.getScene().getWindow(), at.getMinX() - 160, at.getMaxY() + 4);
        });
        return button;
    }

    private Node form() {
        PlayOptions now = options.get();
        var fromCamera = new SimpleObjectProperty<>(now.fromCamera());
        fromCamera.subscribe((_, next) -> set("fromCamera", next));
        HBox from = Widgets.segments(Widgets.toggles(List.of(false, true), fromCamera, here -> {
            var toggle = new ToggleButton(here ? "This view" : "The start");
            toggle.setId(here ? "from-camera" : "from-start");
            return toggle;
        }));
        Level level = session.document().level();
        List<Integer> choices = Stream.of(
                        List.of(PlayOptions.USUAL), Vantage.playersOf(level), List.of(PlayOptions.OBSERVER))
                .flatMap(List::stream)
                .toList();
        var player = new SimpleObjectProperty<>(choices.contains(now.player()) ? now.player() : PlayOptions.USUAL);
        player.subscribe((_, next) -> set("player", next));
        var players = new FlowPane(4, 4);
        players.setPrefWrapLength(280);
        players.getChildren().addAll(Widgets.toggles(choices, player, number -> toggleFor(number, level)));
        CheckBox bring = check("Bring my units there", "bring", now.bring());
        bring.disableProperty().bind(fromCamera.isEqualTo(false).or(player.isEqualTo(PlayOptions.OBSERVER)));
        var seed = Keyboard.named(
                new NumberField(0, Integer.MAX_VALUE, "", value -> set("seed", Math.round(value))), "Seed");
        seed.show((double) now.seed());
        var memory = Keyboard.named(
                new NumberField(TimelineVerbs.FEWEST_MEGABYTES, TimelineVerbs.MOST_MEGABYTES, "MB", value -> {
                    set("megabytes", Math.round(value));
                    session.run(new TimelineVerbs.LimitMemory(options.get().megabytes()));
                }),
                "Rewind memory");
        memory.show(now.megabytes());
        GridPane grid = Widgets.styled(new GridPane(10, 8), "start-menu");
        grid.addRow(0, Widgets.label("Play from", "muted"), from);
        grid.add(bring, 1, 1);
        grid.addRow(2, Widgets.label("Play as", "muted"), players);
        grid.add(check("Fog of war", "fog", now.fog()), 1, 3);
        grid.addRow(4, Widgets.label("Seed", "muted"), seed);
        grid.addRow(5, Widgets.label("Rewind memory", "muted"), memory);
        return grid;
    }

    private static ToggleButton toggleFor(int number, Level level) {
        var toggle = switch (number) {
            case PlayOptions.USUAL -> new ToggleButton("As set");
            case PlayOptions.OBSERVER -> new ToggleButton("Observer");
            default ->
                new ToggleButton(
                        level.player(number).name(),
                        Widgets.dot(level.player(number).colour()));
        };
        toggle.setId("play-as-" + number);
        toggle.setTooltip(Widgets.tip(
                switch (number) {
                    case PlayOptions.USUAL -> "The level's first human player";
                    case PlayOptions.OBSERVER -> "Watch, while the computer plays the human sides";
                    default -> "If the computer plays this side, it takes the human one in exchange";
                }));
        return toggle;
    }

    private CheckBox check(String text, String field, boolean on) {
        var box = new CheckBox(text);
        box.setId("play-" + field);
        box.setSelected(on);
        box.selectedProperty().subscribe((_, next) -> set(field, next));
        return box;
    }

    private void set(String field, Object value) {
        options.set(options.get().with(field, value));
        Memory.keep(file, options.get());
    }
}

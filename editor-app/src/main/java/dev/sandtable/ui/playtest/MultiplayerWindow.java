package dev.sandtable.ui.playtest;

import dev.sandtable.core.BadInput;
import dev.sandtable.edit.play.MultiplayerVerbs;
import dev.sandtable.level.Player;
import dev.sandtable.playtest.Conditions;
import dev.sandtable.playtest.Playtest;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.NumberField;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.manual.Topics;
import dev.sandtable.ui.model.Mailbox;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Play as N players: their number, the line's sliders, and a row for each. Closing it stops them. */
public final class MultiplayerWindow implements AutoCloseable {
    private static final int WIDTH = 400;

    private final Session session;
    private final Command manual;
    private final Stage editor;
    private final ObjectProperty<Playtest.Status> status;
    private final ObjectProperty<Integer> count = new SimpleObjectProperty<>(2);
    private final Label complaint = Widgets.styled(Widgets.note(""), "complaint");
    private @Nullable Stage stage;

    public MultiplayerWindow(Session session, Stage editor, Command manual) {
        this.manual = manual;
        this.session = session;
        this.editor = editor;
        Playtest playtest = session.workspace().playtest();
        status = new SimpleObjectProperty<>(playtest.status());
        playtest.listen(new Mailbox<>(status::set));
    }

    public void show() {
        if (stage == null) {
            // It has no owner, so that it comes forward without the editor covering the games.
            stage = new Stage();
            stage.setTitle("Play as N players");
            stage.getIcons().add(Theme.icon());
            var scene = new Scene(content(), WIDTH, 520);
            Bindings.bindContent(scene.getStylesheets(), editor.getScene().getStylesheets());
            stage.setScene(scene);
            Topics.set(stage, "playtest.md");
            manual.listenIn(scene.getRoot());
            stage.setMinWidth(WIDTH);
            stage.setMinHeight(420);
            stage.setX(desktop().getMaxX() - WIDTH - 4);
            stage.setY(desktop().getMinY());
            stage.setOnCloseRequest(_ -> session.fromPanel(new MultiplayerVerbs.Stop()));
        }
        stage.show();
        stage.toFront();
    }

    private Rectangle2D desktop() {
        return Screen.getScreensForRectangle(
                        editor.getX() + editor.getWidth() / 2, editor.getY() + editor.getHeight() / 2, 1, 1)
                .stream()
                .findFirst()
                .orElseGet(Screen::getPrimary)
                .getVisualBounds();
    }

    private VBox content() {
        ObservableValue<Boolean> running = status.map(Playtest.Status::isRunning);
        HBox counts = Widgets.segments(
                Widgets.toggles(IntStream.rangeClosed(2, Player.MOST).boxed().toList(), count, players -> {
                    var button = new ToggleButton(players.toString());
                    button.setId("multiplayer-" + players);
                    return button;
                }));
        count.subscribe(() -> complaint.setText(""));
        Button start = Command.of(MultiplayerVerbs.Start.class, "Play", MaterialDesignP.PLAY, "", this::start)
                .labelled(running.flatMap(on -> count.map(n -> (on ? "Start again as " : "Play as ") + n + " players")))
                .button();
        start.setId("multiplayer-start");
        start.getStyleClass().add("accent");
        Button stop = session.command("Stop", MaterialDesignS.STOP, "", new MultiplayerVerbs.Stop())
                .when(running)
                .button();
        stop.setId("multiplayer-stop");
        complaint.setId("multiplayer-complaint");
        complaint.managedProperty().bind(complaint.textProperty().isNotEmpty());
        var games = new PlayerRows(session, status);
        VBox.setVgrow(games, Priority.ALWAYS);
        var box = new VBox(
                8,
                Widgets.heading("Players"),
                counts,
                Widgets.styled(new HBox(start, stop), "row"),
                complaint,
                Widgets.heading("Each player's connection"),
                Dialogs.rows(
                        "Delay",
                        slider(
                                "Delay",
                                "ms",
                                Conditions.MOST_DELAY,
                                Conditions::delay,
                                value -> new MultiplayerVerbs.SetLine((int) value, null, null)),
                        "Jitter",
                        slider(
                                "Jitter",
                                "ms",
                                Conditions.MOST_JITTER,
                                Conditions::jitter,
                                value -> new MultiplayerVerbs.SetLine(null, (int) value, null)),
                        "Loss",
                        slider(
                                "Loss",
                                "%",
                                Conditions.MOST_LOSS,
                                Conditions::loss,
                                value -> new MultiplayerVerbs.SetLine(null, null, value))),
                Widgets.note(
                        "Delay is added to the round trip. Each packet is early or late by up to the jitter. Changes apply at once."),
                Widgets.heading("Games"),
                games);
        box.setPadding(new Insets(4, 12, 12, 12));
        return box;
    }

    private Node slider(
            String name,
            String unit,
            int most,
            ToDoubleFunction<Conditions> get,
            DoubleFunction<MultiplayerVerbs.SetLine> verb) {
        var slider = new Slider(0, most, 0);
        slider.setId("multiplayer-" + name.toLowerCase(Locale.ROOT));
        slider.setAccessibleText(name);
        slider.setBlockIncrement(Math.ceil(most / 60.0));
        var field = Keyboard.named(new NumberField(0, most, unit, value -> session.fromPanel(verb.apply(value))), name);
        field.setPrefWidth(84);
        var following = new SimpleBooleanProperty();
        status.map(now -> get.applyAsDouble(now.line())).subscribe(value -> {
            field.show(value);
            if (!slider.isValueChanging()) {
                following.set(true);
                slider.setValue(value);
                following.set(false);
            }
        });
        slider.valueProperty().subscribe((_, value) -> {
            if (!following.get()) {
                session.fromPanel(verb.apply(Math.rint(value.doubleValue())));
            }
        });
        HBox.setHgrow(slider, Priority.ALWAYS);
        return Widgets.styled(new HBox(slider, field), "row");
    }

    /** The games share what this window leaves of the editor's screen. */
    private void start() {
        Rectangle2D all = desktop();
        complaint.setText("");
        session.attempt(
                new MultiplayerVerbs.Start(
                        count.get(),
                        /* headless= */ false,
                        List.of(
                                (int) all.getMinX(),
                                (int) all.getMinY(),
                                Math.max(640, (int) all.getWidth() - WIDTH - 8),
                                (int) all.getHeight())),
                _ -> {},
                BadInput.class,
                refusal -> complaint.setText(
                        refusal.problem().file().isEmpty()
                                ? Widgets.capitalised(refusal.problem().message())
                                : refusal.problem().toString()));
    }

    @Override
    public void close() {
        if (stage != null) {
            stage.close();
        }
    }
}

package dev.sandtable.ui;

import dev.sandtable.edit.Play;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.match.MatchView;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Play, pause, step and speed, with the match's clock. */
final class Transport extends HBox {
    private static final List<Double> SPEEDS = List.of(0.5, 1.0, 2.0, 4.0);

    Transport(Session session, Commands commands) {
        getStyleClass().add("transport");
        Button play = Widgets.styled(commands.play.button(), "accent");
        play.setId("play");
        play.setMinWidth(74);
        Button pause = commands.pause.iconButton();
        pause.setId("pause");
        Button step = commands.step.iconButton();
        step.setId("step");
        Button rerun = commands.rerun.iconButton();
        rerun.setId("rerun");
        session.playing()
                .subscribe(on ->
                        ((FontIcon) play.getGraphic()).setIconCode(on ? MaterialDesignS.STOP : MaterialDesignP.PLAY));

        var speed = new SimpleObjectProperty<>(1.0);
        HBox speeds = Widgets.segments(Widgets.toggles(SPEEDS, speed, factor -> {
            var button = new ToggleButton(Numbers.format(factor) + "×");
            Keyboard.tabOnly(button);
            button.addEventHandler(ActionEvent.ACTION, _ -> session.run(new PlayVerbs.Speed(factor)));
            return button;
        }));
        speeds.setMinWidth(124);
        speeds.disableProperty().bind(session.playing().map(on -> !on));

        Label clock = Widgets.label("", "mono", "muted");
        clock.setId("clock");
        clock.setPrefWidth(170);
        clock.setPadding(new Insets(0, 0, 0, 4));
        session.match().subscribe(status -> {
            ((FontIcon) pause.getGraphic())
                    .setIconCode(
                            status != null && status.paused() ? MaterialDesignP.PLAY_OUTLINE : MaterialDesignP.PAUSE);
            speed.set(status == null ? 1 : status.speed());
            boolean replaying =
                    session.state().getValue().play().filter(Play::isReplay).isPresent();
            clock.setText(
                    status == null
                            ? ""
                            : (replaying ? "Replay " : "")
                                    + time(status.tick())
                                    + (status.paused() && !replaying ? " tick " + status.tick() : ""));
        });
        var start = new HBox(1, play, commands.starting.button());
        start.setAlignment(Pos.CENTER);
        getChildren().addAll(start, pause, step, rerun, speeds, clock);
    }

    private static String time(int tick) {
        int seconds = tick / MatchView.TICKS_PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }
}

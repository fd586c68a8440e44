package dev.sandtable.ui.playtest;

import dev.sandtable.edit.play.MultiplayerVerbs;
import dev.sandtable.playtest.Playtest;
import dev.sandtable.ui.kit.Captions;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Each player of a playtest, with its state and its buttons. The rows stay while their text changes, so no click is lost. */
final class PlayerRows extends ScrollPane {
    private final Session session;

    PlayerRows(Session session, ObservableValue<Playtest.Status> status) {
        this.session = session;
        var rows = new VBox(8);
        Label desync = Widgets.styled(Widgets.note(""), "complaint");
        desync.textProperty()
                .bind(status.map(now -> now.desync()
                        .map(problem -> Widgets.capitalised(problem.message()))
                        .orElse("")));
        desync.managedProperty().bind(desync.textProperty().isNotEmpty());
        setContent(new VBox(8, rows, desync));
        setFitToWidth(true);
        status.map(now -> now.players().stream()
                        .map(row -> List.of(row.side(), row.name(), row.colour()))
                        .toList())
                .subscribe(
                        _ -> rows.getChildren()
                                .setAll(
                                        status.getValue().isRunning()
                                                ? status.getValue().players().stream()
                                                        .map(row -> row(row, status))
                                                        .toList()
                                                : List.of(
                                                        Widgets.note(
                                                                "Each player gets a game window of its own, on the open level with its unsaved changes. They meet through a relay on this machine."))));
    }

    private Node row(Playtest.Row first, ObservableValue<Playtest.Status> status) {
        int side = first.side();
        var box = new VBox(2);
        ObservableValue<Playtest.Row> row = status.when(box.parentProperty().isNotNull())
                .map(now -> now.players().stream()
                        .filter(player -> player.side() == side)
                        .findFirst()
                        .orElse(first));
        Label name = Widgets.label(first.name());
        Label state = Widgets.label("", "muted");
        state.setId("multiplayer-state-" + side);
        state.textProperty().bind(row.map(PlayerRows::describe));
        Button kill = session.command("Kill", MaterialDesignS.SKULL_OUTLINE, "", new MultiplayerVerbs.Kill(side))
                .when(row.map(now -> now.state().isAlive()))
                .button();
        kill.setTooltip(Widgets.tip("End this game as a crash would. The others play on."));
        kill.setId("multiplayer-kill-" + side);
        Button restart = session.command("Restart", MaterialDesignR.RESTART, "", new MultiplayerVerbs.Restart(side))
                .button();
        restart.setTooltip(Widgets.tip("Start this game again. It rejoins and catches up."));
        restart.setId("multiplayer-restart-" + side);
        Label remark = Widgets.styled(Widgets.note(""), "caution");
        remark.textProperty().bind(row.map(Playtest.Row::remark));
        remark.managedProperty().bind(remark.textProperty().isNotEmpty());
        box.getChildren()
                .addAll(
                        Widgets.styled(
                                new HBox(
                                        Widgets.dot(first.colour()),
                                        new VBox(name, state),
                                        Widgets.spacer(),
                                        kill,
                                        restart),
                                "row"),
                        remark);
        return box;
    }

    private static String describe(Playtest.Row row) {
        String state = Captions.of(row.state());
        int seconds = row.tick() / 60;
        String time = "%d:%02d".formatted(seconds / 60, seconds % 60);
        return switch (row.state()) {
            case STARTING, RECONNECTING -> state + "…";
            case WAITING -> "Waiting for the others";
            case PLAYING, CATCHING_UP, PAUSED ->
                state + " · " + time + (row.roundTrip() == 0 ? "" : " · ping " + row.roundTrip() + " ms");
            case KILLED -> "Killed at " + time;
            case HALTED, LEFT, DROPPED, CLOSED, FAILED -> state;
        };
    }
}

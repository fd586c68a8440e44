package dev.sandtable.ui.timeline;

import dev.sandtable.edit.Play;
import dev.sandtable.level.Point;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.Timeline;
import dev.sandtable.sim.Sim;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The running match or replay from end to end, with what happened in it. */
public final class TimelinePanel extends StackPane {
    public static final String NAME = "Timeline";

    private final Session session;
    private final Strip strip;
    private final Label clock = Widgets.label("", "mono");
    private final Label news = Widgets.label("", "muted");
    private final ProgressBar progress = new ProgressBar();

    /** {@code look} brings a place into view; {@code starts} are offered while there is no match. */
    public TimelinePanel(Session session, TimelineCommands commands, Consumer<Point> look, List<Command> starts) {
        this.session = session;
        strip = new Strip(session, commands, look, this::describe);
        VBox.setVgrow(strip, Priority.ALWAYS);
        var content = new VBox(bar(commands), strip);
        content.visibleProperty().bind(session.playing());
        VBox empty = (VBox)
                Widgets.empty(
                        MaterialDesignT.TIMELINE_CLOCK_OUTLINE,
                        "A match's orders, fights, deaths and triggers appear here. Drag to any moment, and take over from there.");
        HBox buttons =
                Widgets.styled(new HBox(starts.stream().map(Command::button).toArray(Node[]::new)), "row");
        buttons.setStyle("-fx-alignment: center;");
        empty.getChildren().add(buttons);
        empty.visibleProperty().bind(session.playing().map(on -> !on));
        setId("timeline");
        setMinSize(0, 0);
        getChildren().addAll(content, empty);
        session.match().subscribe((_, _) -> strip.follow());
        session.state().subscribe((_, _) -> strip.follow());
    }

    private HBox bar(TimelineCommands commands) {
        Button takeOver = commands.takeOver.button();
        takeOver.setId("take-over");
        news.setTooltip(Widgets.tip("After a rewind, any order or edit also drops what lies ahead"));
        takeOver.hoverProperty().subscribe(strip::warn);
        Button back = commands.tickBack.iconButton();
        back.setId("tick-back");
        Button bookmark = commands.bookmark.iconButton();
        bookmark.setId("bookmark-moment");
        clock.setId("timeline-clock");
        clock.setMinWidth(USE_PREF_SIZE);
        clock.setPadding(new Insets(0, 8, 0, 6));
        news.setId("timeline-news");
        news.setMinWidth(0);
        news.setPadding(new Insets(0, 0, 0, 4));
        progress.setPrefWidth(60);
        progress.setMinWidth(USE_PREF_SIZE);
        progress.getStyleClass().add("small");
        progress.managedProperty().bind(progress.visibleProperty());
        HBox bar = Widgets.styled(
                new HBox(
                        commands.secondBack.iconButton(),
                        back,
                        commands.tickForward.iconButton(),
                        commands.secondForward.iconButton(),
                        clock,
                        commands.rerun.button(),
                        takeOver,
                        news,
                        Widgets.spacer(),
                        progress,
                        bookmark,
                        Widgets.iconButton("Zoom out (wheel)", MaterialDesignM.MAGNIFY_MINUS, () -> strip.zoom(0.5)),
                        Widgets.iconButton(
                                "Zoom in (wheel); Shift+wheel or a right-drag pans",
                                MaterialDesignM.MAGNIFY_PLUS,
                                () -> strip.zoom(2)),
                        Widgets.iconButton(
                                "Show the whole match", MaterialDesignA.ARROW_EXPAND_HORIZONTAL, strip::fit)),
                "bar");
        bar.setStyle("-fx-padding: 4 6 2 6; -fx-spacing: 2;");
        return bar;
    }

    private void describe() {
        if (!(session.state().getValue().play().orElse(null) instanceof Play play)) {
            return;
        }
        Timeline timeline = play.timeline();
        MatchRunner.Status status = play.runner().status();
        int ahead = TimelineCommands.ticksAhead(play, status);
        clock.setText(TimeScale.exact(status.tick()) + " / " + TimeScale.clock(timeline.last()));
        boolean reading = timeline.isReadingAhead() && timeline.reach() < timeline.last();
        progress.setVisible(reading);
        progress.setProgress((timeline.reach() - timeline.first()) / Math.max(1.0, timeline.last() - timeline.first()));
        String length = ahead < Sim.TICKS_PER_SECOND ? Numbers.count(ahead, "tick") : TimeScale.clock(ahead);
        news.setText(
                reading
                        ? "Reading the replay: " + Math.round(100 * progress.getProgress()) + "%"
                        : ahead == 0 ? "" : "drops the shaded " + length);
    }
}

package dev.sandtable.ui;

import dev.sandtable.api.Player;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Reruns;
import dev.sandtable.edit.State;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.play.RerunVerbs;
import dev.sandtable.level.Point;
import dev.sandtable.match.MatchView;
import dev.sandtable.rerun.Contrast;
import dev.sandtable.rerun.Lapse;
import dev.sandtable.rerun.Rerun;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Shows how far a re-run has got, and then what it changed. */
final class RerunCard extends VBox {
    private static final int MOST_LAPSES = 200;

    private final Session session;
    private final Consumer<Point> look;
    private final Label title = Widgets.label("", "card-title");
    private final ProgressBar progress = Widgets.styled(new ProgressBar(), "small");
    private final Button cancel;
    private final Button close;
    private final VBox body = new VBox(6);
    private final ScrollPane scroll = new ScrollPane(body);
    private final AnimationTimer meter = new AnimationTimer() {
        @Override
        public void handle(long now) {
            session.state().getValue().reruns().running().map(Rerun::progress).ifPresent(progress::setProgress);
        }
    };

    /** {@code look} brings a place into view. */
    RerunCard(Session session, Consumer<Point> look) {
        super(4);
        this.session = session;
        this.look = look;
        Runnable dismiss = () -> session.run(new RerunVerbs.Dismiss());
        cancel = Widgets.button("Cancel", MaterialDesignC.CLOSE, dismiss);
        close = Widgets.iconButton("Forget the old outcome and its ghosts", MaterialDesignC.CLOSE, dismiss);
        setId("rerun-card");
        getStyleClass().add("scope-card");
        setMinSize(0, USE_PREF_SIZE);
        progress.setMaxWidth(Double.MAX_VALUE);
        scroll.setFitToWidth(true);
        scroll.setMaxHeight(300);
        scroll.setFocusTraversable(false);
        managedProperty().bind(visibleProperty());
        session.state().map(State::reruns).subscribe(this::show);
    }

    private void show(Reruns.Status status) {
        setVisible(status.running().isPresent() || status.last().isPresent());
        meter.stop();
        if (status.running().orElse(null) instanceof Rerun running) {
            title.setText("Re-running to " + clock(running.tick()));
            getChildren().setAll(head(cancel), progress);
            meter.start();
        } else if (status.last().orElse(null) instanceof Reruns.Done done) {
            title.setText("Re-run, at " + clock(done.contrast().tick()));
            fill(done.contrast());
            getChildren().setAll(head(close), scroll);
        }
    }

    private Node head(Button button) {
        return Widgets.styled(new HBox(title, Widgets.spacer(), button), "row");
    }

    private void fill(Contrast contrast) {
        Contrast.Ending before = contrast.before();
        Contrast.Ending after = contrast.after();
        if (before.equals(after) && contrast.lapsed().isEmpty()) {
            body.getChildren().setAll(Widgets.note("Nothing changed: the match went exactly as before."));
            return;
        }
        var table = new GridPane(8, 2);
        table.setPadding(new Insets(0, 2, 0, 0));
        table.getColumnConstraints()
                .add(new ColumnConstraints(
                        40, Region.USE_COMPUTED_SIZE, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
        table.addRow(0, new Region(), Widgets.label("Alive", "caption"), Widgets.label("Health", "caption"));
        IntStream.concat(
                        after.players().stream().mapToInt(Contrast.Side::player),
                        contrast.changes().stream().mapToInt(Contrast.Change::player))
                .distinct()
                .forEach(player -> addPlayer(table, contrast, player));
        body.getChildren().setAll(table);
        if (before.decided() != null || after.decided() != null) {
            addTime(table, "Decided", before.decided(), after.decided());
        }
        addTime(table, "Last death", before.lastDeath(), after.lastDeath());
        if (!contrast.lapsed().isEmpty()) {
            long orders = contrast.lapsed().size();
            body.getChildren()
                    .add(Widgets.label(
                            orders == 1 ? "An order no longer applies" : "Orders that no longer apply", "card-title"));
            contrast.lapsed().stream().limit(MOST_LAPSES).map(this::link).forEach(body.getChildren()::add);
            if (orders > MOST_LAPSES) {
                body.getChildren().add(Widgets.note(orders - MOST_LAPSES + " more, which rerun.difference lists."));
            }
        }
    }

    private void addPlayer(GridPane table, Contrast contrast, int number) {
        var player = session.document().level().player(number);
        Label name = Widgets.label(player.name(), "card-title");
        name.setGraphic(Widgets.dot(player.colour()));
        table.addRow(table.getRowCount(), name);
        if (contrast.before().player(number).orElse(null) instanceof Contrast.Side then
                && contrast.after().player(number).orElse(null) instanceof Contrast.Side now) {
            table.addRow(table.getRowCount() - 1, figures(then.survivors(), now.survivors()));
            if (then.outcome() != Player.Outcome.PLAYING || now.outcome() != Player.Outcome.PLAYING) {
                addWide(table, inset("Outcome"), figure(Schema.plain(then.outcome()), Schema.plain(now.outcome()), ""));
            }
        }
        for (Contrast.Change change : contrast.changes()) {
            if (change.player() == number) {
                table.addRow(table.getRowCount(), inset(TypeEntry.title(change.type())));
                table.addRow(table.getRowCount() - 1, figures(change.before(), change.after()));
            }
        }
    }

    private static void addTime(GridPane table, String name, @Nullable Integer before, @Nullable Integer after) {
        addWide(
                table,
                Widgets.label(name, "muted"),
                figure(
                        before == null ? "never" : clock(before),
                        after == null ? "never" : clock(after),
                        before == null || after == null
                                ? ""
                                : String.format(
                                        Locale.ROOT,
                                        " (%+.1f s)",
                                        (after - before) / (double) MatchView.TICKS_PER_SECOND)));
    }

    private static void addWide(GridPane table, Node name, Node value) {
        GridPane.setColumnSpan(value, 2);
        table.addRow(table.getRowCount(), name, value);
    }

    private static Label inset(String text) {
        Label label = Widgets.label(text, "muted");
        label.setPadding(new Insets(0, 0, 0, 14));
        return label;
    }

    private static Node[] figures(Contrast.Tally before, Contrast.Tally after) {
        return new Node[] {figure(before.alive(), after.alive(), ""), figure(before.health(), after.health(), "")};
    }

    private static Label figure(Object before, Object after, String change) {
        Label label = before.equals(after)
                ? Widgets.label(after.toString(), "muted")
                : Widgets.label(before + " → " + after + change);
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }

    private Node link(Lapse lapse) {
        String who = TypeEntry.title(lapse.type())
                + (lapse.units().size() > 1 ? " and " + (lapse.units().size() - 1) + " more" : "");
        var link = new Hyperlink(clock(lapse.tick()) + "  " + TypeEntry.title(lapse.order()) + " · " + who + ": "
                + lapse.why().words());
        link.setMnemonicParsing(false);
        link.setWrapText(true);
        link.setMinHeight(USE_PREF_SIZE);
        link.setUnderline(false);
        Keyboard.tabOnly(link);
        link.setOnAction(_ -> {
            session.run(new PlayVerbs.Pause(true));
            session.run(new PlayVerbs.Seek(lapse.tick(), false), _ -> look.accept(lapse.at()));
        });
        return link;
    }

    private static String clock(int tick) {
        int tenths = tick * 10 / MatchView.TICKS_PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
    }
}

package dev.sandtable.ui.panel;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchView;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The components of the unit that is selected in a running match, as they change. */
final class LiveUnit extends VBox {
    private static final Duration INTERVAL = Duration.millis(250);

    private record Seen(String title, Fields components) {}

    private final Session session;
    private Optional<Seen> shown = Optional.empty();
    private boolean asking;

    LiveUnit(Session session) {
        super(5);
        this.session = session;
        setId("live-unit");
        var clock = new Timeline(new KeyFrame(INTERVAL, _ -> ask()));
        clock.setCycleCount(Animation.INDEFINITE);
        sceneProperty().subscribe(scene -> {
            if (scene == null) {
                clock.stop();
            } else {
                clock.play();
            }
        });
        show(shown);
    }

    private void ask() {
        session.workspace().state().play().filter(_ -> !asking).ifPresent(play -> {
            asking = true;
            var _ = play.runner()
                    .peek(LiveUnit::selected)
                    .whenCompleteAsync(
                            (seen, failure) -> {
                                asking = false;
                                if (failure == null && !seen.equals(shown)) {
                                    show(seen);
                                }
                            },
                            Platform::runLater);
        });
    }

    private static Optional<Seen> selected(Match match) {
        try (MatchView view = match.views().acquire()) {
            for (int player = 1; player <= dev.sandtable.level.Player.MOST; player++) {
                long[] ids = view.selection(player);
                for (int row = 0; ids.length > 0 && row < view.units.count; row++) {
                    if (view.units.id[row] == ids[0]) {
                        String title = TypeEntry.title(view.typeNames().get(view.units.type[row]));
                        return Optional.of(new Seen(
                                title + (ids.length > 1 ? ", the first of " + ids.length : ""),
                                match.components(ids[0])));
                    }
                }
            }
            return Optional.empty();
        }
    }

    private void show(Optional<Seen> seen) {
        shown = seen;
        getChildren()
                .setAll(seen.<Node>map(unit -> Widgets.label(unit.title, "inspector-title"))
                        .orElseGet(
                                () -> Widgets.note("Select a unit or building in the match to watch its components.")));
        seen.ifPresent(unit -> unit.components.asMap().forEach((name, value) -> {
            GridPane grid = Widgets.styled(new GridPane(), "form");
            grid.getColumnConstraints().add(new ColumnConstraints(96));
            if (value instanceof Fields fields) {
                fields.asMap()
                        .forEach((field, inner) -> grid.addRow(
                                grid.getRowCount(),
                                Widgets.label(TypeEntry.title(field), "caption"),
                                Widgets.note(text(inner))));
            }
            getChildren()
                    .addAll(Widgets.styled(new HBox(Widgets.label(TypeEntry.title(name))), "row", "card-head"), grid);
        }));
    }

    private static String text(Object value) {
        return switch (value) {
            case Double number -> Numbers.format(number);
            case List<?> items ->
                items.isEmpty() ? "none" : items.stream().map(LiveUnit::text).collect(Collectors.joining(", "));
            case Fields fields ->
                fields.asMap().values().stream().map(LiveUnit::text).collect(Collectors.joining(" "));
            default -> Json.NULL.equals(value) || value.equals("") ? "none" : value.toString();
        };
    }
}

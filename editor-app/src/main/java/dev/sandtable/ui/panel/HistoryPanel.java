package dev.sandtable.ui.panel;

import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.history.History;
import dev.sandtable.history.Step;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.stream.IntStream;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** Every step since the level was opened. Choosing one goes back or forward to it. */
public final class HistoryPanel extends StackPane {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("HH:mm:ss").withZone(ZoneId.systemDefault());

    // The rows are indices, since comparing steps would compare whole documents.
    private final ListView<Integer> list = new ListView<>();
    private History history;

    public HistoryPanel(Session session) {
        history = session.state().getValue().history();
        list.setId("history");
        list.setCellFactory(Widgets.cells(this::draw));
        show(history);
        list.getSelectionModel().selectedItemProperty().subscribe((_, index) -> {
            if (index != null && list.getUserData() == null && index != history.position()) {
                session.run(new HistoryVerbs.GoTo(index));
            }
        });
        session.state().subscribe((_, state) -> {
            if (!isShowing(state.history())) {
                show(state.history());
            }
        });
        getChildren().add(list);
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isShowing(History other) {
        return history == other;
    }

    private void show(History next) {
        history = next;
        list.setUserData(next);
        if (list.getItems().size() != next.steps().size()) {
            list.getItems()
                    .setAll(IntStream.range(0, next.steps().size()).boxed().toList());
        }
        list.refresh();
        list.getSelectionModel().select(next.position());
        if (!list.isFocused()) {
            list.scrollTo(Math.max(0, next.position() - 2));
        }
        list.setUserData(null);
    }

    private void draw(ListCell<Integer> cell, int index) {
        if (index < history.steps().size()) {
            Step step = history.steps().get(index);
            HBox line = Widgets.styled(
                    new HBox(Widgets.label(TIME.format(step.time()), "muted", "mono"), Widgets.label(step.label())),
                    "row");
            line.setOpacity(index > history.position() ? 0.45 : 1);
            cell.setGraphic(line);
        }
    }
}

package dev.sandtable.ui.panel;

import dev.sandtable.diff.Change;
import dev.sandtable.diff.Difference;
import dev.sandtable.level.Area;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.ChangeReview;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;

/** The sentences of a difference. Choosing one shows its place, and choosing the end of a long topic unfolds it. */
final class ChangeList extends ListView<Change> {
    private final Consumer<Area> show;
    private List<Change> all = List.of();

    ChangeList(ObservableValue<ChangeReview.Answer> answer, Consumer<Area> show) {
        this.show = show;
        setId("changes");
        setAccessibleText("Changes");
        setCellFactory(Widgets.cells(this::draw));
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER && getSelectionModel().getSelectedItem() instanceof Change change) {
                open(change);
            }
        });
        answer.subscribe(next -> {
            all = next.difference().map(Difference::changes).orElse(List.of());
            getItems().setAll(next.difference().map(Difference::brief).orElse(List.of()));
            Label note = Widgets.note(next.note());
            note.setStyle("-fx-padding: 8 16; -fx-text-alignment: center;");
            setPlaceholder(note);
        });
    }

    private void draw(ListCell<Change> cell, Change change) {
        cell.setPrefWidth(0);
        cell.setText(change.text());
        cell.setGraphic(MarkKey.swatch(change.mark()));
        cell.getGraphic().setVisible(change.place() != null && all.contains(change));
        cell.setTooltip(Widgets.tip(change.text()));
        cell.setOnMouseClicked(_ -> Optional.ofNullable(cell.getItem()).ifPresent(this::open));
    }

    private void open(Change change) {
        if (!all.contains(change)) {
            getItems().setAll(all);
        } else if (change.place() instanceof Area place) {
            show.accept(place);
        }
    }
}

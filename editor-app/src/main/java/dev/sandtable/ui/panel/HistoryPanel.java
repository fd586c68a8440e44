package dev.sandtable.ui.panel;

import dev.sandtable.core.BadInput;
import dev.sandtable.diff.Difference;
import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.history.History;
import dev.sandtable.history.Source;
import dev.sandtable.history.Step;
import dev.sandtable.level.Area;
import dev.sandtable.ui.kit.ContextMenus;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.ChangeReview;
import dev.sandtable.ui.model.Session;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** Every step since the level was opened, beside what the chosen one changed. Choosing a step changes nothing. */
public final class HistoryPanel extends SplitPane {
    public static final String NAME = "History";

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("HH:mm:ss").withZone(ZoneId.systemDefault());

    // The rows are indices, since comparing steps would compare whole documents.
    private final ListView<Integer> list = new ListView<>();
    private final Session session;
    private final ChangeReview audit;
    private final Consumer<Area> show;
    private final Button go;
    private final Button revert;
    private final Label refusal = Widgets.note("");
    private History history;
    private boolean updating;
    /** Whether the camera goes to the next answer. */
    private boolean travelling;

    /** {@code show} brings a part of the map into view. */
    public HistoryPanel(Session session, Consumer<Area> show) {
        this.session = session;
        this.show = show;
        audit = session.audit();
        history = session.state().getValue().history();
        go = button(
                "history-go",
                "Go to this version",
                MaterialDesignH.HISTORY,
                "Undo or redo every step up to this one",
                () -> session.fromPanel(new HistoryVerbs.GoTo(audit.step())));
        revert = button(
                "history-revert",
                "Revert this step",
                MaterialDesignU.UNDO_VARIANT,
                "Take back this step alone, and keep those after it",
                this::revert);
        list.setId("history");
        list.setAccessibleText("Steps");
        ContextMenus.offer(list, this::menu);
        list.setCellFactory(Widgets.cells(this::draw));
        list.getSelectionModel().selectedItemProperty().subscribe((_, index) -> {
            if (index != null && !updating) {
                choose(index);
            }
        });
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                audit.clear();
            }
        });
        session.state().subscribe((_, state) -> list(state.history()));
        audit.question().subscribe(this::update);
        audit.answer().subscribe((_, _) -> arrive());
        fill();
        getItems().addAll(list, details());
        setDividerPositions(0.4);
    }

    private List<MenuItem> menu() {
        var items = new ArrayList<MenuItem>();
        if (go.isVisible() && !go.isDisabled()) {
            items.add(Widgets.item(HistoryVerbs.GoTo.class, go.getText(), go::fire));
        }
        if (!revert.isDisabled()) {
            items.add(Widgets.item(HistoryVerbs.RevertStep.class, revert.getText(), revert::fire));
        }
        items.add(Widgets.item(
                WindowVerbs.ShowChanges.class,
                "Compare with last commit",
                () -> session.run(new WindowVerbs.ShowChanges(null))));
        return items;
    }

    private Region details() {
        Label title = Widgets.label("");
        title.textProperty().bind(audit.answer().map(ChangeReview.Answer::title));
        title.setMinWidth(0);
        // A chosen step is named in the list, and its buttons need the room.
        title.visibleProperty().bind(go.visibleProperty().not());
        Button compare = button(
                "history-compare",
                "Compare with last commit",
                MaterialDesignS.SOURCE_COMMIT,
                "List and highlight all that differs from the last git commit",
                audit::compare);
        compare.contentDisplayProperty()
                .bind(go.visibleProperty().map(crowded -> crowded ? ContentDisplay.GRAPHIC_ONLY : ContentDisplay.LEFT));
        var changes = new ChangeList(audit.answer(), show);
        changes.setMinHeight(0);
        VBox.setVgrow(changes, Priority.ALWAYS);
        refusal.setId("history-refusal");
        refusal.setStyle("-fx-padding: 2 8 6 8; -fx-text-fill: -color-warning-fg;");
        refusal.setMinHeight(USE_PREF_SIZE);
        refusal.visibleProperty().bind(refusal.textProperty().isNotEmpty());
        refusal.managedProperty().bind(refusal.visibleProperty());
        var details = new VBox(
                Widgets.styled(new HBox(title, Widgets.spacer(), go, revert, compare), "bar"), refusal, changes);
        details.setMinWidth(0);
        return details;
    }

    private static Button button(String id, String text, Ikon icon, String tip, Runnable action) {
        Button button = Widgets.button(text, icon, action);
        button.setId(id);
        button.setTooltip(Widgets.tip(tip));
        button.setMinWidth(USE_PREF_SIZE);
        button.managedProperty().bind(button.visibleProperty());
        return button;
    }

    private void choose(int index) {
        audit.choose(index);
        travelling = true;
    }

    private void arrive() {
        if (travelling) {
            travelling = false;
            travel();
        }
    }

    private void travel() {
        if (audit.step() >= 0) {
            audit.answer().getValue().difference().flatMap(Difference::place).ifPresent(show);
        }
    }

    private void revert() {
        session.attempt(
                new HistoryVerbs.RevertStep(audit.step()),
                Source.INSPECTOR,
                _ -> {},
                BadInput.class,
                refused -> refusal.setText(
                        refused.problem().file().isEmpty()
                                ? Widgets.capitalised(refused.problem().message())
                                : refused.problem().toString()));
    }

    @SuppressWarnings("ReferenceEquality")
    private void list(History next) {
        if (next != history) {
            history = next;
            fill();
        }
    }

    private void fill() {
        updating = true;
        if (list.getItems().size() != history.steps().size()) {
            list.getItems()
                    .setAll(IntStream.range(0, history.steps().size()).boxed().toList());
        }
        list.refresh();
        if (audit.step() < 0) {
            list.scrollTo(Math.max(0, history.position() - 2));
        }
        update();
    }

    private void update() {
        int step = audit.step();
        updating = true;
        if (step < 0) {
            list.getSelectionModel().clearSelection();
        } else {
            list.getSelectionModel().select(step);
        }
        updating = false;
        refusal.setText("");
        go.setVisible(step >= 0);
        revert.setVisible(step >= 0);
        go.setDisable(step == history.position());
        revert.setDisable(step < 1 || step > history.position());
    }

    private void draw(ListCell<Integer> cell, int index) {
        if (index < history.steps().size()) {
            Step step = history.steps().get(index);
            var current = new FontIcon(MaterialDesignM.MENU_RIGHT);
            current.setVisible(index == history.position());
            Label number = Widgets.label(Integer.toString(index), "muted", "mono");
            Label time = Widgets.label(TIME.format(step.time()), "muted", "mono");
            Label source = Widgets.label(step.source().word(), "muted");
            Stream.of(number, time, source).forEach(label -> label.setMinWidth(USE_PREF_SIZE));
            HBox line = Widgets.styled(
                    new HBox(current, number, Widgets.label(step.label()), Widgets.spacer(), source, time), "row");
            line.setOpacity(index > history.position() ? 0.45 : 1);
            cell.setPrefWidth(0);
            cell.setOnMouseClicked(_ -> travel());
            cell.setGraphic(line);
        }
    }
}

package dev.sandtable.ui.trigger;

import dev.sandtable.level.EntityId;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.TriggerSpot;
import dev.sandtable.level.Value;
import dev.sandtable.ui.kit.Carrier;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** The level's folders, triggers, functions and variables, under a filter. */
final class TriggerTree extends VBox {
    final Filing filing;
    private final Workshop shop;
    private final TextField filter = Widgets.search("Filter");
    private final ListView<Branch> list = Keyboard.named(new ListView<>(), "Triggers");
    private final Set<String> closed = new HashSet<>();
    private final Carrier<List<Branch>> carrier = new Carrier<>();
    private Optional<Value.Ref> followed = Optional.empty();
    private boolean reading;

    /** {@code rename} puts the cursor in the name of what is open. */
    TriggerTree(Workshop shop, Runnable rename) {
        this.shop = shop;
        filing = new Filing(shop, this, rename);
        filter.setId("trigger-filter");
        filter.textProperty().subscribe((_, _) -> read());
        list.setId("trigger-tree");
        list.setFixedCellSize(23);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setCellFactory(view -> dressed(Widgets.<Branch>cells(this::fill).call(view)));
        list.getSelectionModel().selectedItemProperty().subscribe((_, branch) -> {
            if (!reading && branch != null && branch.ref() instanceof Value.Ref ref) {
                followed = Optional.of(ref);
                Platform.runLater(() -> shop.open(ref));
            }
        });
        list.setOnKeyPressed(event -> {
            if (list.getSelectionModel().getSelectedItem() instanceof Branch branch
                    && branch.ref() == null
                    && (event.getCode() == KeyCode.ENTER
                            || event.getCode() == (closed.contains(branch.folder()) ? KeyCode.RIGHT : KeyCode.LEFT))) {
                fold(branch);
            }
        });
        var menu = new Shortlist(list, filing::commands);
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> menu.hide());
        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(Widgets.styled(new HBox(filter), "bar"), list);
        shop.onChange(this::read);
    }

    List<Branch> selection() {
        return List.copyOf(list.getSelectionModel().getSelectedItems());
    }

    void selectFolder(String path) {
        read();
        list.getItems().stream().filter(branch -> branch.key().equals(path)).forEach(list.getSelectionModel()::select);
    }

    /** So that something new is not hidden as it is made. */
    void unfilter() {
        filter.clear();
    }

    private void read() {
        Optional<Mission.Item> open = shop.opened();
        boolean moved = !open.map(Mission.Item::ref).equals(followed);
        followed = open.map(Mission.Item::ref);
        if (moved) {
            open.ifPresent(item -> closed.removeIf(folder ->
                    Branch.isWithin(item instanceof Trigger trigger ? trigger.folder() : Branch.VARIABLES, folder)));
        }
        Set<EntityId> faulty = shop.session.findings().getValue().stream()
                .flatMap(finding -> finding.spot().stream())
                .map(TriggerSpot::trigger)
                .collect(Collectors.toSet());
        List<Branch> rows = Branch.of(shop.mission(), filter.getText(), closed, faulty);
        list.setPlaceholder(Widgets.note(filter.getText().isBlank() ? "No triggers yet" : "Nothing matches"));
        if (moved || !rows.equals(list.getItems())) {
            Set<Object> chosen =
                    (moved ? followed.stream() : selection().stream().map(Branch::key)).collect(Collectors.toSet());
            reading = true;
            list.getItems().setAll(rows);
            list.getSelectionModel().clearSelection();
            IntStream.range(0, rows.size())
                    .filter(i -> chosen.contains(rows.get(i).key()))
                    .forEach(list.getSelectionModel()::select);
            reading = false;
            if (moved) {
                list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 8));
            }
        }
    }

    private void fold(Branch folder) {
        if (!closed.remove(folder.folder())) {
            closed.add(folder.folder());
        }
        read();
    }

    private void fill(ListCell<Branch> cell, Branch branch) {
        Label name = Widgets.label(
                branch.name(), branch.ref() == null ? "strong" : branch.faulty() ? "complaint" : "branch");
        name.setGraphic(Widgets.styled(
                new FontIcon(branch.faulty() && branch.ref() != null ? MaterialDesignA.ALERT_CIRCLE : branch.icon()),
                branch.faulty() ? "danger" : "muted"));
        name.setPadding(new Insets(0, 0, 0, 12.0 * branch.depth()));
        name.setOpacity(branch.off() ? 0.45 : 1);
        cell.setGraphic(name);
    }

    private ListCell<Branch> dressed(ListCell<Branch> cell) {
        cell.setOnMouseClicked(event -> {
            if (cell.getItem() instanceof Branch branch
                    && branch.ref() == null
                    && event.getButton() == MouseButton.PRIMARY
                    && event.isStillSincePress()) {
                fold(branch);
            }
        });
        carrier.from(cell, this::selection, () -> null);
        cell.setOnMouseDragOver(event -> {
            boolean into = cell.getItem() instanceof Branch branch
                    && branch.kind() == Branch.Kind.FOLDER
                    && event.getY() > cell.getHeight() / 4;
            mark(
                    cell,
                    carrier.load().isEmpty()
                            ? ""
                            : into
                                    ? "into"
                                    : cell.isEmpty() || event.getY() < cell.getHeight() / 2 ? "above" : "below");
        });
        cell.setOnMouseDragExited(_ -> mark(cell, ""));
        carrier.onto(cell, (branches, at) -> {
            mark(cell, "");
            Branch over = cell.getItem();
            if (over == null || over.folder().equals(Branch.VARIABLES)) {
                filing.move(branches, "", null);
            } else if (over.kind() == Branch.Kind.FOLDER) {
                boolean into = at.getY() > cell.getHeight() / 4;
                filing.move(
                        branches,
                        into ? over.folder() : Filing.parent(over.folder()),
                        into ? null : filing.members(List.of(over)).getFirst());
            } else {
                filing.move(
                        branches,
                        over.folder(),
                        at.getY() < cell.getHeight() / 2 ? over.id() : filing.after(over.id()));
            }
        });
        return cell;
    }

    private static void mark(Node cell, String drop) {
        Stream.of("into", "above", "below")
                .forEach(state -> cell.pseudoClassStateChanged(PseudoClass.getPseudoClass(state), state.equals(drop)));
    }
}

package dev.sandtable.ui.panel;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.Log;
import dev.sandtable.edit.EntityVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Player;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Outline;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.collections.ListChangeListener;
import javafx.event.Event;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Lists the level's entities by owner and type. Selecting a row selects all under it; a double click shows them. */
public final class OutlinerPanel extends StackPane {
    private static final int INDENT = 14;

    private final Session session;
    private final Outline outline = new Outline();
    private final ListView<Outline.Row> list = new ListView<>();
    private Set<EntityId> mirrored = Set.of();
    private boolean syncing;

    public OutlinerPanel(Session session, Runnable frameSelection) {
        this.session = session;
        list.setId("outliner");
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setPlaceholder(Widgets.empty(MaterialDesignF.FORMAT_LIST_BULLETED, "What you place is listed here."));
        list.setCellFactory(Widgets.cells(this::draw));
        list.getSelectionModel().getSelectedItems().addListener((ListChangeListener<Outline.Row>) _ -> {
            if (!syncing) {
                mirrored = list.getSelectionModel().getSelectedItems().stream()
                        .flatMap(outline::under)
                        .collect(Collectors.toSet());
                session.run(new EntityVerbs.Select(List.copyOf(mirrored)));
            }
        });
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                frameSelection.run();
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Outline.Row row = list.getFocusModel().getFocusedItem();
            if (row != null && (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT)) {
                open(row, event.getCode() == KeyCode.RIGHT);
                event.consume();
            }
        });
        getChildren().add(list);
        show(true);
        session.state()
                .subscribe((before, now) -> show(!before.document()
                                .level()
                                .players()
                                .equals(now.document().level().players())
                        || !before.document().catalog().equals(now.document().catalog())));
    }

    private void show(boolean restyled) {
        State state = session.state().getValue();
        boolean changed = outline.update(state.document().level().entities());
        boolean reselected = !state.selection().equals(mirrored);
        mirrored = state.selection();
        if (reselected && mirrored.size() == 1) {
            Entity only = state.selectedEntities().getFirst();
            outline.setOpen(new Outline.Owner(only.player()), true);
        }
        if (changed || reselected || restyled) {
            fill();
            int first = list.getSelectionModel().getSelectedIndex();
            if (reselected && first >= 0 && !list.isFocused()) {
                list.scrollTo(Math.max(0, first - 2));
            }
        }
    }

    private void open(Outline.Row row, boolean open) {
        outline.setOpen(row, open);
        fill();
        list.getFocusModel().focus(list.getItems().indexOf(row));
    }

    /** A closed row counts as selected when anything under it is. */
    private void fill() {
        List<Outline.Row> rows = outline.rows();
        int[] selected = IntStream.range(0, mirrored.isEmpty() ? 0 : rows.size())
                .filter(i -> (rows.get(i) instanceof Outline.Item || !outline.isOpen(rows.get(i)))
                        && outline.under(rows.get(i)).anyMatch(mirrored::contains))
                .toArray();
        syncing = true;
        list.getSelectionModel().clearSelection();
        if (rows.equals(list.getItems())) {
            list.refresh();
        } else {
            list.getItems().setAll(rows);
        }
        if (selected.length > 0) {
            list.getSelectionModel().selectIndices(selected[0], selected);
        }
        syncing = false;
    }

    private void draw(ListCell<Outline.Row> cell, Outline.Row row) {
        Document document = session.document();
        HBox line = Widgets.styled(new HBox(), "row");
        switch (row) {
            case Outline.Owner(int number) -> {
                Player player = document.level().player(number);
                line.getChildren()
                        .addAll(
                                arrow(row),
                                Widgets.dot(player.colour()),
                                Widgets.label(player.name(), "strong"),
                                count(row));
            }
            case Outline.Group(int _, String type) -> {
                Optional<TypeEntry> entry = document.catalog().entry(type);
                line.setPadding(new Insets(0, 0, 0, INDENT));
                line.getChildren()
                        .addAll(
                                arrow(row),
                                entry.map(found -> Widgets.styled(new FontIcon(Icons.of(found.kind())), "muted"))
                                        .orElseGet(() -> Icons.of(Log.Severity.ERROR)),
                                Widgets.label(entry.map(TypeEntry::title).orElse(type)),
                                count(row));
            }
            case Outline.Item(EntityId id) -> {
                if (document.level().entities().get(id) instanceof Entity entity) {
                    String title = document.catalog()
                            .entry(entity.type())
                            .map(TypeEntry::title)
                            .orElse(entity.type());
                    line.setPadding(new Insets(0, 0, 0, 3 * INDENT + 12));
                    line.getChildren()
                            .addAll(
                                    Widgets.label(entity.name().isEmpty() ? title : entity.name()),
                                    Widgets.label(Math.round(entity.x()) + ", " + Math.round(entity.z()), "muted"));
                }
            }
        }
        cell.setGraphic(line);
    }

    private Node count(Outline.Row row) {
        Label count = Widgets.label(Integer.toString(outline.count(row)), "muted");
        count.setMinWidth(USE_PREF_SIZE);
        return count;
    }

    private Node arrow(Outline.Row row) {
        boolean open = outline.isOpen(row);
        var arrow = Widgets.styled(
                new StackPane(new FontIcon(open ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT)),
                "disclosure");
        arrow.setOnMousePressed(event -> {
            event.consume();
            open(row, !open);
        });
        arrow.setOnMouseClicked(Event::consume);
        return arrow;
    }
}

package dev.sandtable.ui.data;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.edit.asset.TableVerbs;
import dev.sandtable.table.Column;
import dev.sandtable.table.TypeTable;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.layout.VBox;
import javafx.util.converter.DefaultStringConverter;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The table of types, which sorts by any column and takes typing in its cells. */
final class TypeGrid extends TableView<TypeTable.Line> {
    private static final Comparator<String> BY_NUMBER =
            Comparator.comparingDouble(text -> Numbers.parse(text).orElse(Double.NEGATIVE_INFINITY));

    private final Session session;
    private final Consumer<String> open;
    /** How far it is scrolled sideways, which the names are moved back by. */
    private final DoubleProperty scrolled = new SimpleDoubleProperty();

    private TypeTable shown = new TypeTable(List.of(), List.of());

    /** {@code open} hears of a double click on a name. */
    TypeGrid(Session session, Consumer<String> open) {
        this.session = session;
        this.open = open;
        setId("type-table");
        setAccessibleText("Types");
        getStyleClass().addAll("type-table", "bordered");
        setEditable(true);
        setPlaceholder(Widgets.empty(
                MaterialDesignT.TABLE, "No types here. Choose other kinds above, or make one under Form."));
        getSelectionModel().setCellSelectionEnabled(true);
        skinProperty().subscribe((_, _) -> Platform.runLater(this::pinNames));
    }

    private void pinNames() {
        for (Node node : lookupAll(".scroll-bar")) {
            if (node instanceof ScrollBar bar && bar.getOrientation() == Orientation.HORIZONTAL) {
                scrolled.bind(bar.valueProperty());
            }
        }
        applyCss();
        lookupAll(".column-header.pinned")
                .forEach(header -> header.translateXProperty().bind(scrolled));
    }

    void show(TypeTable table) {
        if (table.equals(shown)) {
            return;
        }
        TablePosition<?, ?> focus = getFocusModel().getFocusedCell();
        boolean alike = table.columns().equals(shown.columns());
        if (!alike) {
            getColumns().setAll(table.columns().stream().map(this::column).toList());
            Platform.runLater(this::pinNames);
        }
        shown = table;
        getItems().setAll(table.lines());
        sort();
        refresh();
        if (alike && focus.getRow() >= 0 && focus.getColumn() >= 0) {
            getSelectionModel().clearAndSelect(focus.getRow(), getColumns().get(focus.getColumn()));
        }
    }

    private TableColumn<TypeTable.Line, String> column(Column column) {
        List<String> words = Stream.of(column.name().split("\\."))
                .filter(word -> !word.equals(TypeEntry.GAME))
                .map(word -> word.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT))
                .toList();
        String group =
                column.equals(Column.DAMAGE_RATE) ? "damage" : String.join(" ", words.subList(0, words.size() - 1));
        String name = column.equals(Column.DAMAGE_RATE) ? "a second" : Widgets.capitalised(words.getLast());
        var head = new VBox(Widgets.label(group, "muted"), Widgets.label(name));
        head.setAlignment(Pos.CENTER_LEFT);
        Tooltip.install(head, Widgets.tip(column.name()));
        var made = new TableColumn<TypeTable.Line, String>();
        made.setId("column-" + column.name().replace('.', '-'));
        made.setGraphic(head);
        made.setReorderable(false);
        made.setEditable(column.isEditable());
        double least = column.name().equals("description")
                ? 360
                : column.sort() == Column.Sort.NAMES
                        ? 200
                        : column.sort() == Column.Sort.TEXT && !column.equals(Column.KIND) ? 100 : 68;
        made.setPrefWidth(Math.max(least, 6.4 * Math.max(group.length(), name.length()) + 34));
        made.setComparator(column.sort() == Column.Sort.NUMBER ? BY_NUMBER : String.CASE_INSENSITIVE_ORDER);
        made.setCellValueFactory(cell ->
                new ReadOnlyStringWrapper(Column.text(column.in(cell.getValue().values()))));
        made.setCellFactory(_ -> cell(column));
        made.setOnEditCommit(edit -> {
            if (!edit.getNewValue().equals(edit.getOldValue())) {
                session.fromPanel(
                        new TableVerbs.SetCell(edit.getRowValue().type().name(), column.name(), edit.getNewValue()));
            }
            refresh(); // The new value comes back with the document, if it is accepted.
            requestFocus();
        });
        if (column.equals(Column.NAME)) {
            made.getStyleClass().add("pinned");
        }
        return made;
    }

    private TableCell<TypeTable.Line, String> cell(Column column) {
        var cell = new TextFieldTableCell<TypeTable.Line, String>(new DefaultStringConverter()) {
            @Override
            public void updateItem(String text, boolean empty) {
                super.updateItem(text, empty);
                getStyleClass().remove("inherited");
                if (!empty
                        && getIndex() < getItems().size()
                        && getItems().get(getIndex()).inherits(column)) {
                    getStyleClass().add("inherited");
                }
            }
        };
        cell.setMnemonicParsing(false);
        if (column.sort() == Column.Sort.NUMBER) {
            cell.getStyleClass().add("number");
        } else if (column.equals(Column.NAME)) {
            cell.translateXProperty().bind(scrolled);
            cell.setOnMouseClicked(click -> {
                if (click.getClickCount() == 2 && !cell.isEmpty()) {
                    open.accept(cell.getItem());
                }
            });
        }
        return cell;
    }
}

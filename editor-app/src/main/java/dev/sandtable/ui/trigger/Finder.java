package dev.sandtable.ui.trigger;

import dev.sandtable.level.Value;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A search over offers, which opens beside a blank or a row. It lies over the editor, so it never hides the viewport. */
final class Finder extends Pane {
    private static final double WIDTH = 430;
    private static final double ROW_HEIGHT = 23;
    private static final int MOST_ROWS = 9;
    private final Consumer<List<Value>> light;
    private final Label title = Widgets.styled(Widgets.note(""), "strong");
    private final TextField search = Widgets.search("");
    private final ListView<Offer> list = Keyboard.named(new ListView<>(), "Choices");
    private final Label doc = Widgets.note("");
    private final VBox box = Widgets.styled(new VBox(title, search, list, doc), "chooser-popup", "finder");
    private Function<String, List<Offer>> offers = _ -> List.of();
    private Bounds anchor = new BoundingBox(0, 0, 0, 0);
    private Runnable onClosed = () -> {};

    Finder(Consumer<List<Value>> light) {
        this.light = light;
        setVisible(false);
        getChildren().add(box);
        box.setManaged(false);
        search.setId("finder-search");
        list.setId("finder-offers");
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPlaceholder(Widgets.note("Nothing matches. Try fewer letters."));
        list.setCellFactory(Widgets.cells(this::fill));
        doc.setMinHeight(34);
        doc.setPrefHeight(34);
        doc.setAlignment(Pos.TOP_LEFT);
        list.getSelectionModel().selectedItemProperty().subscribe((_, offer) -> {
            doc.setText(offer == null ? "" : offer.doc());
            light.accept(Stream.ofNullable(offer)
                    .map(Offer::place)
                    .filter(Objects::nonNull)
                    .toList());
        });
        search.textProperty().subscribe((_, _) -> list());
        box.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        setOnMousePressed(event -> {
            if (equals(event.getTarget())) {
                close();
            }
        });
        box.focusWithinProperty().subscribe((_, within) -> {
            if (!within && getScene() != null && getScene().getWindow().isFocused()) {
                setVisible(false);
                light.accept(List.of());
            }
        });
    }

    /** {@code then} runs as it closes, before the chosen offer is taken. */
    void open(
            Node beside,
            String heading,
            String prompt,
            String typed,
            Function<String, List<Offer>> source,
            Runnable then) {
        getParent().applyCss();
        getScene().getRoot().layout();
        anchor = sceneToLocal(beside.localToScene(beside.getLayoutBounds()));
        offers = _ -> List.of();
        search.setText(typed);
        offers = source;
        onClosed = then;
        title.setText(heading);
        search.setPromptText(prompt);
        list();
        list.setPrefHeight(Math.clamp(source.apply("").size(), 4, MOST_ROWS) * ROW_HEIGHT + 4);
        setVisible(true);
        requestLayout();
        search.requestFocus();
        search.selectAll();
    }

    /** Leaves what {@link #open} put in the field, for the next letter to follow. */
    void keepTyping() {
        search.end();
    }

    void close() {
        if (isVisible()) {
            setVisible(false);
            light.accept(List.of());
            onClosed.run();
        }
    }

    /** Asks for the offers again, if it is open. */
    void refresh() {
        if (isVisible()) {
            list();
        }
    }

    private void list() {
        list.getItems().setAll(offers.apply(search.getText().strip()));
        list.getSelectionModel().clearSelection();
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    private void fill(ListCell<Offer> cell, Offer offer) {
        Label group = Widgets.label(offer.group(), "muted");
        group.setMinWidth(USE_PREF_SIZE);
        HBox row = Widgets.styled(
                new HBox(
                        Widgets.styled(new StackPane(offer.icon().get()), "entry-icon"),
                        Widgets.label(offer.text()),
                        Widgets.spacer(),
                        group),
                "row");
        cell.setGraphic(row);
        cell.setOnMouseMoved(_ -> list.getSelectionModel().select(cell.getIndex()));
        cell.setOnMouseClicked(_ -> take(cell.getItem()));
    }

    private void take(@Nullable Offer offer) {
        if (offer != null) {
            close();
            offer.take().run();
        }
    }

    private void press(KeyEvent event) {
        switch (event.getCode()) {
            case ENTER, TAB -> take(list.getSelectionModel().getSelectedItem());
            case ESCAPE -> close();
            case DOWN -> step(1);
            case UP -> step(-1);
            case PAGE_DOWN -> step(MOST_ROWS);
            case PAGE_UP -> step(-MOST_ROWS);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void step(int rows) {
        int next = Math.clamp(
                list.getSelectionModel().getSelectedIndex() + (long) rows,
                0,
                Math.max(0, list.getItems().size() - 1));
        list.getSelectionModel().select(next);
        list.scrollTo(Math.max(0, next - MOST_ROWS / 2));
    }

    @Override
    protected void layoutChildren() {
        double width = Math.min(WIDTH, getWidth());
        double height = box.prefHeight(width);
        double below = anchor.getMaxY() + 2;
        double top = below + height <= getHeight() ? below : Math.max(0, anchor.getMinY() - 2 - height);
        box.resizeRelocate(
                Math.rint(Math.clamp(anchor.getMinX(), 0, getWidth() - width)), Math.rint(top), width, height);
    }
}

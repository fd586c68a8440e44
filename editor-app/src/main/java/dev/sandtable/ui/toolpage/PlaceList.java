package dev.sandtable.ui.toolpage;

import dev.sandtable.level.EntityId;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Icons;
import dev.sandtable.ui.model.Viewpoint;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** Markers or camera paths by name. Choosing a row tells the tool, and a double click flies there. */
final class PlaceList extends ListView<Mission.Item> {
    private final Supplier<Optional<EntityId>> chosen;
    private List<? extends Mission.Item> listed = List.of();
    private boolean filling;

    PlaceList(Viewpoint viewport, Supplier<Optional<EntityId>> chosen, Consumer<EntityId> choose, Node whenEmpty) {
        this.chosen = chosen;
        setPlaceholder(whenEmpty);
        setMinHeight(84);
        setPrefHeight(84);
        VBox.setVgrow(this, Priority.ALWAYS);
        setCellFactory(Widgets.cells((cell, item) -> {
            var icon = new FontIcon(Icons.of(item));
            cell.setText(item.name());
            cell.setMnemonicParsing(false);
            cell.setGraphic(
                    item instanceof Marker marker
                            ? new HBox(6, new StackPane(Widgets.dot(marker.colour())), new StackPane(icon))
                            : icon);
        }));
        getSelectionModel().selectedItemProperty().subscribe((_, item) -> {
            if (!filling && item != null) {
                choose.accept(item.id());
            }
        });
        Runnable show = () -> {
            if (getSelectionModel().getSelectedItem() instanceof Mission.Item item) {
                viewport.goTo(item.ref());
            }
        };
        setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                show.run();
            }
        });
        Keyboard.onEnter(this, show);
        setAccessibleText("Places");
    }

    void show(List<? extends Mission.Item> items) {
        filling = true;
        if (!items.equals(listed)) {
            listed = items;
            // "Gate 2" comes before "Gate 10".
            getItems()
                    .setAll(items.stream()
                            .sorted(Comparator.comparing(
                                            (Mission.Item item) -> stem(item.name()), String.CASE_INSENSITIVE_ORDER)
                                    .thenComparingInt(item -> item.name().length())
                                    .thenComparing(Mission.Item::name))
                            .toList());
        }
        int row = getItems().stream()
                .map(Mission.Item::id)
                .toList()
                .indexOf(chosen.get().orElse(null));
        if (row != getSelectionModel().getSelectedIndex()) {
            getSelectionModel().clearSelection();
            if (row >= 0) {
                getSelectionModel().select(row);
                scrollTo(Math.max(0, row - 2));
            }
        }
        filling = false;
    }

    private static String stem(String name) {
        int end = name.length();
        while (end > 0 && Character.isDigit(name.charAt(end - 1))) {
            end--;
        }
        return name.substring(0, end);
    }
}

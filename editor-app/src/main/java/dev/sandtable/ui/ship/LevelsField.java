package dev.sandtable.ui.ship;

import dev.sandtable.ui.form.Chooser;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Which levels ship, and which of them the game starts on. */
final class LevelsField extends VBox {
    private final List<String> names;
    private final Set<String> ticked;
    private final CheckBox all = new CheckBox("Every level");
    private final ListView<String> list = Widgets.styled(Keyboard.named(new ListView<>(), "Levels"), "framed");
    private final Chooser start;

    LevelsField(List<String> names, String startLevel, List<String> chosen) {
        super(7);
        this.names = names;
        ticked = new HashSet<>(chosen.isEmpty() ? names : chosen);
        start = new Chooser(
                () -> names.stream()
                        .map(name -> new FormModel.Option(name, name))
                        .toList(),
                this::startOn);
        start.setId("package-level");
        start.setMaxWidth(Double.MAX_VALUE);
        all.setId("package-all-levels");
        all.setOnAction(_ -> {
            ticked.clear();
            if (all.isSelected()) {
                ticked.addAll(names);
            }
            refresh();
        });
        list.setId("package-levels");
        // A level that the settings name and the project lacks is listed, so that it can be taken out.
        list.getItems()
                .setAll(Stream.concat(names.stream(), chosen.stream())
                        .distinct()
                        .toList());
        list.setPrefHeight(60);
        list.setCellFactory(Widgets.cells((cell, name) -> {
            boolean first = name.equals(start.getText());
            var box = new CheckBox(
                    name + (!names.contains(name) ? "  (not in the project)" : first ? "  (the start level)" : ""));
            box.setMnemonicParsing(false);
            box.setFocusTraversable(false);
            box.setSelected(ships(name));
            box.setOnAction(_ -> toggle(name));
            cell.setGraphic(box);
        }));
        list.focusedProperty()
                .subscribe((_, focused) -> list.getSelectionModel()
                        .select(focused ? Math.max(0, list.getSelectionModel().getSelectedIndex()) : -1));
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.SPACE && list.getSelectionModel().getSelectedItem() instanceof String name) {
                toggle(name);
                event.consume();
            }
        });
        setVgrow(list, Priority.ALWAYS);
        HBox above = Widgets.styled(
                new HBox(all, Widgets.spacer(), Widgets.label("A level brings those it leads to", "muted")), "row");
        getChildren().addAll(Widgets.heading("Levels"), above, list);
        startOn(startLevel);
    }

    /** Its text is the start level. The form finds it a place. */
    Chooser start() {
        return start;
    }

    /** Empty for all, so that levels made later ship too. */
    List<String> chosen() {
        List<String> chosen = list.getItems().stream().filter(this::ships).toList();
        return chosen.equals(names) ? List.of() : chosen;
    }

    private boolean ships(String name) {
        return name.equals(start.getText()) || ticked.contains(name);
    }

    private void toggle(String name) {
        if (!ticked.remove(name)) {
            ticked.add(name);
        }
        refresh();
    }

    private void startOn(Object name) {
        start.setText(name.toString());
        refresh();
    }

    private void refresh() {
        all.setSelected(chosen().isEmpty());
        list.refresh();
    }
}

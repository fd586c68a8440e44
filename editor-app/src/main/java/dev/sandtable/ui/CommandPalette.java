package dev.sandtable.ui;

import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Shortcuts;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Fuzzy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Runs any item of the menu bar by a few letters of its name. It floats over the window. */
final class CommandPalette extends VBox {
    private static final double ROW_HEIGHT = 23;
    private static final int MOST_ROWS = 14;

    private final TextField search = Widgets.search("Type a command, a tool or a mode");
    private final ListView<MenuEntry> list = Keyboard.named(new ListView<>(), "Commands");
    private final List<String> recent = new ArrayList<>();
    private final Runnable giveFocusBack;
    private List<MenuEntry> entries = List.of();

    CommandPalette(Runnable giveFocusBack) {
        this.giveFocusBack = giveFocusBack;
        setId("palette");
        getStyleClass().addAll("chooser-popup", "palette");
        setMaxSize(520, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.TOP_CENTER);
        StackPane.setMargin(this, new Insets(56, 0, 0, 0));
        setVisible(false);
        getChildren().addAll(search, list);
        list.setFocusTraversable(false);
        list.setPlaceholder(Widgets.note("No command matches."));
        list.setCellFactory(Widgets.cells((cell, entry) -> {
            cell.setGraphic(line(
                    entry, entry.item().getText(), Shortcuts.text(entry.item().getAccelerator()), false));
            cell.getGraphic().setOpacity(entry.enabled() ? 1 : 0.45);
        }));
        list.setOnMouseClicked(_ -> run());
        search.textProperty().subscribe((_, _) -> fill());
        sceneProperty()
                .flatMap(javafx.scene.Scene::focusOwnerProperty)
                .subscribe((_, owner) -> setVisible(isVisible() && (search.equals(owner) || list.equals(owner))));
        addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    }

    /** What was run last comes first, and what cannot run now comes last. */
    void open(List<Menu> menus) {
        entries = MenuEntry.under(menus).stream()
                .sorted(Comparator.comparingInt(entry -> -recent.indexOf(entry.id())))
                .toList();
        search.clear();
        fill();
        setVisible(true);
        search.requestFocus();
    }

    static Node line(MenuEntry entry, String text, String keys, boolean stressed) {
        Label name = Widgets.label(text);
        name.setMinWidth(USE_PREF_SIZE);
        Label shortcut = Widgets.label(keys, stressed ? "overridden" : "muted");
        shortcut.setMinWidth(USE_PREF_SIZE);
        return Widgets.styled(
                new HBox(entry.icon(), name, Widgets.label(entry.place(), "muted"), Widgets.spacer(), shortcut), "row");
    }

    private void close() {
        setVisible(false);
        giveFocusBack.run();
    }

    private void fill() {
        list.getItems()
                .setAll(
                        Fuzzy.ranked(
                                        entries,
                                        search.getText(),
                                        entry -> entry.item().getText(),
                                        MenuEntry::place)
                                .stream()
                                .sorted(Comparator.comparing(entry -> !entry.enabled()))
                                .toList());
        list.setPrefHeight(Math.clamp(list.getItems().size(), 1, MOST_ROWS) * ROW_HEIGHT + 4);
        step(-list.getItems().size());
    }

    private void pressed(KeyEvent event) {
        switch (event.getCode()) {
            case ENTER -> run();
            case ESCAPE -> close();
            case UP -> step(-1);
            case DOWN -> step(1);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void step(int rows) {
        int row = Math.max(
                0,
                Math.min(
                        list.getSelectionModel().getSelectedIndex() + rows,
                        list.getItems().size() - 1));
        list.getSelectionModel().select(row);
        list.scrollTo(Math.max(0, row - MOST_ROWS / 2));
    }

    private void run() {
        if (list.getSelectionModel().getSelectedItem() instanceof MenuEntry entry && entry.enabled()) {
            recent.remove(entry.id());
            recent.add(entry.id());
            close();
            entry.fire();
        }
    }
}

package dev.sandtable.ui;

import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Shortcuts;
import dev.sandtable.ui.kit.Widgets;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Lists every command, and gives the chosen one the next keys that are pressed. */
final class ShortcutsDialog {
    private final Keymap keymap;
    private final ListView<MenuEntry> list = Keyboard.named(new ListView<>(), "Commands");
    private final Label message = Widgets.note("");
    private final Button take = new Button("Take it over");
    private boolean listening;

    ShortcutsDialog(Keymap keymap) {
        this.keymap = keymap;
    }

    void show(Window owner) {
        TextField search = Widgets.search("Search commands or keys");
        search.setId("shortcut-search");
        search.textProperty().subscribe(text -> {
            list.getItems()
                    .setAll(keymap.entries().stream()
                            .filter(entry -> Widgets.matches(
                                    entry.id() + " "
                                            + Shortcuts.text(entry.item().getAccelerator()),
                                    text))
                            .toList());
            list.getSelectionModel().selectFirst();
        });
        list.setPrefHeight(330);
        list.setPlaceholder(Widgets.note("No command matches."));
        list.setCellFactory(Widgets.cells(this::draw));
        list.getSelectionModel().selectedItemProperty().subscribe(_ -> rest());
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                listen();
            }
        });
        take.managedProperty().bind(take.visibleProperty());
        take.setMinWidth(Region.USE_PREF_SIZE);
        HBox buttons = Widgets.styled(
                new HBox(
                        forChosen("Change…", MaterialDesignK.KEYBOARD_OUTLINE, _ -> listen()),
                        forChosen("Remove", MaterialDesignC.CLOSE, entry -> bind(entry, null)),
                        forChosen(
                                "Reset",
                                MaterialDesignR.RESTORE,
                                entry -> keymap.usual(entry)
                                        .ifPresentOrElse(keys -> offer(entry, keys), () -> bind(entry, null))),
                        Widgets.spacer(),
                        Widgets.button("Reset all", MaterialDesignR.RESTORE, () -> {
                            keymap.reset();
                            rest();
                        })),
                "row");
        HBox status = Widgets.styled(new HBox(message, Widgets.spacer(), take), "row");
        status.setMinHeight(34);
        Dialog<ButtonType> dialog = Dialogs.frame(owner, "Shortcuts", new VBox(8, search, list, buttons, status));
        Dialogs.add(dialog, ButtonType.CLOSE);
        dialog.getDialogPane().getScene().addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        dialog.show();
        search.requestFocus();
    }

    private Button forChosen(String text, Ikon icon, Consumer<MenuEntry> action) {
        Button button = Widgets.button(
                text, icon, () -> action.accept(list.getSelectionModel().getSelectedItem()));
        button.disableProperty()
                .bind(list.getSelectionModel().selectedItemProperty().isNull());
        return button;
    }

    private void draw(ListCell<MenuEntry> cell, MenuEntry entry) {
        boolean asked = listening && entry.equals(list.getSelectionModel().getSelectedItem());
        cell.setGraphic(CommandPalette.line(
                entry,
                entry.name(),
                asked ? "Press keys…" : Shortcuts.text(entry.item().getAccelerator()),
                asked || keymap.isChanged(entry)));
    }

    private void listen() {
        if (list.getSelectionModel().getSelectedItem() instanceof MenuEntry entry) {
            rest();
            listening = true;
            message.setText("Press the keys for " + entry.name() + ". Esc keeps what it has.");
            list.requestFocus();
        }
    }

    private void pressed(KeyEvent event) {
        if (!listening) {
            return;
        }
        event.consume();
        if (event.getCode() == KeyCode.ESCAPE) {
            rest();
        } else if (Keymap.isReserved(event)) {
            message.setText(
                    "The viewport uses " + event.getCode().getName() + ". Add Ctrl or Alt, or press another key.");
        } else if (Keymap.isKey(event)) {
            offer(list.getSelectionModel().getSelectedItem(), Keymap.pressed(event));
        }
    }

    private void offer(MenuEntry entry, KeyCombination keys) {
        keymap.holder(keys)
                .filter(other -> !other.equals(entry))
                .ifPresentOrElse(
                        other -> {
                            rest();
                            message.setText(
                                    Shortcuts.text(keys) + " belongs to " + other.name() + ", which would lose it.");
                            take.setOnAction(_ -> bind(entry, keys));
                            take.setVisible(true);
                        },
                        () -> bind(entry, keys));
    }

    private void bind(MenuEntry entry, @Nullable KeyCombination keys) {
        keymap.bind(entry, keys);
        rest();
    }

    private void rest() {
        listening = false;
        take.setVisible(false);
        message.setText("Double-click a command to change its shortcut.");
        list.refresh();
    }
}

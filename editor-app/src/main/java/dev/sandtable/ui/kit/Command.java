package dev.sandtable.ui.kit;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Something that a menu item, a button and a shortcut all do.
 *
 * @param verbs the verbs of which it runs one, at once or at the end of its dialog
 * @param name its first label, by which a rebound shortcut is remembered
 * @param keys its usual shortcut; {@link Shortcuts} has the one in force
 */
public record Command(
        List<Class<? extends Record>> verbs,
        String name,
        ObservableValue<String> label,
        @Nullable Ikon icon,
        @Nullable KeyCombination keys,
        ObservableValue<Boolean> enabled,
        Runnable action) {

    /** {@code keys} as {@link KeyCombination#valueOf} reads them, or empty for none. */
    public static Command of(
            Class<? extends Record> verb, String label, @Nullable Ikon icon, String keys, Runnable action) {
        return new Command(
                List.of(verb),
                label,
                new ReadOnlyStringWrapper(label),
                icon,
                keys.isEmpty() ? null : KeyCombination.valueOf(keys),
                new ReadOnlyBooleanWrapper(true),
                action);
    }

    /** For one that runs another verb in some states. */
    public Command or(Class<? extends Record> verb) {
        var more = new ArrayList<>(verbs);
        more.add(verb);
        return new Command(List.copyOf(more), name, label, icon, keys, enabled, action);
    }

    public Command labelled(ObservableValue<String> changing) {
        return new Command(verbs, name, changing, icon, keys, enabled, action);
    }

    public Command when(ObservableValue<Boolean> condition) {
        return new Command(verbs, name, label, icon, keys, condition, action);
    }

    public MenuItem menuItem() {
        return fill(new MenuItem());
    }

    public MenuItem checkItem(ObservableValue<Boolean> checked) {
        CheckMenuItem item = fill(new CheckMenuItem());
        checked.subscribe(item::setSelected);
        item.addEventHandler(ActionEvent.ACTION, _ -> item.setSelected(checked.getValue()));
        item.setUserData(checked); // A mapped value is only weakly held by its source.
        return item;
    }

    /** The group's owner keeps the right one selected. */
    public RadioMenuItem radioItem(ToggleGroup group) {
        RadioMenuItem item = fill(new RadioMenuItem());
        item.setToggleGroup(group);
        return item;
    }

    public Button button() {
        var button = new Button();
        button.setMnemonicParsing(false);
        button.setGraphic(icon == null ? null : new FontIcon(icon));
        button.textProperty().bind(label);
        button.accessibleTextProperty().bind(label);
        button.disableProperty().bind(enabled.map(on -> !on));
        button.setOnAction(_ -> action.run());
        button.getProperties().put(Command.class, this);
        Keyboard.tabOnly(button);
        button.setMinWidth(Region.USE_PREF_SIZE);
        Tooltip tip = Widgets.tip("");
        tip.textProperty().bind(label.flatMap(text -> Shortcuts.after(text, name)));
        button.setTooltip(tip);
        return button;
    }

    /** For a window with no menu bar: runs it on the shortcut in force. */
    public void listenIn(Node root) {
        root.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (Shortcuts.isPressed(name, event) && !Typing.owns(event) && enabled.getValue()) {
                event.consume();
                action.run();
            }
        });
    }

    public Button iconButton() {
        Button button = Widgets.styled(button(), "quiet");
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        return button;
    }

    private <I extends MenuItem> I fill(I item) {
        item.setMnemonicParsing(false);
        item.textProperty().bind(label);
        item.disableProperty().bind(enabled.map(on -> !on));
        item.setGraphic(icon == null ? null : new FontIcon(icon));
        item.setAccelerator(keys);
        item.getProperties().put(Command.class, this);
        item.setOnAction(_ -> action.run());
        return item;
    }
}

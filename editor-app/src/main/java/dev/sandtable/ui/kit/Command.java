package dev.sandtable.ui.kit;

import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Something that a menu item, a button and a shortcut all do.
 *
 * @param name its first label, by which a rebound shortcut is remembered
 * @param keys its usual shortcut; {@link Shortcuts} has the one in force
 */
public record Command(
        String name,
        ObservableValue<String> label,
        @Nullable Ikon icon,
        @Nullable KeyCombination keys,
        ObservableValue<Boolean> enabled,
        Runnable action) {

    /** {@code keys} as {@link KeyCombination#valueOf} reads them, or empty for none. */
    public static Command of(String label, @Nullable Ikon icon, String keys, Runnable action) {
        return new Command(
                label,
                new ReadOnlyStringWrapper(label),
                icon,
                keys.isEmpty() ? null : KeyCombination.valueOf(keys),
                new ReadOnlyBooleanWrapper(true),
                action);
    }

    public Command labelled(ObservableValue<String> changing) {
        return new Command(name, changing, icon, keys, enabled, action);
    }

    public Command when(ObservableValue<Boolean> condition) {
        return new Command(name, label, icon, keys, condition, action);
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

    public Button button() {
        var button = new Button();
        button.setMnemonicParsing(false);
        button.setGraphic(icon == null ? null : new FontIcon(icon));
        button.textProperty().bind(label);
        button.accessibleTextProperty().bind(label);
        button.disableProperty().bind(enabled.map(on -> !on));
        button.setOnAction(_ -> action.run());
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        Tooltip tip = Widgets.tip("");
        tip.textProperty().bind(label.flatMap(text -> Shortcuts.after(text, name)));
        button.setTooltip(tip);
        return button;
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

package dev.sandtable.ui;

import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Shortcuts;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Command or Edit: who has the mouse and keys in a running match. */
final class HandSwitch extends HBox {
    static final String COMMAND = "Edit the match";

    HandSwitch(Session session) {
        getStyleClass().add("hand-switch");
        setMinWidth(USE_PREF_SIZE);
        visibleProperty().bind(session.live().possible());
        managedProperty().bind(visibleProperty());
        var shown = new SimpleObjectProperty<>(false);
        session.live().editing().subscribe(shown::set);
        getChildren().addAll(Widgets.toggles(List.of(false, true), shown, tools -> {
            var button = new ToggleButton(
                    tools ? "Edit" : "Command",
                    new FontIcon(tools ? MaterialDesignP.PENCIL_OUTLINE : MaterialDesignS.SWORD_CROSS));
            button.setId(tools ? "hand-edit" : "hand-command");
            Keyboard.tabOnly(button);
            button.setTooltip(Shortcuts.tip(
                    tools ? "Use the tools on the running match. Edits stay in the level" : "Give your units orders",
                    COMMAND));
            button.addEventHandler(ActionEvent.ACTION, _ -> session.run(new WindowVerbs.EditMatch(tools)));
            return button;
        }));
        Label key = Widgets.label("", "muted");
        key.textProperty().bind(Shortcuts.within("{" + COMMAND + "}"));
        getChildren().add(key);
    }
}

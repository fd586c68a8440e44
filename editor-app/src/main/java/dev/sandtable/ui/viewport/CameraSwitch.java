package dev.sandtable.ui.viewport;

import dev.sandtable.client.CameraRig;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Shortcuts;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignO;

/** The three ways to move the camera, in the viewport's corner. */
final class CameraSwitch extends HBox {
    CameraSwitch(Property<CameraRig.Style> style, ObservableValue<Boolean> hidden) {
        getStyleClass().add("camera-switch");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.TOP_RIGHT);
        StackPane.setMargin(this, new Insets(8));
        visibleProperty().bind(hidden.map(on -> !on));
        addEventHandler(MouseEvent.ANY, Event::consume);
        getChildren().addAll(Widgets.toggles(List.of(CameraRig.Style.values()), style, choice -> switch (choice) {
            case ORBIT ->
                button(choice, MaterialDesignO.ORBIT_VARIANT, "Orbit camera", "Right-drag circles the point looked at");
            case FLY ->
                button(
                        choice,
                        MaterialDesignA.AIRPLANE,
                        "Fly camera",
                        "Right-drag looks round, W A S D move, and Q and E sink and climb");
            case GAME ->
                button(
                        choice,
                        MaterialDesignG.GAMEPAD_VARIANT_OUTLINE,
                        "Game camera",
                        "See the map with a player's angle, distance and limits");
        }));
    }

    private static ToggleButton button(CameraRig.Style style, Ikon icon, String command, String about) {
        var button = new ToggleButton("", new FontIcon(icon));
        button.setId("camera-" + Schema.plain(style));
        Keyboard.tabOnly(button);
        button.setAccessibleText(command);
        button.setTooltip(Shortcuts.tip(command + ". " + about, command));
        return button;
    }
}

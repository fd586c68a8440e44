package dev.sandtable.ui.map;

import dev.sandtable.edit.Action;
import dev.sandtable.project.FileNames;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.NewName;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;

/** The choice between the open level and a new one, with the new one's name. */
final class Destination extends VBox {
    private final MapWindow window;
    private final List<String> taken;
    private final TextField name;
    private final Property<Boolean> fresh;

    Destination(MapWindow window, String wantedName, boolean startFresh) {
        super(8);
        this.window = window;
        taken = window.session().state().getValue().levelNames();
        name = new TextField(FileNames.free(wantedName, taken));
        Keyboard.named(name, "The new level's name");
        name.setPromptText("Name");
        fresh = new SimpleObjectProperty<>(startFresh);
        name.disableProperty().bind(fresh.map(on -> !on));
        getChildren()
                .addAll(
                        Widgets.segments(Widgets.toggles(
                                List.of(false, true), fresh, on -> new ToggleButton(on ? "New level" : "This level"))),
                        name);
    }

    ObservableValue<Boolean> fresh() {
        return fresh;
    }

    /** What is wrong with the name, or else {@code other}. */
    ObservableValue<String> problemOr(ObservableValue<String> other) {
        return Bindings.createStringBinding(
                () -> {
                    String own = fresh.getValue() ? NewName.complaint(name.getText(), taken) : "";
                    return own.isEmpty() ? other.getValue() : own;
                },
                fresh,
                name.textProperty(),
                other);
    }

    void run(Action edit, int sizeIfNew) {
        if (fresh.getValue()) {
            window.changeNew(name.getText().strip(), sizeIfNew, edit);
        } else {
            window.change(edit);
        }
    }
}

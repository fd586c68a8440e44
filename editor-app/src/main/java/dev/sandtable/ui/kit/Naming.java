package dev.sandtable.ui.kit;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.TextField;
import javafx.stage.Window;

/** Asks for one name. */
public final class Naming {
    private Naming() {}

    /** {@code fault} says, as a sentence, why a name will not do; it is empty for one that will. */
    public static void ask(
            Window owner,
            String title,
            String button,
            String first,
            UnaryOperator<String> fault,
            Consumer<String> then) {
        var name = new TextField(first);
        name.setId("name");
        Dialogs.form(
                owner,
                title,
                Dialogs.rows("Name", name),
                name.textProperty().map(text -> text.isBlank() ? "Enter a name." : fault.apply(text.strip())),
                new Dialogs.Choice(button, () -> then.accept(name.getText().strip())));
    }
}

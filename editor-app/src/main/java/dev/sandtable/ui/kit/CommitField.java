package dev.sandtable.ui.kit;

import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A text field that hands over what was typed on Enter or when it loses the focus. Escape takes the typing back. */
public class CommitField extends atlantafx.base.controls.CustomTextField {
    private String shown = "";

    public CommitField(Consumer<String> commit) {
        Runnable finish = () -> {
            String typed = getText();
            if (!typed.equals(shown)) {
                setText(shown); // The new value comes back through show, if it is accepted.
                commit.accept(typed);
            }
        };
        setOnAction(_ -> finish.run());
        focusedProperty().subscribe((_, focused) -> {
            if (!focused) {
                finish.run();
            } else {
                Platform.runLater(this::selectAll);
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !getText().equals(shown)) {
                setText(shown);
                event.consume();
            }
        });
        // A shortcut, such as Save or Play, must see what was typed.
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode().isFunctionKey() || (event.isShortcutDown() && event.getCode() == KeyCode.S)) {
                finish.run();
            }
        });
        setPrefColumnCount(3);
        setMaxWidth(Double.MAX_VALUE);
    }

    /** Shows a value, unless the user is in the middle of typing another. */
    public final void show(String value) {
        boolean typing = !getText().equals(shown);
        shown = value;
        if (!typing && !getText().equals(value)) {
            setText(value);
        }
    }
}

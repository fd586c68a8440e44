package dev.sandtable.ui.kit;

import java.util.function.Consumer;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Lines of text that are handed over when the focus leaves them, or before a shortcut such as Save. */
public final class CommitArea extends TextArea {
    private String shown = "";

    public CommitArea(Consumer<String> commit) {
        Runnable finish = () -> {
            if (!getText().equals(shown)) {
                shown = getText();
                commit.accept(shown);
            }
        };
        setWrapText(true);
        focusedProperty().subscribe((_, _) -> finish.run());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode().isFunctionKey() || (event.isShortcutDown() && event.getCode() == KeyCode.S)) {
                finish.run();
            }
        });
    }

    /** Shows a value, unless the user is in the middle of typing another. */
    public void show(String value) {
        boolean typing = !getText().equals(shown);
        shown = value;
        if (!typing && !getText().equals(value)) {
            setText(value);
        }
    }
}

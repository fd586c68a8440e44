package dev.sandtable.ui.toolpage;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.tool.Setting;
import java.util.LinkedHashMap;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;

/** An options form over part of the level. A dragged slider previews, and makes one step of the history when let go. */
final class LiveForm<R extends Record> {
    /** Hears of the fields that differ from what the form was last given to show. */
    interface Sink {
        void changed(Fields changes, boolean finished);
    }

    final Node node;
    private final Setting<R> setting;
    private final Sink sink;
    private R shown;
    private boolean held;
    private boolean previewed;

    LiveForm(R first, Function<Setting<R>, Node> form, Sink sink) {
        this.setting = new Setting<>(first);
        this.shown = first;
        this.sink = sink;
        node = form.apply(setting);
        setting.listen(_ -> send());
        node.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> held = true);
        // Later, as the control has yet to see the release.
        node.addEventFilter(
                MouseEvent.MOUSE_RELEASED,
                _ -> Platform.runLater(() -> {
                    held = false;
                    send();
                }));
    }

    void show(R value) {
        if (!previewed) {
            shown = value;
            setting.set(value);
        }
    }

    private void send() {
        if (previewed || !setting.get().equals(shown)) {
            var changes = new LinkedHashMap<>(Schema.full(setting.get()).asMap());
            changes.entrySet().removeAll(Schema.full(shown).asMap().entrySet());
            previewed = held;
            if (!held) {
                shown = setting.get();
            }
            sink.changed(Fields.of(changes), !held);
        }
    }
}

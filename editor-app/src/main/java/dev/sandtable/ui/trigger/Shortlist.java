package dev.sandtable.ui.trigger;

import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Typing;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.Ikon;

/** The commands of one part of the editor: its context menu, and their keys while it has the focus. */
final class Shortlist {
    private final ContextMenu menu = new ContextMenu();

    /** A command's keys are used up here even while it does not apply, so that Delete never reaches the map's selection. */
    Shortlist(Node part, Supplier<List<Command>> commands) {
        part.addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> commands.get().stream()
                        .filter(command ->
                                command.keys() != null && command.keys().match(event) && !Typing.owns(event))
                        .findFirst()
                        .ifPresent(command -> {
                            event.consume();
                            if (command.enabled().getValue()) {
                                command.action().run();
                            }
                        }));
        part.setOnContextMenuRequested(event -> {
            if (part.getScene() != null) {
                menu.getItems()
                        .setAll(commands.get().stream()
                                .filter(command -> command.enabled().getValue())
                                .map(Command::menuItem)
                                .toList());
                menu.show(part.getScene().getWindow(), event.getScreenX(), event.getScreenY());
                event.consume();
            }
        });
    }

    void hide() {
        menu.hide();
    }

    static Command command(
            Class<? extends Record> verb, String label, Ikon icon, String keys, boolean applies, Runnable action) {
        return Command.of(verb, label, icon, keys, action).when(new ReadOnlyBooleanWrapper(applies));
    }
}

package dev.sandtable.ui.panel;

import dev.sandtable.core.Log;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Icons;
import dev.sandtable.ui.model.Session;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import javafx.collections.ListChangeListener;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The log, newest last. */
public final class ConsolePanel extends StackPane {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("HH:mm:ss").withZone(ZoneId.systemDefault());

    public ConsolePanel(Session session) {
        var list = new ListView<>(session.log());
        list.setId("console");
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setPlaceholder(Widgets.empty(MaterialDesignC.CONSOLE, "Saves, reloads and errors are logged here."));
        list.setCellFactory(Widgets.cells((cell, entry) -> {
            cell.setGraphic(Widgets.styled(
                    new HBox(Widgets.label(TIME.format(entry.time()), "muted", "mono"), Icons.of(entry.severity())),
                    "row"));
            cell.setText(entry.text().replace('\n', ' '));
            cell.setTooltip(Widgets.tip(entry.text()));
        }));
        session.log().addListener((ListChangeListener<Log.Entry>)
                _ -> list.scrollTo(list.getItems().size() - 1));
        Runnable copy = () -> copy(
                session,
                list.getSelectionModel().isEmpty()
                        ? list.getItems()
                        : list.getSelectionModel().getSelectedItems());
        list.setAccessibleText("Console");
        list.setOnKeyPressed(key -> {
            if (key.isShortcutDown() && key.getCode() == KeyCode.C) {
                key.consume();
                copy.run();
            }
        });
        list.setContextMenu(new ContextMenu(
                Widgets.item(WindowVerbs.CopyText.class, "Copy", copy),
                Widgets.item(
                        WindowVerbs.ClearConsole.class, "Clear", () -> session.run(new WindowVerbs.ClearConsole()))));
        getChildren().add(list);
    }

    private static void copy(Session session, List<Log.Entry> entries) {
        var text = new StringWriter();
        for (Log.Entry entry : entries) {
            text.append(entry.text()).append('\n');
            if (entry.failure() != null) {
                entry.failure().printStackTrace(new PrintWriter(text));
            }
        }
        session.run(new WindowVerbs.CopyText(text.toString()));
    }
}

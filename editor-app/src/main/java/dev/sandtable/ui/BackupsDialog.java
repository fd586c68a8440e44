package dev.sandtable.ui;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.SafetyVerbs;
import dev.sandtable.project.Project;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;

/** Lists the backups, says what restoring the chosen one would change, and restores it. */
final class BackupsDialog {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm:ss", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private final Session session;
    private final ListView<Fields> backups = Keyboard.named(new ListView<>(), "Backups");
    private final ListView<String> changes = new ListView<>();

    BackupsDialog(Session session) {
        this.session = session;
    }

    static String when(String instant) {
        return TIME.format(Instant.parse(instant));
    }

    /** {@code whenSafe} asks about unsaved changes, for a backup that opens another level. */
    void show(Window owner, Consumer<Runnable> whenSafe) {
        backups.setId("backups");
        backups.setPrefHeight(230);
        backups.setPlaceholder(Widgets.empty(
                MaterialDesignB.BACKUP_RESTORE, "None yet. Each save keeps the version that it replaces."));
        backups.setCellFactory(Widgets.cells((cell, backup) -> cell.setGraphic(row(backup))));
        changes.setId("backup-changes");
        changes.setPrefHeight(130);
        changes.setAccessibleText("Changes");
        changes.setCellFactory(Widgets.cells(ListCell::setText));
        ObservableValue<Fields> chosen = backups.getSelectionModel().selectedItemProperty();
        chosen.subscribe((_, backup) -> compare(backup));
        var content = new VBox(8, backups, Widgets.heading("Restoring it would change"), changes);
        session.run(new SafetyVerbs.ListBackups(), answer -> {
            backups.getItems().setAll(SafetyFlows.rows(answer));
            backups.getSelectionModel().selectFirst();
            Dialogs.form(
                    owner,
                    "Backups",
                    content,
                    chosen.map(_ -> "").orElse(" "),
                    new Dialogs.Choice("Restore", () -> restore(chosen.getValue(), whenSafe)));
        });
    }

    private static Node row(Fields backup) {
        Label file = Widgets.label(SafetyFlows.text(backup, "file")
                + (Objects.equals(backup.get("unsaved"), true) ? " (unsaved work)" : ""));
        Label time = Widgets.label(when(SafetyFlows.text(backup, "time")));
        time.setMinWidth(160);
        double bytes = Double.parseDouble(SafetyFlows.text(backup, "bytes"));
        Label size = Widgets.label(
                bytes < 1e6
                        ? (long) Math.ceil(bytes / 1e3) + " kB"
                        : String.format(Locale.ROOT, "%.1f MB", bytes / 1e6),
                "note");
        size.setMinWidth(Region.USE_PREF_SIZE);
        var row = new HBox(12, time, file, Widgets.spacer(), size);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private void compare(@Nullable Fields backup) {
        changes.getItems().clear();
        changes.setPlaceholder(Widgets.note(backup == null ? "" : "Comparing…"));
        if (backup != null) {
            session.attempt(
                    new SafetyVerbs.Compare(SafetyFlows.text(backup, "id")),
                    sentences -> showChanges(
                            backup,
                            ((List<?>) sentences).stream().map(Object::toString).toList(),
                            "Nothing: it is the same as what you have."),
                    BadInput.class,
                    refusal -> showChanges(backup, List.of(), refusal.problem().toString()));
        }
    }

    private void showChanges(Fields backup, List<String> sentences, String otherwise) {
        if (backup.equals(backups.getSelectionModel().getSelectedItem())) {
            changes.getItems().setAll(sentences);
            changes.setPlaceholder(Widgets.note(otherwise));
        }
    }

    private void restore(Fields backup, Consumer<Runnable> whenSafe) {
        String file = SafetyFlows.text(backup, "file");
        Runnable restore = () -> session.run(
                new SafetyVerbs.Restore(SafetyFlows.text(backup, "id")),
                report -> SafetyFlows.announce(session, "Restored " + file + ". Save to keep it, or undo.", report));
        Project project = session.project();
        if (file.startsWith("levels/")
                && !file.equals(project.relative(
                        project.levelFile(session.state().getValue().levelName())))) {
            whenSafe.accept(restore);
        } else {
            restore.run();
        }
    }
}

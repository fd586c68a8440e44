package dev.sandtable.ui;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.ChangedOutside;
import dev.sandtable.edit.SafetyVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.project.Project;
import dev.sandtable.recovery.Fingerprint;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** The questions that guard work: after a crash, beside a second editor, when files change on disk, and after a failure. */
final class SafetyFlows implements AutoCloseable {
    private static final long POLL_MILLIS = 300;

    private final Stage stage;
    private final Session session;
    private final ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("level watcher").daemon().factory());

    /** The files that were last asked about, so that "Later" holds until one changes again. */
    private List<Fields> asked = List.of();

    private boolean asking;
    private Object polled = "";
    private Object reloaded = "";

    SafetyFlows(Stage stage, Session session, Runnable cancelGesture) {
        this.stage = stage;
        this.session = session;
        session.workspace().safeguard("editor", report -> Platform.runLater(() -> tellOf(report)));
        session.onUnexpected(cancelGesture);
        session.onRefreshed(clashes -> {
            if (!asking && !files(clashes).isEmpty() && !files(clashes).equals(asked)) {
                ask(clashes, () -> {});
            }
        });
        var _ = poller.scheduleWithFixedDelay(this::poll, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Types have the cooker's watcher. A file must be still for one round, as programs write in several steps. */
    private void poll() {
        State state = session.workspace().state();
        Object now;
        try {
            now = List.of(
                    Fingerprint.stamp(state.project().levelFile(state.levelName())),
                    Fingerprint.stamp(state.project().root().resolve(Project.SETTINGS_FILE)));
        } catch (BadInput _) {
            return; // The folder is being changed as it is read.
        }
        if (now.equals(polled) && !now.equals(reloaded)) {
            reloaded = now;
            Platform.runLater(session::refresh);
        }
        polled = now;
    }

    /** What is said once the window shows. */
    void greet() {
        session.run(new SafetyVerbs.Editors(), answer -> {
            List<Fields> editors = rows(Schema.plain(answer)).stream()
                    .filter(other -> "editor".equals(other.get("host")))
                    .toList();
            if (editors.isEmpty()) {
                offerRecovery();
                return;
            }
            Dialog<ButtonType> dialog = Dialogs.frame(
                    stage,
                    "This project is open in another editor",
                    Widgets.note(
                            "You can work in both. Each keeps its own unsaved changes, takes in what the other saves, and asks before it writes over it. The other is process "
                                    + editors.getFirst().get("process") + "."));
            Button goOn = Dialogs.add(dialog, new ButtonType("Go on", ButtonBar.ButtonData.CANCEL_CLOSE));
            dialog.setOnHidden(_ -> {
                if (dialog.getResult() == null
                        || dialog.getResult().getButtonData().isCancelButton()) {
                    offerRecovery();
                }
            });
            choice(dialog, "Close this editor", ButtonBar.ButtonData.LEFT, stage::hide);
            dialog.show();
            goOn.setDefaultButton(true);
            goOn.requestFocus();
        });
    }

    private void offerRecovery() {
        offerRecovery(() -> {});
    }

    void offerRecovery(Runnable ifNone) {
        session.run(
                new SafetyVerbs.Abandoned(),
                answer -> rows(answer).stream()
                        .findFirst()
                        .ifPresentOrElse(
                                work -> {
                                    String id = text(work, "id");
                                    Dialog<ButtonType> dialog = Dialogs.frame(
                                            stage,
                                            "Recover the unsaved work on “" + text(work, "level") + "”?",
                                            new VBox(
                                                    12,
                                                    Dialogs.rows(
                                                            "Last change",
                                                                    Widgets.note(
                                                                            BackupsDialog.when(text(work, "time"))),
                                                            "Unsaved steps", Widgets.note(text(work, "steps")),
                                                            "Last step", Widgets.note(text(work, "last"))),
                                                    Widgets.note(
                                                            "The editor ended before this was saved. It comes back as one step that you can undo. Work that you set aside stays under File › Backups.")));
                                    choice(
                                            dialog,
                                            "Recover",
                                            ButtonBar.ButtonData.OK_DONE,
                                            () -> session.run(
                                                    new SafetyVerbs.Recover(id),
                                                    report ->
                                                            announce(session, "Recovered the unsaved work.", report)));
                                    choice(
                                            dialog,
                                            "Set aside",
                                            ButtonBar.ButtonData.LEFT,
                                            () -> session.run(new SafetyVerbs.Decline(id), _ -> offerRecovery()));
                                    choice(dialog, "Later", ButtonBar.ButtonData.CANCEL_CLOSE, () -> {});
                                    dialog.show();
                                },
                                ifNone));
    }

    /** For a save that was refused: {@code then} runs once nothing stands in its way. */
    void settle(ChangedOutside refusal, Runnable then) {
        session.run(new SafetyVerbs.Clashes(), answer -> {
            if (files((Fields) answer).isEmpty()) {
                Session.report(refusal);
            } else if (!asking) {
                ask((Fields) answer, then);
            }
        });
    }

    private void ask(Fields clashes, Runnable then) {
        asked = files(clashes);
        Optional<String> fault = asked.stream()
                .filter(file -> file.get("fault") != null)
                .map(file -> text(file, "fault"))
                .findFirst();
        String names =
                text(asked.getFirst(), "file") + (asked.size() > 1 ? " and " + (asked.size() - 1) + " more" : "");
        Dialog<ButtonType> dialog = Dialogs.frame(
                stage,
                "Another program changed " + names,
                new VBox(
                        12,
                        Dialogs.rows(
                                "Yours, unsaved",
                                Widgets.note(text(clashes, "mine")),
                                "On disk",
                                Widgets.note(fault.orElse(text(clashes, "theirs")))),
                        Widgets.note((fault.isPresent()
                                        ? "It can be merged once it can be read."
                                        : "Merging keeps both, and shows where they conflict.")
                                + " If you keep yours, saving moves theirs to the backups.")));
        BiConsumer<SafetyVerbs.Keep, String> resolve =
                (keep, news) -> session.run(new SafetyVerbs.Resolve(keep), report -> {
                    if (announce(session, news, report) || keep != SafetyVerbs.Keep.BOTH) {
                        then.run();
                    }
                });
        if (fault.isEmpty()) {
            choice(
                    dialog,
                    "Merge",
                    ButtonBar.ButtonData.OK_DONE,
                    () -> resolve.accept(SafetyVerbs.Keep.BOTH, "Merged the changes on disk."));
            choice(
                    dialog,
                    "Take theirs",
                    ButtonBar.ButtonData.LEFT,
                    () -> resolve.accept(SafetyVerbs.Keep.THEIRS, "Took the version on disk. Undo brings yours back."));
        }
        choice(
                dialog,
                "Keep mine",
                ButtonBar.ButtonData.LEFT,
                () -> resolve.accept(SafetyVerbs.Keep.MINE, "Kept your version."));
        choice(dialog, "Later", ButtonBar.ButtonData.CANCEL_CLOSE, () -> {});
        asking = true;
        dialog.setOnHidden(_ -> asking = false);
        dialog.show();
    }

    /** Tells of a merge, and says whether it left nothing to look over. */
    static boolean announce(Session session, String news, Object answer) {
        Fields report = (Fields) answer;
        String rest = report.get("conflicts") instanceof Long count && count > 0
                ? " The level has " + count + (count == 1 ? " conflict." : " conflicts.")
                : "";
        if (report.get("fields") instanceof List<?> fields && !fields.isEmpty()) {
            rest += " Both sides changed "
                    + fields.stream().map(Object::toString).collect(Collectors.joining(", ")) + "; yours is kept.";
        }
        if (rest.isEmpty()) {
            session.announce(news);
        } else {
            Log.warn(news + rest);
        }
        return rest.isEmpty();
    }

    private void tellOf(Path report) {
        if (!stage.isShowing()) {
            return;
        }
        Dialog<ButtonType> dialog = Dialogs.frame(
                stage,
                "Something failed unexpectedly",
                new VBox(
                        12,
                        Widgets.note(
                                "What you were doing was cancelled. The level and your unsaved changes are kept, and you can go on."),
                        Widgets.note("To report the bug, attach this file from the project's folder:\n"
                                + session.project().relative(report))));
        choice(dialog, "Show the report", ButtonBar.ButtonData.LEFT, () -> Desktops.open(report));
        Dialogs.add(dialog, ButtonType.CLOSE).setDefaultButton(true);
        dialog.show();
    }

    private static void choice(Dialog<ButtonType> dialog, String label, ButtonBar.ButtonData role, Runnable action) {
        Dialogs.add(dialog, new ButtonType(label, role))
                .addEventHandler(ActionEvent.ACTION, _ -> Platform.runLater(action));
    }

    private static List<Fields> files(Fields clashes) {
        return rows(Objects.requireNonNull(clashes.get("files")));
    }

    static List<Fields> rows(Object list) {
        return ((List<?>) list).stream().map(Fields.class::cast).toList();
    }

    static String text(Fields fields, String name) {
        return String.valueOf(fields.get(name));
    }

    @Override
    public void close() {
        poller.shutdownNow();
    }
}

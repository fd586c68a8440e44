package dev.sandtable.ui.ship;

import dev.sandtable.api.Default;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.edit.check.Shipping;
import dev.sandtable.project.Memory;
import dev.sandtable.project.Project;
import dev.sandtable.ship.Monitor;
import dev.sandtable.ship.Packager;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Mailbox;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.panel.Drops;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Takes the settings, builds the game on a thread of its own, and shows what came of it. */
public final class PackageDialog {
    /** The output folder is this machine's, so it stays out of the project's settings. */
    public record Remembered(@Default("") String folder) {}

    private static final double WIDTH = 780;
    private static final double HEIGHT = 410;

    private final Session session;
    private final Consumer<Runnable> save;
    private final Consumer<Finding> lead;
    private final Path memory;
    private final PackageForm form;
    private final StackPane pages = new StackPane();
    private final ProgressBar bar = new ProgressBar(0);
    private final Label status = Widgets.note("");
    private final Dialog<ButtonType> dialog;
    private final Button go;
    private final Button leave;
    private final ObjectProperty<@Nullable Node> outcome = new SimpleObjectProperty<>();
    private final BooleanProperty building = new SimpleBooleanProperty();
    private final StringProperty news = new SimpleStringProperty("");
    private final StringProperty failure = new SimpleStringProperty("");
    private volatile boolean cancelled;

    /** {@code save} saves the document and then runs what it is given. {@code lead} goes to the cause of an error. */
    public PackageDialog(Window owner, Session session, Drops drops, Consumer<Runnable> save, Consumer<Finding> lead) {
        this.session = session;
        this.save = save;
        this.lead = lead;
        memory = session.project().workFolder().resolve("package.json");
        String last = Memory.recall(memory, Remembered.class).folder();
        form = new PackageForm(
                session,
                drops,
                last.isEmpty() ? session.project().root().resolve("build").toString() : last);
        form.disableProperty().bind(building);
        pages.setPrefHeight(HEIGHT);
        pages.setMinHeight(0);
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.visibleProperty().bind(building);
        bar.managedProperty().bind(outcome.isNull());
        status.managedProperty().bind(outcome.isNull());
        status.setId("package-status");
        var content = new VBox(8, pages, bar, status);
        VBox.setVgrow(pages, Priority.ALWAYS);
        content.setPrefWidth(WIDTH);
        dialog = Dialogs.frame(owner, "Package the game", content);
        VBox.setVgrow(content, Priority.ALWAYS);
        dialog.setResizable(true);
        go = Dialogs.add(dialog, new ButtonType("Package", ButtonBar.ButtonData.OK_DONE));
        go.setId("package-go");
        go.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            if (outcome.get() == null) {
                begin();
            } else {
                outcome.set(null);
                form.focus();
            }
        });
        leave = Dialogs.add(dialog, ButtonType.CANCEL);
        leave.addEventFilter(ActionEvent.ACTION, this::cancelFirst);
        dialog.setOnCloseRequest(this::cancelFirst);

        outcome.subscribe(page -> pages.getChildren().setAll(page == null ? form : page));
        form.problem().subscribe((_, _) -> failure.set(""));
        Subscription watching =
                Subscription.combine(Stream.of(session.state(), form.problem(), outcome, building, news, failure)
                        .map(source -> source.subscribe(_ -> refresh()))
                        .toArray(Subscription[]::new));
        dialog.setOnHidden(_ -> {
            watching.unsubscribe();
            cancelled = true;
            form.store(() -> {});
        });
    }

    public void show() {
        dialog.show();
        form.focus();
    }

    private void refresh() {
        boolean asking = outcome.get() == null && !building.get();
        boolean dirty = session.state().getValue().dirty();
        String problem = asking ? form.problem().getValue() : "";
        String complaint = problem.isEmpty() && asking ? failure.get() : problem;
        go.setText(outcome.get() != null ? "Back to the settings" : dirty ? "Save and package" : "Package");
        go.setDefaultButton(outcome.get() == null);
        go.setDisable(building.get() || !problem.isEmpty());
        leave.setText(building.get() ? "Cancel" : "Close");
        status.getStyleClass().remove("complaint");
        if (!complaint.isEmpty()) {
            status.getStyleClass().add("complaint");
            status.setText(complaint);
        } else if (!asking || !news.get().isEmpty()) {
            status.setText(news.get());
        } else {
            status.setText(
                    dirty
                            ? "You have unsaved changes. A game is built from the saved files, so they will be saved first."
                            : "Packaging saves these settings in sandtable.toml, and checks the project first.");
        }
    }

    /** The first request to close stops the build and leaves the dialog open. */
    private void cancelFirst(Event event) {
        if (building.get() && !cancelled) {
            event.consume();
            cancelled = true;
            news.set("Cancelling…");
        }
    }

    private void begin() {
        failure.set("");
        form.store(() -> {
            if (session.state().getValue().dirty()) {
                save.accept(this::build);
            } else {
                build();
            }
        });
    }

    private void build() {
        if (building.get() || !dialog.isShowing() || !(form.folder().orElse(null) instanceof Path out)) {
            return;
        }
        Project project = session.project();
        cancelled = false;
        bar.setProgress(0);
        news.set("Starting…");
        building.set(true);
        leave.requestFocus();
        var progress = new Mailbox<Map.Entry<String, Double>>(now -> {
            if (building.get() && !cancelled) {
                news.set(now.getKey() + "…");
                bar.setProgress(now.getValue());
            }
        });
        Thread.ofPlatform().name("packager").start(() -> {
            Memory.keep(memory, new Remembered(out.equals(project.root().resolve("build")) ? "" : out.toString()));
            Runnable then = attempt(project, out, (step, fraction) -> {
                if (cancelled) {
                    throw new CancellationException();
                }
                progress.accept(Map.entry(step, fraction));
            });
            Platform.runLater(() -> {
                building.set(false);
                news.set("");
                go.requestFocus();
                then.run();
            });
        });
    }

    /** Gives what the window should then do. */
    private Runnable attempt(Project project, Path out, Monitor monitor) {
        try {
            List<Packager.Built> builds = Shipping.build(project, Packager.Options.of(project), out, monitor);
            builds.forEach(built -> Log.info("Packaged " + built.archive() + "."));
            return () -> {
                var page = new BuiltPage(builds);
                outcome.set(page);
                page.focus();
            };
        } catch (CancellationException _) {
            return () -> news.set("Packaging was cancelled. It left no unfinished build behind.");
        } catch (Shipping.Stopped stopped) {
            return () -> showErrors(stopped.errors());
        } catch (BadInput e) {
            Log.info("Packaging stopped: " + e.problem());
            if (e.problem().file().matches("(assets|data|levels|src)/.*")) {
                return () -> showErrors(List.of(new Finding(
                        Log.Severity.ERROR,
                        e.problem(),
                        Optional.empty(),
                        List.of(),
                        Optional.empty(),
                        Optional.empty())));
            }
            return () -> failure.set(
                    e.problem().file().isEmpty()
                            ? Widgets.capitalised(e.problem().message())
                            : e.problem().toString());
        } catch (RuntimeException | OutOfMemoryError e) {
            Session.report(e);
            return () -> failure.set("Packaging failed unexpectedly: " + e);
        }
    }

    private void showErrors(List<Finding> errors) {
        ListView<Finding> list = Widgets.styled(
                Keyboard.named(new ListView<>(FXCollections.observableArrayList(errors)), "Errors"),
                "wrapping",
                "framed");
        list.setId("package-errors");
        list.setCellFactory(Widgets.cells((cell, finding) -> {
            cell.setGraphic(Widgets.styled(new FontIcon(MaterialDesignA.ALERT_CIRCLE), "danger"));
            cell.setText(finding.problem().toString());
            cell.setWrapText(true);
        }));
        Runnable follow = () -> {
            if (list.getSelectionModel().getSelectedItem() instanceof Finding finding) {
                dialog.close();
                lead.accept(finding);
            }
        };
        list.setOnMouseClicked(event -> {
            if (event.getTarget() instanceof Node hit
                    && Stream.iterate(hit, Objects::nonNull, Node::getParent)
                            .anyMatch(node -> node instanceof ListCell<?> cell && !cell.isEmpty())) {
                follow.run();
            }
        });
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                follow.run();
            }
        });
        list.getSelectionModel().selectFirst();
        VBox.setVgrow(list, Priority.ALWAYS);
        outcome.set(new VBox(
                8,
                Widgets.label("The check found " + Numbers.count(errors.size(), "error")
                        + ", so nothing was built. Choose one to go to its cause."),
                list));
        list.requestFocus();
    }
}

package dev.sandtable.ui;

import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.project.Project;
import dev.sandtable.ship.Packager;
import dev.sandtable.ui.form.Chooser;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.FolderField;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Mailbox;
import dev.sandtable.ui.model.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Builds the game on a thread of its own, with progress, and offers to run it. Closing the dialog cancels a build. */
final class PackageDialog {
    private final Session session;
    private final Consumer<Runnable> save;
    private final FolderField folder;
    private final ProgressBar bar = new ProgressBar(0);
    private final Label status = Widgets.note("");
    private final VBox result = new VBox(8);
    private final Dialog<ButtonType> dialog;
    private final BooleanProperty building = new SimpleBooleanProperty();
    private volatile boolean cancelled;

    /** {@code save} saves the open level, then runs what it is given. */
    PackageDialog(Window owner, Session session, Consumer<Runnable> save) {
        this.session = session;
        this.save = save;
        folder = new FolderField(session.project().root().resolve("build"));
        folder.setId("package-folder");
        folder.disableProperty().bind(building);
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.visibleProperty().bind(building);
        result.setMinHeight(64);
        State state = session.state().getValue();
        var start = new Chooser(
                () -> levels(state), level -> session.run(new LevelVerbs.SetProject(Fields.of("startLevel", level))));
        start.textProperty()
                .bind(session.state().map(now -> now.document().settings().startLevel()));
        start.disableProperty().bind(building);
        start.setMaxWidth(Double.MAX_VALUE);
        start.setId("package-level");
        dialog = Dialogs.frame(
                owner,
                "Package " + state.document().settings().name(),
                new VBox(
                        10,
                        Widgets.note("Builds a folder and an archive for " + dev.sandtable.ship.Target.host()
                                + " that need no Java."),
                        Dialogs.rows("Folder", folder, "Start level", start),
                        bar,
                        result));
        Button build = Dialogs.add(dialog, new ButtonType("Package", ButtonBar.ButtonData.OK_DONE));
        build.textProperty().bind(session.state().map(now -> now.dirty() ? "Save and package" : "Package"));
        build.disableProperty().bind(building.flatMap(busy -> folder.folder().map(path -> busy || path.isEmpty())));
        build.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            begin();
        });
        Dialogs.add(dialog, ButtonType.CANCEL).textProperty().bind(building.map(busy -> busy ? "Cancel" : "Close"));
        dialog.setOnHidden(_ -> cancelled = true);
    }

    void show() {
        dialog.show();
    }

    private static List<FormModel.Option> levels(State state) {
        return state.levelNames().stream()
                .map(name -> new FormModel.Option(name, name))
                .toList();
    }

    private void begin() {
        if (session.state().getValue().dirty()) {
            save.accept(this::build);
        } else {
            build();
        }
    }

    private void build() {
        Project project = session.project();
        Path out = folder.folder().getValue().orElseThrow();
        building.set(true);
        result.getChildren().setAll(status);
        var progress = new Mailbox<Map.Entry<String, Double>>(now -> {
            status.setText(now.getKey() + "…");
            bar.setProgress(now.getValue());
        });
        Thread.ofPlatform().name("packager").start(() -> {
            try {
                Packager.Built built = Packager.build(project, out, (step, fraction) -> {
                    if (cancelled) {
                        throw new CancellationException();
                    }
                    progress.accept(Map.entry(step, fraction));
                });
                Log.info("Packaged " + built.archive() + ".");
                Platform.runLater(() -> finish(offer(built)));
            } catch (CancellationException _) {
                Log.info("Packaging was cancelled.");
            } catch (RuntimeException e) {
                Session.report(e);
                Platform.runLater(() ->
                        finish(List.of(Widgets.styled(Widgets.note(String.valueOf(e.getMessage())), "complaint"))));
            }
        });
    }

    private static List<Node> offer(Packager.Built built) {
        Label launcher = Widgets.label(built.launcher().toString(), "muted");
        launcher.setId("package-launcher");
        launcher.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        launcher.setGraphic(new FontIcon(MaterialDesignC.CHECK_CIRCLE_OUTLINE));
        return List.of(
                launcher,
                new HBox(
                        8,
                        Widgets.button(
                                "Run the game",
                                MaterialDesignP.PLAY,
                                () -> Desktops.start(
                                        built.launcher(), built.launcher().toString())),
                        Widgets.button(
                                "Show in folder",
                                MaterialDesignF.FOLDER_OPEN_OUTLINE,
                                () -> Desktops.open(
                                        built.archive().resolve("..").normalize()))));
    }

    private void finish(List<Node> outcome) {
        building.set(false);
        result.getChildren().setAll(outcome);
        if (dialog.isShowing()) {
            result.getScene().getWindow().sizeToScene();
        }
    }
}

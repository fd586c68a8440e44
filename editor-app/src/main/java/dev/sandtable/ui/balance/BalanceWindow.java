package dev.sandtable.ui.balance;

import dev.sandtable.edit.play.LabVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.lab.Heat;
import dev.sandtable.lab.Lab;
import dev.sandtable.lab.Report;
import dev.sandtable.lab.ReportFiles;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.manual.Topics;
import dev.sandtable.ui.model.Choices;
import dev.sandtable.ui.model.Session;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Runs the balance lab on the open level, and shows what it finds. Closing it leaves a run going. */
public final class BalanceWindow implements AutoCloseable {
    private final Session session;
    private final Command manual;
    private final Stage editor;
    private @Nullable Stage stage;

    public BalanceWindow(Session session, Stage editor, Command manual) {
        this.manual = manual;
        this.session = session;
        this.editor = editor;
    }

    public void show() {
        if (stage == null) {
            // It has no owner, so that the editor can come in front of it with a match or a heat map.
            stage = new Stage();
            stage.setTitle("Balance lab");
            stage.getIcons().add(Theme.icon());
            var scene = new Scene(content(), 990, 600);
            Bindings.bindContent(scene.getStylesheets(), editor.getScene().getStylesheets());
            stage.setScene(scene);
            Topics.set(stage, "balance.md");
            manual.listenIn(scene.getRoot());
            stage.setMinWidth(990);
            stage.setMinHeight(600);
        }
        stage.show();
        stage.toFront();
    }

    private BorderPane content() {
        ObservableValue<Lab.Status> status = session.balance().status();
        var results = new Results(match -> session.run(new LabVerbs.Open(match), _ -> editor.toFront()));
        Node empty = Widgets.empty(
                MaterialDesignS.SCALE_BALANCE,
                "Run plays the computer against itself on the open level, unsaved changes included.");
        var side = new VBox(8, new RunForm(session), showing(status));
        side.setPrefWidth(290);
        side.setMinWidth(290);
        side.setStyle("-fx-padding: 4 12 12 12; -fx-border-color: -color-border-default; -fx-border-width: 0 1 0 0;");
        var pane = new BorderPane(empty);
        pane.setLeft(side);
        status.subscribe(now -> {
            now.report()
                    .ifPresent(report -> results.show(report, report.groups().get(now.group())));
            pane.setCenter(now.report().isPresent() ? results : empty);
        });
        return pane;
    }

    private Node showing(ObservableValue<Lab.Status> status) {
        var values = new ComboBox<String>();
        values.setId("lab-value");
        values.setMaxWidth(Double.MAX_VALUE);
        Node chooser = Dialogs.rows("Value", values);
        chooser.managedProperty().bind(chooser.visibleProperty());
        ObjectProperty<Heat.Kind> heat = new SimpleObjectProperty<>(Heat.Kind.NONE);
        status.subscribe(now -> {
            List<String> all = now.report().stream()
                    .flatMap(report -> report.groups().stream())
                    .map(Report.Group::value)
                    .toList();
            if (!all.equals(values.getItems())) {
                values.getItems().setAll(all);
            }
            values.setValue(all.isEmpty() ? null : all.get(now.group()));
            chooser.setVisible(all.size() > 1);
            heat.set(now.heat());
        });
        values.setOnAction(_ -> {
            int chosen = values.getItems().indexOf(values.getValue());
            if (chosen >= 0 && chosen != status.getValue().group()) {
                session.fromPanel(new LabVerbs.Show(values.getValue(), null));
            }
        });
        heat.subscribe((_, kind) -> {
            if (kind != status.getValue().heat()) {
                session.fromPanel(new LabVerbs.Show(null, kind), _ -> {
                    if (kind != Heat.Kind.NONE) {
                        editor.toFront();
                    }
                });
            }
        });
        Node maps = Widgets.segments(Widgets.toggles(List.of(Heat.Kind.values()), heat, kind -> {
            var button = new ToggleButton(Widgets.capitalised(kind.name()));
            button.setId("lab-heat-" + Choices.word(kind));
            return button;
        }));
        Label stale =
                Widgets.styled(Widgets.note("The level, its data or the code has changed since this run."), "caution");
        stale.setId("lab-stale");
        stale.managedProperty().bind(stale.visibleProperty());
        stale.visibleProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> status.getValue()
                                .run()
                                .map(Lab.Run::study)
                                .filter(study -> !study.level()
                                                .equals(session.document().level())
                                        || !study.catalog()
                                                .equals(session.document().catalog())
                                        || !study.module()
                                                .compiled()
                                                .fingerprint()
                                                .equals(session.state()
                                                        .getValue()
                                                        .module()
                                                        .compiled()
                                                        .fingerprint()))
                                .isPresent(),
                        status,
                        session.state()));
        ObservableValue<Boolean> written = status.map(now -> now.run()
                .filter(run -> !run.running()
                        && run.failure().isEmpty()
                        && run.folder().startsWith(session.project().root()))
                .isPresent());
        var box = new VBox(
                8,
                stale,
                chooser,
                Widgets.heading("Heat map on the terrain"),
                maps,
                Widgets.heading("Report"),
                Widgets.styled(
                        new HBox(
                                file("Open the page", MaterialDesignF.FILE_CHART_OUTLINE, ReportFiles.PAGE)
                                        .when(written)
                                        .button(),
                                file("Show the files", MaterialDesignF.FOLDER_OUTLINE, "")
                                        .when(written)
                                        .button()),
                        "row"));
        box.disableProperty().bind(status.map(now -> now.report().isEmpty()));
        return box;
    }

    private Command file(String label, Ikon icon, String name) {
        return Command.of(WindowVerbs.ShowFile.class, label, icon, "", () -> {
            Path file = session.balance()
                    .status()
                    .getValue()
                    .run()
                    .orElseThrow()
                    .folder()
                    .resolve(name);
            session.run(new WindowVerbs.ShowFile(
                    session.project().root().relativize(file).toString().replace('\\', '/')));
        });
    }

    @Override
    public void close() {
        if (stage != null) {
            stage.close();
        }
    }
}

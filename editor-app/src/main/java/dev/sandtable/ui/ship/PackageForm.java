package dev.sandtable.ui.ship;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.project.PackageSettings;
import dev.sandtable.project.ProjectSettings;
import dev.sandtable.ship.Target;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.FolderField;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.panel.Drops;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The project's {@code [package]} settings, its start level and the output folder. */
final class PackageForm extends VBox {
    private final Session session;
    private final TextField name = new TextField();
    private final TextField version = new TextField();
    private final IconField icon;
    private final LevelsField levels;
    private final List<TargetRow> targets;
    private final FolderField folder;
    private final ObservableValue<String> problem;

    /** What the project's settings were last known to say, in the form's terms. */
    private Fields stored;

    PackageForm(Session session, Drops drops, String out) {
        super(12);
        this.session = session;
        ProjectSettings project = session.document().settings();
        PackageSettings settings = project.package_();
        name.setId("package-name");
        name.setText(settings.name().isEmpty() ? project.name() : settings.name());
        name.setPromptText(project.name());
        version.setId("package-version");
        version.setText(settings.version());
        version.setPromptText("Optional, such as 1.2");
        icon = new IconField(session, drops, settings.icon());
        levels = new LevelsField(session.state().getValue().levelNames(), project.startLevel(), settings.levels());
        targets = Stream.of(Target.values())
                .map(target -> new TargetRow(
                        session,
                        target,
                        settings.targets().isEmpty()
                                ? target.isHost()
                                : settings.targets().contains(target.id())))
                .toList();
        folder = new FolderField(out);
        folder.setId("package-folder");
        stored = fields();

        var watched = new ArrayList<Observable>(List.of(folder.folder()));
        targets.forEach(row -> watched.add(row.problem()));
        targets.forEach(row -> watched.add(row.wanted()));
        problem = Bindings.createStringBinding(this::complaint, watched.toArray(Observable[]::new));

        GridPane rows = Dialogs.rows("Name", name, "Version", version, "Icon", icon, "Start level", levels.start());
        var game = new VBox(7, Widgets.heading("Game"), rows, levels);
        VBox.setVgrow(levels, Priority.ALWAYS);
        var platforms = new VBox(7, Widgets.heading("Targets"));
        platforms.getChildren().addAll(targets);
        var columns = new HBox(24, game, platforms);
        for (VBox column : List.of(game, platforms)) {
            column.setPrefWidth(1);
            column.setMinWidth(0);
            HBox.setHgrow(column, Priority.ALWAYS);
        }
        setVgrow(columns, Priority.ALWAYS);
        getChildren().addAll(columns, Dialogs.rows("Output folder", folder));
    }

    /** Why a build cannot start; empty if it can. */
    ObservableValue<String> problem() {
        return problem;
    }

    Optional<Path> folder() {
        return folder.folder().getValue();
    }

    void focus() {
        name.requestFocus();
    }

    /** Puts what has changed into the document as one step, then runs {@code then}. */
    void store(Runnable then) {
        Fields now = fields();
        Fields changed = difference(stored, now);
        // With nothing to set, the verb only waits for edits that are on their way.
        session.run(changed.isEmpty() ? new LevelVerbs.Get() : new LevelVerbs.SetProject(changed), _ -> {
            stored = now;
            then.run();
        });
    }

    private static Fields difference(Fields before, Fields after) {
        Fields changed = Fields.EMPTY;
        for (var field : after.asMap().entrySet()) {
            Object old = before.get(field.getKey());
            if (!field.getValue().equals(old)) {
                changed = changed.with(
                        field.getKey(),
                        old instanceof Fields was && field.getValue() instanceof Fields is
                                ? difference(was, is)
                                : field.getValue());
            }
        }
        return changed;
    }

    private Fields fields() {
        List<String> wanted = targets.stream()
                .filter(row -> row.wanted().getValue())
                .map(row -> row.target().id())
                .toList();
        String title = name.getText().strip();
        return Fields.of("startLevel", levels.start().getText())
                .with(
                        "package",
                        Schema.full(new PackageSettings(
                                wanted,
                                title.equals(session.document().settings().name()) ? "" : title,
                                version.getText().strip(),
                                icon.path(),
                                levels.chosen())));
    }

    private String complaint() {
        if (targets.stream().noneMatch(row -> row.wanted().getValue())) {
            return "Choose at least one target.";
        }
        if (folder().isEmpty()) {
            return "Give an output folder.";
        }
        return targets.stream()
                .map(row -> row.problem().getValue())
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }
}

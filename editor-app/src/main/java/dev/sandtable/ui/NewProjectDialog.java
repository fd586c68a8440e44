package dev.sandtable.ui;

import dev.sandtable.edit.call.Verbs;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.NewProject;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.FolderField;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.stage.Window;

/** Asks for a new project's name, place and starting content, and makes it. */
record NewProjectDialog(Window owner, Session session, Consumer<Path> open) {
    void show() {
        var name = new TextField("My game");
        name.setId("project-name");
        var parent = new FolderField(Path.of(System.getProperty("user.home")));
        parent.setId("project-parent");
        var template = new SimpleObjectProperty<>(NewProject.Template.SAMPLE);
        Label about = Widgets.note("");
        about.textProperty().bind(template.map(chosen -> switch (chosen) {
            case SAMPLE -> "A copy of the sample game, with its art, types and levels.";
            case NO_ART -> "The sample's types and level, drawn as placeholder shapes.";
            case EMPTY -> "One flat level, and nothing else.";
        }));
        HBox templates = Widgets.segments(Widgets.toggles(
                List.of(NewProject.Template.values()),
                template,
                choice -> new ToggleButton(
                        switch (choice) {
                            case SAMPLE -> "The sample";
                            case NO_ART -> "No art";
                            case EMPTY -> "Empty";
                        })));
        ObservableValue<String> problem =
                name.textProperty().flatMap(typed -> parent.folder().map(folder -> complaint(typed.strip(), folder)));
        Dialogs.form(
                owner,
                "New project",
                Dialogs.rows("Name", name, "In folder", parent, "Start from", templates, "", about),
                problem,
                new Dialogs.Choice(
                        "Create",
                        () -> create(
                                parent.folder()
                                        .getValue()
                                        .orElseThrow()
                                        .resolve(name.getText().strip()),
                                template.get())));
    }

    private static String complaint(String name, Optional<Path> parent) {
        return FileNames.fault(name)
                .map(fault -> Widgets.capitalised(fault) + ".")
                .orElseGet(() -> parent.map(folder -> folder.resolve(name))
                        .map(folder ->
                                Objects.requireNonNullElse(folder.toFile().list(), new String[0]).length > 0
                                        ? folder + " is not empty."
                                        : "")
                        .orElse("Give the folder to make it in."));
    }

    private void create(Path folder, NewProject.Template template) {
        session.run(new Verbs.MakeProject(folder.toString(), template), _ -> open.accept(folder));
    }
}

package dev.sandtable.ui;

import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.edit.ChangedOutside;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.level.DamagedChunks;
import dev.sandtable.level.Terrain;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.Project;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.NewName;
import dev.sandtable.ui.model.Preferences;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.panel.Drops;
import dev.sandtable.ui.panel.ProblemsPanel;
import dev.sandtable.ui.ship.PackageDialog;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.util.Callback;

/** The questions and dialogs around making, opening and saving projects, levels and replays. */
final class FileFlows {
    private static final FileChooser.ExtensionFilter REPLAYS = new FileChooser.ExtensionFilter("Replays", "*.replay");
    private static final int MOST_RECENT_SHOWN = 10;

    private final EditorWindow window;
    private final Session session;
    private final Drops drops;
    private final SafetyFlows safety;
    private final Consumer<Finding> follow;

    FileFlows(EditorWindow window, Session session, Drops drops, SafetyFlows safety, Consumer<Finding> follow) {
        this.follow = follow;
        this.safety = safety;
        this.window = window;
        this.session = session;
        this.drops = drops;
    }

    /** Runs {@code then} once nothing unsaved would be lost, or the user has said to lose it. */
    void whenSafe(Runnable then) {
        // The verb queues behind any edit that is still on its way.
        session.run(new LevelVerbs.Get(), _ -> {
            State state = session.state().getValue();
            if (!state.dirty()) {
                then.run();
                return;
            }
            Dialogs.ask(
                    window.stage(),
                    "Save the changes to “" + state.levelName() + "”?",
                    "Unsaved changes to the level and to types are lost if you do not.",
                    new Dialogs.Choice("Save", () -> save(then)),
                    new Dialogs.Choice("Don't save", () -> {
                        session.run(new LevelVerbs.Revert());
                        then.run();
                    }));
        });
    }

    void greet() {
        safety.greet();
    }

    void recover() {
        safety.offerRecovery(() -> session.announce("There is no unsaved work to recover."));
    }

    void backups() {
        new BackupsDialog(session).show(window.stage(), this::whenSafe);
    }

    void save(Runnable then) {
        save(new LevelVerbs.Save(null, false), then);
    }

    private void save(LevelVerbs.Save verb, Runnable then) {
        session.attempt(
                verb,
                _ -> {
                    session.announce("Saved " + session.state().getValue().levelName() + ".");
                    then.run();
                },
                ChangedOutside.class,
                refusal -> safety.settle(refusal, () -> save(verb, then)));
    }

    void saveAs() {
        List<String> taken = session.project().levelNames();
        var name = new TextField(FileNames.free(session.state().getValue().levelName(), taken));
        Dialogs.form(
                window.stage(),
                "Save the level under a new name",
                Dialogs.rows("Name", name),
                name.textProperty().map(text -> NewName.complaint(text, taken)),
                new Dialogs.Choice(
                        "Save", () -> save(new LevelVerbs.Save(name.getText().strip(), false), () -> {})));
    }

    void newLevel() {
        whenSafe(() -> {
            List<String> taken = session.project().levelNames();
            var name = new TextField(FileNames.free("new level", taken));
            var size = new ComboBox<>(FXCollections.observableArrayList("64", "96", "128", "256", "512", "1024"));
            size.setId("level-size");
            size.setEditable(true);
            size.setValue("96");
            var ground = new ComboBox<>(FXCollections.observableArrayList(
                    session.document().catalog().names(Kind.GROUND::equals)));
            Callback<ListView<String>, ListCell<String>> titles =
                    Widgets.cells((cell, type) -> cell.setText(session.document()
                            .catalog()
                            .entry(type)
                            .map(TypeEntry::title)
                            .orElse(type)));
            ground.setCellFactory(titles);
            ground.setButtonCell(titles.call(null));
            String base = session.document().level().terrain().grounds().getFirst();
            ground.getSelectionModel().select(Math.max(0, ground.getItems().indexOf(base)));
            Stream.of(size, ground).forEach(box -> box.setPrefWidth(160));
            Supplier<OptionalDouble> tiles =
                    () -> Numbers.parse(size.getEditor().getText()).stream()
                            .filter(typed ->
                                    typed == Math.rint(typed) && typed >= Terrain.MIN_SIZE && typed <= Terrain.MAX_SIZE)
                            .findFirst();
            Dialogs.form(
                    window.stage(),
                    "New level",
                    Dialogs.rows("Name", name, "Tiles a side", size, "Ground", ground),
                    Bindings.createStringBinding(
                            () -> tiles.get().isEmpty()
                                    ? "Give a size from " + Terrain.MIN_SIZE + " to " + Terrain.MAX_SIZE + "."
                                    : NewName.complaint(name.getText(), taken),
                            name.textProperty(),
                            size.getEditor().textProperty()),
                    new Dialogs.Choice(
                            "Create",
                            () -> session.run(new LevelVerbs.New(
                                    name.getText().strip(), (int) tiles.get().orElseThrow(), ground.getValue()))));
        });
    }

    void openLevel() {
        var levels = Keyboard.named(
                new ListView<>(
                        FXCollections.observableArrayList(session.project().levelNames())),
                "Levels");
        levels.setPrefHeight(220);
        levels.getSelectionModel().select(session.state().getValue().levelName());
        levels.setPlaceholder(Widgets.note("This project has no saved level."));
        levels.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && !levels.getSelectionModel().isEmpty()) {
                levels.getScene().getWindow().hide();
                openLevel(levels.getSelectionModel().getSelectedItem());
            }
        });
        Dialogs.form(
                window.stage(),
                "Open a level",
                levels,
                levels.getSelectionModel().selectedItemProperty().map(_ -> "").orElse("Choose a level."),
                new Dialogs.Choice(
                        "Open", () -> openLevel(levels.getSelectionModel().getSelectedItem())));
    }

    private void openLevel(String name) {
        openLevel(name, () -> {});
    }

    private void openLevel(String name, Runnable then) {
        whenSafe(() ->
                session.attempt(new LevelVerbs.Open(name), _ -> then.run(), DamagedChunks.class, window::offerSalvage));
    }

    List<MenuItem> recentLevels() {
        List<String> saved = session.project().levelNames();
        return Preferences.load().recent().stream()
                .filter(recent ->
                        recent.project().equals(session.project().root().toString()) && saved.contains(recent.level()))
                .limit(MOST_RECENT_SHOWN)
                .map(recent -> Widgets.item(LevelVerbs.Open.class, recent.level(), () -> openLevel(recent.level())))
                .toList();
    }

    void newProject() {
        whenSafe(() -> new NewProjectDialog(window.stage(), session, this::show).show());
    }

    void openProject() {
        var chooser = new DirectoryChooser();
        chooser.setTitle("Open a project's folder");
        if (Desktops.folder(chooser, window.stage()) instanceof File folder) {
            session.run(new WindowVerbs.OpenProject(folder.toString()));
        }
    }

    /** The projects that were open before this one, the latest first. */
    List<Path> otherProjects() {
        return Preferences.load().recent().stream()
                .map(recent -> Path.of(recent.project()))
                .distinct()
                .filter(folder -> Project.isProject(folder)
                        && !folder.equals(session.project().root()))
                .toList();
    }

    List<MenuItem> recentProjects() {
        return otherProjects().stream()
                .limit(MOST_RECENT_SHOWN)
                .map(folder -> Widgets.item(
                        WindowVerbs.OpenProject.class,
                        folder.toString(),
                        () -> session.run(new WindowVerbs.OpenProject(folder.toString()))))
                .toList();
    }

    /** Opens the level that was last open in that project. */
    void show(Path folder) {
        try {
            Project project = Project.open(folder);
            List<String> saved = project.levelNames();
            window.open(
                    project,
                    Preferences.load().recent().stream()
                            .filter(recent ->
                                    recent.project().equals(project.root().toString())
                                            && saved.contains(recent.level()))
                            .map(Preferences.Recent::level)
                            .findFirst()
                            .orElse(project.settings().startLevel()));
        } catch (BadInput e) {
            Session.report(e);
        }
    }

    void importFiles() {
        var chooser = new FileChooser();
        chooser.setTitle("Import models, textures or shaders");
        if (Desktops.toOpenMany(chooser, window.stage()) instanceof List<File> chosen) {
            drops.bringIn(chosen.stream().map(File::toPath).toList(), "assets", _ -> {});
        }
    }

    void saveReplay() {
        FileChooser chooser = replays();
        chooser.setInitialFileName(session.state().getValue().levelName() + ".replay");
        if (Desktops.toSave(chooser, window.stage()) instanceof File file) {
            session.run(new PlayVerbs.SaveReplay(file.toString()), _ -> session.announce("Saved " + file + "."));
        }
    }

    void chooseReplay(Consumer<Path> then) {
        if (Desktops.toOpen(replays(), window.stage()) instanceof File file) {
            then.accept(file.toPath());
        }
    }

    void ship() {
        new PackageDialog(window.stage(), session, drops, this::save, this::lead).show();
    }

    /** Goes to a fault's cause, which may be in a level that is not open. */
    private void lead(Finding finding) {
        State state = session.state().getValue();
        Project project = state.project();
        Runnable go = () -> {
            session.run(new WindowVerbs.ShowPanel("Problems"));
            ProblemsPanel.lead(session, finding, follow);
        };
        state.levelNames().stream()
                .filter(name -> !name.equals(state.levelName())
                        && project.relative(project.levelFile(name))
                                .equals(finding.problem().file()))
                .findFirst()
                .ifPresentOrElse(name -> openLevel(name, go), go);
    }

    private FileChooser replays() {
        var chooser = new FileChooser();
        chooser.getExtensionFilters().add(REPLAYS);
        chooser.setInitialDirectory(session.project().root().toFile());
        return chooser;
    }
}

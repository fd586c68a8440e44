package dev.sandtable.ui.panel;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.edit.asset.MoveVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.project.FileNames;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** What can be done to files or a folder in the Project panel. {@code reveal} is given where they end up. */
record FileMenu(Session session, Window owner, Consumer<String> reveal) {
    void show(List<AssetPath> paths, ContextMenuEvent event) {
        if (paths.isEmpty()) {
            return;
        }
        AssetPath first = paths.getFirst();
        MenuItem rename = Widgets.item(MoveVerbs.Rename.class, "Rename…", () -> rename(first));
        rename.setDisable(paths.size() > 1 || first.folder().isEmpty());
        MenuItem move = Widgets.item(MoveVerbs.Move.class, "Move to…", () -> askForFolder(paths));
        move.setDisable(first.folder().isEmpty());

        new ContextMenu(
                        rename,
                        move,
                        new SeparatorMenuItem(),
                        Widgets.item(
                                WindowVerbs.ShowFile.class,
                                "Open in its own program",
                                () -> session.run(new WindowVerbs.ShowFile(first.text()))),
                        Widgets.item(
                                WindowVerbs.ShowFile.class,
                                "Show in folder",
                                () -> session.run(new WindowVerbs.ShowFile(first.folder()))))
                .show(owner, event.getScreenX(), event.getScreenY());
        event.consume();
    }

    void rename(AssetPath path) {
        boolean folder = Files.isDirectory(session.project().root().resolve(path.text()));
        var name = new TextField(folder ? path.fileName() : path.stem());
        Dialogs.form(
                owner,
                "Rename " + path.fileName(),
                new VBox(10, Dialogs.rows("Name", name), Widgets.note("Whatever refers to it is rewritten.")),
                name.textProperty()
                        .map(typed -> FileNames.fault(typed.strip())
                                .map(fault -> Widgets.capitalised(fault) + ".")
                                .orElse("")),
                new Dialogs.Choice(
                        "Rename",
                        () -> session.run(
                                new MoveVerbs.Rename(path.text(), name.getText().strip()),
                                now -> reveal.accept(now.toString()))));
    }

    void move(List<AssetPath> paths, String folder) {
        session.run(
                new MoveVerbs.Move(paths.stream().map(AssetPath::text).toList(), folder),
                _ -> reveal.accept(folder + "/" + paths.getFirst().fileName()));
    }

    private void askForFolder(List<AssetPath> paths) {
        var folder = new TextField(paths.getFirst().folder());
        Dialogs.form(
                owner,
                "Move " + (paths.size() == 1 ? paths.getFirst().fileName() : Numbers.count(paths.size(), "file")),
                new VBox(
                        10,
                        Dialogs.rows("To folder", folder),
                        Widgets.note("A new folder is made. Whatever refers to the files is rewritten.")),
                folder.textProperty()
                        .map(typed -> AssetPath.parse(typed.strip())
                                        .filter(path -> (path + "/").startsWith("assets/"))
                                        .isPresent()
                                ? ""
                                : "Give a folder under assets."),
                new Dialogs.Choice(
                        "Move",
                        () -> move(
                                paths,
                                AssetPath.parse(folder.getText().strip())
                                        .orElseThrow()
                                        .text())));
    }
}

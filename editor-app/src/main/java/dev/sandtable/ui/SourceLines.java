package dev.sandtable.ui;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.core.TextFile;
import dev.sandtable.project.Project;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.Locale;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The lines of a source file around a problem. */
final class SourceLines extends VBox {
    private static final int AROUND = 3;
    private static final long LIMIT_BYTES = 4 << 20;

    /** Takes no room for a problem with no line, or whose file cannot be read. */
    SourceLines(Project project, Problem problem) {
        getStyleClass().add("source-lines");
        List<String> lines = problem.line() > 0 ? linesOf(project, problem) : List.of();
        for (int line = Math.max(1, problem.line() - AROUND);
                line <= Math.min(lines.size(), problem.line() + AROUND);
                line++) {
            Label row = Widgets.label(
                    String.format(
                            Locale.ROOT, "%4d  %s", line, lines.get(line - 1).replace("\t", "    ")),
                    "mono",
                    line == problem.line() ? "at-fault" : "muted");
            row.setMaxWidth(Double.MAX_VALUE);
            getChildren().add(row);
        }
        setVisible(!getChildren().isEmpty());
        setManaged(isVisible());
    }

    /** In a dialog, which offers to open the file. */
    static void show(Window owner, Project project, Problem problem) {
        var content =
                new VBox(10, Widgets.note(Widgets.capitalised(problem.message())), new SourceLines(project, problem));
        content.setPrefWidth(680);
        Dialog<ButtonType> dialog = Dialogs.frame(owner, problem.place(), content);
        Dialogs.add(dialog, new ButtonType("Open the file", ButtonBar.ButtonData.OK_DONE))
                .addEventHandler(
                        ActionEvent.ACTION, _ -> Desktops.open(project.root().resolve(problem.file())));
        Dialogs.add(dialog, ButtonType.CLOSE);
        dialog.show();
    }

    private static List<String> linesOf(Project project, Problem problem) {
        try {
            return TextFile.read(project.root().resolve(problem.file()), problem.file(), LIMIT_BYTES)
                    .lines()
                    .toList();
        } catch (BadInput _) {
            return List.of();
        }
    }
}

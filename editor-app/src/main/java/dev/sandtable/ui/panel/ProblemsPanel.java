package dev.sandtable.ui.panel;

import dev.sandtable.edit.State;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.ui.kit.ContextMenus;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Icons;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.ToolKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** All that is wrong now, each with its cause and fix. A click leads to the thing at fault. */
public final class ProblemsPanel extends StackPane {
    public ProblemsPanel(Session session, Consumer<Finding> follow) {
        var list = new ListView<Finding>();
        list.setId("problems");
        list.getStyleClass().add("wrapping");
        list.setPlaceholder(Widgets.empty(MaterialDesignC.CHECK_CIRCLE_OUTLINE, "No problems."));
        list.setCellFactory(Widgets.cells((cell, finding) -> {
            cell.setGraphic(finding.remedy()
                    .<Node>map(remedy -> Widgets.styled(
                            Widgets.button("Mend", MaterialDesignW.WRENCH, () -> session.fromPanel(remedy)), "accent"))
                    .orElseGet(() -> Icons.of(finding.severity())));
            cell.setText(finding.problem().toString());
            cell.setWrapText(true);
        }));
        Runnable go = () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .ifPresent(finding -> lead(session, finding, follow));
        list.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                go.run();
            }
        });
        Keyboard.onEnter(list, go);
        list.setAccessibleText("Problems");
        ContextMenus.offer(list, () -> menu(session, list, go));
        session.findings().subscribe(findings -> list.getItems().setAll(findings));
        getChildren().add(list);
    }

    private static List<MenuItem> menu(Session session, ListView<Finding> list, Runnable go) {
        var items = new ArrayList<MenuItem>();
        if (list.getSelectionModel().getSelectedItem() instanceof Finding finding) {
            items.add(finding.remedy()
                    .map(remedy -> Widgets.item(
                            remedy.getClass().asSubclass(Record.class), "Mend", () -> session.fromPanel(remedy)))
                    .orElseGet(() -> Widgets.item(WindowVerbs.Show.class, "Show the cause", go)));
            items.add(copying(session, "Copy", List.of(finding)));
        }
        if (!list.getItems().isEmpty()) {
            items.add(copying(session, "Copy all", list.getItems()));
        }
        return items;
    }

    private static MenuItem copying(Session session, String label, List<Finding> findings) {
        return Widgets.item(
                WindowVerbs.CopyText.class,
                label,
                () -> session.run(new WindowVerbs.CopyText(findings.stream()
                        .map(finding -> finding.problem().toString())
                        .collect(Collectors.joining("\n")))));
    }

    /** Shows the page or tool that mends it where there is one, and leaves the rest to {@code follow}. */
    public static void lead(Session session, Finding finding, Consumer<Finding> follow) {
        if (finding.page().isPresent()) {
            session.run(new WindowVerbs.Show(finding.page().get()));
        } else if (isInPaint(session.state().getValue(), finding)) {
            session.tools().kind.set(ToolKind.PAINT);
        } else {
            follow.accept(finding);
        }
    }

    /** A fault of the level that is no entity's and no spline's is in its ground types or paint rules. */
    private static boolean isInPaint(State state, Finding finding) {
        return finding.entities().isEmpty()
                && finding.place().isEmpty()
                && finding.spot().isEmpty()
                && finding.problem()
                        .file()
                        .equals(state.project().relative(state.project().levelFile(state.levelName())));
    }
}

package dev.sandtable.ui.panel;

import dev.sandtable.edit.Finding;
import dev.sandtable.edit.State;
import dev.sandtable.edit.WindowVerbs;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.ToolKind;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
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
        list.setOnMouseClicked(_ -> go.run());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                go.run();
            }
        });
        session.findings().subscribe(findings -> list.getItems().setAll(findings));
        getChildren().add(list);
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

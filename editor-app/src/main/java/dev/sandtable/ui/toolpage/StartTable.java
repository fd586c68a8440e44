package dev.sandtable.ui.toolpage;

import dev.sandtable.level.Player;
import dev.sandtable.survey.Walk;
import dev.sandtable.tool.SurveyTool;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Measures;
import dev.sandtable.ui.model.Session;
import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** The walking distance between each pair of start locations. A click on one lays the ruler along it. */
final class StartTable extends VBox {
    private final Session session;

    StartTable(Session session) {
        this.session = session;
        setId("start-table");
        session.lens()
                .measures()
                .starts()
                .subscribe(pairs -> getChildren()
                        .setAll(
                                pairs.isEmpty()
                                        ? Widgets.note("Place two or more start locations to compare them.")
                                        : grid(pairs)));
    }

    /** The triangle below the diagonal, as in a road atlas. */
    private Node grid(List<Measures.Between> pairs) {
        List<Integer> columns =
                pairs.stream().map(Measures.Between::player).distinct().toList();
        List<Integer> rows =
                pairs.stream().map(Measures.Between::other).distinct().toList();
        var grid = new GridPane(columns.size() > 4 ? 6 : 12, 2);
        boolean named = columns.size() < 4;
        columns.forEach(player -> grid.add(heading(player, named), columns.indexOf(player) + 1, 0));
        rows.forEach(player -> grid.add(heading(player, named), 0, rows.indexOf(player) + 1));
        for (Measures.Between pair : pairs) {
            Walk walk = pair.walk();
            var link = new Hyperlink(walk.reachable() ? Long.toString(Math.round(walk.metres())) : "×");
            link.setPadding(Insets.EMPTY);
            Keyboard.tabOnly(link);
            link.setTooltip(Widgets.tip(
                    player(pair.player()).name() + " to " + player(pair.other()).name()
                            + (walk.reachable() ? ". Click to show the route." : ": there is no way.")));
            link.setOnAction(_ -> {
                link.setVisited(false);
                session.tools().survey.mode.set(SurveyTool.Mode.RULER);
                session.tools().survey.ends.set(List.of(walk.from(), walk.to()));
            });
            GridPane.setHalignment(link, HPos.CENTER);
            grid.add(link, columns.indexOf(pair.player()) + 1, rows.indexOf(pair.other()) + 1);
        }
        return grid;
    }

    private Node heading(int number, boolean named) {
        var label = Widgets.label(named ? player(number).name() : "", "caption");
        label.setGraphic(Widgets.dot(player(number).colour()));
        GridPane.setHalignment(label, named ? HPos.LEFT : HPos.CENTER);
        return label;
    }

    private Player player(int number) {
        return session.document().level().player(number);
    }
}

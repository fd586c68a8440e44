package dev.sandtable.ui;

import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.level.Damage;
import dev.sandtable.level.DamagedChunks;
import dev.sandtable.level.Point;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;

/** Asks whether to open a level without its damaged chunks, and shows where they are. */
final class SalvageDialog {
    private static final double MAP_SIDE = 132;
    private static final int MOST_LOGGED = 20;

    private SalvageDialog() {}

    static void offer(Window owner, Workbench workbench, DamagedChunks refusal) {
        List<Damage> damage = refusal.damage();
        String name = refusal.problem().file().replaceAll("^.*/|\\.[^.]*$", "");
        var list = new ListView<>(FXCollections.observableArrayList(damage.stream()
                .map(chunk -> "Line " + chunk.line() + ": " + chunk.what())
                .toList()));
        list.setPrefHeight(MAP_SIDE);
        list.setAccessibleText("Damage");
        HBox.setHgrow(list, Priority.ALWAYS);
        var content = new VBox(
                12,
                Widgets.note(
                        "The rest of the level is sound. Without these lines, each damaged chunk is as on a new map. "
                                + "A copy of the file as it is now stays beside it. Version control may still have it whole."),
                new HBox(12, map(refusal), list));
        content.setPrefWidth(700);
        boolean one = damage.size() == 1;
        Dialog<ButtonType> dialog = Dialogs.frame(
                owner,
                "“" + name + "” has " + (one ? "a damaged terrain chunk" : damage.size() + " damaged terrain chunks"),
                content);
        Dialogs.add(dialog, new ButtonType(one ? "Open without it" : "Open without them", ButtonBar.ButtonData.OK_DONE))
                .addEventHandler(
                        ActionEvent.ACTION,
                        _ -> workbench
                                .session()
                                .run(new LevelVerbs.Open(name, true), answer -> show(workbench, damage, answer)));
        Dialogs.add(dialog, ButtonType.CANCEL);
        dialog.show();
    }

    private static Node map(DamagedChunks refusal) {
        var map = new Pane(new Rectangle(MAP_SIDE, MAP_SIDE, Color.gray(0.5, 0.3)));
        double scale = MAP_SIDE / refusal.levelSize();
        refusal.damage().stream()
                .flatMap(one -> one.tiles().stream())
                .distinct()
                .forEach(area -> {
                    var patch = new Rectangle(
                            Math.max(2, area.width() * scale), Math.max(2, area.depth() * scale), Color.web("#e5484d"));
                    patch.relocate(area.x() * scale, area.z() * scale);
                    map.getChildren().add(patch);
                });
        map.setMinSize(MAP_SIDE, MAP_SIDE);
        Tooltip.install(map, Widgets.tip("Where they are on the map, north up"));
        return map;
    }

    private static void show(Workbench workbench, List<Damage> damage, Object answer) {
        if (answer instanceof Fields fields && fields.get("original") instanceof String original) {
            damage.stream()
                    .limit(MOST_LOGGED)
                    .forEach(one -> Log.info("Line " + one.line() + " was left out: " + one.what() + "."));
            damage.stream()
                    .flatMap(one -> one.tiles().stream())
                    .findFirst()
                    .ifPresent(area -> workbench
                            .viewport()
                            .lookAt(new Point(area.x() + area.width() / 2.0, area.z() + area.depth() / 2.0)));
            workbench.session().announce("Opened without what was damaged. The file as it was is " + original + ".");
        }
    }
}

package dev.sandtable.ui.trigger;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.mission.VariableVerbs;
import dev.sandtable.edit.window.TriggerViewVerbs;
import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.Variable;
import dev.sandtable.ui.kit.CommitField;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.Map;
import javafx.scene.control.ListView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** A variable of the level, and the statements that use it. */
final class VariablePage extends VBox {
    private record Use(Trigger trigger, Block statement) {}

    final EntityId id;
    private final Workshop shop;
    private final VariableRow row;
    private final CommitField comment;
    private final ListView<Use> uses = new ListView<>();

    VariablePage(Workshop shop, Variable variable) {
        this.shop = shop;
        id = variable.id();
        row = new VariableRow(shop, variable, null, false);
        comment = Keyboard.named(
                new CommitField(typed -> shop.run(
                        new VariableVerbs.SetFields(variable.id().toString(), Fields.of("comment", typed), null))),
                "Comment");
        comment.setPromptText("What it is for");
        uses.setPlaceholder(Widgets.empty(
                MaterialDesignV.VARIABLE,
                "Nothing uses it yet. Any blank of its type offers it, and the action Set changes it."));
        uses.setCellFactory(Widgets.cells((cell, use) ->
                cell.setText(use.trigger.name() + ": " + shop.sentences().text(use.trigger, use.statement))));
        Runnable show = () -> {
            if (uses.getSelectionModel().getSelectedItem() instanceof Use use) {
                shop.session.run(new TriggerViewVerbs.Show(use.trigger.id().toString(), use.statement.id(), List.of()));
            }
        };
        uses.setOnMouseClicked(_ -> show.run());
        Keyboard.onEnter(uses, show);
        uses.setAccessibleText("Used by");
        setVgrow(uses, Priority.ALWAYS);
        getChildren().addAll(Widgets.styled(new VBox(row, comment, Widgets.heading("Used by")), "trigger-head"), uses);
    }

    void show(Variable variable) {
        row.show(variable);
        comment.show(variable.comment());
        uses.getItems()
                .setAll(shop.mission().triggers().stream()
                        .flatMap(trigger -> trigger.statements().stream()
                                .filter(block -> holds(block.with(), variable.ref()))
                                .map(block -> new Use(trigger, block)))
                        .toList());
    }

    void rename() {
        row.rename();
    }

    private static boolean holds(Map<String, Value> blanks, Value.Ref wanted) {
        return blanks.values().stream()
                .anyMatch(value ->
                        value.equals(wanted) || (value instanceof Value.Call call && holds(call.with(), wanted)));
    }
}

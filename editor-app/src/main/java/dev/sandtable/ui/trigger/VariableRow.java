package dev.sandtable.ui.trigger;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.mission.VariableVerbs;
import dev.sandtable.level.MissionJson;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.trigger.Blank;
import dev.sandtable.ui.form.Chooser;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.kit.CommitField;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Choices;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** A variable's name, type and first value, in a line. */
final class VariableRow extends HBox {
    private final Workshop shop;
    private final @Nullable String owner;
    private final CommitField name = Keyboard.named(new CommitField(typed -> set("name", typed.strip())), "Name");
    private final Chooser type = new Chooser(VariableRow::types, chosen -> set("type", chosen));
    private final Button initial = new Button();
    private Variable variable;

    /** {@code owner} is the id of its trigger, or null if it is the level's. A parameter has no first value. */
    VariableRow(Workshop shop, Variable first, @Nullable String owner, boolean parameter) {
        this.shop = shop;
        this.owner = owner;
        variable = first;
        getStyleClass().add("row");
        name.getStyleClass().add("variable-name");
        setHgrow(name, Priority.ALWAYS);
        type.setPrefWidth(120);
        initial.setMnemonicParsing(false);
        initial.setPrefWidth(130);
        initial.setTooltip(Widgets.tip("What it holds to begin with"));
        initial.setOnAction(_ -> new Fillings(
                        shop,
                        Blank.of("starts as", variable.type(), Blank.Takes.VALUE, null),
                        null,
                        Set.of(),
                        variable.initial(),
                        value -> set("initial", value == null ? Json.NULL : MissionJson.of(value)))
                .open(initial, initial::requestFocus));
        getChildren().addAll(name, type);
        if (!parameter) {
            getChildren().add(initial);
        }
        getChildren()
                .add(Widgets.iconButton(
                        "Delete this variable",
                        MaterialDesignD.DELETE_OUTLINE,
                        () -> shop.run(new VariableVerbs.Delete(variable.id().toString(), owner))));
        show(first);
    }

    static List<FormModel.Option> types() {
        return Arrays.stream(ValueType.values())
                .map(each -> new FormModel.Option(Choices.word(each), Looks.name(each)))
                .toList();
    }

    void show(Variable now) {
        variable = now;
        name.show(now.name());
        type.setText(Looks.name(now.type()));
        initial.setDisable(now.type() == ValueType.TIMER);
        initial.setText("Starts as "
                + (now.initial() instanceof Value value
                        ? shop.sentences().text(Trigger.of(now.id(), ""), value, now.type())
                        : now.type() == ValueType.NUMBER ? "0" : now.type() == ValueType.BOOLEAN ? "no" : "none"));
    }

    void rename() {
        name.requestFocus();
    }

    private void set(String field, Object value) {
        shop.run(new VariableVerbs.SetFields(variable.id().toString(), Fields.of(field, value), owner));
    }
}

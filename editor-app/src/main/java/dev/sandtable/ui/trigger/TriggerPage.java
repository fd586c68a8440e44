package dev.sandtable.ui.trigger;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.edit.mission.TriggerVerbs;
import dev.sandtable.edit.play.DebugVerbs;
import dev.sandtable.level.Trigger;
import dev.sandtable.ui.form.Chooser;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.kit.CommitField;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The open trigger: its name and switches, and beneath them its statements and variables. */
final class TriggerPage extends VBox {
    final Sheet sheet;

    private final Workshop shop;
    private final CommitField name = Keyboard.named(new CommitField(typed -> set("name", typed.strip())), "Name");
    private final CommitField comment = Keyboard.named(new CommitField(typed -> set("comment", typed)), "Comment");
    private final CheckBox enabled =
            check("Enabled", "A disabled trigger is left out of the match and of Problems", on -> set("disabled", !on));
    private final CheckBox once = check("Only once", "It turns itself off when it has fired", on -> set("once", on));
    private final CheckBox startsOff =
            check("Starts off", "It does nothing until another trigger turns it on", on -> set("startsOff", on));
    private final Chooser returns = new Chooser(
            () -> Stream.concat(Stream.of(new FormModel.Option(Json.NULL, "Nothing")), VariableRow.types().stream())
                    .toList(),
            type -> set("returns", type));
    private final HBox switches = Widgets.styled(new HBox(), "switches");
    private final VBox complaints = new VBox();
    private final Declarations parameters;
    private final Declarations locals;
    private final ScrollPane scroll = new ScrollPane();
    private String id = "";

    TriggerPage(Workshop shop) {
        this.shop = shop;
        sheet = new Sheet(shop, this::scrollTo);
        parameters = new Declarations(shop, true);
        locals = new Declarations(shop, false);
        name.setId("trigger-name");
        name.getStyleClass().add("strong");
        name.addEventHandler(
                ActionEvent.ACTION,
                _ -> sheet.select(List.of(sheet.rows().get(1).line.key())));
        HBox.setHgrow(name, Priority.ALWAYS);
        comment.setPromptText("What it is for");
        HBox.setHgrow(comment, Priority.ALWAYS);
        Button fire =
                Widgets.button("Fire now", MaterialDesignF.FLASH, () -> shop.run(new DebugVerbs.Fire(id, false, null)));
        fire.setTooltip(Widgets.tip("Runs its actions in the match, without asking its conditions"));
        fire.visibleProperty().bind(shop.session.playing());
        fire.managedProperty().bind(fire.visibleProperty());
        HBox title = Widgets.styled(new HBox(name, fire), "row");
        scroll.focusedProperty().subscribe((_, focused) -> {
            if (focused) {
                sheet.requestFocus();
            }
        });
        scroll.setFocusTraversable(false);
        scroll.setContent(new VBox(parameters, sheet, locals));
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setVgrow(scroll, Priority.ALWAYS);
        getChildren().addAll(Widgets.styled(new VBox(title, switches, complaints), "trigger-head"), scroll);
    }

    void show(Trigger trigger) {
        if (!id.equals(trigger.id().toString())) {
            if (name.isFocused() || comment.isFocused()) {
                sheet.requestFocus(); // What was being typed goes to the trigger that it was typed for.
            }
            id = trigger.id().toString();
            scroll.setVvalue(0);
            switches.getChildren()
                    .setAll(
                            trigger.function()
                                    ? List.of(enabled, returns, comment)
                                    : List.of(enabled, once, startsOff, comment));
        }
        name.show(trigger.name());
        comment.show(trigger.comment());
        enabled.setSelected(!trigger.disabled());
        once.setSelected(trigger.once());
        startsOff.setSelected(trigger.startsOff());
        returns.setText("Gives "
                + (trigger.returns() == null
                        ? "nothing"
                        : Looks.name(trigger.returns()).toLowerCase(Locale.ROOT)));
        parameters.setVisible(trigger.function());
        parameters.show(trigger);
        locals.show(trigger);
        List<Finding> findings = shop.session.findings().getValue().stream()
                .filter(finding -> finding.spot()
                        .filter(spot -> spot.trigger().equals(trigger.id()))
                        .isPresent())
                .toList();
        complaints
                .getChildren()
                .setAll(findings.stream()
                        .filter(finding -> finding.spot().orElseThrow().statement() == null)
                        .map(LineRow::complaint)
                        .toList());
        sheet.show(trigger, findings);
    }

    void rename() {
        name.requestFocus();
        name.selectAll();
    }

    private void scrollTo(Node row) {
        scroll.applyCss();
        scroll.layout();
        Node content = scroll.getContent();
        Bounds wanted = content.sceneToLocal(row.localToScene(row.getLayoutBounds()));
        double shown = scroll.getViewportBounds().getHeight();
        double hidden = content.getLayoutBounds().getHeight() - shown;
        if (hidden > 0) {
            double top = Math.min(Math.max(scroll.getVvalue() * hidden, wanted.getMaxY() - shown), wanted.getMinY());
            scroll.setVvalue(Math.clamp(top / hidden, 0, 1));
        }
    }

    private void set(String field, Object value) {
        shop.run(new TriggerVerbs.SetFields(id, Fields.of(field, value)));
    }

    private static CheckBox check(String text, String tip, Consumer<Boolean> set) {
        var box = new CheckBox(text);
        box.setMinWidth(USE_PREF_SIZE);
        box.setTooltip(Widgets.tip(tip));
        box.setOnAction(_ -> set.accept(box.isSelected()));
        return box;
    }
}

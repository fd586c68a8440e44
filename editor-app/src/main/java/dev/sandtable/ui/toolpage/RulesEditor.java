package dev.sandtable.ui.toolpage;

import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.terrain.RuleVerbs;
import dev.sandtable.level.PaintRule;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.form.OptionsForm;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The level's paint rules, the uppermost first, and the fields of the chosen one. */
final class RulesEditor extends VBox {
    private static final double ROW_HEIGHT = 24;
    private static final int MOST_ROWS = 7;

    private final Session session;
    private final Setting<Integer> chosen;
    private final ListView<PaintRule> list = Keyboard.named(new ListView<>(), "Paint rules");
    private final LiveForm<PaintRule> form;
    private final Button up = Widgets.iconButton("Move up, over the others", MaterialDesignA.ARROW_UP, () -> move(1));
    private final Button down =
            Widgets.iconButton("Move down, under the others", MaterialDesignA.ARROW_DOWN, () -> move(-1));
    private final Button remove = Widgets.iconButton("Remove the rule", MaterialDesignD.DELETE_OUTLINE, this::remove);
    private boolean refreshing;

    RulesEditor(Session session, Thumbnails thumbnails) {
        super(6);
        this.session = session;
        this.chosen = session.tools().paint.rule;
        form = new LiveForm<>(
                PaintRule.of(""),
                setting -> new OptionsForm<>(
                        setting, _ -> grounds(), (rule, field) -> !field.equals("patchSize") || rule.cover() < 1),
                this::changed);
        list.setId("rules");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setMinHeight(USE_PREF_SIZE);
        list.setPlaceholder(
                Widgets.note(
                        "Rules lay ground by slope, height and nearness to water, and keep up as you sculpt. Suggest makes a set to start from."));
        list.setCellFactory(Widgets.cells((cell, rule) -> {
            var swatch = new ImageView();
            swatch.setFitWidth(18);
            swatch.setFitHeight(18);
            Optional<TypeEntry> type = session.document().catalog().entry(rule.ground());
            type.ifPresent(found -> swatch.imageProperty().bind(thumbnails.of(found)));
            cell.setGraphic(swatch);
            cell.setText(type.map(TypeEntry::title).orElse(rule.ground()) + ": " + where(rule));
        }));
        list.getSelectionModel().selectedIndexProperty().subscribe((_, row) -> {
            if (!refreshing && row.intValue() >= 0) {
                chosen.set(rules().size() - 1 - row.intValue());
            }
        });
        Button add = Widgets.iconButton("Add a rule", MaterialDesignP.PLUS, this::add);
        add.setId("rule-add");
        Button suggest = Widgets.button(
                "Suggest",
                MaterialDesignA.AUTO_FIX,
                () -> session.fromPanel(new RuleVerbs.Suggest(), _ -> chosen.set(rules().size() - 1)));
        suggest.setId("rule-suggest");
        suggest.setTooltip(Widgets.tip(
                "Replaces the rules with a set that suits this level: rock on slopes, sand by water, snow on heights"));
        getChildren().addAll(new HBox(suggest, Widgets.spacer(), add, up, down, remove), list, form.node);
        chosen.listen(_ -> refresh());
        session.state().map(state -> state.document().level().terrain().rules()).subscribe((_, _) -> refresh());
        session.art().subscribe((_, _) -> list.refresh());
    }

    private List<PaintRule> rules() {
        return session.document().level().terrain().rules();
    }

    /** Of the chosen rule; -1 if there are none. */
    private int index() {
        return Math.min(Math.max(0, chosen.get()), rules().size() - 1);
    }

    private void refresh() {
        List<PaintRule> rules = rules();
        int index = index();
        refreshing = true;
        if (!list.getItems().equals(rules.reversed())) {
            list.getItems().setAll(rules.reversed());
        }
        list.getSelectionModel().select(rules.size() - 1 - index);
        refreshing = false;
        list.setPrefHeight(Math.clamp(rules.size(), 4, MOST_ROWS) * ROW_HEIGHT + 4);
        up.setDisable(index == rules.size() - 1);
        down.setDisable(index <= 0);
        remove.setDisable(index < 0);
        form.node.setVisible(index >= 0);
        if (index >= 0) {
            form.show(rules.get(index));
        }
    }

    private void changed(Fields changes, boolean finished) {
        var rules = new ArrayList<>(rules());
        if (index() >= 0) {
            rules.set(
                    index(),
                    Schema.of(PaintRule.class)
                            .bind(Schema.full(rules.get(index())).patched(changes)));
            if (finished) {
                session.fromPanel(new RuleVerbs.SetAll(rules));
            } else {
                session.workspace().preview(new RuleVerbs.SetAll(rules));
            }
        }
    }

    /** On slopes to begin with, as a rule without limits would hide all the others. */
    private void add() {
        var rules = new ArrayList<>(rules());
        rules.add(Schema.of(PaintRule.class)
                .bind(Fields.of("ground", session.tools().paint.ground.get()).with("minSlope", 30)));
        set(rules, rules.size() - 1);
    }

    private void remove() {
        var rules = new ArrayList<>(rules());
        rules.remove(index());
        set(rules, index() - 1);
    }

    private void move(int places) {
        var rules = new ArrayList<>(rules());
        Collections.swap(rules, index(), index() + places);
        set(rules, index() + places);
    }

    private void set(List<PaintRule> rules, int then) {
        session.fromPanel(new RuleVerbs.SetAll(rules), _ -> chosen.set(then));
    }

    private List<FormModel.Option> grounds() {
        return session.document().catalog().entries().stream()
                .filter(type -> type.kind() == Kind.GROUND)
                .map(type -> new FormModel.Option(type.name(), type.title()))
                .toList();
    }

    private static String where(PaintRule rule) {
        PaintRule anywhere = PaintRule.of("");
        String limits = Stream.of(
                        range(rule.minHeight(), rule.maxHeight(), anywhere.minHeight(), anywhere.maxHeight(), " m"),
                        range(rule.minSlope(), rule.maxSlope(), anywhere.minSlope(), anywhere.maxSlope(), "°"),
                        rule.nearWater() > 0 ? "by water" : "",
                        rule.cover() < 1 ? "in patches" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return limits.isEmpty() ? "everywhere" : limits;
    }

    private static String range(double min, double max, double least, double most, String unit) {
        if (min > least && max < most) {
            return Numbers.format(min) + " to " + Numbers.format(max) + unit;
        }
        return min > least
                ? "over " + Numbers.format(min) + unit
                : max < most ? "under " + Numbers.format(max) + unit : "";
    }
}

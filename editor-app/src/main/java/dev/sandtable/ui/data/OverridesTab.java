package dev.sandtable.ui.data;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.mission.SetupVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.table.Column;
import dev.sandtable.table.Deviation;
import dev.sandtable.ui.form.Chooser;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.form.Refreshable;
import dev.sandtable.ui.inspector.ComponentForms;
import dev.sandtable.ui.inspector.Forms;
import dev.sandtable.ui.inspector.Page;
import dev.sandtable.ui.inspector.PageStack;
import dev.sandtable.ui.inspector.TypeForms;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Each value that the level overrides, beside the type's own; and the forms of one type, which change it for this level alone. */
final class OverridesTab extends HBox implements Refreshable {
    private final Session session;
    private final Forms forms;
    private final Thumbnails thumbnails;
    private final Label title = Widgets.label("", "inspector-title");
    private final PageStack list;
    private final PageStack fields = new PageStack(List.of(title), List.of());
    private String chosen = "";

    OverridesTab(Session session, Forms forms, Thumbnails thumbnails) {
        this.session = session;
        this.forms = forms;
        this.thumbnails = thumbnails;
        var add = new Chooser(
                () -> session.document().catalog().all().values().stream()
                        .sorted(Comparator.comparing(TypeEntry::kind))
                        .map(type -> new FormModel.Option(
                                type.name(),
                                type.title() + "  ·  "
                                        + (type.isTemplate()
                                                ? "template"
                                                : type.kind().word())))
                        .toList(),
                name -> choose(name.toString()));
        add.setText("Override a type");
        add.setId("override-type");
        add.setMaxWidth(Double.MAX_VALUE);
        list = new PageStack(List.of(add), List.of());
        LevelWindow.fill(this, list, fields);
    }

    private void choose(String type) {
        chosen = type;
        refresh();
    }

    @Override
    public void refresh() {
        Document document = session.document();
        List<Deviation> all = Deviation.all(
                document.level(), document.catalog(), session.state().getValue().module());
        chosen = chosen.isEmpty() && !all.isEmpty() ? all.getFirst().type() : chosen;
        list.show(List.of(new Page(
                "",
                List.of(all, chosen),
                () -> List.of(
                        all.isEmpty()
                                ? Widgets.empty(
                                        MaterialDesignT.TUNE,
                                        "Every type is as its file says. Choose one above to change it for this level alone.")
                                : table(all)))));
        TypeEntry type = document.catalog().on(document.level()).all().get(chosen);
        title.setText(type == null ? "" : type.title() + " in this level");
        fields.show(
                type == null
                        ? List.of(new Page("", "", List::of))
                        : List.of(
                                new Page(
                                        "Fields",
                                        List.of(chosen, TypeForms.needless(type)),
                                        () -> new TypeForms(forms).override(type)),
                                new Page(
                                        "Game",
                                        chosen,
                                        () -> List.of(new ComponentForms(session, forms).override(type.name())))));
    }

    private Node table(List<Deviation> all) {
        var grid = new GridPane(10, 2);
        for (int share : List.of(34, 29, 29, 8)) {
            var column = new ColumnConstraints();
            column.setPercentWidth(share);
            grid.getColumnConstraints().add(column);
        }
        grid.addRow(0, Widgets.heading("Field"), Widgets.heading("In this level"), Widgets.heading("The type's own"));
        String last = "";
        for (Deviation each : all) {
            if (!each.type().equals(last)) {
                last = each.type();
                grid.add(head(last), 0, grid.getRowCount(), 4, 1);
            }
            String path = each.path().stream()
                    .filter(name -> !name.equals(TypeEntry.GAME))
                    .collect(Collectors.joining(" "));
            grid.addRow(
                    grid.getRowCount(),
                    cell(Widgets.capitalised(path.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT)), "caption"),
                    cell(words(each.value()), "overridden"),
                    cell(words(each.usual()), "muted"),
                    Widgets.iconButton(
                            "Use the type's own value again",
                            MaterialDesignR.RESTORE,
                            () -> session.fromPanel(
                                    new SetupVerbs.SetOverride(each.type(), Fields.at(each.path(), Json.NULL)))));
        }
        return grid;
    }

    private Node head(String name) {
        Optional<TypeEntry> type = session.document().catalog().entry(name);
        var open = new ToggleButton(
                type.map(TypeEntry::title).orElse(name + " (missing)"),
                type.map(found -> TypeTree.picture(found, thumbnails, 20)).orElse(null));
        open.setMnemonicParsing(false);
        open.setSelected(name.equals(chosen));
        open.setOnAction(_ -> {
            open.setSelected(true);
            choose(name);
        });
        var row = new HBox(
                4,
                open,
                Widgets.spacer(),
                Widgets.iconButton(
                        "Drop all of this type's overrides",
                        MaterialDesignC.CLOSE,
                        () -> session.fromPanel(new SetupVerbs.SetOverride(name, null))));
        row.setPadding(new Insets(8, 0, 0, 0));
        return row;
    }

    private static Label cell(String text, String style) {
        Label label = Widgets.label(text, style);
        label.setTooltip(Widgets.tip(text));
        return label;
    }

    private static String words(@Nullable Object value) {
        return switch (value) {
            case null -> "none";
            case Boolean flag -> flag ? "yes" : "no";
            case List<?> items ->
                items.isEmpty()
                        ? "none"
                        : items.stream().map(OverridesTab::words).collect(Collectors.joining(", "));
            case Fields table ->
                table.isEmpty()
                        ? "yes"
                        : table.asMap().values().stream()
                                .map(OverridesTab::words)
                                .collect(Collectors.joining(" "));
            default -> Column.text(value).isEmpty() ? "none" : Column.text(value);
        };
    }
}

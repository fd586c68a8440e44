package dev.sandtable.ui.form;

import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A list of records: a heading with a button that adds one, and for each a form that folds. */
final class ListEditor extends VBox {
    private record Item(Button title, Form form) {}

    private final String noun;
    private final Schema<?> schema;
    private final List<String> path;
    private final FormModel model;
    private final Label heading;
    private final VBox rows = new VBox(4);
    private final List<Item> items = new ArrayList<>();
    /** Where the list is short, or has just grown, this one is unfolded. */
    private int open;

    ListEditor(Field field, List<String> path, FormModel model) {
        this.schema = field.nested().orElseThrow();
        noun = field.label().replaceFirst("s$", "");
        this.path = path;
        this.model = model;
        heading = Widgets.heading(field.label());
        heading.setTooltip(Widgets.tip(field.doc()));
        Button add =
                Widgets.iconButton("Add to " + field.label().toLowerCase(Locale.ROOT), MaterialDesignP.PLUS, () -> {
                    open = items.size();
                    model.commit(changed(list -> list.add(Fields.EMPTY)));
                });
        add.setId("add-" + String.join("-", path));
        getChildren().addAll(Widgets.styled(new HBox(heading, Widgets.spacer(), add), "row", "list-head"), rows);
    }

    private List<Fields> list() {
        return model.values().stream()
                .limit(1)
                .flatMap(fields -> fields.get(path) instanceof List<?> found
                        ? found.stream().map(Fields.class::cast)
                        : Stream.of())
                .toList();
    }

    /** A patch replaces a list whole. */
    private Fields changed(Consumer<List<Fields>> change) {
        var list = new ArrayList<>(list());
        change.accept(list);
        return Fields.at(
                path, list.stream().map(item -> Schema.brief(schema.bind(item))).toList());
    }

    void refresh() {
        model.origin(path).mark(heading, rows, () -> model.commit(Fields.at(path, Json.NULL)));
        List<Fields> list = list();
        if (list.size() != items.size()) {
            items.clear();
            rows.getChildren()
                    .setAll(IntStream.range(0, list.size()).mapToObj(this::row).toList());
        }
        for (int i = 0; i < list.size(); i++) {
            String name = list.get(i).asMap().values().stream()
                    .limit(1)
                    .filter(String.class::isInstance)
                    .map(Object::toString)
                    .findFirst()
                    .orElse("");
            items.get(i)
                    .title
                    .setText(name.isEmpty() ? noun + " " + (i + 1) : name.substring(name.lastIndexOf('/') + 1));
            items.get(i).form.refresh();
        }
    }

    private Node row(int index) {
        Supplier<Optional<Fields>> read = () -> list().stream().skip(index).findFirst();
        var form = new Form(
                schema,
                new Portion(
                        model,
                        read,
                        patch -> read.get().map(item -> changed(list -> list.set(index, item.patched(patch))))),
                _ -> true);
        form.managedProperty().bind(form.visibleProperty());
        form.setVisible(index == open);
        var arrow = new FontIcon();
        form.visibleProperty()
                .subscribe(shown ->
                        arrow.setIconCode(shown ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT));
        Button title = Widgets.styled(new Button("", arrow), "flat");
        title.setMnemonicParsing(false);
        title.setAlignment(Pos.CENTER_LEFT);
        title.setMaxWidth(Double.MAX_VALUE);
        title.setOnAction(_ -> form.setVisible(!form.isVisible()));
        HBox.setHgrow(title, Priority.ALWAYS);
        Button remove = Widgets.iconButton(
                "Remove",
                MaterialDesignC.CLOSE,
                () -> read.get().ifPresent(_ -> model.commit(changed(list -> list.remove(index)))));
        remove.setId("remove-" + String.join("-", path) + "-" + index);
        items.add(new Item(title, form));
        return new VBox(4, Widgets.styled(new HBox(title, remove), "row", "preview-well"), form);
    }
}

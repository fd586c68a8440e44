package dev.sandtable.ui.form;

import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** A row for each field of a record, and a section for each record inside it. */
public final class Form extends GridPane implements Refreshable {
    private static final double CAPTION_WIDTH = 96;

    private final FormModel model;
    private final Predicate<List<String>> shown;
    private final List<FieldEditor> editors = new ArrayList<>();
    private final List<Runnable> sections = new ArrayList<>();

    /** {@code shown} takes a field's path, and leaves out those that make no sense for the thing being edited. */
    public Form(Schema<?> schema, FormModel model, Predicate<List<String>> shown) {
        this(schema.fields(), model, shown);
    }

    public Form(List<Field> fields, FormModel model, Predicate<List<String>> shown) {
        this.model = model;
        this.shown = shown;
        setColumns(this);
        addFields(fields, List.of());
        refresh();
    }

    /** Gives a grid a form's two columns. */
    static void setColumns(GridPane grid) {
        grid.getStyleClass().add("form");
        var values = new ColumnConstraints(60, 60, Double.MAX_VALUE);
        values.setHgrow(Priority.ALWAYS);
        grid.getColumnConstraints().addAll(new ColumnConstraints(CAPTION_WIDTH), values);
    }

    @Override
    public void refresh() {
        List<Fields> values = model.values();
        editors.forEach(editor -> editor.refresh(values));
        sections.forEach(Runnable::run);
    }

    /** Colours the captions of these fields. */
    public void stress(Set<String> fields) {
        editors.stream()
                .filter(editor -> fields.contains(editor.name()))
                .forEach(editor -> editor.caption().getStyleClass().add("overridden"));
    }

    private void addFields(List<Field> fields, List<String> parent) {
        for (Field field : fields) {
            List<String> path =
                    Stream.concat(parent.stream(), Stream.of(field.name())).toList();
            if (!shown.test(path)) {
                continue;
            }
            Optional<Schema<?>> nested = field.nested();
            if (nested.isPresent() && field.list()) {
                var list = new ListEditor(field, path, model);
                sections.add(list::refresh);
                add(list, 0, getRowCount(), 2, 1);
            } else if (field.type() == Fields.class) {
                var table = new DeclaredEditor(path, model);
                sections.add(table::refresh);
                add(table, 0, getRowCount(), 2, 1);
            } else if (nested.isPresent()) {
                add(Widgets.heading(field.label()), 0, getRowCount(), 2, 1);
                addFields(nested.get().fields(), path);
            } else {
                var editor = new FieldEditor(field, path, model);
                editors.add(editor);
                addRow(getRowCount(), editor.caption(), editor.control());
            }
        }
    }
}

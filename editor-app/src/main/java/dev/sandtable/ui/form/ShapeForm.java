package dev.sandtable.ui.form;

import dev.sandtable.code.Shape;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Names;
import dev.sandtable.ui.kit.Captions;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The fields of one of the game's records. It is built for its lists as long as they now are. */
final class ShapeForm extends GridPane {
    private static final String ITEM = "item";

    private final Function<List<String>, List<FormModel.Option>> types;
    private final List<Runnable> refreshers = new ArrayList<>();

    /** {@code types} gives those that have one of some components. */
    ShapeForm(Shape shape, List<String> path, FormModel model, Function<List<String>, List<FormModel.Option>> types) {
        this.types = types;
        Form.setColumns(this);
        shape.members().forEach(member -> addMember(member, member.shape(), child(path, member.name()), model));
    }

    void refresh() {
        refreshers.forEach(Runnable::run);
    }

    /** What its rows depend on: the lengths of lists, and which optional fields are set. */
    static Object outline(@Nullable Object value) {
        return switch (value) {
            case Fields fields ->
                fields.asMap().entrySet().stream()
                        .map(field -> List.of(field.getKey(), outline(field.getValue())))
                        .toList();
            case List<?> items -> items.stream().map(ShapeForm::outline).toList();
            case null, default -> Json.NULL.equals(value);
        };
    }

    private static List<String> child(List<String> path, String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }

    private static Optional<Object> valueAt(FormModel model, List<String> path) {
        return model.values().stream()
                .flatMap(fields -> Optional.ofNullable(fields.get(path)).stream())
                .filter(value -> !Json.NULL.equals(value))
                .findFirst();
    }

    private void addMember(Shape.Member member, Shape shape, List<String> path, FormModel model) {
        switch (shape.kind()) {
            case RECORD -> {
                add(Widgets.heading(field(member, shape).label()), 0, getRowCount(), 2, 1);
                shape.members().forEach(inner -> addMember(inner, inner.shape(), child(path, inner.name()), model));
            }
            case LIST -> addList(member, shape.item(), path, model);
            case OPTIONAL -> {
                boolean set = valueAt(model, path).isPresent();
                Button toggle = Widgets.iconButton(
                        set ? "Leave this unset" : "Set this",
                        set ? MaterialDesignC.CLOSE : MaterialDesignP.PLUS,
                        () -> model.commit(
                                Fields.at(path, set ? Json.NULL : shape.item().zero())));
                if (set && isPlain(shape.item())) {
                    addCaptioned(
                            member,
                            path,
                            model,
                            row(
                                    List.of(editor(member, shape.item(), path, model)
                                            .control()),
                                    toggle));
                } else {
                    addCaptioned(
                            member, path, model, row(List.of(Widgets.label(set ? "" : "Not set", "muted")), toggle));
                    if (set) {
                        addMember(member, shape.item(), path, model);
                    }
                }
            }
            case PLACE -> {
                Supplier<Optional<Fields>> read = () -> valueAt(model, path)
                        .map(value -> value instanceof List<?> pair && pair.size() == 2
                                ? Fields.of("x", pair.getFirst()).with("z", pair.getLast())
                                : Fields.of("x", 0).with("z", 0));
                var place = new Portion(
                        model,
                        read,
                        patch -> read.get()
                                .map(old -> Fields.at(
                                        path,
                                        List.copyOf(old.patched(patch).asMap().values()))));
                addCaptioned(
                        member,
                        path,
                        model,
                        row(Stream.of("x", "z")
                                .map(axis -> editor(member, shape, List.of(axis), place)
                                        .control())
                                .toList()));
            }
            default -> {
                FieldEditor editor = editor(member, shape, path, model);
                addRow(getRowCount(), editor.caption(), editor.control());
            }
        }
    }

    private void addCaptioned(Shape.Member member, List<String> path, FormModel model, Node control) {
        Label caption = Widgets.label(field(member, member.shape()).label(), "caption");
        caption.setTooltip(member.doc().isEmpty() ? null : Widgets.tip(member.doc()));
        setValignment(caption, VPos.TOP);
        caption.setMinHeight(24);
        refreshers.add(() -> model.origin(path).mark(caption, control, () -> model.commit(Fields.at(path, Json.NULL))));
        addRow(getRowCount(), caption, control);
    }

    private void addList(Shape.Member member, Shape shape, List<String> path, FormModel model) {
        Supplier<List<Object>> list = () ->
                valueAt(model, path).orElse(null) instanceof List<?> items ? new ArrayList<>(items) : new ArrayList<>();
        Function<Consumer<List<Object>>, Fields> changed = change -> {
            List<Object> items = list.get();
            change.accept(items);
            return Fields.at(path, withoutNulls(items));
        };
        var rows = new VBox(4);
        for (int i = 0; i < list.get().size(); i++) {
            int index = i;
            Supplier<Optional<Fields>> read =
                    () -> list.get().stream().skip(index).findFirst().map(item -> Fields.of(ITEM, item));
            var item = new Portion(
                    model,
                    read,
                    patch -> read.get()
                            .map(old -> changed.apply(items -> items.set(
                                    index,
                                    Objects.requireNonNullElse(
                                            old.patched(patch).get(ITEM), Json.NULL)))));
            rows.getChildren()
                    .add(row(
                            cells(member, shape, item),
                            Widgets.iconButton(
                                    "Remove",
                                    MaterialDesignC.CLOSE,
                                    () -> read.get()
                                            .ifPresent(
                                                    _ -> model.commit(changed.apply(items -> items.remove(index)))))));
        }
        Button add = Widgets.styled(
                Widgets.button(
                        "Add",
                        MaterialDesignP.PLUS,
                        () -> model.commit(changed.apply(items -> items.add(fresh(member, shape))))),
                "quiet");
        add.setId("add-" + String.join("-", path));
        rows.getChildren().add(add);
        addCaptioned(member, path, model, rows);
    }

    /** A new item names a type where it can, so that it is of use at once. */
    private Object fresh(Shape.Member member, Shape shape) {
        if (shape.kind() == Shape.Kind.RECORD) {
            Fields fields = Fields.EMPTY;
            for (Shape.Member inner : shape.members()) {
                fields = inner.shape().kind() == Shape.Kind.TYPE
                                && inner.fallback().equals("")
                        ? fields.with(inner.name(), fresh(inner, inner.shape()))
                        : fields;
            }
            return fields;
        }
        return shape.kind() == Shape.Kind.TYPE
                ? types.apply(member.having()).stream()
                        .map(FormModel.Option::value)
                        .filter(name -> !name.equals(""))
                        .findFirst()
                        .orElse("")
                : shape.kind() == Shape.Kind.OPTIONAL ? fresh(member, shape.item()) : shape.zero();
    }

    /** TOML has no way to write an empty optional but to leave it out. */
    private static Object withoutNulls(Object value) {
        return switch (value) {
            case List<?> items ->
                items.stream()
                        .filter(item -> !Json.NULL.equals(item))
                        .map(ShapeForm::withoutNulls)
                        .toList();
            case Fields fields -> {
                var kept = new LinkedHashMap<>(fields.asMap());
                kept.values().removeIf(Json.NULL::equals);
                kept.replaceAll((_, inner) -> withoutNulls(inner));
                yield Fields.of(kept);
            }
            default -> value;
        };
    }

    /** An item of one or two plain values fits on a line. */
    private List<Region> cells(Shape.Member member, Shape shape, FormModel item) {
        if (isPlain(shape)) {
            return List.of(editor(member, shape, List.of(ITEM), item).control());
        } else if (shape.kind() == Shape.Kind.RECORD
                && shape.members().size() <= 2
                && shape.members().stream().allMatch(inner -> isPlain(inner.shape()))) {
            return shape.members().stream()
                    .map(inner -> {
                        FieldEditor editor = editor(inner, inner.shape(), List.of(ITEM, inner.name()), item);
                        Tooltip.install(
                                editor.control(), Widgets.tip(editor.caption().getText() + ". " + inner.doc()));
                        return editor.control();
                    })
                    .toList();
        }
        var form = shape.kind() == Shape.Kind.RECORD
                ? new ShapeForm(shape, List.of(ITEM), item, types)
                : new ShapeForm(
                        new Shape(
                                Shape.Kind.RECORD,
                                List.of(new Shape.Member(
                                        ITEM, shape, shape.zero(), member.doc(), member.limits(), member.having())),
                                List.of()),
                        List.of(),
                        item,
                        types);
        form.getColumnConstraints().getFirst().setMinWidth(50);
        form.getColumnConstraints().getFirst().setPrefWidth(64);
        refreshers.add(form::refresh);
        return List.of(form);
    }

    private static boolean isPlain(Shape shape) {
        return !EnumSet.of(Shape.Kind.RECORD, Shape.Kind.LIST, Shape.Kind.OPTIONAL, Shape.Kind.PLACE)
                .contains(shape.kind());
    }

    /** Controls that share a line equally, and buttons after them. */
    static HBox row(List<Region> cells, Node... buttons) {
        var row = new HBox(3);
        for (Region cell : cells) {
            cell.setMinWidth(0);
            cell.setPrefWidth(1);
            cell.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(cell, Priority.ALWAYS);
        }
        row.setAlignment(Pos.CENTER_LEFT);
        row.getChildren().addAll(cells);
        row.getChildren().addAll(buttons);
        return row;
    }

    private FieldEditor editor(Shape.Member member, Shape shape, List<String> path, FormModel model) {
        var editor = new FieldEditor(
                field(member, shape),
                path,
                model,
                switch (shape.kind()) {
                    case TYPE -> () -> types.apply(member.having());
                    case ENUM ->
                        () -> shape.choices().stream()
                                .map(name -> new FormModel.Option(name, Captions.of(name)))
                                .toList();
                    default -> null;
                });
        refreshers.add(() -> editor.refresh(model.values()));
        return editor;
    }

    private static Field field(Shape.Member member, Shape shape) {
        Class<?> type = switch (shape.kind()) {
            case INT, LONG, PLAYER -> long.class;
            case DOUBLE, PLACE -> double.class;
            case BOOLEAN -> boolean.class;
            default -> String.class;
        };
        return new Field(
                member.name(),
                type,
                false,
                false,
                null,
                member.doc(),
                member.limits() instanceof Shape.Limits limits
                        ? new Limits(limits.min(), limits.max(), limits.unit())
                        : null,
                shape.kind() == Shape.Kind.PLAYER ? Names.Subject.PLAYER : null);
    }
}

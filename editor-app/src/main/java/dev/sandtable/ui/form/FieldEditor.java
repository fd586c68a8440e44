package dev.sandtable.ui.form;

import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.ui.kit.Captions;
import dev.sandtable.ui.kit.CommitField;
import dev.sandtable.ui.kit.NumberField;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** The caption and control of one field, chosen by the field's type. */
final class FieldEditor {
    private static final String MIXED = "Mixed";

    private final Field field;
    private final List<String> path;
    private final FormModel model;
    private final @Nullable Supplier<List<FormModel.Option>> offered;
    private final Label caption;
    private final Region control;
    private Consumer<@Nullable Object> display = _ -> {};
    private @Nullable Object value;
    private boolean refreshing;

    FieldEditor(Field field, List<String> path, FormModel model) {
        this(field, path, model, null);
    }

    /** {@code offered} gives the values that it may take, where its type does not say. */
    FieldEditor(Field field, List<String> path, FormModel model, @Nullable Supplier<List<FormModel.Option>> offered) {
        this.offered = offered;
        this.field = field;
        this.path = path;
        this.model = model;
        caption = Widgets.label(field.label(), "caption");
        control = makeControl();
        control.setId("field-" + String.join("-", path));
        control.setMaxWidth(Double.MAX_VALUE);
        caption.setLabelFor(control);
        caption.setWrapText(true);
        caption.setMinHeight(Region.USE_PREF_SIZE);
        caption.setTooltip(Widgets.tip(field.doc()
                + (field.isNumber() && field.names() == null ? " Drag this caption sideways to change it." : "")));
    }

    String name() {
        return field.name();
    }

    Label caption() {
        return caption;
    }

    Region control() {
        return control;
    }

    void refresh(List<Fields> values) {
        List<Optional<Object>> distinct = values.stream()
                .map(fields -> Optional.ofNullable(fields.get(path)))
                .distinct()
                .limit(2)
                .toList();
        value = distinct.size() == 1 ? distinct.getFirst().orElse(null) : null;
        model.origin(path).mark(caption, control, () -> model.commit(patch(Json.NULL)));
        refreshing = true;
        try {
            display.accept(value);
        } finally {
            refreshing = false;
        }
    }

    private Region makeControl() {
        Names.Subject subject = field.names();
        if (offered != null) {
            return choice(offered);
        } else if (subject != null) {
            return field.list() ? checklist(subject) : choice(() -> model.options(subject));
        } else if (field.type().isEnum()) {
            return choice(() -> Stream.of(field.type().getEnumConstants())
                    .map(constant -> new FormModel.Option(Schema.plain(constant), Captions.of(constant)))
                    .toList());
        } else if (field.isNumber()) {
            return number();
        } else if (field.isFlag()) {
            return flag();
        }
        return field.type() == Colour.class ? colour() : text();
    }

    private Fields patch(Object next) {
        return Fields.at(path, next);
    }

    private void commit(Object next) {
        if (!refreshing && !Schema.plain(next).equals(value)) {
            model.commit(patch(next));
        }
    }

    private Region text() {
        var text = new CommitField(this::commit);
        display = shown -> {
            text.setPromptText(shown == null ? MIXED : "");
            text.show(shown == null ? "" : shown.toString());
        };
        return text;
    }

    private Region number() {
        Range range = field.range();
        double min = range == null ? -Double.MAX_VALUE : range.min();
        double max = range == null ? Double.MAX_VALUE : range.max();
        var number = new NumberField(
                min,
                max,
                range == null ? "" : range.unit(),
                typed -> commit(field.isWhole() ? Math.rint(typed) : typed));
        number.setPromptText(MIXED);
        display = shown -> number.show(shown instanceof Number n ? Numbers.format(n.doubleValue()) : "");
        double step = field.isWhole() || (range != null && range.unit().equals("°"))
                ? 1
                : max - min <= 4 || (min > 0 && min < 0.1) ? 0.01 : 0.05;
        caption.setCursor(Cursor.H_RESIZE);
        caption.setOnMousePressed(press -> {
            if (value instanceof Number start) {
                ToDoubleFunction<MouseEvent> reached = event -> Math.clamp(
                        Math.rint((start.doubleValue() + step * Math.rint(event.getScreenX() - press.getScreenX()))
                                        * 1000)
                                / 1000,
                        min,
                        max);
                caption.setOnMouseDragged(drag -> {
                    number.show(reached.applyAsDouble(drag));
                    model.preview(patch(reached.applyAsDouble(drag)));
                    caption.setOnMouseReleased(release -> {
                        caption.setOnMouseDragged(null);
                        caption.setOnMouseReleased(null);
                        model.commit(patch(reached.applyAsDouble(release)));
                    });
                });
            } else {
                caption.setOnMouseDragged(null);
            }
        });
        return number;
    }

    private Region flag() {
        var box = new CheckBox();
        box.setOnAction(_ -> commit(box.isSelected()));
        display = shown -> {
            box.setIndeterminate(shown == null);
            box.setSelected(Boolean.TRUE.equals(shown));
        };
        return box;
    }

    private Region colour() {
        var picker = new ColorPicker();
        // The value follows the mouse while a custom colour is mixed, and an action comes only with the choice.
        picker.valueProperty().subscribe((_, mixed) -> {
            if (!refreshing) {
                model.preview(patch(Widgets.hex(mixed)));
            }
        });
        picker.setOnAction(_ -> {
            if (!refreshing) {
                model.commit(patch(Widgets.hex(picker.getValue())));
            }
        });
        display = shown -> picker.setValue(shown == null ? Color.GRAY : Widgets.color(Colour.parse(shown.toString())));
        return picker;
    }

    private Region choice(Supplier<List<FormModel.Option>> options) {
        var chooser = new Chooser(options, this::commit);
        display = shown -> chooser.show(
                shown == null
                        ? MIXED
                        : options.get().stream()
                                .filter(option -> Schema.plain(option.value()).equals(shown))
                                .map(FormModel.Option::caption)
                                .findFirst()
                                .orElse(
                                        shown.equals(Objects.requireNonNullElse(field.fallback(), ""))
                                                ? "None"
                                                : shown.equals(FormModel.BUILT_IN)
                                                        ? "Embedded"
                                                        : shown + " (missing)"));
        return chooser;
    }

    /** A project has too many sounds to list, so those that are not ticked wait in a drop-down. */
    private Region checklist(Names.Subject subject) {
        VBox list = Widgets.styled(new VBox(), "checklist");
        GridPane.setValignment(caption, VPos.TOP);
        GridPane.setMargin(caption, new Insets(4, 0, 0, 0));
        boolean many = subject == Names.Subject.SOUND;
        Supplier<Stream<FormModel.Option>> options = () ->
                model.options(subject).stream().filter(option -> !option.value().equals(""));
        var more = new Chooser(
                () -> options.get()
                        .filter(option -> ticked(list).noneMatch(option.value().toString()::equals))
                        .toList(),
                added -> commit(
                        Stream.concat(ticked(list), Stream.of(added.toString())).toList()));
        more.setText("Add a file");
        more.setMaxWidth(Double.MAX_VALUE);
        display = shown -> {
            List<?> checked = shown instanceof List<?> items ? items : List.of();
            List<String> names = Stream.concat(
                            many ? Stream.of() : options.get().map(FormModel.Option::value), checked.stream())
                    .map(Object::toString)
                    .distinct()
                    .toList();
            if (!names.equals(list.getUserData())) {
                list.setUserData(names);
                list.getChildren()
                        .setAll(names.stream()
                                .map(name -> tick(name, many, list))
                                .toList());
                if (many || names.isEmpty()) {
                    list.getChildren().add(many ? more : Widgets.note("None"));
                }
            }
            boxes(list).forEach(box -> box.setSelected(checked.contains(box.getUserData())));
        };
        return list;
    }

    private Node tick(String name, boolean file, VBox list) {
        var box = new CheckBox(file ? name.substring(name.lastIndexOf('/') + 1) : name);
        box.setUserData(name);
        // A model's parts often differ only at the end of their names.
        box.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        box.setTooltip(Widgets.tip(name));
        box.setMnemonicParsing(false);
        box.setOnAction(_ -> commit(ticked(list).toList()));
        return box;
    }

    private static Stream<String> ticked(VBox list) {
        return boxes(list)
                .filter(CheckBox::isSelected)
                .map(box -> box.getUserData().toString());
    }

    private static Stream<CheckBox> boxes(VBox list) {
        return list.getChildren().stream().filter(CheckBox.class::isInstance).map(CheckBox.class::cast);
    }
}

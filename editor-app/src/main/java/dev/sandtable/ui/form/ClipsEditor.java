package dev.sandtable.ui.form;

import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Role;
import dev.sandtable.catalog.Take;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.core.schema.Shorthand;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.Property;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A look's clips: the variants of each role, and under the one that is chosen, its looping, stride and markers. */
public final class ClipsEditor extends GridPane implements Refreshable {
    /** One variant of a role, from 0. */
    public record Choice(Role role, int variant) {
        public Optional<Take> in(Look.Clips clips) {
            return clips.named(role).stream().skip(variant).findFirst();
        }

        /** The change to a look that puts a take here, or with none removes the one that is. */
        public Fields setting(Look.Clips clips, @Nullable Take take) {
            var takes = new ArrayList<>(clips.named(role));
            if (variant < takes.size()) {
                takes.remove(variant);
            }
            if (take != null) {
                takes.add(Math.min(variant, takes.size()), take);
            }
            // A lone table would merge with the one that is there.
            Object written = takes.isEmpty() ? "" : Shorthand.written(takes);
            return Fields.at(List.of("clips", role.word()), written instanceof Fields ? List.of(written) : written);
        }
    }

    private static final Schema<Take> TAKE = Schema.of(Take.class);
    private static final Schema<Take.Marker> MARKER = Schema.of(Take.Marker.class);

    private final FormModel model;
    private final List<Role> roles;
    private final Property<Choice> chosen;
    private final DoubleSupplier playhead;
    private final List<Runnable> refreshers = new ArrayList<>();
    private Object built = "";

    /** {@code model} holds a look. A new marker goes where {@code playhead} is. */
    public ClipsEditor(FormModel model, List<Role> roles, Property<Choice> chosen, DoubleSupplier playhead) {
        this.model = model;
        this.roles = roles;
        this.chosen = chosen;
        this.playhead = playhead;
        Form.setColumns(this);
        getColumnConstraints().set(0, new ColumnConstraints(72));
        chosen.subscribe(_ -> refresh());
    }

    private Look.Clips clips() {
        return Schema.of(Look.Clips.class)
                .bind(
                        model.values().stream()
                                                .findFirst()
                                                .map(look -> look.get("clips"))
                                                .orElse(null)
                                        instanceof Fields clips
                                ? clips
                                : Fields.EMPTY);
    }

    @Override
    public void refresh() {
        Look.Clips clips = clips();
        Object outline = List.of(
                chosen.getValue(),
                roles.stream().map(role -> clips.named(role).size()).toList(),
                chosen.getValue()
                        .in(clips)
                        .map(take ->
                                take.markers().stream().map(Take.Marker::kind).toList()));
        if (!outline.equals(built)) {
            built = outline;
            refreshers.clear();
            getChildren().clear();
            roles.forEach(role -> addRole(role, clips));
        }
        refreshers.forEach(Runnable::run);
    }

    private static Field field(Schema<?> schema, String name) {
        return schema.fields().stream()
                .filter(field -> field.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private void addRole(Role role, Look.Clips clips) {
        Field declared = field(Schema.of(Look.Clips.class), role.word());
        Label caption = Widgets.label(declared.label(), "caption");
        caption.setTooltip(Widgets.tip(declared.doc()));
        caption.setMinHeight(24);
        setValignment(caption, VPos.TOP);
        var rows = new VBox(4);
        int count = clips.named(role).size();
        for (int variant = 0; variant < Math.max(count, 1); variant++) {
            rows.getChildren().add(variantRow(new Choice(role, variant), count));
        }
        List<String> path = List.of("clips", role.word());
        refreshers.add(() -> model.origin(path).mark(caption, rows, () -> model.commit(Fields.at(path, Json.NULL))));
        addRow(getRowCount(), caption, rows);
        if (chosen.getValue().role == role) {
            chosen.getValue()
                    .in(clips)
                    .ifPresent(take -> add(details(chosen.getValue(), take), 0, getRowCount(), 2, 1));
        }
    }

    private Node variantRow(Choice choice, int count) {
        var clip = new Chooser(() -> model.options(Names.Subject.CLIP), name -> {
            Fields old = choice.in(clips()).map(Schema::brief).orElse(Fields.EMPTY);
            model.commit(choice.setting(clips(), name.equals("") ? null : TAKE.bind(old.with("clip", name))));
            chosen.setValue(choice);
        });
        clip.setId("field-look-clips-" + choice.role.word() + (choice.variant == 0 ? "" : "-" + choice.variant));
        refreshers.add(() -> clip.setText(choice.in(clips())
                .map(take -> take.clip()
                        + (model.options(Names.Subject.CLIP).stream()
                                        .anyMatch(option -> option.value().equals(take.clip()))
                                ? ""
                                : " (missing)"))
                .orElse(clips().of(choice.role).isEmpty() ? "None" : "As attack")));
        Button show = Widgets.iconButton(
                "Show this clip, with its markers",
                choice.equals(chosen.getValue()) ? MaterialDesignE.EYE : MaterialDesignE.EYE_OUTLINE,
                () -> chosen.setValue(choice));
        show.setId("show-" + choice.role.word() + "-" + choice.variant);
        show.setVisible(count > 0);
        Button other = choice.variant > 0
                ? Widgets.iconButton(
                        "Remove this variant", MaterialDesignC.CLOSE, () -> model.commit(choice.setting(clips(), null)))
                : Widgets.iconButton("Add a variant", MaterialDesignP.PLUS, () -> {
                    var next = new Choice(choice.role, count);
                    model.commit(next.setting(clips(), choice.in(clips()).orElse(null)));
                    chosen.setValue(next);
                });
        other.setVisible(count > 0);
        return ShapeForm.row(List.of(clip), show, other);
    }

    private Node details(Choice choice, Take take) {
        Supplier<Optional<Take>> now = () -> choice.in(clips());
        var portion = new Portion(
                model,
                () -> now.get().map(found -> Schema.full(found).with("loop", found.loops(choice.role))),
                patch -> now.get()
                        .map(found -> choice.setting(
                                clips(), TAKE.bind(Schema.full(found).patched(patch)))));
        var form = new Form(
                TAKE,
                portion,
                path -> path.contains("loop") || (path.contains("strideSpeed") && choice.role == Role.WALK));
        refreshers.add(form::refresh);
        Function<Consumer<List<Take.Marker>>, Fields> markers = change -> {
            var list = new ArrayList<>(now.get().map(Take::markers).orElse(List.of()));
            change.accept(list);
            return Fields.of("markers", list);
        };
        VBox box = Widgets.styled(new VBox(4, form), "preview-well");
        box.setPadding(new Insets(6));
        for (int i = 0; i < take.markers().size(); i++) {
            int index = i;
            Supplier<Optional<Fields>> read = () -> now.get()
                    .flatMap(found -> found.markers().stream().skip(index).findFirst())
                    .map(Schema::full);
            var marker = new Portion(
                    portion,
                    read,
                    patch -> read.get()
                            .map(old -> markers.apply(list -> list.set(index, MARKER.bind(old.patched(patch))))));
            List<String> names = switch (take.markers().get(i).kind()) {
                case HIT -> List.of("kind", "at");
                case PROJECTILE -> List.of("kind", "at", "joint");
                case SOUND -> List.of("kind", "at", "sound");
            };
            HBox row = ShapeForm.row(
                    names.stream().map(name -> control(name, marker)).toList(),
                    Widgets.iconButton(
                            "Remove this marker",
                            MaterialDesignC.CLOSE,
                            () -> read.get()
                                    .ifPresent(_ -> portion.commit(markers.apply(list -> list.remove(index))))));
            ((Region) row.getChildren().get(1)).setMaxWidth(52);
            box.getChildren().add(row);
        }
        Button add = Widgets.styled(
                Widgets.button("Add a marker at the playhead", MaterialDesignP.PLUS, () -> {
                    boolean first = choice.role == Role.ATTACK
                            && now.get().flatMap(Take::blow).isEmpty();
                    portion.commit(markers.apply(list -> list.add(new Take.Marker(
                            first ? Take.Cue.HIT : Take.Cue.SOUND,
                            Math.rint(playhead.getAsDouble() * 100) / 100,
                            "",
                            ""))));
                }),
                "quiet");
        add.setId("add-marker");
        box.getChildren().add(add);
        return box;
    }

    private Region control(String name, FormModel marker) {
        var editor = new FieldEditor(field(MARKER, name), List.of(name), marker);
        Tooltip.install(editor.control(), Widgets.tip(field(MARKER, name).doc()));
        refreshers.add(() -> editor.refresh(marker.values()));
        return editor.control();
    }
}

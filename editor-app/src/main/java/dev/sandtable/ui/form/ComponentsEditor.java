package dev.sandtable.ui.form;

import dev.sandtable.api.Component;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.Declared;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The game's components on one thing or several, with a way to add and remove them. It runs none of the game's code. */
public final class ComponentsEditor extends VBox implements Refreshable {
    /** Its values are tables of components, with their defaults. */
    public interface Model extends FormModel {
        GameModule module();

        /** The types that have one of these components; all of them for none. */
        List<Option> types(List<String> having);

        /** Whether a component would still be there without the thing's own. */
        boolean inherits(String component);
    }

    private final Component.Place place;
    private final Model model;
    private final List<Runnable> refreshers = new ArrayList<>();
    private Object built = "";

    public ComponentsEditor(Component.Place place, Model model) {
        super(5);
        this.place = place;
        this.model = model;
        getStyleClass().add("form");
        refresh();
    }

    @Override
    public void refresh() {
        List<Fields> values = model.values();
        List<String> names = values.stream()
                .flatMap(fields -> fields.asMap().keySet().stream())
                .distinct()
                .sorted()
                .toList();
        Object outline = List.of(
                model.module(),
                values.stream().map(ShapeForm::outline).distinct().toList(),
                names.stream()
                        .map(name -> List.of(name, model.inherits(name), model.origin(List.of(name))))
                        .toList());
        if (!outline.equals(built)) {
            built = outline;
            refreshers.clear();
            getChildren().clear();
            names.forEach(name -> addCard(name, values));
            if (!offered().isEmpty()) {
                var add = new Chooser(this::offered, name -> model.commit(Fields.of(name.toString(), Fields.EMPTY)));
                add.setText("Add a component");
                add.setId("add-component");
                add.setMaxWidth(Double.MAX_VALUE);
                getChildren().add(add);
            }
            if (!getChildren().isEmpty()) {
                getChildren().addFirst(Widgets.heading("Game components"));
            }
        }
        refreshers.forEach(Runnable::run);
    }

    private static String title(String name) {
        return TypeEntry.title(name.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT));
    }

    private List<FormModel.Option> offered() {
        List<Fields> values = model.values();
        return model.module().components().values().stream()
                .filter(declared -> declared.places().contains(place)
                        && values.stream().anyMatch(fields -> fields.get(declared.name()) == null))
                .map(declared -> new FormModel.Option(
                        declared.name(),
                        title(declared.name()) + (declared.doc().isEmpty() ? "" : "  ·  " + declared.doc())))
                .toList();
    }

    private void addCard(String name, List<Fields> values) {
        Declared declared = model.module().components().get(name);
        boolean inherited = model.inherits(name);
        boolean onAll = values.stream().allMatch(fields -> fields.get(name) != null);
        // A level and a player have no parent, so what they have not set is a default.
        boolean parentless = place == Component.Place.LEVEL || place == Component.Place.PLAYER;
        String source = !inherited
                ? ""
                : !parentless ? "inherited" : model.origin(List.of(name)) == Origin.OVERRIDDEN ? "" : "default";
        Label title = Widgets.label(title(name));
        HBox head = Widgets.styled(
                new HBox(title, Widgets.label(!onAll ? "on some" : source, "muted"), Widgets.spacer()),
                "row",
                "card-head");
        if (!inherited || model.origin(List.of(name)) == Origin.OVERRIDDEN) {
            Button remove = Widgets.iconButton(
                    inherited ? "Inherit all of this again" : "Remove this component",
                    inherited ? MaterialDesignR.RESTORE : MaterialDesignC.CLOSE,
                    () -> model.commit(Fields.of(name, Json.NULL)));
            remove.setId("remove-" + name);
            head.getChildren().add(remove);
        }
        getChildren().add(head);
        if (declared == null) {
            Label written = Widgets.styled(Widgets.note(""), "mono");
            refreshers.add(() -> written.setText(model.values().stream()
                    .flatMap(fields -> Optional.ofNullable(fields.get(name)).stream())
                    .map(Json::write)
                    .findFirst()
                    .orElse("")));
            getChildren()
                    .addAll(
                            Widgets.styled(
                                    Widgets.note("The game's code has no such component. It is kept as written."),
                                    "caution"),
                            written);
        } else if (declared.shape().members().isEmpty()) {
            getChildren().add(Widgets.note(declared.doc()));
        } else {
            title.setTooltip(declared.doc().isEmpty() ? null : Widgets.tip(declared.doc()));
            if (parentless && inherited && !declared.doc().isEmpty()) {
                getChildren().add(Widgets.note(declared.doc()));
            }
            var form = new ShapeForm(declared.shape(), List.of(name), model, model::types);
            refreshers.add(form::refresh);
            getChildren().add(form);
        }
    }
}

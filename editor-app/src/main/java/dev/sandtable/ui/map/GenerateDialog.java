package dev.sandtable.ui.map;

import dev.sandtable.area.Overview;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.terrain.MapVerbs;
import dev.sandtable.generate.Cast;
import dev.sandtable.generate.Recipe;
import dev.sandtable.history.Document;
import dev.sandtable.level.Level;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.form.OptionsForm;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.NumberField;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** Shows the map that a seed and some sliders give, and makes a level of it. */
public final class GenerateDialog {
    private static final int SEEDS = 100_000;
    private static final int USUAL_SIZE = 128;

    /** A larger map takes too long to follow a slider, so one of this size stands in for it. */
    private static final int LARGEST_PLAN = 512;

    private GenerateDialog() {}

    public static void show(MapWindow window) {
        Document document = window.session().document();
        Level open = document.level();
        boolean untouched = open.entities().size() == 0
                && open.terrain().heights().equals(Terrain.flat(open.size(), "").heights());
        var recipe = Setting.of(MapVerbs.Generate.class);
        recipe.patch(Fields.of("size", untouched ? Math.max(open.size(), Recipe.smallestSize(2)) : USUAL_SIZE)
                .with("seed", anySeed())
                .with("opponents", true));
        turnWithThePlayers(recipe);
        var types = Setting.of(Cast.class);
        types.listen(now -> recipe.patch(Fields.of("types", now)));

        var view = new PlanView();
        recipe.listen(now -> {
            int players = Math.ceilDiv(now.players(), now.symmetry().turns().size())
                    * now.symmetry().turns().size();
            recipe.patch(Fields.of("players", players).with("size", Math.max(size(now), Recipe.smallestSize(players))));
            MapVerbs.Generate fitting = recipe.get();
            if (fitting.equals(now)) {
                view.show(() -> plan(fitting, document));
            }
        });
        var destination = new Destination(window, "generated", !untouched);
        Node shape = new VBox(
                8, seed(recipe), new OptionsForm<>(recipe, _ -> List.of(), (_, field) -> !field.equals("seed")));
        Node cast = new OptionsForm<>(types, subject -> choices(document.catalog(), subject), (_, _) -> true);
        var showTypes = new SimpleObjectProperty<>(false);
        shape.visibleProperty().bind(showTypes.map(on -> !on));
        cast.visibleProperty().bind(showTypes);
        Node pages = Widgets.segments(
                Widgets.toggles(List.of(false, true), showTypes, on -> new ToggleButton(on ? "Types" : "Map")));
        view.getChildren().add(destination);
        Dialogs.form(
                window.owner(),
                "Generate a map",
                view.beside(pages, new StackPane(shape, cast)),
                destination.problemOr(view.problem()),
                new Dialogs.Choice("Generate", () -> destination.run(recipe.get(), size(recipe.get()))));
    }

    /** Until a symmetry is chosen, it is the rotation under which the most bases are alike. */
    static void turnWithThePlayers(Setting<MapVerbs.Generate> recipe) {
        recipe.listen(new Consumer<>() {
            private Symmetry given = recipe.get().symmetry();
            private boolean chosen;

            @Override
            public void accept(MapVerbs.Generate now) {
                chosen |= now.symmetry() != given;
                if (!chosen) {
                    given = Math.ceilDiv(now.players(), 2) % 2 == 0 ? Symmetry.ROTATE_4 : Symmetry.ROTATE_2;
                    recipe.patch(Fields.of("symmetry", given));
                }
            }
        });
    }

    private static int size(MapVerbs.Generate recipe) {
        return Objects.requireNonNull(recipe.size());
    }

    private static int anySeed() {
        return ThreadLocalRandom.current().nextInt(SEEDS);
    }

    private static Node seed(Setting<MapVerbs.Generate> recipe) {
        var field = Keyboard.named(
                new NumberField(
                        Integer.MIN_VALUE,
                        Integer.MAX_VALUE,
                        "",
                        typed -> recipe.patch(Fields.of("seed", Math.round(typed)))),
                "Seed");
        field.setId("seed");
        recipe.listen(now -> field.show(Integer.toString(now.seed())));
        HBox.setHgrow(field, Priority.ALWAYS);
        Button another = Widgets.button(
                "Another", MaterialDesignD.DICE_5_OUTLINE, () -> recipe.patch(Fields.of("seed", anySeed())));
        another.setId("another-seed");
        Label caption = Widgets.label("Seed", "caption");
        caption.setMinWidth(66);
        var row = new HBox(6, caption, field, another);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private static List<FormModel.Option> choices(Catalog catalog, Names.Subject subject) {
        return Stream.concat(
                        Stream.of(new FormModel.Option("", "Automatic")),
                        catalog.entries().stream()
                                .filter(type -> subject == Names.Subject.GROUND_TYPE
                                        ? type.kind() == Kind.GROUND
                                        : type.kind().placeable())
                                .map(type -> new FormModel.Option(type.name(), type.title())))
                .toList();
    }

    static PlanView.Plan plan(MapVerbs.Generate recipe, Document document) {
        Document made = Schema.of(MapVerbs.Generate.class)
                .bind(Schema.full(recipe).with("size", Math.min(size(recipe), LARGEST_PLAN)))
                .apply(document);
        Level level = made.level();
        return new PlanView.Plan(
                Overview.of(level, made.catalog(), PlanView.SIDE),
                level.size() < size(recipe)
                        ? String.format(
                                Locale.UK,
                                "A stand-in of %d tiles. The map of %,d will have the same character, but its own layout.",
                                level.size(),
                                size(recipe))
                        : String.format(
                                Locale.UK,
                                "%d × %d tiles, with %,d entities. Circles are starts, and large dots resources.",
                                level.size(),
                                level.size(),
                                level.entities().size()));
    }
}

package dev.sandtable.ui.inspector;

import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.SoundType;
import dev.sandtable.catalog.Travel;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.asset.AssetVerbs;
import dev.sandtable.edit.asset.TypeVerbs;
import dev.sandtable.edit.mission.SetupVerbs;
import dev.sandtable.ui.form.Form;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.form.Origin;
import dev.sandtable.ui.preview.LookPreview;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;

/** The forms of a type's own fields, as it is declared or as the open level overrides it. */
public record TypeForms(Forms forms) {
    /** The fields of a type that have no effect as it stands. */
    public static List<String> needless(TypeEntry type) {
        boolean modelled = type.value() instanceof Placeable placeable
                && !placeable.look().model().isEmpty();
        var needless = new ArrayList<>(
                modelled
                        ? List.of("placeholder")
                        : List.of(
                                "turn",
                                "teamMaterial",
                                "teamNodes",
                                "teamMask",
                                "aimNode",
                                "strideSpeed",
                                "spinners",
                                "hiddenNodes",
                                "clips",
                                "shiftX",
                                "shiftZ"));
        needless.addAll(
                switch (type.kind()) {
                    case PROP -> List.of("strideSpeed", "aimNode");
                    case BUILDING -> List.of("strideSpeed");
                    default -> List.<String>of();
                });
        if (type.kind() == Kind.PROP) {
            needless.add("death");
        }
        if (type.value() instanceof UnitType unit && unit.travel() != Travel.AIR) {
            needless.add("altitude");
        }
        if (type.value() instanceof SoundType sound) {
            needless.addAll(
                    sound.bus() == SoundType.Bus.MUSIC
                            ? List.of("pitchSpread", "range", "mostAtOnce", "gap", "priority")
                            : List.of("loop"));
        }
        if (type.value() instanceof WeaponType weapon && weapon.splash() == 0) {
            needless.add("friendlyFire");
        }
        if (!Objects.equals(type.fields().get(List.of("footprint", "bridge")), true)) {
            needless.addAll(List.of("deckHeight", "deckArch"));
        }
        if (!Objects.equals(type.fields().get(List.of("footprint", "joins")), true)) {
            needless.add("bend");
        }
        return needless;
    }

    Form type(TypeEntry type) {
        String name = type.name();
        Predicate<List<String>> shown = shownOf(type);
        return new Form(
                type.kind().schema(),
                forms.model(
                        state ->
                                state.document().catalog().entry(name).map(entry -> Schema.full(entry.value())).stream()
                                        .toList(),
                        (_, patch) -> changing(name, patch),
                        shown,
                        path -> origin(name, path)),
                shown);
    }

    private static Action changing(String type, Fields patch) {
        Object art = patch.get("look") instanceof Fields look ? look.get("model") : patch.get("albedo");
        return art instanceof String file && !file.isEmpty()
                ? new AssetVerbs.SetArt(type, file)
                : new TypeVerbs.SetFields(type, patch);
    }

    /** What types of every kind have: a parent, a title, a description and an icon. */
    public Form identity(String name) {
        var fields = new ArrayList<>(List.of(
                new Field(
                        TypeEntry.EXTENDS,
                        String.class,
                        false,
                        false,
                        "",
                        "The type whose values it takes, where it has none of its own.",
                        null,
                        Names.Subject.PARENT),
                new Field(
                        TypeEntry.ABSTRACT,
                        boolean.class,
                        false,
                        false,
                        false,
                        "Makes it a template: only there to be extended, and neither placed nor seen by the game.",
                        null,
                        null)));
        fields.addAll(Schema.of(TypeEntry.Shared.class).fields());
        Fields blank = Schema.full(new TypeEntry.Shared("", "", ""))
                .with(TypeEntry.EXTENDS, "")
                .with(TypeEntry.ABSTRACT, false);
        return new Form(
                fields,
                forms.model(
                        state -> state
                                .document()
                                .catalog()
                                .entry(name)
                                .map(type -> blank.patched(type.fields()).with("name", name))
                                .stream()
                                .toList(),
                        (_, patch) -> {
                            var changes = new LinkedHashMap<>(patch.asMap());
                            changes.replaceAll((field, value) ->
                                    value.equals(blank.get(field)) && origin(name, List.of(field)) != Origin.INHERITED
                                            ? Json.NULL
                                            : value);
                            return new TypeVerbs.SetFields(name, Fields.of(changes));
                        },
                        _ -> false,
                        path -> List.of("description", "icon").containsAll(path) ? origin(name, path) : Origin.PLAIN),
                _ -> true);
    }

    private Origin origin(String type, List<String> path) {
        return forms.session()
                .document()
                .catalog()
                .entry(type)
                .filter(entry -> !entry.parent().isEmpty())
                .map(entry -> entry.own().get(path) == null ? Origin.INHERITED : Origin.OVERRIDDEN)
                .orElse(Origin.PLAIN);
    }

    /** Those fields of a type's look whose names pass. */
    Form look(String type, Predicate<String> shown) {
        Predicate<List<String>> paths = path -> shown.test(path.getFirst());
        return new Form(Schema.of(Look.class), lookModel(type, paths), paths);
    }

    FormModel lookModel(String type, Predicate<List<String>> shown) {
        return forms.model(
                state -> LookPreview.lookOf(state, type).map(Schema::full).stream()
                        .toList(),
                (_, patch) -> changing(type, Fields.of("look", patch)),
                shown,
                path -> origin(
                        type, Stream.concat(Stream.of("look"), path.stream()).toList()));
    }

    /** A type's fields as they are in the open level, where a change is an override. */
    public List<Node> override(TypeEntry type) {
        String name = type.name();
        Predicate<List<String>> shown = shownOf(type);
        FormModel model = forms.model(
                state -> state.document().catalog().on(state.document().level()).entry(name).stream()
                        .map(entry -> Schema.full(entry.value())
                                .patched(Schema.full(
                                        new TypeEntry.Shared(entry.title(), entry.description(), entry.icon()))))
                        .toList(),
                (_, patch) -> new SetupVerbs.SetOverride(name, patch),
                shown,
                path -> forms.session()
                                                .document()
                                                .level()
                                                .settings()
                                                .overrides()
                                                .get(name)
                                        instanceof Fields own
                                && own.get(path) != null
                        ? Origin.OVERRIDDEN
                        : Origin.INHERITED);
        return List.of(
                new Form(Schema.of(TypeEntry.Shared.class), model, _ -> true),
                new Form(type.kind().schema(), model, shown));
    }

    private static Predicate<List<String>> shownOf(TypeEntry type) {
        List<String> needless = needless(type);
        return path -> !needless.contains(path.getLast())
                && !(path.getFirst().equals("look") && path.size() > 1 && LookPage.FIELDS.contains(path.get(1)));
    }
}

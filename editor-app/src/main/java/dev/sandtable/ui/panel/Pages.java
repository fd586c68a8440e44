package dev.sandtable.ui.panel;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.SoundType;
import dev.sandtable.catalog.Travel;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.AssetVerbs;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.ImportVerbs;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.SetupVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.edit.TypeVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.importer.model.ModelSettings;
import dev.sandtable.level.About;
import dev.sandtable.level.Entity;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Player;
import dev.sandtable.project.ProjectSettings;
import dev.sandtable.ui.form.Form;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.form.Origin;
import dev.sandtable.ui.model.Selected;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.preview.LookPreview;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;

/** Builds the inspector's forms, each wired to the verb that changes what it shows. */
final class Pages {
    private static final FormModel.Option NONE = new FormModel.Option("", "None");

    private final Session session;
    private final Map<AssetKind, List<FormModel.Option>> filesByKind = new EnumMap<>(AssetKind.class);
    private final ShaderFields shaders;
    private List<AssetPath> listed = List.of();

    Pages(Session session) {
        this.session = session;
        shaders = new ShaderFields(session);
    }

    Form entities(Supplier<Selected> now) {
        var showing = new AtomicReference<Selected>(now.get());
        return form(
                Schema.of(Entity.class),
                _ -> showing.updateAndGet(_ -> now.get()).values(),
                (_, patch) -> Objects.requireNonNull(showing.get()).changing(patch),
                path -> !List.of("id", "filing").contains(path.getFirst()));
    }

    /** The fields of a type that have no effect as it stands. */
    static List<String> needless(TypeEntry type) {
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
        List<String> needless = needless(type);
        Predicate<List<String>> shown = path -> !needless.contains(path.getLast())
                && !(path.getFirst().equals("look") && path.size() > 1 && LookPage.FIELDS.contains(path.get(1)));
        return new Form(
                type.kind().schema(),
                model(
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
    Form identity(String name) {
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
                model(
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

    Origin origin(String type, List<String> path) {
        return session.document()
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
        return model(
                state -> LookPreview.lookOf(state, type).map(Schema::full).stream()
                        .toList(),
                (_, patch) -> changing(type, Fields.of("look", patch)),
                shown,
                path -> origin(
                        type, Stream.concat(Stream.of("look"), path.stream()).toList()));
    }

    Form level(String... sections) {
        return form(
                Schema.of(LevelSettings.class),
                state -> List.of(Schema.full(state.document().level().settings())),
                (_, patch) -> new LevelVerbs.SetFields(patch),
                path -> List.of(sections).contains(path.getFirst()));
    }

    Form about(String... fields) {
        return form(
                Schema.of(About.class),
                state -> List.of(Schema.full(state.document().level().settings().about())),
                (_, patch) -> new LevelVerbs.SetFields(Fields.of("about", patch)),
                path -> List.of(fields).contains(path.getFirst()));
    }

    /** A type's fields as they are in the open level, where a change is an override. */
    List<Node> override(TypeEntry type) {
        String name = type.name();
        List<String> needless = needless(type);
        Predicate<List<String>> shown = path -> !needless.contains(path.getLast())
                && !(path.getFirst().equals("look") && path.size() > 1 && LookPage.FIELDS.contains(path.get(1)));
        FormModel model = model(
                state -> state.document().catalog().on(state.document().level()).entry(name).stream()
                        .map(entry -> Schema.full(entry.value())
                                .patched(Schema.full(
                                        new TypeEntry.Shared(entry.title(), entry.description(), entry.icon()))))
                        .toList(),
                (_, patch) -> new SetupVerbs.SetOverride(name, patch),
                shown,
                path -> session.document().level().settings().overrides().get(name) instanceof Fields own
                                && own.get(path) != null
                        ? Origin.OVERRIDDEN
                        : Origin.INHERITED);
        return List.of(
                new Form(Schema.of(TypeEntry.Shared.class), model, _ -> true),
                new Form(type.kind().schema(), model, shown));
    }

    Form project() {
        return form(
                Schema.of(ProjectSettings.class),
                state -> List.of(Schema.full(state.document().settings())),
                (_, patch) -> new LevelVerbs.SetProject(patch),
                path -> !List.of("version", "input", "package").contains(path.getFirst()));
    }

    Form importSettings(AssetKind kind, List<AssetPath> files) {
        List<String> paths = files.stream().map(AssetPath::text).toList();
        // The files are read again only when a step or a reload may have changed them.
        var read = new HashMap<Object, List<Fields>>();
        return form(
                ImportVerbs.schemaOf(kind).orElseThrow(),
                state -> {
                    Object version = List.of(
                            state.history().current().time(),
                            session.art().getValue().reloads());
                    read.keySet().retainAll(Set.of(version));
                    return read.computeIfAbsent(
                            version,
                            _ -> files.stream()
                                    .flatMap(this::settingsOf)
                                    .distinct()
                                    .toList());
                },
                (_, patch) -> new ImportVerbs.SetFields(paths, patch),
                path -> !path.contains("materials"));
    }

    /** Settings that cannot be read are listed in Problems. */
    private Stream<Fields> settingsOf(AssetPath file) {
        try {
            return Stream.of(ImportVerbs.settingsOf(session.project(), file));
        } catch (BadInput _) {
            return Stream.of();
        }
    }

    /** Shows a material as it is cooked, overrides and all; a change becomes an override. */
    Form material(AssetPath model, String name) {
        return form(
                Schema.of(ModelSettings.MaterialOverride.class),
                _ -> session.model(model).stream()
                        .flatMap(cooked -> cooked.materials().stream())
                        .filter(material -> material.name().equals(name))
                        .map(Pages::fieldsOf)
                        .toList(),
                (_, patch) -> new ImportVerbs.SetFields(
                        List.of(model.text()), Fields.of("materials", Fields.of(name, patch))),
                _ -> true);
    }

    private static Fields fieldsOf(Material material) {
        Fields fields = ImportVerbs.factorsOf(material);
        for (Material.Slot slot : Material.Slot.values()) {
            Material.Sampled texture = material.textures().get(slot);
            fields = fields.with(
                    ImportVerbs.fieldOf(slot),
                    texture == null
                            ? ""
                            : texture.key().image() == AssetKey.WHOLE_FILE
                                    ? texture.key().path().text()
                                    : FormModel.BUILT_IN);
        }
        return fields;
    }

    Form form(
            Schema<?> schema,
            Function<State, List<Fields>> read,
            BiFunction<State, Fields, Action> edit,
            Predicate<List<String>> shown) {
        return new Form(schema, model(read, edit, shown, _ -> Origin.PLAIN), shown);
    }

    private FormModel model(
            Function<State, List<Fields>> read,
            BiFunction<State, Fields, Action> edit,
            Predicate<List<String>> shown,
            Function<List<String>, Origin> origin) {
        return new FormModel() {
            // A field may commit as it loses the focus, which must still reach what the form was showing.
            private State showing = session.state().getValue();

            @Override
            public List<Fields> values() {
                showing = session.state().getValue();
                return read.apply(showing);
            }

            @Override
            public Origin origin(List<String> path) {
                return origin.apply(path);
            }

            @Override
            public List<Option> options(Names.Subject subject) {
                if (subject == Names.Subject.PARENT) {
                    return read.apply(showing).stream()
                            .flatMap(type -> parents(String.valueOf(type.get("name"))).stream())
                            .toList();
                }
                List<Fields> values = subject == Names.Subject.PLAYER || subject == Names.Subject.PLACEABLE_TYPE
                        ? List.of()
                        : read.apply(showing);
                return Pages.this.options(subject, values.isEmpty() ? "" : modelIn(values.getFirst(), shown));
            }

            @Override
            public Declared declaredBy(Fields owner) {
                return shaders.of(owner);
            }

            @Override
            public void preview(Fields patch) {
                if (edit.apply(showing, patch) instanceof Edit previewable) {
                    session.workspace().preview(previewable);
                }
            }

            @Override
            public void commit(Fields patch) {
                session.fromPanel(edit.apply(showing, patch));
            }
        };
    }

    private List<FormModel.Option> parents(String name) {
        Catalog catalog = session.document().catalog();
        return orNone(catalog.entry(name).stream()
                .flatMap(heir -> catalog.all().values().stream()
                        .filter(type -> !type.name().equals(name)
                                && (type.kind() == heir.kind()
                                        || type.isTemplate()
                                        || type.name().equals(heir.parent())))
                        .map(TypeEntry::name)));
    }

    /** The model whose parts a form names: that of the stage which it shows, or else of the look. */
    private static String modelIn(Fields fields, Predicate<List<String>> shown) {
        return Stream.concat(
                        Stream.of(Look.Stage.values())
                                .map(stage -> List.of(Schema.plain(stage).toString(), "model"))
                                .filter(shown),
                        Stream.of(List.of("model"), List.of("look", "model")))
                .map(path -> Objects.toString(fields.get(path), ""))
                .filter(path -> !path.isEmpty())
                .findFirst()
                .orElse("");
    }

    List<FormModel.Option> options(Names.Subject subject, String modelPath) {
        Document document = session.document();
        Supplier<Stream<Model>> model = () -> AssetPath.parse(modelPath).flatMap(session::model).stream();
        return switch (subject) {
            case MODEL -> files(AssetKind.MODEL);
            case TEXTURE -> files(AssetKind.TEXTURE);
            case CLIP ->
                orNone(model.get().flatMap(found -> found.clips().stream()).map(Clip::name));
            case MATERIAL ->
                orNone(model.get().flatMap(found -> found.materials().stream()).map(Material::name));
            case NODE ->
                plain(model.get()
                        .flatMap(found -> found.parts().stream()
                                .map(part -> found.nodes().get(part.node()).name())));
            case JOINT ->
                orNone(model.get().flatMap(found -> found.nodes().stream()).map(Model.Node::name));
            case SURFACE_SHADER ->
                files(AssetKind.SHADER).stream()
                        .filter(file ->
                                file.equals(NONE) || file.value().toString().endsWith(".surface"))
                        .toList();
            case PLACEABLE_TYPE ->
                plain(Stream.concat(document.catalog().names(Kind::placeable).stream(), Stream.of(Entity.START)));
            case PARENT -> orNone(document.catalog().all().keySet().stream());
            case WEAPON_TYPE -> orNone(document.catalog().names(Kind.WEAPON::equals).stream());
            case GROUND_TYPE -> plain(session.document().catalog().names(Kind.GROUND::equals).stream());
            case EFFECT_TYPE -> orNone(document.catalog().names(Kind.EFFECT::equals).stream());
            case SOUND -> files(AssetKind.SOUND);
            case SOUND_TYPE -> orNone(document.catalog().names(Kind.SOUND::equals).stream());
            case LEVEL -> plain(session.state().getValue().levelNames().stream());
            case PLAYER ->
                IntStream.rangeClosed(0, Player.HOSTILE)
                        .mapToObj(number -> new FormModel.Option(
                                number,
                                (number == 0 || number == Player.HOSTILE ? "" : number + "  ")
                                        + document.level().player(number).name()))
                        .toList();
        };
    }

    /** Kept while the project's files stay the same, since a form asks at every refresh. */
    private List<FormModel.Option> files(AssetKind kind) {
        if (!session.art().getValue().files().equals(listed)) {
            listed = session.art().getValue().files();
            filesByKind.clear();
        }
        return filesByKind.computeIfAbsent(kind, this::listFiles);
    }

    private List<FormModel.Option> listFiles(AssetKind kind) {
        return Stream.concat(
                        Stream.of(NONE),
                        session.art().getValue().files().stream()
                                .filter(path -> AssetKind.of(path) == kind)
                                .map(path ->
                                        new FormModel.Option(path.text(), path.fileName() + "  ·  " + path.folder())))
                .toList();
    }

    private static List<FormModel.Option> plain(Stream<String> names) {
        return names.filter(name -> !name.isEmpty())
                .distinct()
                .map(name -> new FormModel.Option(name, name))
                .toList();
    }

    static List<FormModel.Option> orNone(Stream<String> names) {
        return Stream.concat(Stream.of(NONE), plain(names).stream()).toList();
    }
}

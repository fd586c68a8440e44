package dev.sandtable.edit.asset;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.arrange.Plot;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Lineage;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.ValueType;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.References;
import dev.sandtable.survey.Uses;
import dev.sandtable.table.Roster;
import dev.sandtable.table.TypeChange;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.verb.Verb;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Making and changing types. They are written to {@code data/} with the next save. */
public final class TypeVerbs {
    public static final String NAME = "The type's name.";

    private TypeVerbs() {}

    @Verb(name = "type.list", label = "List all types", doc = "Answers [{name, kind}], weapons and ground types too.")
    public record ListAll() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.document().catalog().all().values().stream()
                    .map(type -> Fields.of("name", type.name()).with("kind", type.kind()))
                    .toList();
        }
    }

    @Verb(name = "type.get", label = "Read a type", doc = "Answers a type's kind and fields, defaults included.")
    public record Get(@Doc(NAME) String name) implements Action {
        @Override
        public Object run(Desk desk) {
            TypeEntry type = Lookup.type(desk.document().catalog(), name, _ -> true, "type");
            return type.fields().patched(Schema.full(type.value()));
        }
    }

    @Verb(name = "type.new", label = "New type", doc = "Adds a type.")
    public record New(
            @Doc("Becomes its file's name.") String name,
            @Doc("What it is.") Kind kind,

            @Doc("The fields that differ from the defaults.") @Default("{}")
            Fields fields)
            implements Edit {
        @Override
        public Document apply(Document document) {
            FileNames.requireNew(name, document.catalog().all().keySet());
            return document.withCatalog(TypeChange.applied(document.catalog(), name, Fields.of("kind", kind), fields));
        }

        @Override
        public String label() {
            return "New type " + name;
        }
    }

    @Verb(
            name = "type.set",
            label = "Change type",
            doc = "Sets fields of a type. A footprint follows look.scale, unless it is set too.")
    public record SetFields(
            @Doc(NAME) String name,

            @Doc("The fields to change; null restores what it inherits, or a default.")
            Fields fields)
            implements Edit {
        @Override
        public Document apply(Document document) {
            TypeEntry old = Lookup.type(document.catalog(), name, _ -> true, "type");
            if (fields.get("kind") != null) {
                throw new BadInput("", "a type's kind is not set here", "Use type.setKind");
            }
            Catalog catalog = TypeChange.applied(document.catalog(), old.name(), old.own(), fields);
            TypeEntry next = catalog.entry(name).orElseThrow();

            return document.withCatalog(
                    fields.get("footprint") == null && fields.get(List.of("look", "scale")) != null
                            ? catalog.with(old.name(), refitted(old, next))
                            : catalog);
        }

        private static Fields refitted(TypeEntry old, TypeEntry next) {
            if (old.value() instanceof Placeable before
                    && next.value() instanceof Placeable after
                    && before.look().scale() != after.look().scale()
                    && Schema.full(old.value()).get("footprint") instanceof Fields fields) {
                Footprint footprint = Schema.of(Footprint.class).bind(fields);
                double factor = after.look().scale() / before.look().scale();
                Fields size = ModelFit.footprint(footprint.width() * factor, footprint.depth() * factor);
                if (footprint.bridge()) {
                    size = size.with(
                                    "deckHeight",
                                    Math.clamp(Point.toMillimetre(footprint.deckHeight() * factor), -50, 50))
                            .with("deckArch", Math.min(Point.toMillimetre(footprint.deckArch() * factor), 50));
                }
                return next.own().patched(Fields.of("footprint", size));
            }
            return next.own();
        }

        @Override
        public String label() {
            return "Change type " + name;
        }
    }

    @Verb(
            name = "type.setKind",
            label = "Change kind",
            doc = "Makes a unit, building or prop another of the three, keeping the fields that both have.")
    public record SetKind(
            @Doc(NAME) String name,
            @Doc("unit, building or prop.") Kind kind) implements Action {
        @Override
        public Object run(Desk desk) {
            Catalog catalog = desk.document().catalog();
            TypeEntry old = Lookup.type(catalog, name, Kind::placeable, "unit, building or prop type");
            if (!kind.placeable()) {
                throw new BadInput(
                        "",
                        "a " + old.kind().word() + " cannot become a " + kind.word(),
                        "Give unit, building or prop");
            }
            List<String> kept = kind.schema().fields().stream().map(Field::name).toList();
            Fields fields = old.own().with("kind", kind);
            for (Field field : old.kind().schema().fields()) {
                fields = kept.contains(field.name()) ? fields : fields.with(field.name(), null);
            }
            Look look = ((Placeable) old.value()).look();
            Optional<AssetPath> model = AssetPath.parse(look.model());
            if (old.kind() == Kind.UNIT && kind != Kind.UNIT && model.isPresent()) {
                fields = fields.patched(ModelFit.fitted(
                        model.get(),
                        desk.art().cookModel(model.get()),
                        kind,
                        look,
                        Schema.of(Footprint.class).bind(Fields.EMPTY)));
            }
            desk.commit(
                    "Make " + name + " a " + kind.word(),
                    desk.document().withCatalog(catalog.with(old.name(), fields)));
            return DONE;
        }
    }

    @Verb(
            name = "type.fit",
            label = "Fit to the model",
            doc =
                    "Measures a building's or prop's footprint, sight blocking, deck and ends from its mesh, and answers the footprint. Bridges and walls are turned to lie along it.")
    public record Fit(@Doc(NAME) String name) implements Action {
        @Override
        public Object run(Desk desk) {
            Catalog catalog = desk.document().catalog();
            TypeEntry old = Lookup.type(
                    catalog, name, kind -> kind == Kind.BUILDING || kind == Kind.PROP, "building or prop type");
            var type = (Placeable) old.value();
            if (type.look().model().isEmpty()) {
                throw new BadInput("", name + " has no model to measure", "Choose a model for it first");
            }
            AssetPath path = Lookup.asset(desk.project(), type.look().model());
            Catalog next = catalog.with(
                    old.name(),
                    old.own()
                            .patched(ModelFit.fitted(
                                    path,
                                    desk.art().cookModel(path),
                                    old.kind(),
                                    type.look(),
                                    Plot.footprintOf(type))));
            desk.commit("Fit " + name + " to its model", desk.document().withCatalog(next));
            return Plot.footprintOf((Placeable) next.entry(name).orElseThrow().value());
        }
    }

    @Verb(
            name = "type.trainAt",
            label = "Train at a building",
            doc =
                    "Adds a unit to the list of units among a building's game components. It gets any component that the list demands, such as a cost, from the list's first.")
    public record TrainAt(
            @Doc("A unit type's name.") String name,
            @Doc("A building type's name.") String building) implements Action {
        @Override
        public Object run(Desk desk) {
            Catalog catalog = desk.document().catalog();
            TypeEntry unit = Lookup.type(catalog, name, Kind.UNIT::equals, "unit type");
            TypeEntry trainer = Lookup.type(catalog, building, Kind.BUILDING::equals, "building type");
            Roster roster = Roster.all(catalog, desk.module()).stream()
                    .filter(found -> found.building().equals(trainer))
                    .findFirst()
                    .orElseThrow(() -> new BadInput(
                            "",
                            "no game component of \"" + building + "\" lists any units",
                            "Choose another building, or give it such a component in the data editor"));
            desk.commit("Train " + name + " at " + building, desk.document().withCatalog(roster.with(unit, catalog)));
            return DONE;
        }
    }

    @Verb(
            name = "type.derive",
            label = "Derive type",
            doc = "Adds a type that extends another, and so follows its changes.")
    public record Derive(
            @Doc("The type to extend.") String name,

            @Doc("Default: its name with a number.") @Nullable
            String as) implements Edit {
        @Override
        public Document apply(Document document) {
            Catalog catalog = document.catalog();
            TypeEntry parent = Lookup.declared(catalog, name);
            String heir = as != null ? as : FileNames.free(name, catalog.all().keySet());
            FileNames.requireNew(heir, catalog.all().keySet());
            return document.withCatalog(catalog.with(heir, Fields.of(TypeEntry.EXTENDS, parent.name())));
        }
    }

    @Verb(
            name = "type.rename",
            label = "Rename type",
            doc =
                    "Renames a type, also where types and the open level name it. Other levels and the game's code still find it by its former name.")
    public record Rename(
            @Doc(NAME) String name, @Doc("Its new name.") String to) implements Action {
        @Override
        public Object run(Desk desk) {
            Catalog catalog = desk.document().catalog();
            TypeEntry renamed = Lookup.declared(catalog, name);
            FileNames.requireNew(to, catalog.without(renamed.name()).all().keySet());
            UnaryOperator<String> rename = other -> catalog.current(other).equals(renamed.name()) ? to : other;
            var written = new TreeMap<String, Fields>();
            for (TypeEntry type : catalog.all().values()) {
                List<String> former = Stream.concat(
                                type.formerNames().stream(),
                                Stream.of(type.name()).filter(renamed.name()::equals))
                        .filter(other -> !other.equals(to))
                        .toList();
                Fields own = References.inComponents(
                                desk.module(), References.replaced(type.kind().schema(), type.own(), rename), rename)
                        .with(TypeEntry.FORMERLY, former.isEmpty() ? null : former);
                written.put(
                        rename.apply(type.name()),
                        type.parent().isEmpty() ? own : own.with(TypeEntry.EXTENDS, rename.apply(type.parent())));
            }
            Level level = desk.document().level();
            var overrides = new LinkedHashMap<>(level.settings().overrides().asMap());
            overrides.replaceAll((_, value) ->
                    value instanceof Fields fields ? References.inComponents(desk.module(), fields, rename) : value);
            desk.commit(
                    "Rename " + name + " to " + to,
                    desk.document()
                            .withLevel(Uses.renamed(
                                    level.withSettings(level.settings().with("overrides", overrides)),
                                    Vocabulary.of(desk.module()),
                                    blank -> blank.type() == ValueType.TYPE,
                                    rename))
                            .withCatalog(new Lineage(written).catalog())
                            .withPrefabsFollowed());
            return DONE;
        }
    }

    @Verb(name = "type.duplicate", label = "Duplicate type", doc = "Copies a type under another name.")
    public record Duplicate(
            @Doc(NAME) String name,

            @Doc("Default: its name with a number.") @Nullable
            String as) implements Edit {
        @Override
        public Document apply(Document document) {
            Set<String> taken = document.catalog().all().keySet();
            TypeEntry type = Lookup.type(document.catalog(), name, _ -> true, "type");
            String copy = as != null ? as : FileNames.free(name, taken);
            FileNames.requireNew(copy, taken);
            return document.withCatalog(document.catalog().with(copy, type.own().with(TypeEntry.FORMERLY, null)));
        }
    }

    @Verb(
            name = "type.delete",
            label = "Delete type",
            doc = "Removes a type. Entities of it stay, shown as missing, and types that extend it keep their values.")
    public record Delete(@Doc(NAME) String name) implements Edit {
        @Override
        public Document apply(Document document) {
            Catalog catalog = document.catalog();
            TypeEntry type = Lookup.type(catalog, name, _ -> true, "type");
            Fields passed = type.own()
                    .with(TypeEntry.ABSTRACT, null)
                    .with(TypeEntry.FORMERLY, null)
                    .with("title", null);
            for (TypeEntry heir : catalog.heirs(type.name())) {
                catalog = catalog.with(heir.name(), passed.patched(heir.own().with(TypeEntry.EXTENDS, null)));
            }
            return document.withCatalog(catalog.without(type.name()));
        }

        @Override
        public String label() {
            return "Delete type " + name;
        }
    }
}

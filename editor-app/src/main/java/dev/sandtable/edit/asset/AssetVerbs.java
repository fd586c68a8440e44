package dev.sandtable.edit.asset;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Model;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Art;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Player;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.Project;
import dev.sandtable.table.TypeChange;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bringing art in, and making types of it. */
public final class AssetVerbs {
    static final String MODEL = "A model's path in the project.";
    static final String KIND = "unit, building or prop. Default: guessed from its clips and name.";

    private AssetVerbs() {}

    @Verb(
            name = "asset.import",
            label = "Import files",
            reversible = false,
            doc =
                    "Copies files and folders into the project, with the files that they refer to, and answers their new paths.")
    public record Import(
            @Doc("Files or folders, anywhere.") List<String> files,

            @Doc("Where they go, under assets.") @Default("assets")
            String folder,

            @Doc("Writes over files of the same name that differ.") @Default("false")
            boolean replace)
            implements Action {
        @Override
        public Object run(Desk desk) {
            AssetPath into = Lookup.assetFolder(folder);
            return AssetCopy.into(
                            desk.project(),
                            into,
                            files.stream().map(Lookup::file).toList(),
                            replace)
                    .stream()
                    .map(AssetPath::text)
                    .toList();
        }
    }

    @Verb(
            name = "asset.list",
            label = "List assets",
            doc = "Cooks what has changed, and answers {files, failed: [{path, message}]}.")
    public record ListAll() implements Action {
        @Override
        public Object run(Desk desk) {
            Art.Status art = desk.art().cookAll();
            return Fields.of("files", art.files().stream().map(AssetPath::text).toList())
                    .with(
                            "failed",
                            art.errors().stream()
                                    .map(problem ->
                                            Fields.of("path", problem.file()).with("message", problem.toString()))
                                    .toList());
        }
    }

    @Verb(
            name = "type.fromModel",
            label = "Make a type",
            doc =
                    "Makes a type of a model, guessing its scale, clips, spare parts and footprint, unless one uses it already. Answers {name, kind}.")
    public record TypeFromModel(
            @Doc(MODEL) String model, @Doc(KIND) @Nullable Kind kind) implements Action {
        @Override
        public Object run(Desk desk) {
            Made made = make(desk, model, kind);
            desk.commit("New type " + made.type().name(), made.document());
            return Fields.of("name", made.type().name())
                    .with("kind", made.type().kind());
        }
    }

    @Verb(
            name = "type.setArt",
            label = "Give a type its art",
            doc =
                    "Gives a type a model, guessing its scale, clips and spare parts; or a ground type a colour texture, with the rest of its set. No rule or footprint changes.")
    public record SetArt(
            @Doc(TypeVerbs.NAME) String name,

            @Doc("A model's or a texture's path in the project.")
            String file) implements Action {
        @Override
        public Object run(Desk desk) {
            Catalog catalog = desk.document().catalog();
            TypeEntry type = Lookup.type(
                    catalog,
                    name,
                    kind -> kind.placeable() || kind == Kind.GROUND,
                    "unit, building, prop or ground type");
            AssetPath path = Lookup.asset(desk.project(), file);
            Fields changes;
            if (type.value() instanceof Placeable) {
                changes = Fields.of("look", Dressing.look(type, path, desk.art().cookModel(path), catalog));
            } else if (AssetKind.of(path) == AssetKind.TEXTURE) {
                Fields set =
                        GroundSets.of(
                                        List.of(path),
                                        filesIn(desk.project(), path.folder()).toList())
                                .values()
                                .stream()
                                .filter(found -> path.text().equals(found.get("albedo")))
                                .findFirst()
                                .orElse(Fields.of("albedo", path.text()));
                changes = untinted(type, set);
            } else {
                throw new BadInput(path, "this is not a picture", "Give a PNG, JPEG, TGA or WebP file");
            }
            desk.commit(
                    "Give " + type.name() + " " + path.fileName(),
                    desk.document().withCatalog(TypeChange.applied(catalog, type.name(), type.own(), changes)));
            return DONE;
        }
    }

    private static boolean isBare(TypeEntry type) {
        return type.value() instanceof GroundType ground && ground.albedo().isEmpty();
    }

    /** A tint that stood in for a texture would darken it. */
    private static Fields untinted(TypeEntry ground, Fields textures) {
        return isBare(ground) ? textures.with("tint", Json.NULL) : textures;
    }

    @Verb(
            name = "entity.placeModel",
            label = "Place a model",
            doc = "Does type.fromModel and places one, selected, as one step. Answers {id, type}.")
    public record PlaceModel(
            @Doc(MODEL) String model,
            @Doc("Metres from the west edge.") double x,
            @Doc("Metres from the north edge.") double z,

            @Doc("Its owner, unless it is a prop.") @Range(min = 0, max = Player.HOSTILE) @Default("1")
            int player,

            @Doc(KIND) @Nullable Kind kind)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Made made = make(desk, model, kind);
            var place = new EntityVerbs.Place(
                    made.type().name(), x, z, made.type().kind() == Kind.PROP ? 0 : player, 0, 1, null);
            List<EntityId> placed = EntityVerbs.added(desk.commit(place.label(), place.apply(made.document())));
            desk.select(placed);
            return Fields.of("id", placed.getFirst()).with("type", made.type().name());
        }
    }

    @Verb(
            name = "type.fromTextures",
            label = "Make ground types",
            doc =
                    "Makes a ground type of each NAME_albedo, with the NAME_normal beside it, unless one uses it already or is called NAME and has no texture. Answers their names.")
    public record GroundsFromTextures(
            @Doc("Textures' paths in the project.") List<String> textures) implements Action {
        @Override
        public Object run(Desk desk) {
            List<AssetPath> chosen = textures.stream()
                    .map(path -> Lookup.asset(desk.project(), path))
                    .toList();
            Map<String, Fields> sets = GroundSets.of(
                    chosen,
                    chosen.stream()
                            .map(AssetPath::folder)
                            .distinct()
                            .flatMap(folder -> filesIn(desk.project(), folder))
                            .toList());
            if (sets.isEmpty()) {
                throw new BadInput(
                        "", "there is no colour texture among those files", "Give NAME_albedo with its NAME_normal");
            }
            Document document = desk.document();
            var names = new ArrayList<String>();
            for (var set : sets.entrySet()) {
                Catalog catalog = document.catalog();
                Optional<TypeEntry> existing = user(
                                catalog, String.valueOf(set.getValue().get("albedo")), Kind.GROUND::equals)
                        .or(() -> catalog.entry(set.getKey()).filter(AssetVerbs::isBare));
                names.add(existing.map(TypeEntry::name)
                        .orElseGet(
                                () -> FileNames.free(set.getKey(), catalog.all().keySet())));
                Edit edit = existing.isPresent()
                        ? new TypeVerbs.SetFields(names.getLast(), untinted(existing.get(), set.getValue()))
                        : new TypeVerbs.New(names.getLast(), Kind.GROUND, set.getValue());
                document = edit.apply(document);
            }
            desk.commit("New ground " + String.join(", ", names), document);
            return names;
        }
    }

    private static Stream<AssetPath> filesIn(Project project, String folder) {
        String[] names = Objects.requireNonNullElse(
                project.root().resolve(folder).toFile().list(), new String[0]);
        return Arrays.stream(names).sorted().flatMap(name -> AssetPath.parse(folder + "/" + name).stream());
    }

    /** A type, and a document that has it. */
    private record Made(TypeEntry type, Document document) {}

    /** A type of this kind that draws the file. */
    public static Optional<TypeEntry> user(Catalog catalog, String asset, Predicate<Kind> wanted) {
        return catalog.entries().stream()
                .filter(type -> wanted.test(type.kind()) && type.assets().contains(asset))
                .findFirst();
    }

    private static Made make(Desk desk, String file, @Nullable Kind asked) {
        if (asked != null && !asked.placeable()) {
            throw new BadInput("", "a model cannot be a " + asked.word(), "Give unit, building or prop");
        }
        AssetPath path = Lookup.asset(desk.project(), file);
        Document document = desk.document();
        Optional<TypeEntry> existing =
                user(document.catalog(), path.text(), asked == null ? Kind::placeable : asked::equals);
        if (existing.isPresent()) {
            return new Made(existing.get(), document);
        }
        Model model = desk.art().cookModel(path);
        Kind kind = asked != null ? asked : ModelFit.kind(path, model);
        Fields fields = ModelFit.fields(path, model, kind, document.catalog());
        if (kind == Kind.UNIT) {
            document = armed(document);
            fields = Fields.of("weapon", closeWeapon(document.catalog()).orElseThrow())
                    .patched(fields);
        }
        String name =
                FileNames.free(ModelFit.name(path), document.catalog().all().keySet());
        document = new TypeVerbs.New(name, kind, fields).apply(document);
        return new Made(document.catalog().entry(name).orElseThrow(), document);
    }

    /** A new unit should be able to fight, even in a project that has no weapon yet. */
    private static Document armed(Document document) {
        return closeWeapon(document.catalog()).isPresent()
                ? document
                : new TypeVerbs.New(
                                FileNames.free("melee", document.catalog().all().keySet()), Kind.WEAPON, Fields.EMPTY)
                        .apply(document);
    }

    private static Optional<String> closeWeapon(Catalog catalog) {
        return catalog.entries().stream()
                .filter(type -> type.value() instanceof WeaponType weapon && weapon.projectileSpeed() == 0)
                .map(TypeEntry::name)
                .findFirst();
    }
}

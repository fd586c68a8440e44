package dev.sandtable.edit;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.project.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds what a verb's parameters name, or refuses with the likely spelling. */
public final class Lookup {
    /** The records that may hold the game's components. */
    private static final Set<Class<?>> HOLDERS =
            Set.of(Entity.class, dev.sandtable.level.Player.class, LevelSettings.class);

    private static final int LONGEST_NAME = 60;

    private Lookup() {}

    public static TypeEntry type(Catalog catalog, String name, Predicate<Kind> wanted, String what) {
        return catalog.entry(name)
                .filter(type -> wanted.test(type.kind()))
                .orElseThrow(() -> new BadInput(
                        "", "there is no " + what + " \"" + name + "\"", Spelling.hint(name, catalog.names(wanted))));
    }

    /** One that has a file, as the start location has not. */
    public static TypeEntry declared(Catalog catalog, String name) {
        return Optional.ofNullable(catalog.all().get(catalog.current(name)))
                .orElseThrow(() -> new BadInput(
                        "",
                        "there is no type \"" + name + "\"",
                        Spelling.hint(name, catalog.all().keySet())));
    }

    public static TypeEntry placeable(Catalog catalog, String name) {
        TypeEntry type = type(catalog, name, Kind::placeable, "unit, building or prop type");
        if (type.isTemplate()) {
            throw new BadInput("", name + " is a template", "Use a type that extends it");
        }
        return type;
    }

    /** Each once, in the order given. */
    public static List<Entity> entities(Level level, Collection<EntityId> ids) {
        return ids.stream()
                .distinct()
                .map(id -> Optional.ofNullable(level.entities().get(id))
                        .orElseThrow(() -> new BadInput("", "there is no entity " + id, "Take an id from entity.list")))
                .toList();
    }

    /** {@code record} with {@code changes} merged in. Refuses a change to a field that it does not declare. */
    public static <R extends Record> R changed(Class<R> type, R record, Fields changes) {
        Schema<R> schema = Schema.of(type);
        List<String> game = type == LevelSettings.class ? List.of("match", TypeEntry.GAME) : List.of(TypeEntry.GAME);
        if (!HOLDERS.contains(type) || changes.get(game) == null) {
            refuseUnknown(schema, changes);
            return schema.bind(Schema.full(record).patched(changes));
        }
        Fields none = Fields.at(game, Json.NULL);
        refuseUnknown(schema, changes.patched(none));
        Fields next = Schema.full(record).patched(changes);
        if (next.get(game) instanceof Object value && !(value instanceof Fields)) {
            throw FieldError.wrong(TypeEntry.GAME, value, "a table of components");
        }
        return schema.bind(Fields.EMPTY.equals(next.get(game)) ? next.patched(none) : next);
    }

    public static void refuseUnknown(Schema<?> schema, Fields changes) {
        schema.unknown(changes).stream().findFirst().ifPresent(error -> {
            throw error;
        });
    }

    /** A path as the caller wrote it, relative to the caller's folder. */
    public static Path file(String path) {
        return Caller.file(path);
    }

    public static AssetPath asset(Project project, String path) {
        return AssetPath.parse(path)
                .filter(asset -> Files.isRegularFile(project.root().resolve(asset.text())))
                .orElseThrow(() -> new BadInput(
                        path,
                        "the project has no such file",
                        "Give a path that starts with assets/, or use asset.import first"));
    }

    /** A path at or under {@code assets}, which need not exist. */
    public static AssetPath assetFolder(String path) {
        return AssetPath.parse(path)
                .filter(parsed -> (parsed + "/").startsWith("assets/") && !(parsed + "").contains("/."))
                .orElseThrow(
                        () -> new BadInput(path, "this path is not under assets", "Give one such as assets/props"));
    }

    public static void requirePlayer(int number, Level level) {
        if (number > level.players().size()) {
            throw new BadInput(
                    "",
                    "there is no player " + number,
                    "Give a number up to " + level.players().size());
        }
    }

    /** A name that a designer gives, without the space around it. */
    public static String name(String name) {
        if (name.isBlank() || name.length() > LONGEST_NAME) {
            throw new BadInput("", "the name is empty or too long", "Give 1 to " + LONGEST_NAME + " characters");
        }
        return name.strip();
    }
}

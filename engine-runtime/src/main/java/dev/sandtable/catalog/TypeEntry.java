package dev.sandtable.catalog;

import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import java.util.List;
import java.util.stream.Stream;

/**
 * A type as it was written, with its bound value.
 *
 * @param fields all that its file holds, {@code kind} and unknown fields included
 * @param value a {@link UnitType}, {@link WeaponType} or other record, as {@code kind} says
 */
public record TypeEntry(String name, Kind kind, Fields fields, Record value) {
    private record Head(Kind kind) {}

/** The table, in a type or in the rest of an entity, a player or a level's match settings, that holds the game's components. */
public static final String GAME = "game";

private static final List<String> SHARED = List.of("kind", "title", "description", "icon", GAME);

/** The game's components among some fields, by name. */
public static Fields componentsIn(Fields fields) { return fields.get(GAME) instanceof Fields game ? game : Fields.EMPTY; }

public Fields components() { return componentsIn(fields); }

public String description() { return fields.get("description") instanceof String text ? text : ""; }

/** The path of a picture that stands for it; empty for none. */
public String icon() { return fields.get("icon") instanceof String path ? path : ""; }

    /** Throws {@link FieldError} if the fields name no kind or do not fit it. */
    public static TypeEntry of(String name, Fields fields) {
        Kind kind = Schema.of(Head.class).bind(fields).kind();
        return new TypeEntry(name, kind, fields, kind.schema().bind(fields));
    }

    /** The fields that the kind does not declare, which are kept but have no effect. */
    public List<FieldError> unknownFields() {
        Fields own = fields;
for (String shared : SHARED) { own = own.with(shared, null); }
return kind.schema().unknown(own);
    }

    /** The files that it draws, as written. */
    public List<String> assets() {
        Stream<String> paths = switch (value) {
            case Placeable placeable -> {
                Look look = placeable.look();
                yield Stream.of(
                                look.models(),
                                Stream.of(look.teamMask()),
                                look.shaders().stream().map(Look.Shading::shader),
                                look.pictures())
                        .flatMap(some -> some);
            }
            case EffectType effect -> effect.textures();
            case GroundType ground -> Stream.of(ground.albedo(), ground.normal(), ground.height());
            default -> Stream.of();
        };
        return paths.filter(path -> !path.isEmpty()).distinct().toList();
    }

    public String title() {
        return fields.get("title") instanceof String given && !given.isBlank() ? given : title(name);
    }

    /** "tree_single_A" as "Tree single A". */
    public static String title(String name) {
        String words = name.replace('_', ' ').replace('-', ' ').strip();
        return words.isEmpty() ? name : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }
}

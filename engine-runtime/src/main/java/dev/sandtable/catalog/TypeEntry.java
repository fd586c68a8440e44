package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Schema;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A type as it was written, and as it is with what it inherits.
 *
 * @param own all that its file holds, unknown fields included
 * @param fields {@code own} laid over its parent's fields
 * @param value a {@link UnitType}, {@link WeaponType} or other record, as {@code kind} says
 */
public record TypeEntry(String name, Kind kind, Fields own, Fields fields, Record value) {
    private record Head(Kind kind) {}

    /** What types of every kind may say. */
    public record Shared(
            @Doc("What players see it called. Without one, its name is shown.") @Default("")
            String title,

            @Doc("A line or two for its tooltip.") @Default("")
            String description,

            @Doc("A picture that stands for it. Without one, its model is drawn.")
            @Names(Names.Subject.TEXTURE)
            @Default("")
            String icon) {}

    /** The table, in a type or in the rest of an entity, a player or a level's match settings, that holds the game's components. */
    public static final String GAME = "game";

    /** Names the type whose fields it takes where it has none of its own. */
    public static final String EXTENDS = "extends";

    /** Marks a template, which exists only to be extended. */
    public static final String ABSTRACT = "abstract";

    /** Lists the names that it had before. */
    public static final String FORMERLY = "formerly";

    private static final List<String> SHARED =
            List.of("kind", EXTENDS, ABSTRACT, FORMERLY, "title", "description", "icon", GAME);

    /** The game's components among some fields, by name. */
    public static Fields componentsIn(Fields fields) {
        return fields.get(GAME) instanceof Fields game ? game : Fields.EMPTY;
    }

    public Fields components() {
        return componentsIn(fields);
    }

    public String description() {
        return fields.get("description") instanceof String text ? text : "";
    }

    /** The path of a picture that stands for it; empty for none. */
    public String icon() {
        return fields.get("icon") instanceof String path ? path : "";
    }

    /** The name of the type that it extends; empty for none. */
    public String parent() {
        return parentIn(own);
    }

    public static String parentIn(Fields own) {
        return own.get(EXTENDS) instanceof String parent ? parent : "";
    }

    public boolean isTemplate() {
        return Objects.equals(own.get(ABSTRACT), true);
    }

    public List<String> formerNames() {
        return own.get(FORMERLY) instanceof List<?> names
                ? names.stream().map(Object::toString).toList()
                : List.of();
    }

    /** What a type that extends it takes. A title is not passed on, or all of a family would have the same. */
    public Fields bequest() {
        return fields.with(EXTENDS, null)
                .with(ABSTRACT, null)
                .with(FORMERLY, null)
                .with("title", null);
    }

    /** Throws {@link FieldError} if the fields name no kind or do not fit it. */
    public static TypeEntry of(String name, Fields fields) {
        return of(name, fields, Fields.EMPTY);
    }

    /** Tables merge field by field; any other value of its own, a list too, replaces the inherited one. */
    public static TypeEntry of(String name, Fields own, Fields inherited) {
        require(own, EXTENDS, String.class, "a type's name in quotes");
        require(own, ABSTRACT, Boolean.class, "true or false");
        require(own, FORMERLY, List.class, "a list of names in square brackets");
        require(own, GAME, Fields.class, "tables such as [game.cost]");
        Fields fields = inherited.isEmpty() ? own : inherited.patched(own);
        Schema.of(Shared.class).bind(fields);
        Kind kind = Schema.of(Head.class).bind(fields).kind();
        return new TypeEntry(name, kind, own, fields, kind.schema().bind(fields));
    }

    private static void require(Fields own, String name, Class<?> type, String wanted) {
        if (own.get(name) instanceof Object value && !type.isInstance(value)) {
            throw FieldError.wrong(name, value, wanted);
        }
    }

    /** Its own fields that the kind does not declare, which are kept but have no effect. */
    public List<FieldError> unknownFields() {
        return kind.schema().unknown(own, SHARED);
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
            case SoundType sound -> sound.files().stream();
            case SkinType skin -> Stream.concat(skin.pictures(), Stream.of(skin.font()));
            case GroundType ground -> Stream.of(ground.albedo(), ground.normal(), ground.height());
            default -> Stream.of();
        };
        return Stream.concat(paths, Stream.of(icon()))
                .filter(path -> !path.isEmpty())
                .distinct()
                .toList();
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

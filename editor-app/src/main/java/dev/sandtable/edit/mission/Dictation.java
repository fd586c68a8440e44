package dev.sandtable.edit.mission;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.Desk;
import dev.sandtable.level.Block;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.MissionJson;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.trigger.Blank;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.trigger.Word;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads statements as a script writes them: without ids, and with names in place of ids. It refuses a word, a blank or
 * a name that does not exist; a value of the wrong type is left for the checker.
 *
 * @param owner the trigger that they are for, which need not be in the level yet
 */
record Dictation(Level level, Vocabulary vocabulary, Trigger owner) {
    private static final List<String> STATEMENT = List.of("id", "do", "with", "then", "else", "disabled", "comment");

    static Dictation of(Desk desk, Trigger owner) {
        return new Dictation(desk.document().level(), Vocabulary.of(desk.module()), owner);
    }

    /** {@code name} is the list's, for an error. */
    List<Block> blocks(String name, @Nullable Object given) {
        if (given == null || Json.NULL.equals(given)) {
            return List.of();
        } else if (given instanceof List<?> items && items.stream().allMatch(Fields.class::isInstance)) {
            return items.stream().map(item -> block((Fields) item)).toList();
        }
        throw FieldError.wrong(name, given, "a list of statements");
    }

    private Block block(Fields fields) {
        refuseOthers(fields, STATEMENT);
        Block bare = MissionJson.block(Fields.of("id", EntityId.random())
                .patched(fields.with("with", null).with("then", null).with("else", null)));
        Block block = bare.withBlanks(filled(bare.word(), Map.of(), blanks(fields)))
                .withBodies(blocks("then", fields.get("then")), blocks("else", fields.get("else")));
        int bodies = word(block.word()).bodies();
        if ((bodies < 1 && !block.then().isEmpty())
                || (bodies < 2 && !block.otherwise().isEmpty())) {
            throw new BadInput(
                    "",
                    "\"" + block.word() + "\" has no \"" + (block.then().isEmpty() || bodies > 0 ? "else" : "then")
                            + "\"",
                    "Put those statements after it");
        }
        return block;
    }

    Word word(String name) {
        return vocabulary
                .word(name)
                .orElseThrow(() -> new BadInput(
                        "",
                        "there is no word \"" + name + "\"",
                        Spelling.hint(
                                name,
                                vocabulary.words().stream().map(Word::name).toList())));
    }

    /** A word's blanks with {@code changes} made, where null empties one. */
    Map<String, Value> filled(String word, Map<String, Value> old, Fields changes) {
        var with = new HashMap<>(old);
        word(word);
        // The variable or the function goes first, as it decides what the other blanks are.
        for (String name : changes.asMap().keySet().stream()
                .sorted(Comparator.comparing(
                        key -> !List.of("variable", "function").contains(key)))
                .toList()) {
            Object tree = Objects.requireNonNull(changes.get(name));
            if (Json.NULL.equals(tree)
                    ? with.remove(name) != null
                    : old.get(name) instanceof Value same
                            && MissionJson.of(same).equals(tree)) {
                continue;
            }
            Blank blank = blank(word, with, name);
            with.compute(
                    blank.name(),
                    (_, _) -> Json.NULL.equals(tree) ? null : value(name, tree, blank.type(), blank.takes()));
        }
        if (called(old) instanceof Trigger was && !was.equals(called(with))) {
            was.parameters().forEach(parameter -> with.remove(parameter.id().toString()));
        }
        return with;
    }

    /** A variable as a script declares one. */
    Variable variable(Fields fields) {
        refuseOthers(fields, List.of("id", "name", "type", "initial", "comment"));
        return changed(
                MissionJson.variable(Fields.of("id", EntityId.random()).patched(fields.with("initial", null))),
                Fields.EMPTY.with("initial", fields.get("initial")));
    }

    /** A new type starts from its zero, unless {@code changes} say otherwise. */
    Variable changed(Variable old, Fields changes) {
        refuseOthers(changes, List.of("name", "type", "initial", "comment"));
        Variable next = MissionJson.variable(MissionJson.of(old).patched(changes.with("initial", null)));
        Object initial = changes.get("initial");
        if (initial == null) {
            return next.type() == old.type() ? next : next.startingAt(null);
        }
        return next.startingAt(
                Json.NULL.equals(initial) ? null : value("initial", initial, next.type(), Blank.Takes.VALUE));
    }

    static void refuseOthers(Fields fields, List<String> known) {
        for (String name : fields.asMap().keySet()) {
            if (!known.contains(name)) {
                throw new FieldError(List.of(name), "is not a known field", Spelling.hint(name, known));
            }
        }
    }

    private @Nullable Trigger called(Map<String, Value> with) {
        return with.get("function") instanceof Value.Ref ref ? level.mission().trigger(ref.id()) : null;
    }

    private Blank blank(String word, Map<String, Value> with, String name) {
        var named = new LinkedHashMap<String, Blank>();

        for (Blank blank : vocabulary.blanks(word, with, level.mission(), owner)) {
            if (blank.name().equals(name)) {
                return blank;
            }
            named.put(blank.label(), blank);
        }
        return Optional.ofNullable(named.get(name))
                .orElseThrow(() ->
                        new BadInput("", word + " has no blank \"" + name + "\"", Spelling.hint(name, named.keySet())));
    }

    private static Fields blanks(Fields call) {
        Object with = Objects.requireNonNullElse(call.get("with"), Fields.EMPTY);
        if (with instanceof Fields blanks) {
            return blanks;
        }
        throw FieldError.wrong("with", with, "a table of blanks");
    }

    private Value value(String name, Object tree, @Nullable ValueType type, Blank.Takes takes) {
        if (tree instanceof Fields fields && fields.get("do") instanceof String word) {
            refuseOthers(fields, List.of("do", "with"));
            return new Value.Call(word, filled(word, Map.of(), blanks(fields)));
        } else if (tree instanceof Fields fields && fields.asMap().size() == 1) {
            for (Value.Ref.Kind kind : Value.Ref.Kind.values()) {
                if (fields.get(kind.word()) instanceof String text) {
                    return reference(kind, text);
                }
            }
        } else if (tree instanceof String text && kindOf(type, takes) instanceof Value.Ref.Kind kind) {
            return type == ValueType.GROUP && takes == Blank.Takes.VALUE && !isVariable(text)
                    ? reference(Value.Ref.Kind.ENTITY, text)
                    : reference(kind, text);
        }
        return MissionJson.value(name, tree);
    }

    private boolean isVariable(String idOrName) {
        return Stream.concat(owner.variables().stream(), level.mission().variables().stream())
                .anyMatch(variable -> variable.name().equals(idOrName)
                        || variable.id().toString().equals(idOrName));
    }

    /** What a bare name in such a blank names. In a group's blank it may be one unit, too. */
    private static Value.Ref.@Nullable Kind kindOf(@Nullable ValueType type, Blank.Takes takes) {
        return switch (takes) {
            case VARIABLE -> Value.Ref.Kind.VARIABLE;
            case FUNCTION -> Value.Ref.Kind.TRIGGER;
            default ->
                switch (type) {
                    case UNIT -> Value.Ref.Kind.ENTITY;
                    case POINT, REGION, ROUTE -> Value.Ref.Kind.MARKER;
                    case CAMERA -> Value.Ref.Kind.CAMERA;
                    case TRIGGER -> Value.Ref.Kind.TRIGGER;
                    case TIMER, GROUP -> Value.Ref.Kind.VARIABLE;
                    case null, default -> null;
                };
        };
    }

    /** An id is taken on trust, so that a script may name what it has yet to make. */
    Value.Ref reference(Value.Ref.Kind kind, String text) {
        return Missions.id(text).map(id -> new Value.Ref(kind, id)).orElseGet(() -> switch (kind) {
            case ENTITY -> entity(text);
            case VARIABLE ->
                owner.variables().stream()
                        .filter(local -> local.name().equals(text))
                        .findFirst()
                        .map(Variable::ref)
                        .orElseGet(
                                () -> Missions.item(level.mission(), kind, text).ref());
            case TRIGGER ->
                text.equals(owner.name())
                        ? owner.ref()
                        : Missions.item(level.mission(), kind, text).ref();
            default -> Missions.item(level.mission(), kind, text).ref();
        });
    }

    private Value.Ref entity(String name) {
        List<Entity> named = level.entities().stream()
                .filter(entity -> !entity.name().isEmpty())
                .toList();
        List<Entity> found =
                named.stream().filter(entity -> entity.name().equals(name)).toList();
        if (found.size() == 1) {
            return new Value.Ref(Value.Ref.Kind.ENTITY, found.getFirst().id());
        }
        throw found.isEmpty()
                ? new BadInput(
                        "",
                        "there is no entity \"" + name + "\"",
                        Spelling.hint(name, named.stream().map(Entity::name).toList()))
                : new BadInput("", found.size() + " entities have the name \"" + name + "\"", "Give the id of one");
    }
}

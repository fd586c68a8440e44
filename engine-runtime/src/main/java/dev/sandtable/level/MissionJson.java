package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Rest;
import dev.sandtable.core.schema.Schema;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A mission's parts as field trees, for files, verbs and the clipboard. Reading throws {@link FieldError}. */
public final class MissionJson {
    private record Head(
            EntityId id,
            String name,
            @Default("") String folder,
            @Range(min = -1e14, max = 1e14) @Default("0") long order,
            @Default("") String comment,
            @Default("false") boolean disabled,
            @Default("false") boolean startsOff,
            @Default("false") boolean once,
            @Default("false") boolean function,
            @Default("[]") List<Fields> parameters,
            @Nullable ValueType returns,
            @Default("[]") List<Fields> locals,
            @Rest Fields rest) {}

    private record Declared(
            EntityId id,
            String name,
            ValueType type,
            @Default("") String comment,
            @Rest Fields rest) {}

    private record Statement(
            EntityId id,
            @Default("false") boolean disabled,
            @Default("") String comment,
            @Rest Fields rest) {}

    private record Placed(Point at) {}

    private MissionJson() {}

    /** A trigger comes with all its statements. */
    public static Fields of(Mission.Item item) {
        return switch (item) {
            case Trigger trigger ->
                header(trigger)
                        .with("events", of(trigger.events()))
                        .with("conditions", of(trigger.conditions()))
                        .with("actions", of(trigger.actions()));
            case Variable variable ->
                Schema.brief(new Declared(
                                variable.id(), variable.name(), variable.type(), variable.comment(), variable.rest()))
                        .with("initial", variable.initial() instanceof Value value ? of(value) : null);
            case Marker _, CameraPath _, Phrase _ -> Schema.brief((Record) item);
        };
    }

    public static Mission.Item item(Value.Ref.Kind kind, Fields fields) {
        return switch (kind) {
            case MARKER -> Schema.of(Marker.class).bind(fields);
            case CAMERA -> Schema.of(CameraPath.class).bind(fields);
            case PHRASE -> Schema.of(Phrase.class).bind(fields);
            case VARIABLE -> variable(fields);
            case TRIGGER -> trigger(fields);
            case ENTITY -> throw new IllegalArgumentException("an entity is not part of a mission");
        };
    }

    /** A trigger without its statements. */
    public static Fields header(Trigger t) {
        return Schema.brief(new Head(
                t.id(),
                t.name(),
                t.folder(),
                t.order(),
                t.comment(),
                t.disabled(),
                t.startsOff(),
                t.once(),
                t.function(),
                t.parameters().stream().map(MissionJson::of).toList(),
                t.returns(),
                t.locals().stream().map(MissionJson::of).toList(),
                t.rest()));
    }

    static Trigger header(Fields fields) {
        Head h = Schema.of(Head.class).bind(fields);
        return new Trigger(
                h.id,
                h.name,
                h.folder,
                h.order,
                h.comment,
                h.disabled,
                h.startsOff,
                h.once,
                h.function,
                h.parameters.stream().map(MissionJson::variable).toList(),
                h.returns,
                h.locals.stream().map(MissionJson::variable).toList(),
                List.of(),
                List.of(),
                List.of(),
                h.rest);
    }

    public static Trigger trigger(Fields fields) {
        return header(without(fields, "events", "conditions", "actions"))
                .withBlocks(blocks(fields, "events"), blocks(fields, "conditions"), blocks(fields, "actions"));
    }

    public static Variable variable(Fields fields) {
        Declared d = Schema.of(Declared.class).bind(without(fields, "initial"));
        Object initial = fields.get("initial");
        return new Variable(
                d.id,
                d.name,
                d.type,
                initial == null || Json.NULL.equals(initial) ? null : value("initial", initial),
                d.comment,
                d.rest);
    }

    /** With its bodies. */
    public static Fields of(Block block) {
        return line(block).with("then", of(block.then())).with("else", of(block.otherwise()));
    }

    /** A statement without its bodies. */
    public static Fields line(Block block) {
        var fields = new LinkedHashMap<String, Object>();
        fields.put("id", block.id());
        fields.putAll(call(block.word(), block.with(), Fields.EMPTY).asMap());
        fields.putAll(Schema.brief(new Statement(block.id(), block.disabled(), block.comment(), block.rest()))
                .asMap());
        return Fields.of(fields);
    }

    public static Block block(Fields fields) {
        Value.Call call = call(without(fields, "then", "else"));
        Statement s = Schema.of(Statement.class).bind(call.rest());
        return new Block(
                s.id,
                call.word(),
                call.with(),
                blocks(fields, "then"),
                blocks(fields, "else"),
                s.disabled,
                s.comment,
                s.rest);
    }

    /** A tree value. */
    public static Object of(Value value) {
        return switch (value) {
            case Value.Literal literal -> literal.value();
            case Value.At at -> Schema.plain(List.of(at.x(), at.z()));
            case Value.Ref ref -> Fields.of(ref.kind().word(), ref.id());
            case Value.Call call -> call(call.word(), call.with(), call.rest());
        };
    }

    /** {@code name} is its blank's, for the error. */
    public static Value value(String name, Object tree) {
        if (tree instanceof Number || tree instanceof Boolean || tree instanceof String) {
            return new Value.Literal(tree);
        }
        try {
            if (tree instanceof List<?>) {
                Point at = Schema.of(Placed.class).bind(Fields.of("at", tree)).at;
                return new Value.At(at.x(), at.z());
            } else if (tree instanceof Fields fields && fields.get("do") != null) {
                return call(fields);
            }
        } catch (FieldError e) {
            throw e.under(name);
        }
        for (Value.Ref.Kind kind : Value.Ref.Kind.values()) {
            if (tree instanceof Fields fields
                    && fields.asMap().size() == 1
                    && fields.get(kind.word()) instanceof String id) {
                try {
                    return new Value.Ref(kind, EntityId.parse(id));
                } catch (IllegalArgumentException e) {
                    throw FieldError.wrong(name, tree, "an id of 16 hexadecimal digits");
                }
            }
        }
        throw FieldError.wrong(
                name,
                tree,
                "a number, true, false, a text, [x, z], {\"do\": WORD, \"with\": {…}} or a reference such as {\"marker\": ID}");
    }

    private static Fields call(String word, Map<String, Value> with, Fields rest) {
        var blanks = new LinkedHashMap<String, Object>();
        with.forEach((name, value) -> blanks.put(name, of(value)));
        var fields = new LinkedHashMap<String, Object>();
        fields.put("do", word);
        if (!with.isEmpty()) {
            fields.put("with", Fields.of(blanks));
        }
        fields.putAll(rest.asMap());
        return Fields.of(fields);
    }

    private static Value.Call call(Fields fields) {
        if (!(fields.get("do") instanceof String word)) {
            throw new FieldError(List.of("do"), "is missing", "Give the name of a word, in quotes");
        }
        Object given = Objects.requireNonNullElse(fields.get("with"), Fields.EMPTY);
        if (!(given instanceof Fields blanks)) {
            throw FieldError.wrong("with", given, "a table of blanks");
        }
        var with = new HashMap<String, Value>();
        blanks.asMap().forEach((name, tree) -> {
            if (!Json.NULL.equals(tree)) {
                with.put(name, value(name, tree));
            }
        });
        return new Value.Call(word, with, without(fields, "do", "with"));
    }

    private static @Nullable List<Fields> of(List<Block> blocks) {
        return blocks.isEmpty() ? null : blocks.stream().map(MissionJson::of).toList();
    }

    private static List<Block> blocks(Fields fields, String name) {
        Object given = Objects.requireNonNullElse(fields.get(name), List.of());
        if (given instanceof List<?> items && items.stream().allMatch(Fields.class::isInstance)) {
            return items.stream().map(item -> block((Fields) item)).toList();
        }
        throw FieldError.wrong(name, given, "a list of statements");
    }

    private static Fields without(Fields fields, String... names) {
        var rest = new LinkedHashMap<>(fields.asMap());
        return rest.keySet().removeAll(Set.of(names)) ? Fields.of(rest) : fields;
    }
}

package dev.sandtable.trigger;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Game;
import dev.sandtable.api.Having;
import dev.sandtable.api.Kinds;
import dev.sandtable.api.Range;
import dev.sandtable.api.TriggerAction;
import dev.sandtable.api.TriggerEvent;
import dev.sandtable.api.TriggerValue;
import dev.sandtable.api.Unset;
import dev.sandtable.api.World;
import dev.sandtable.catalog.Kind;
import dev.sandtable.code.Codec;
import dev.sandtable.code.GameModule;
import dev.sandtable.code.Shape;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an annotated method as a word, and runs none of its code. */
final class Declaration {
    private static final List<Class<?>> CONTEXTS = List.of(Game.class, World.class, Machine.class);
    private static final List<String> KINDS = Stream.concat(
                    Arrays.stream(Kind.values()).map(Kind::word), Stream.of("image", "level"))
            .toList();

    private final Method method;
    private final String file;

    Declaration(Method method, String file) {
        this.method = method;
        this.file = file;
    }

    /** Throws {@link BadInput}, whose cause starts with the method's name and brackets. */
    Binding read() {
        if (GameModule.WORDS.stream().filter(method::isAnnotationPresent).count() > 1) {
            throw refusal("is marked as two kinds of word", "Write a method for each");
        } else if (!Modifier.isStatic(method.getModifiers())) {
            throw refusal("is a word but not static", "Make it static");
        }
        method.setAccessible(true);
        if (method.getAnnotation(TriggerEvent.class) instanceof TriggerEvent event) {
            return read(Word.Role.EVENT, event.name(), event.category(), event.value(), null);
        } else if (method.getAnnotation(TriggerValue.class) instanceof TriggerValue value) {
            return read(Word.Role.VALUE, value.name(), value.category(), value.value(), null);
        }
        TriggerAction action = Objects.requireNonNull(method.getAnnotation(TriggerAction.class));
        return read(
                Word.Role.ACTION,
                action.name(),
                action.category(),
                action.value(),
                action.until().isEmpty() ? null : until(action.until()));
    }

    private Binding read(Word.Role role, String name, String category, String sentence, @Nullable Method until) {
        if (!name.matches("([a-z][\\w-]*(\\.[a-z][\\w-]*)*)?") || name.startsWith(Word.OF_EVENT)) {
            throw refusal(
                    "has the name \"" + name + "\"",
                    "Use words with full stops between them, such as \"gold.give\", and not \"event\" first");
        } else if (sentence.isBlank()) {
            throw refusal("has no sentence", "Give it one, such as \"Give {amount} gold to {player}\"");
        }
        var left = new ArrayList<>(List.of(method.getParameters()));
        Class<?> context = !left.isEmpty() && CONTEXTS.contains(left.getFirst().getType())
                ? left.removeFirst().getType()
                : null;
        Class<?> event = null;
        if (role == Word.Role.EVENT) {
            if (left.isEmpty()
                    || !left.getFirst().getType().isRecord()
                    || JavaType.of(left.getFirst().getType()).isPresent()
                    || method.getReturnType() != boolean.class) {
                throw refusal(
                        "is an event, but does not take a record and return a boolean",
                        "Take the record that the rules raise before the blanks, and return whether it matches them");
            }
            event = left.removeFirst().getType();
        }
        List<String> named = Word.BLANK
                .matcher(sentence)
                .results()
                .map(found -> found.group(1))
                .toList();
        var blanks = new ArrayList<Blank>();
        var parameters = new ArrayList<JavaType>();
        for (Parameter parameter : left) {
            // The engine is compiled without names, so its own words take their blanks in the sentence's order.
            String blank = parameter.isNamePresent() || blanks.size() >= named.size()
                    ? parameter.getName()
                    : named.get(blanks.size());
            if (Collections.frequency(named, blank) != 1) {
                throw refusal("needs {" + blank + "} once in its sentence", "Put it in, or drop the parameter");
            }
            parameters.add(typeOf(parameter.getParameterizedType(), "takes " + blank + " as"));
            blanks.add(blank(blank, parameter, parameters.getLast()));
        }
        for (String blank : named) {
            if (blanks.stream().noneMatch(known -> known.name().equals(blank))) {
                throw refusal(
                        "has {" + blank + "} in its sentence, but no such parameter", "Add one, or correct the name");
            }
        }
        var word = new Word(
                name.isEmpty() ? "game." + method.getName() : name,
                role,
                category,
                sentence,
                docOf(method),
                List.copyOf(blanks),
                role == Word.Role.VALUE
                        ? typeOf(method.getGenericReturnType(), "returns").type()
                        : null,
                0,
                event == null
                        ? List.of()
                        : provided(event).stream().map(Word::name).toList());
        return new Binding(word, method, context, List.copyOf(parameters), event, until);
    }

    /** A value for each field of an event's record. */
    List<Word> provided(Class<?> event) {
        return Arrays.stream(event.getRecordComponents())
                .map(field -> Flow.ofEvent(
                        field.getName(),
                        "the event's "
                                + field.getName().replaceAll("(\\p{Lu})", " $1").toLowerCase(Locale.ROOT),
                        typeOf(field.getGenericType(), "takes an event whose " + field.getName() + " is")
                                .type(),
                        docOf(field)))
                .toList();
    }

    private Method until(String name) {
        return Arrays.stream(method.getDeclaringClass().getDeclaredMethods())
                .filter(test -> test.getName().equals(name)
                        && Modifier.isStatic(test.getModifiers())
                        && test.getReturnType() == boolean.class
                        && List.of(test.getParameterTypes()).equals(List.of(Game.class, long.class))
                        && method.getReturnType() == long.class
                        && test.trySetAccessible())
                .findFirst()
                .orElseThrow(() -> refusal(
                        "cannot wait until \"" + name + "\"",
                        "Return a long, and add static boolean " + name + "(Game game, long ticket)"));
    }

    private JavaType typeOf(java.lang.reflect.Type generic, String how) {
        return JavaType.of(generic)
                .orElseThrow(() ->
                        refusal(how + " " + generic.getTypeName() + ", which triggers do not have", JavaType.ALLOWED));
    }

    private Blank blank(String name, Parameter parameter, JavaType type) {
        List<String> kinds =
                parameter.getAnnotation(Kinds.class) instanceof Kinds given ? List.of(given.value()) : List.of();
        for (String kind : kinds) {
            if (!KINDS.contains(kind)) {
                throw refusal(
                        "gives " + name + " the kind \"" + kind + "\", which there is not", Spelling.hint(kind, KINDS));
            }
        }
        boolean choice = type.plain().isEnum();
        String unset = parameter.getAnnotation(Unset.class) instanceof Unset given
                ? given.value()
                : "any " + type.type().name().toLowerCase(Locale.ROOT);
        return new Blank(
                name,
                type.type() == ValueType.POINT && List.of("at", "to").contains(name)
                        ? "point"
                        : name, // Or an empty one would read "at at".
                type.type(),
                choice ? Blank.Takes.CHOICE : Blank.Takes.VALUE,
                docOf(parameter),
                parameter.getAnnotation(Default.class) instanceof Default given
                        ? fallback(name, type, given.value())
                        : null,
                type.optional() ? unset : null,
                choice ? type.choices() : List.of(),
                kinds,
                parameter.getAnnotation(Having.class) instanceof Having having
                        ? Arrays.stream(having.value()).map(Codec::nameOf).toList()
                        : List.of(),
                parameter.getAnnotation(Range.class) instanceof Range range
                        ? new Shape.Limits(range.min(), range.max(), range.unit())
                        : null);
    }

    private Value fallback(String name, JavaType type, String text) {
        Object literal = switch (type.type()) {
            case NUMBER -> text.matches("-?\\d+(\\.\\d+)?") ? Double.valueOf(text) : null;
            case PLAYER -> text.matches("\\d") ? Double.valueOf(text) : null;
            case BOOLEAN -> text.matches("true|false") ? Boolean.valueOf(text) : null;
            case TEXT, TYPE ->
                !type.plain().isEnum()
                        ? text
                        : type.choices().contains(JavaType.spelt(text)) ? JavaType.spelt(text) : null;
            default -> null;
        };
        if (literal == null) {
            throw refusal(
                    "gives " + name + " the default \"" + text + "\", which does not fit it",
                    "Correct or remove the default");
        }
        return new Value.Literal(literal);
    }

    private static String docOf(AnnotatedElement element) {
        return element.getAnnotation(Doc.class) instanceof Doc doc ? doc.value() : "";
    }

    BadInput refusal(String cause, String fix) {
        return new BadInput(file, method.getName() + "() " + cause, fix);
    }
}

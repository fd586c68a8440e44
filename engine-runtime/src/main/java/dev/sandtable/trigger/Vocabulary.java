package dev.sandtable.trigger;

import dev.sandtable.code.GameModule;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words that triggers can use: the engine's and a game's. It keeps the game's classes loaded. Any thread. */
public final class Vocabulary {
    private static final List<Class<?>> BUILT_IN = List.of(
            StoryWords.class,
            SightWords.class,
            AllowWords.class,
            EventWords.class,
            NumberWords.class,
            UnitWords.class,
            GroupWords.class,
            PlaceWords.class,
            OrderWords.class,
            MatchWords.class);

    private static final Vocabulary ENGINE = new Vocabulary();

    private final SortedMap<String, Word> words = new TreeMap<>();
    private final Map<String, Binding> bindings = new HashMap<>();

    private Vocabulary() {
        Flow.WORDS.forEach(word -> words.put(word.name(), word));
        BUILT_IN.forEach(type ->
                GameModule.wordsOf(type).forEach(method -> add(new Declaration(method, type.getName()))));
    }

    private Vocabulary(GameModule module) {
        words.putAll(ENGINE.words);
        bindings.putAll(ENGINE.bindings);
        module.words()
                .forEach(method -> add(new Declaration(
                        method, module.sourceOf(method.getDeclaringClass().getName()))));
    }

    /** Throws {@link BadInput} for a method that will not do as a word, which a module that the compiler gave has not. */
    public static Vocabulary of(GameModule module) {
        return module.words().isEmpty() ? ENGINE : new Vocabulary(module);
    }

    private void add(Declaration declaration) {
        Binding binding = declaration.read();
        String name = binding.word().name();
        if (words.putIfAbsent(name, binding.word()) != null) {
            throw declaration.refusal("is called \"" + name + "\", as another word is", "Give it another name");
        }
        bindings.put(name, binding);
        for (Word value : binding.event() == null ? List.<Word>of() : declaration.provided(binding.event())) {
            if (words.putIfAbsent(value.name(), value) instanceof Word other && other.result() != value.result()) {
                throw declaration.refusal(
                        "gives \"" + value.name() + "\" another type than other events do",
                        "Rename the record's field");
            }
        }
    }

    /** By name. */
    public List<Word> words() {
        return List.copyOf(words.values());
    }

    public Optional<Word> word(String name) {
        return Optional.ofNullable(words.get(name));
    }

    /** Whether an action lets time pass before the next one. */
    public boolean waits(String name) {
        return name.equals(Flow.WAIT)
                || name.equals(Flow.UNTIL)
                || (binding(name) instanceof Binding binding && binding.until() != null);
    }

    /** Whether players read what fills a blank, which then is not just a name. */
    public boolean isShown(String word, String blank) {
        return bindings.get(word) instanceof Binding binding
                && IntStream.range(0, binding.parameters().size())
                        .anyMatch(at -> binding.word().blanks().get(at).name().equals(blank)
                                && binding.parameters().get(at).plain() == dev.sandtable.api.Text.class);
    }

    @Nullable
    Binding binding(String name) {
        return bindings.get(name);
    }

    /**
     * A word's blanks as they are in one statement of {@code owner}: the value that is set has its variable's type, a call has
     * its function's parameters, and "return" has a value only in a function with a result. None for an unknown word.
     */
    public List<Blank> blanks(String word, Map<String, Value> with, Mission mission, Trigger owner) {
        List<Blank> declared = word(word).map(Word::blanks).orElse(List.of());
        return switch (word) {
            case Flow.SET, Flow.ADD ->
                with.get("variable") instanceof Value variable
                                && typeOf(variable, mission, owner).orElse(null) instanceof ValueType type
                        ? declared.stream()
                                .map(blank -> Blank.of(blank.name(), type, blank.takes(), null))
                                .toList()
                        : declared;
            case Flow.RETURN ->
                returnOf(owner).map(type -> Blank.of("value", type, Blank.Takes.VALUE, null)).stream()
                        .toList();
            case Flow.CALL, Flow.RESULT ->
                Stream.concat(
                                declared.stream(),
                                functionOf(with, mission).stream()
                                        .flatMap(function -> function.parameters().stream())
                                        .map(Vocabulary::argument))
                        .toList();
            default -> declared;
        };
    }

    private static Blank argument(Variable parameter) {
        return new Blank(
                parameter.id().toString(),
                parameter.name(),
                parameter.type(),
                Blank.Takes.VALUE,
                parameter.comment(),
                parameter.initial(),
                null,
                List.of(),
                List.of(),
                List.of(),
                null);
    }

    /** Empty if it refers to nothing. A literal number is a number, and literal text is text. */
    public Optional<ValueType> typeOf(Value value, Mission mission, Trigger owner) {
        return switch (value) {
            case Value.Literal literal ->
                Optional.of(
                        literal.value() instanceof Number
                                ? ValueType.NUMBER
                                : literal.value() instanceof Boolean ? ValueType.BOOLEAN : ValueType.TEXT);
            case Value.At _ -> Optional.of(ValueType.POINT);
            case Value.Call call ->
                call.word().equals(Flow.RESULT)
                        ? functionOf(call.with(), mission).flatMap(Vocabulary::returnOf)
                        : word(call.word()).map(Word::result);
            case Value.Ref ref ->
                switch (ref.kind()) {
                    case ENTITY -> Optional.of(ValueType.UNIT);
                    case CAMERA -> Optional.of(ValueType.CAMERA);
                    case TRIGGER -> Optional.of(ValueType.TRIGGER);
                    case PHRASE -> Optional.of(ValueType.TEXT);
                    case MARKER ->
                        Optional.ofNullable(mission.marker(ref.id())).map(marker -> switch (marker.shape()) {
                            case POINT -> ValueType.POINT;
                            case ROUTE -> ValueType.ROUTE;
                            case RECTANGLE, CIRCLE, POLYGON -> ValueType.REGION;
                        });
                    case VARIABLE ->
                        owner.variables().stream()
                                .filter(variable -> variable.id().equals(ref.id()))
                                .findFirst()
                                .or(() -> Optional.ofNullable(mission.variable(ref.id())))
                                .map(Variable::type);
                };
        };
    }

    /** As by its type; but a literal also fits a player's blank by number, and a type's by name. */
    public boolean fits(Value value, ValueType wanted, Mission mission, Trigger owner) {
        return typeOf(value, mission, owner)
                .filter(given -> fits(given, wanted)
                        || (value instanceof Value.Literal
                                && ((given == ValueType.NUMBER && wanted == ValueType.PLAYER)
                                        || (given == ValueType.TEXT && wanted == ValueType.TYPE))))
                .isPresent();
    }

    /** A unit fits a group; a unit or a region fits a point; and anything fits text. */
    public static boolean fits(ValueType given, ValueType wanted) {
        return given == wanted
                || wanted == ValueType.TEXT
                || (wanted == ValueType.GROUP && given == ValueType.UNIT)
                || (wanted == ValueType.POINT && (given == ValueType.UNIT || given == ValueType.REGION));
    }

    private static Optional<Trigger> functionOf(Map<String, Value> with, Mission mission) {
        return with.get("function") instanceof Value.Ref ref
                ? Optional.ofNullable(mission.trigger(ref.id())).filter(Trigger::function)
                : Optional.empty();
    }

    private static Optional<ValueType> returnOf(Trigger trigger) {
        return trigger.function() ? Optional.ofNullable(trigger.returns()) : Optional.empty();
    }
}

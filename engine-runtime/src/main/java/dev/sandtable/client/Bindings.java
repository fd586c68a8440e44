package dev.sandtable.client;

import dev.sandtable.client.Input.KeyDown;
import dev.sandtable.client.Input.Modifiers;
import dev.sandtable.core.Problem;
import dev.sandtable.core.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which key does each {@link Action}. Immutable. */
public final class Bindings {
    private static final List<String> KEYS = Stream.of(
                    Stream.of(
                            ("Left Right Up Down Space Tab Escape Enter Backspace Delete Insert Home End PageUp PageDown"
                                            + " Comma Period Minus Equals Slash Backslash Semicolon Quote Backquote OpenBracket CloseBracket")
                                    .split(" ")),
                    IntStream.rangeClosed('A', 'Z').mapToObj(Character::toString),
                    IntStream.rangeClosed(0, 9).mapToObj(Integer::toString),
                    IntStream.rangeClosed(1, 12).mapToObj(number -> "F" + number))
            .flatMap(names -> names)
            .toList();

    private static final Map<String, String> OTHER_SPELLINGS = Map.ofEntries(
            Map.entry("esc", "Escape"),
            Map.entry("return", "Enter"),
            Map.entry(",", "Comma"),
            Map.entry(".", "Period"),
            Map.entry("-", "Minus"),
            Map.entry("=", "Equals"),
            Map.entry("/", "Slash"),
            Map.entry("\\", "Backslash"),
            Map.entry(";", "Semicolon"),
            Map.entry("'", "Quote"),
            Map.entry("`", "Backquote"),
            Map.entry("[", "OpenBracket"),
            Map.entry("]", "CloseBracket"));

    public static final Bindings DEFAULTS = of(Map.of());

    private record Chord(String key, Modifiers modifiers) {}

    private final Map<Action, Chord> chords;
    private final List<Problem> problems;

    private Bindings(Map<Action, Chord> chords, List<Problem> problems) {
        this.chords = chords;
        this.problems = List.copyOf(problems);
    }

    /**
     * The usual keys, with a project's in their place. An empty key unbinds its action, and a key that is given to one
     * action is taken from any other. An entry that makes no sense is left out, and listed in {@link #problems}.
     */
    public static Bindings of(Map<String, String> keysByAction) {
        var chords = new EnumMap<Action, Chord>(Action.class);
        for (Action action : Action.values()) {
            chords.put(action, parse(action.usualKey).orElseThrow());
        }
        var problems = new ArrayList<Problem>();
        var chosen = new EnumMap<Action, Chord>(Action.class);
        List<String> words =
                Arrays.stream(Action.values()).map(action -> action.word).toList();
        keysByAction.forEach((word, key) -> {
            Optional<Chord> chord = parse(key);
            if (!words.contains(word)) {
                problems.add(problem("[input] has no action \"" + word + "\"", Spelling.hint(word, words)));
            } else if (key.isBlank()) {
                chords.remove(Action.values()[words.indexOf(word)]);
            } else if (chord.isEmpty()) {
                problems.add(problem("input." + word + " names no key: \"" + key + "\"", Spelling.hint(key, KEYS)));
            } else if (chosen.containsValue(chord.get())) {
                problems.add(problem("input." + word + " repeats the key \"" + key + "\"", "Give each action its own"));
            } else {
                chosen.put(Action.values()[words.indexOf(word)], chord.get());
            }
        });
        chords.values().removeAll(chosen.values());
        chords.putAll(chosen);
        return new Bindings(chords, problems);
    }

    public List<Problem> problems() {
        return problems;
    }

    /** Shift, which is often held for the mouse's sake, counts only where a binding asks for it. A control group's key is found with Ctrl too. */
    public Optional<Action> action(KeyDown press) {
        Modifiers held = press.modifiers();
        return canonical(press.key())
                .flatMap(key -> find(new Chord(key, held))
                        .or(() -> find(new Chord(key, new Modifiers(false, held.control(), held.alt()))))
                        .or(() -> find(new Chord(key, new Modifiers(false, false, held.alt())))
                                .filter(action -> action.group() >= 0)));
    }

    /** As a hint shows it, such as "Ctrl+A"; empty for an action with no key. */
    public Optional<String> label(Action action) {
        return Optional.ofNullable(chords.get(action))
                .map(chord -> (chord.modifiers().control() ? "Ctrl+" : "")
                        + (chord.modifiers().alt() ? "Alt+" : "")
                        + (chord.modifiers().shift() ? "Shift+" : "")
                        + chord.key());
    }

    /** Whether releasing this key ends the action. */
    boolean uses(Action action, String key) {
        Chord chord = chords.get(action);
        return chord != null && canonical(key).filter(chord.key()::equals).isPresent();
    }

    private Optional<Action> find(Chord chord) {
        return chords.keySet().stream()
                .filter(action -> chord.equals(chords.get(action)))
                .findFirst();
    }

    private static Optional<Chord> parse(String text) {
        List<String> parts = Arrays.stream(text.toLowerCase(Locale.ROOT).split("\\+", -1))
                .map(String::strip)
                .toList();
        List<String> held = parts.subList(0, parts.size() - 1);
        if (!List.of("shift", "ctrl", "alt").containsAll(held)) {
            return Optional.empty();
        }
        var modifiers = new Modifiers(held.contains("shift"), held.contains("ctrl"), held.contains("alt"));
        return canonical(parts.getLast()).map(key -> new Chord(key, modifiers));
    }

    private static Optional<String> canonical(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replaceAll("[ _]|^digit", "");
        return KEYS.stream()
                .filter(plain::equalsIgnoreCase)
                .findFirst()
                .or(() -> Optional.ofNullable(OTHER_SPELLINGS.get(plain)));
    }

    private static Problem problem(String cause, String fix) {
        return new Problem("sandtable.toml", 0, cause, fix);
    }
}

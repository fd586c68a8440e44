package dev.sandtable.client;

import dev.sandtable.client.Input.KeyDown;
import dev.sandtable.client.Input.Modifiers;
import dev.sandtable.core.Problem;
import dev.sandtable.core.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which key does each {@link Action}. Immutable. */
public final class Bindings {
    public static final Bindings DEFAULTS = of(Map.of());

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
            chords.put(action, Chord.parse(action.usualKey).orElseThrow());
        }
        var problems = new ArrayList<Problem>();
        var chosen = new EnumMap<Action, Chord>(Action.class);
        List<String> words =
                Arrays.stream(Action.values()).map(action -> action.word).toList();
        problems.addAll(new WalkKeys(keysByAction).problems);
        keysByAction.forEach((word, key) -> {
            if (WalkKeys.Move.named(word).isPresent()) {
                return;
            }
            Optional<Chord> chord = Chord.parse(key);
            if (!words.contains(word)) {
                problems.add(problem("[input] has no action \"" + word + "\"", Spelling.hint(word, words)));
            } else if (key.isBlank()) {
                chords.remove(Action.values()[words.indexOf(word)]);
            } else if (chord.isEmpty()) {
                problems.add(
                        problem("input." + word + " names no key: \"" + key + "\"", Spelling.hint(key, Chord.KEYS)));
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

    /** With what a user has chosen in their place. Names of other actions, and text that is no binding, are passed over. */
    Bindings chosen(Map<String, String> keysByAction) {
        var next = new EnumMap<Action, Chord>(Action.class);
        next.putAll(chords);
        keysByAction.forEach((word, key) -> Action.named(word).ifPresent(action -> {
            if (key.isBlank()) {
                next.remove(action);
            }
            Chord.parse(key).ifPresent(chord -> {
                next.values().remove(chord);
                next.put(action, chord);
            });
        }));
        return new Bindings(next, problems);
    }

    public List<Problem> problems() {
        return problems;
    }

    /** Shift, which is often held for the mouse's sake, counts only where a binding asks for it. A control group's key is found with Ctrl too. */
    public Optional<Action> action(KeyDown press) {
        Modifiers held = press.modifiers();
        return Chord.canonical(press.key())
                .flatMap(key -> find(new Chord(key, held))
                        .or(() -> find(new Chord(key, new Modifiers(false, held.control(), held.alt()))))
                        .or(() -> find(new Chord(key, new Modifiers(false, false, held.alt())))
                                .filter(action -> action.group() >= 0)));
    }

    /** As a hint shows it, such as "Ctrl+A"; empty for an action with no key. */
    public Optional<String> label(Action action) {
        return Optional.ofNullable(chords.get(action)).map(Chord::label);
    }

    /** Whether releasing this key ends the action. */
    boolean uses(Action action, String key) {
        Chord chord = chords.get(action);
        return chord != null && Chord.canonical(key).filter(chord.key()::equals).isPresent();
    }

    private Optional<Action> find(Chord chord) {
        return chords.keySet().stream()
                .filter(action -> chord.equals(chords.get(action)))
                .findFirst();
    }

    static Problem problem(String cause, String fix) {
        return new Problem("sandtable.toml", 0, cause, fix);
    }
}

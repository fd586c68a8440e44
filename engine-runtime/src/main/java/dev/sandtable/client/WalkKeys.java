package dev.sandtable.client;

import dev.sandtable.core.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The actions of walking a level, and which are held. They share the {@code [input]} table with a match's, and may share their keys. */
public final class WalkKeys {
    private static final String SHIFT = "Shift";

    public enum Move {
        FORWARD("walkForward", "W"),
        BACK("walkBack", "S"),
        LEFT("walkLeft", "A"),
        RIGHT("walkRight", "D"),
        SPRINT("walkSprint", SHIFT),
        FLY("walkFly", "Tab"),
        LEAVE("walkLeave", "Escape");

        private final String word;
        private final String usualKey;

        Move(String word, String usualKey) {
            this.word = word;
            this.usualKey = usualKey;
        }

        static Optional<Move> named(String word) {
            return Arrays.stream(values())
                    .filter(move -> move.word.equals(word))
                    .findFirst();
        }
    }

    final List<Problem> problems = new ArrayList<>();
    private final Map<Move, String> keys = new EnumMap<>(Move.class);
    private final Set<Move> held = EnumSet.noneOf(Move.class);

    /** As {@link Bindings#of}, but each action has a single key, which may be Shift. */
    public WalkKeys(Map<String, String> keysByAction) {
        var chosen = new EnumMap<Move, String>(Move.class);
        for (Move move : Move.values()) {
            String given = keysByAction.get(move.word);
            Optional<String> key = Optional.ofNullable(given).flatMap(WalkKeys::canonical);
            if (key.isPresent() && !chosen.containsValue(key.get())) {
                chosen.put(move, key.get());
            } else if (given == null || !given.isBlank()) {
                keys.put(move, move.usualKey);
                if (given != null) {
                    problems.add(Bindings.problem(
                            "input." + move.word + (key.isEmpty() ? " names no single key: \"" : " repeats the key \"")
                                    + given + "\"",
                            "Give it one key of its own, such as " + move.usualKey));
                }
            }
        }
        keys.values().removeAll(chosen.values());
        keys.putAll(chosen);
    }

    private static Optional<String> canonical(String key) {
        return key.equalsIgnoreCase(SHIFT)
                ? Optional.of(SHIFT)
                : Chord.canonical(key).filter(name -> !name.matches("Wheel.*|Mouse[XY]"));
    }

    /** The action that an input presses or releases. A key with Ctrl or Alt is left to the menus. */
    public Optional<Move> moveOf(Input input) {
        String name = switch (input) {
            case Input.KeyDown(String key, Input.Modifiers with) when !with.control() && !with.alt() -> key;
            case Input.KeyUp(String key) -> key;
            case Input.Pressed press -> Chord.nameOf(press.button());
            case Input.Released release -> Chord.nameOf(release.button());
            default -> "";
        };
        return canonical(name)
                .flatMap(key -> keys.keySet().stream()
                        .filter(move -> key.equals(keys.get(move)))
                        .findFirst());
    }

    /** Follows an input, and returns whether it newly pressed an action. */
    public boolean on(Input input) {
        if (input instanceof Input.FocusLost) {
            held.clear();
        }
        if (input instanceof Input.KeyUp || input instanceof Input.Released) {
            moveOf(input).ifPresent(held::remove);
            return false;
        }
        return moveOf(input).map(held::add).orElse(false);
    }

    /** 1 while it is held, and otherwise 0. */
    public int held(Move move) {
        return held.contains(move) ? 1 : 0;
    }

    public String label(Move move) {
        return keys.getOrDefault(move, "no key").replace("Escape", "Esc");
    }
}

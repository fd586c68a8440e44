package dev.sandtable.client;

import dev.sandtable.api.Controls;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A screen's actions and the engine's, answered from one {@link Poll}. */
final class NamedActions implements Controls {
    private final Profile profile;
    private final Map<String, Named> declared = new LinkedHashMap<>();
    private final Set<Chord> claimed = new HashSet<>();
    private Turn turn;
    private boolean muted;
    private boolean capturing;

    NamedActions(Profile profile, Turn first) {
        this.profile = profile;
        turn = first;
    }

    /** {@code typing} says that a field has the keyboard. */
    void begin(Turn next, boolean typing) {
        turn = next;
        muted = typing || capturing;
        capturing = false;
        claimed.clear();
    }

    /** The bindings that the screen has asked about in this frame. */
    Set<Chord> claimed() {
        return Set.copyOf(claimed);
    }

    boolean isCapturing() {
        return capturing;
    }

    @Override
    public Controls.Action action(String name, String title, String binding) {
        if (dev.sandtable.client.Action.named(name).isPresent()) {
            throw new IllegalArgumentException("\"" + name + "\" is one of the engine's actions");
        }
        return declared.computeIfAbsent(name, _ -> {
            if (!isBinding(binding)) {
                throw new IllegalArgumentException("\"" + binding + "\" names no key or button");
            }
            return new Named(name, title, binding, null);
        });
    }

    @Override
    public Controls.Action action(String name) {
        return Optional.ofNullable(declared.get(name))
                .or(() -> dev.sandtable.client.Action.named(name).map(this::engines))
                .orElseThrow(() -> new IllegalArgumentException("there is no action \"" + name + "\""));
    }

    @Override
    public List<Controls.Action> actions() {
        return Stream.<Controls.Action>concat(
                        declared.values().stream(),
                        Arrays.stream(dev.sandtable.client.Action.values()).map(this::engines))
                .toList();
    }

    @Override
    public Optional<String> capture() {
        capturing = true;
        return turn.poll().presses().stream()
                .filter(chord -> !chord.key().equals(Poll.LEFT))
                .findFirst()
                .map(Chord::label);
    }

    @Override
    public void resetBindings() {
        profile.resetKeys();
    }

    private Named engines(dev.sandtable.client.Action action) {
        return new Named(action.word, action.title(), "", action);
    }

    private static boolean isBinding(String text) {
        return text.isBlank() || Chord.parse(text).isPresent();
    }

    private final class Named implements Controls.Action {
        private final String name;
        private final String title;
        private final String usual;
        private final dev.sandtable.client.@Nullable Action engine;
        private String parsedFrom = "";
        private Optional<Chord> parsed = Optional.empty();

        Named(String name, String title, String usual, dev.sandtable.client.@Nullable Action engine) {
            this.name = name;
            this.title = title;
            this.usual = usual;
            this.engine = engine;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public String title() {
            return title;
        }

        @Override
        public String binding() {
            return chord().map(Chord::label).orElse("");
        }

        @Override
        public boolean bind(String binding) {
            if (isBinding(binding)) {
                profile.bind(name, binding);
            }
            return isBinding(binding);
        }

        @Override
        public boolean held() {
            return claim().filter(chord -> turn.poll().held().contains(chord.key()))
                    .isPresent();
        }

        @Override
        public boolean pressed() {
            return claim().filter(chord -> presses(chord) > 0).isPresent();
        }

        @Override
        public boolean released() {
            return claim().filter(chord -> turn.poll().released().contains(chord.key()))
                    .isPresent();
        }

        @Override
        public double axis() {
            return claim().map(chord -> switch (chord.key()) {
                        case "Wheel" -> turn.poll().wheel();
                        case "MouseX" -> turn.poll().movedX();
                        case "MouseY" -> turn.poll().movedY();
                        default -> presses(chord);
                    })
                    .orElse(0.0);
        }

        @Override
        public void perform() {
            dev.sandtable.client.Action action = engine;
            if (action != null) {
                turn.requests().add(client -> client.perform(action));
            }
        }

        private double presses(Chord chord) {
            return (double)
                    turn.poll().presses().stream().filter(chord::answers).count();
        }

        private Optional<Chord> claim() {
            chord().ifPresent(claimed::add);
            return chord().filter(_ -> !muted);
        }

        private Optional<Chord> chord() {
            String text = engine != null
                    ? turn.bindings().label(engine).orElse("")
                    : profile.keys().getOrDefault(name, usual);
            if (!text.equals(parsedFrom)) {
                parsedFrom = text;
                parsed = Chord.parse(text);
            }
            return parsed;
        }
    }
}

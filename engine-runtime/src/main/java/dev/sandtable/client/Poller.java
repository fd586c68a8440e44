package dev.sandtable.client;

import dev.sandtable.api.Rect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers a host's events into one {@link Poll} for each frame. */
final class Poller {
    private final Deque<Input> waiting = new ArrayDeque<>();
    private final Set<String> held = new HashSet<>();
    private @Nullable Rect pointer;

    void add(Input input) {
        waiting.add(input);
    }

    boolean hasNews() {
        return !waiting.isEmpty();
    }

    /** Stops after a click or Enter, or between letters and a click, and leaves the rest for the next frame, so that however slow frames are, each click and letter lands where it was meant to. */
    Poll poll(double unitsPerPoint) {
        var presses = new ArrayList<Chord>();
        var released = new HashSet<String>();
        var typed = new StringBuilder();
        Rect from = pointer;
        Rect press = null;
        double wheel = 0;
        while (!waiting.isEmpty()
                && !released.contains(Poll.LEFT)
                && (typed.isEmpty() || !(waiting.element() instanceof Input.Pressed))
                && (presses.isEmpty() || !presses.getLast().key().equals("Enter"))) {
            Input input = waiting.remove();
            Chord chord = Chord.pressedBy(input).orElse(null);
            if (chord != null && (input instanceof Input.Wheel || held.add(chord.key()))) {
                presses.add(chord);
            }
            switch (input) {
                case Input.Moved(double x, double y) -> pointer = at(x, y, unitsPerPoint);
                case Input.Pressed(var button, double x, double y, var _) -> {
                    pointer = at(x, y, unitsPerPoint);
                    press = button == Input.Button.LEFT ? pointer : press;
                }
                case Input.Released(var button, double x, double y) -> {
                    pointer = at(x, y, unitsPerPoint);
                    release(Chord.nameOf(button), released);
                }
                case Input.Wheel(double _, double _, double notches) -> wheel += notches;
                case Input.KeyDown(String key, var down)
                when key.equals("A") && down.control() && !down.alt() -> typed.append(Poll.SELECT_ALL);
                case Input.KeyDown _ ->
                    typed.append(chord != null && chord.key().equals("Backspace") ? "\b" : "");
                case Input.KeyUp(String key) -> Chord.canonical(key).ifPresent(name -> release(name, released));
                case Input.Typed(String text) ->
                    text.codePoints()
                            .filter(point -> !Character.isISOControl(point))
                            .forEach(typed::appendCodePoint);
                case Input.Exited _ -> pointer = held.contains(Poll.LEFT) ? pointer : null;
                case Input.FocusLost _ -> {
                    pointer = held.contains(Poll.LEFT) ? null : pointer;
                    List.copyOf(held).forEach(key -> release(key, released));
                }
                case Input.Swipe swipe -> wheel += swipe.dy() / 40;
                case Input.Resized _, Input.Pinch _ -> {}
            }
        }
        Rect to = pointer;
        return new Poll(
                to,
                press,
                List.copyOf(presses),
                Set.copyOf(held),
                Set.copyOf(released),
                wheel,
                from == null || to == null ? 0 : to.x() - from.x(),
                from == null || to == null ? 0 : to.y() - from.y(),
                typed.toString());
    }

    private void release(String key, Set<String> released) {
        if (held.remove(key)) {
            released.add(key);
        }
    }

    private static Rect at(double x, double y, double unitsPerPoint) {
        return new Rect(x / unitsPerPoint, y / unitsPerPoint, 0, 0);
    }
}

package dev.sandtable.client;

import dev.sandtable.api.Rect;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The input since the last frame. Places are in points.
 *
 * @param pointer null outside the window
 * @param press where the left button went down, if it did
 * @param presses keys, buttons and notches, in order
 * @param typed with a backspace character for each press of that key, and {@link #SELECT_ALL} for Ctrl+A
 */
record Poll(
        @Nullable Rect pointer,
        @Nullable Rect press,
        List<Chord> presses,
        Set<String> held,
        Set<String> released,
        double wheel,
        double movedX,
        double movedY,
        String typed) {
    static final String LEFT = Chord.nameOf(Input.Button.LEFT);
    static final char SELECT_ALL = 1;

    boolean pressed(String key) {
        return presses.stream().anyMatch(chord -> chord.key().equals(key));
    }
}

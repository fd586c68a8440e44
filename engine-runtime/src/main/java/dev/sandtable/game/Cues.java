package dev.sandtable.game;

import dev.sandtable.api.Vec;
import dev.sandtable.core.Log;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the rules send out of the match: the latest cues, and the log. */
public final class Cues {
    /** Of each kind, so that a flood of sounds does not end an effect that is still showing. */
    private static final int MOST = 128;

    private static final int MOST_LINES_A_TICK = 50;

    private final Map<Cue.Kind, Deque<Cue>> kinds = new EnumMap<>(Cue.Kind.class);
    private @Nullable List<Cue> copy;
    private long serial;
    private boolean quiet;
    private int loggedAt;
    private int lines;

    Cues() {}

    /** Oldest first. The same list until there is another cue. */
    public List<Cue> latest() {
        if (copy == null) {
            copy = kinds.values().stream()
                    .flatMap(Deque::stream)
                    .sorted(Comparator.comparingLong(Cue::serial))
                    .toList();
        }
        return copy;
    }

    /** For ticks that are only passed through, on the way to another. */
    public void setQuiet(boolean value) {
        quiet = value;
    }

    public void forgetAfter(int tick) {
        kinds.values().forEach(latest -> latest.removeIf(cue -> cue.tick() > tick));
        copy = null;
    }

    void add(int tick, Cue.Kind kind, String text, int player, @Nullable Vec place) {
        // An effect is part of how a tick looks, however that tick was reached.
        if (quiet && kind != Cue.Kind.EFFECT) {
            return;
        }
        Deque<Cue> latest = kinds.computeIfAbsent(kind, _ -> new ArrayDeque<>());
        if (latest.size() == MOST) {
            latest.removeFirst();
        }
        Vec at = Objects.requireNonNullElse(place, Vec.ZERO);
        latest.add(new Cue(++serial, tick, kind, text, player, place != null, (float) at.x(), (float) at.z()));
        copy = null;
    }

    void log(int tick, String text) {
        lines = tick == loggedAt ? lines + 1 : 1;
        loggedAt = tick;
        if (!quiet && lines <= MOST_LINES_A_TICK) {
            Log.info("Tick " + tick + ": " + text
                    + (lines == MOST_LINES_A_TICK ? " (and no more lines in this tick)" : ""));
        }
    }
}

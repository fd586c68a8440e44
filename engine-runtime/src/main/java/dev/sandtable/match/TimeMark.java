package dev.sandtable.match;

import org.jspecify.annotations.Nullable;

/**
 * Something that happened in a match, or several things of one kind.
 *
 * @param tick the first tick that shows it, and {@code until} the last
 * @param player whose order or unit, or 0
 * @param what an order's kind, a type's or a trigger's name, or an edit in words; empty for a mixture
 * @param count how many orders, deaths, firings or edits it stands for
 */
public record TimeMark(
        Kind kind, int tick, int until, int player, String what, int count, dev.sandtable.level.@Nullable Point place) {
    /** The timeline's lanes. */
    public enum Kind {
        ORDER,
        FIGHT,
        DEATH,
        TRIGGER,
        EDIT
    }

    TimeMark endingAt(int last) {
        return new TimeMark(kind, tick, last, player, what, count, place);
    }

    /** With a later one, whose player and place are lost. */
    public TimeMark and(TimeMark later) {
        return new TimeMark(
                kind,
                tick,
                Math.max(until, later.until),
                player,
                what.equals(later.what) ? what : "",
                count + later.count,
                place);
    }
}

package dev.sandtable.match;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameModule;
import dev.sandtable.level.Level;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Sim;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to play a match again, and to tell whether it went the same way.
 *
 * @param rules the {@link Sim#RULES_VERSION} that it was recorded under
 * @param code the fingerprint of the game's code that it was recorded with, or {@link #NO_CODE}
 * @param origin the state that it starts from, unless that is the level's
 * @param orders in the order given
 * @param checks in order of tick; the first is at the start of the recording, and the last at its end
 * @param cutOff whether the match went on beyond that
 * @param bookmarks moments that have been named
 * @param file what it was read from, for refusals to name; empty for one that is only in memory
 */
public record Replay(
        int rules,
        String code,
        Level level,
        Catalog catalog,
        long seed,
        @Nullable Moment origin,
        List<Stamped> orders,
        List<Check> checks,
        boolean cutOff,
        List<Bookmark> bookmarks,
        String file) {
    public static final int TICKS_BETWEEN_CHECKS = 30;
    public static final String NO_CODE = "";

    /** An order that was given when {@code tick} ticks had run. Only one of kind {@code EDIT} has an amendment. */
    public record Stamped(int tick, Order order, @Nullable Amendment amendment) {
        public Stamped(int tick, Order order) {
            this(tick, order, null);
        }

        public Stamped(int tick, Amendment amendment) {
            this(tick, Amendment.ORDER, amendment);
        }
    }

    /** A moment with a name. */
    public record Bookmark(int tick, String name) {
        public static final int MOST = 1000;
        public static final int LONGEST_NAME = 80;
    }

    /** The checksum when {@code tick} ticks had run. */
    public record Check(int tick, long checksum) {}

    public Replay {
        orders = List.copyOf(orders);
        checks = List.copyOf(checks);
        bookmarks = List.copyOf(bookmarks);
    }

    public Replay(
            int rules,
            String code,
            Level level,
            Catalog catalog,
            long seed,
            @Nullable Moment origin,
            List<Stamped> orders,
            List<Check> checks,
            boolean cutOff) {
        this(rules, code, level, catalog, seed, origin, orders, checks, cutOff, List.of(), "");
    }

    public Replay withBookmarks(List<Bookmark> next) {
        return new Replay(rules, code, level, catalog, seed, origin, orders, checks, cutOff, next, file);
    }

    /** Without what follows the last checksum at or before a tick. */
    public Replay upTo(int tick) {
        List<Check> kept = checks.stream().filter(check -> check.tick() <= tick).toList();
        int end = kept.getLast().tick();
        List<Stamped> given =
                orders.stream().filter(order -> order.tick() < end).toList();
        return new Replay(rules, code, level, catalog, seed, origin, given, kept, cutOff, bookmarks, file);
    }

    public int ticks() {
        return checks.getLast().tick();
    }

    /** The tick of the last checksum before this tick, or of the first. */
    public int checkBefore(int tick) {
        return checks.stream()
                .mapToInt(Check::tick)
                .filter(at -> at < tick)
                .max()
                .orElse(checks.getFirst().tick());
    }

    /** Under other rules or code it still plays, but its checksums say nothing. A clause that starts "it was recorded". */
    Optional<String> whyUnverifiable(GameModule module) {
        String present = module.compiled().fingerprint();
        var reasons = new ArrayList<String>();
        if (rules != Sim.RULES_VERSION) {
            reasons.add("under other rules of the engine (rules " + rules + ", and these are rules " + Sim.RULES_VERSION
                    + ")");
        }
        if (!code.equals(present)) {
            reasons.add("with other game code (code " + code + ", and this game has "
                    + (present.equals(NO_CODE) ? "none" : present) + ")");
        }
        return reasons.isEmpty() ? Optional.empty() : Optional.of("it was recorded " + String.join(" and ", reasons));
    }
}

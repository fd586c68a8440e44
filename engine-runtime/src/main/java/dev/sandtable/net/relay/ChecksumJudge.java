package dev.sandtable.net.relay;

import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Turn;
import dev.sandtable.net.wire.Uplink;
import dev.sandtable.net.wire.Violation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compares a room's checksums, halts at the first mismatch among its players, and passes on the states that differ. */
final class ChecksumJudge {
    /** How long after a halt a client's checksum is waited for, to know whose state it needs. */
    private static final long PATIENCE_NANOS = 2_000_000_000L;

    /** The first player's checksum of a tick, and a bit for each player who has sent the same. */
    private record Claim(long checksum, int players) {
        boolean has(Seat seat) {
            return (players & 1 << seat.player) != 0;
        }

        boolean agreed() {
            return Integer.bitCount(players) > 1;
        }
    }

    private record Mismatch(
            int tick, Claim claim, Seat differs, @Nullable Seat witness, long nanos) {}

    private final List<Seat> seats;
    private final Account account;
    private final Meter meter;
    private final Map<Integer, Claim> claims = new HashMap<>();
    /** Observers' checksums, until the players have agreed on the tick or it is long past. */
    private final Map<Seat, Deque<Uplink.Checked>> unjudged = new HashMap<>();

    private @Nullable Mismatch mismatch;
    private final Map<Seat, Long> sums = new LinkedHashMap<>();
    /** Who has been told of the halt, and whose state each is sent; 0 for none. */
    private final Map<Seat, Integer> told = new HashMap<>();

    private final Map<Integer, Parcel> states = new HashMap<>();

    ChecksumJudge(List<Seat> seats, Account account, Meter meter) {
        this.seats = seats;
        this.account = account;
        this.meter = meter;
    }

    boolean halted() {
        return mismatch != null;
    }

    long footprint() {
        return 96L * claims.size();
    }

    /** The seat's connection is new, or gone. */
    void forget(Seat seat) {
        unjudged.remove(seat);
        told.remove(seat);
        if (seat.observes()) {
            sums.remove(seat);
        }
    }

    void check(Seat from, int tick, long checksum) {
        Claim claim = claims.getOrDefault(tick, new Claim(checksum, 0));
        if (mismatch != null) {
            if (tick == mismatch.tick()) {
                sums.putIfAbsent(from, checksum);
            }
        } else if (from.observes()) {
            unjudged.computeIfAbsent(from, _ -> new ArrayDeque<>()).add(new Uplink.Checked(tick, checksum));
        } else if (claim.checksum() == checksum) {
            claims.put(tick, new Claim(checksum, claim.players() | 1 << from.player));
        } else if (claim.has(from) || (claim.agreed() && from.presence == Roster.Presence.LAGGING)) {
            throw astray(tick);
        } else {
            halt(tick, claim, from, checksum);
        }
    }

    /** Called each turn. */
    void review(int closedTicks) {
        if (mismatch != null) {
            tell(mismatch);
        } else if (!unjudged.isEmpty()) {
            Map.copyOf(unjudged).forEach((observer, checks) -> judge(observer, checks, closedTicks));
        }
    }

    void addToState(Seat from, Message.StatePart part) {
        if (mismatch == null || !sends(from, mismatch)) {
            throw new Violation(Reason.FORBIDDEN, "Nobody asked for your game's state");
        } else if (part.size() < 1 || part.size() > Limits.STATE_BYTES) {
            throw new Violation(Reason.STATE_SIZE, "A state may have " + (Limits.STATE_BYTES >> 20) + " MB at most");
        }
        Parcel state = states.get(from.id);
        if (state == null) {
            account.take(part.size());
            int size = part.size();
            state = new Parcel(size, (offset, bytes) -> new Message.StatePart(size, offset, bytes));
            states.put(from.id, state);
            for (Seat seat : seats) {
                if (told.getOrDefault(seat, 0) == from.id && seat.connection instanceof Connection connection) {
                    connection.deliver(state);
                }
            }
        }
        // One who has reconnected sends it from the start again.
        if (part.offset() >= state.filled()) {
            state.add(part.offset(), part.bytes());
        }
    }

    private void judge(Seat observer, Deque<Uplink.Checked> checks, int closedTicks) {
        while (checks.peek() instanceof Uplink.Checked(int tick, long checksum)) {
            Claim claim = claims.get(tick);
            if ((claim == null || !claim.agreed()) && closedTicks - tick <= Limits.LAG_TURNS * Turn.TICKS) {
                return;
            }
            checks.remove();
            if (claim != null && claim.checksum() != checksum) {
                observer.room.expel(observer, astray(tick));
                return;
            }
        }
    }

    private void halt(int tick, Claim claim, Seat differs, long checksum) {
        List<Seat> witnesses = seats.stream().filter(claim::has).toList();
        witnesses.forEach(seat -> sums.put(seat, claim.checksum()));
        sums.put(differs, checksum);
        unjudged.forEach((observer, checks) -> checks.stream()
                .filter(check -> check.tick() == tick)
                .forEach(check -> sums.put(observer, check.checksum())));
        Seat witness = witnesses.stream()
                .filter(seat -> seat.connection != null)
                .findFirst()
                .orElse(null);
        mismatch = new Mismatch(tick, claim, differs, witness, System.nanoTime());
        meter.halts.incrementAndGet();
        differs.room.log("halted at tick " + tick + ", where " + differs + " differs from " + witnesses);
    }

    private void tell(Mismatch halt) {
        boolean impatient = System.nanoTime() - halt.nanos() > PATIENCE_NANOS;
        for (Seat seat : seats) {
            if (seat.connection instanceof Connection connection
                    && !told.containsKey(seat)
                    && (impatient || sums.containsKey(seat))) {
                Seat source = sums.getOrDefault(seat, halt.claim().checksum())
                                == halt.claim().checksum()
                        ? halt.differs()
                        : halt.witness();
                int other = source == null ? 0 : source.id;
                told.put(seat, other);
                var known = sums.entrySet().stream()
                        .map(sum -> new Message.Halt.Sum(sum.getKey().id, sum.getValue()))
                        .toList();
                connection.send(new Message.Halt(halt.tick(), known, sends(seat, halt), other));
                if (states.get(other) instanceof Parcel state) {
                    connection.deliver(state);
                }
            }
        }
    }

    private static boolean sends(Seat seat, Mismatch halt) {
        return seat.equals(halt.differs()) || seat.equals(halt.witness());
    }

    private static Violation astray(int tick) {
        return new Violation(Reason.MISMATCH, "Your game differs from the players' at tick " + tick);
    }
}

package dev.sandtable.net.relay;

import dev.sandtable.net.wire.ByteLog;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Roster.Presence;
import dev.sandtable.net.wire.Turn;
import dev.sandtable.net.wire.Uplink;
import dev.sandtable.net.wire.Violation;
import dev.sandtable.sim.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A room's running match: it closes the turns, and knows who keeps up with them. */
final class Play {
    private static final long LOADING_NANOS = 10_000_000_000L;
    /** Of the log, one player's orders may fill one part in so many. */
    private static final int LOG_SHARES = 10;

    final Message.Started started;
    final ChecksumJudge audit;

    private final List<Seat> seats;
    private final Account account;
    private final int logBytes;
    private final Meter meter;
    private final ByteLog log = new ByteLog();
    private final Turn.Writer turns = new Turn.Writer(log);
    private final List<OrderQueue> queues;
    private final long begun = System.nanoTime();
    private String pausedBy = "";
    private boolean waiting;
    private boolean haltShown;
    private long charged;

    Play(Message.Started started, List<Seat> seats, Account account, int logBytes, Meter meter) {
        this.started = started;
        this.seats = seats;
        this.account = account;
        this.logBytes = logBytes;
        this.meter = meter;
        queues = Stream.generate(() -> new OrderQueue(meter))
                .limit(Limits.PLAYERS)
                .toList();
        audit = new ChecksumJudge(seats, account, meter);
    }

    Roster.Phase phase() {
        return audit.halted() ? Roster.Phase.HALTED : Roster.Phase.PLAYING;
    }

    String pausedBy() {
        return pausedBy;
    }

    boolean waiting() {
        return waiting;
    }

    int ordersOf(Seat seat) {
        return seat.observes() ? 0 : queue(seat).taken();
    }

    void pause(String name) {
        pausedBy = name;
    }

    void await(boolean wanted) {
        Declined.unless(!wanted || somebodyIsLate(), "Nobody lags");
        waiting = wanted;
    }

    void connect(Seat seat) {
        seat.feed = new Feed(log, seat.player);
        seat.presence = turns.closed() > Limits.LAG_TURNS ? Presence.LAGGING : Presence.HERE;
        audit.forget(seat);
    }

    void parted(Seat seat) {
        audit.forget(seat);
        if (!seat.observes() && seat.presence.isOut()) {
            queue(seat).addLast(Order.leave(seat.player));
        }
    }

    void receive(Seat from, byte[] piece) {
        Feed feed = Objects.requireNonNull(from.feed);
        byte[] fresh = feed.courier.receive(piece);
        feed.heard = true;
        feed.reader.add(fresh);
        if (!from.observes()) {
            queue(from).bytes.spend(fresh.length);
        }
        while (feed.reader.next() instanceof Uplink entry) {
            from.entries.spend(1);
            switch (entry) {
                case Uplink.Ordered(int turn, Order order) -> take(from, turn, order);
                case Uplink.Played(int played) -> {
                    require(played <= turns.closed(), "Your game played a turn that is not closed");
                    feed.played = played;
                }
                case Uplink.Checked(int tick, long checksum) -> {
                    require(
                            tick % Limits.CHECKSUM_TICKS == 0 && tick <= turns.closed() * Turn.TICKS,
                            "Your game checked a tick that is not due");
                    if (tick > feed.checkedTick) {
                        feed.checkedTick = tick;
                        audit.check(from, tick, checksum);
                    }
                }
            }
        }
    }

    /** Closes a turn unless something holds the match, and sends each client what it lacks. Returns whether the roster has changed. */
    boolean turn(long due) {
        boolean closes = !audit.halted() && pausedBy.isEmpty() && !waiting && !loading(due);
        if (closes) {
            close();
        }
        for (Seat seat : seats) {
            if (seat.connection instanceof Connection connection && seat.feed instanceof Feed feed) {
                connection.sendTurns(feed.courier);
            }
        }
        if (closes) {
            meter.turnClosed(due);
        }
        if (log.end() > logBytes) {
            throw new Violation(Reason.LOG_SIZE, "The match is longer than the relay can keep");
        }
        audit.review(turns.closed() * Turn.TICKS);
        long held = held();
        account.add(held - charged);
        charged = held;
        return notice();
    }

    void close() {
        var orders = new ArrayList<Order>();
        queues.forEach(queue -> queue.drain(turns.closed(), orders));
        turns.close(orders);
    }

    private void take(Seat from, int turn, Order order) {
        if (from.observes()) {
            throw new Violation(Reason.FORBIDDEN, "An observer gives no orders");
        } else if (turns.written(from.player) > logBytes / LOG_SHARES) {
            throw new Violation(Reason.LOG_SIZE, "Your orders have filled their share of the match's log");
        }
        long bytes = OrderQueue.size(order);
        account.takeForOrder(bytes);
        charged += bytes;
        queue(from).add(Math.min(turn, turns.closed() + Limits.TURNS_AHEAD), order);
        meter.orders.incrementAndGet();
    }

    private boolean notice() {
        boolean changed = audit.halted() != haltShown;
        haltShown = audit.halted();
        for (Seat seat : seats) {
            if (seat.feed instanceof Feed feed) {
                // One who lags must come well within the limit, so that the roster does not flicker.
                int most = seat.presence == Presence.LAGGING ? Limits.LAG_TURNS / 2 : Limits.LAG_TURNS;
                Presence now = turns.closed() - Math.max(0, feed.played) > most ? Presence.LAGGING : Presence.HERE;
                changed |= now != seat.presence;
                seat.presence = now;
            }
        }
        if (waiting && !somebodyIsLate()) {
            waiting = false;
            changed = true;
        }
        return changed;
    }

    private long held() {
        // A log's array doubles as it grows.
        long bytes = 2 * log.end() + turns.footprint() + audit.footprint();
        for (OrderQueue queue : queues) {
            bytes += queue.footprint();
        }
        for (Seat seat : seats) {
            bytes += seat.feed == null ? 0 : seat.feed.reader.footprint();
        }
        return bytes;
    }

    private boolean loading(long now) {
        return turns.closed() == 0
                && now - begun < LOADING_NANOS
                && seats.stream().anyMatch(seat -> !seat.observes() && seat.feed != null && seat.feed.played < 0);
    }

    private boolean somebodyIsLate() {
        return seats.stream().anyMatch(seat -> !seat.observes() && seat.presence.isLate());
    }

    private OrderQueue queue(Seat seat) {
        return queues.get(seat.player - 1);
    }

    private static void require(boolean sound, String otherwise) {
        if (!sound) {
            throw new Violation(Reason.MALFORMED, otherwise);
        }
    }
}

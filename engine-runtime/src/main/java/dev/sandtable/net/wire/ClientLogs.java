package dev.sandtable.net.wire;

import dev.sandtable.sim.Order;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A client's end of both logs, which outlasts its connections. Any thread may call it. */
public final class ClientLogs {
    /** How far ahead an order is scheduled, in whole turns after the one being played. */
    public static final int LEAST_LEAD = 2;

    public static final int MOST_LEAD = 5;
    private static final int TURNS_BETWEEN_REPORTS = 5;

    private final Turn.Reader reader = new Turn.Reader();
    private final Queue<Turn> turns = new ArrayDeque<>();
    private ByteLog upward = new ByteLog();
    private Uplink.Writer writer = new Uplink.Writer(upward);
    private Courier courier = new Courier(upward);
    private int closed;
    private int played;
    private int reported;

    private final long[] roundTrips = new long[9];
    private int timed;
    private long sent;
    private long awaited;
    private long sentNanos;

    /** Starts a new upward log, for a new connection. Orders that the relay did not get are lost. */
    public synchronized void reconnect() {
        upward = new ByteLog();
        writer = new Uplink.Writer(upward);
        courier = new Courier(upward, 0, courier.received());
        sent = 0;
        awaited = 0;
        report();
    }

    /** Takes a piece from a datagram or the stream, and returns whether it closed a turn. Throws {@link Malformed}. */
    public synchronized boolean receive(byte[] piece, long nowNanos) {
        reader.add(courier.receive(piece));
        upward.forget(courier.acknowledged());
        if (awaited > 0 && courier.acknowledged() >= awaited) {
            awaited = 0;
            roundTrips[timed++ % roundTrips.length] = nowNanos - sentNanos;
        }
        int before = closed;
        while (reader.next() instanceof Turn turn) {
            turns.add(turn);
            closed++;
        }
        return closed > before;
    }

    /** See {@link Courier#datagram}. */
    public synchronized byte[] datagram(int mostBytes, long nowNanos) {
        // Bytes that are only repeated are part of their way already, and would make the trip seem short.
        if (awaited == 0 && upward.end() > sent) {
            awaited = upward.end();
            sentNanos = nowNanos;
        }
        sent = upward.end();
        return courier.datagram(mostBytes);
    }

    /** See {@link Courier#bulk}. */
    public synchronized Optional<byte[]> bulk(int mostDatagramBytes) {
        return courier.bulk(mostDatagramBytes);
    }

    /** Schedules an order, which must pass {@link OrderPacking#passes}, ahead of the turn being played. */
    public synchronized void order(Order order) {
        writer.add(new Uplink.Ordered(played + lead(), order));
    }

    public synchronized void checked(int tick, long checksum) {
        writer.add(new Uplink.Checked(tick, checksum));
    }

    /** So many turns have been begun. The relay hears of every fifth, and starts the match once all have said 0. */
    public synchronized void played(int count) {
        played = count;
        if (played == 0 || played - reported >= TURNS_BETWEEN_REPORTS) {
            report();
        }
    }

    /** Each closed turn once, from the first; null while there is no other. */
    public synchronized @Nullable Turn nextTurn() {
        return turns.poll();
    }

    public synchronized int playedTurns() {
        return played;
    }

    public synchronized int closedTurns() {
        return closed;
    }

    /** How many bytes of the room's log it has. */
    public synchronized long received() {
        return courier.received();
    }

    /** The median of the last few, with the wait for the relay's next datagram; 0 before the first. */
    public synchronized long roundTripNanos() {
        long[] sorted = Arrays.stream(roundTrips).limit(timed).sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
    }

    private int lead() {
        return Math.clamp(Math.ceilDiv(roundTripNanos(), Turn.NANOS), LEAST_LEAD, MOST_LEAD);
    }

    private void report() {
        reported = played;
        writer.add(new Uplink.Played(played));
    }
}

package dev.sandtable.net.relay;

import dev.sandtable.net.link.Link;
import dev.sandtable.net.wire.Courier;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Malformed;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Messages;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Violation;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One client's link. Whatever that client does wrong ends here, with that client alone. */
final class Connection implements Link.Listener {
    /** What can be sent later is held back while this much waits. */
    private static final int BUSY_BYTES = 2 * Limits.PART_BYTES;

    final long opened = System.nanoTime();

    private final Link link;
    private final Rooms rooms;
    private final Meter meter;
    private final Allowance messages;
    private final Allowance parts;
    private final Allowance datagrams;
    private @Nullable Seat seat;
    private boolean over;
    private byte @Nullable [] roster;
    private final Map<Parcel, Integer> delivered = new LinkedHashMap<>();

    Connection(Link link, Rooms rooms, Meter meter) {
        this.link = link;
        this.rooms = rooms;
        this.meter = meter;
        messages = meter.allowance(Limits.MESSAGES_A_SECOND, Reason.MESSAGE_RATE, "messages");
        parts = meter.allowance(Limits.PARTS_A_SECOND, Reason.MESSAGE_RATE, "parts");
        datagrams = meter.allowance(Limits.DATAGRAMS_A_SECOND, Reason.MESSAGE_RATE, "datagrams");
    }

    boolean seated() {
        return seat != null;
    }

    void sit(Seat taken) {
        seat = taken;
        taken.connection = this;
    }

    @Override
    public void message(byte[] bytes) {
        meter.bytesIn.addAndGet(bytes.length);
        guarded(() -> {
            Message message = Messages.read(bytes);
            boolean part = message instanceof Message.LevelPart
                    || message instanceof Message.StatePart
                    || message instanceof Message.LogPart;
            (part ? parts : messages).spend(1);
            if (seat != null) {
                seat.room.hear(seat, message);
            } else if (message instanceof Message.Hello hello) {
                rooms.admit(this, hello);
            } else {
                throw new Violation(Reason.NO_HELLO, "The first message must be a hello");
            }
        });
    }

    @Override
    public void datagram(byte[] piece) {
        meter.bytesIn.addAndGet(piece.length);
        guarded(() -> {
            datagrams.spend(1);
            if (seat != null) {
                seat.room.receive(seat, piece);
            }
        });
    }

    @Override
    public void drained() {
        guarded(this::flush);
    }

    @Override
    public void closed(String reason) {
        guarded(() -> {
            if (end() instanceof Seat left) {
                left.room.lost(left);
            }
        });
    }

    void send(Message message) {
        send(Messages.write(message));
    }

    /** A client that is behind is sent only the latest. */
    void show(byte[] latestRoster) {
        roster = latestRoster;
        flush();
    }

    void deliver(Parcel parcel) {
        delivered.put(parcel, 0);
        flush();
    }

    void withdraw(Parcel parcel) {
        delivered.remove(parcel);
    }

    void flush() {
        if (roster != null && link.backlog() < 2 * BUSY_BYTES) {
            send(roster);
            roster = null;
        }
        delivered.replaceAll((parcel, offset) -> parcel.send(offset, this));
        if (seat != null && seat.feed instanceof Feed feed && feed.heard) {
            while (keepsUp() && feed.courier.bulk(link.mostDatagram()).orElse(null) instanceof byte[] piece) {
                send(new Message.LogPart(piece));
            }
        }
    }

    void sendTurns(Courier courier) {
        flush();
        byte[] piece = courier.datagram(link.mostDatagram());
        meter.bytesOut.addAndGet(piece.length);
        link.sendDatagram(piece);
    }

    boolean keepsUp() {
        return !over && link.backlog() < BUSY_BYTES;
    }

    boolean stalled() {
        return link.backlog() > Limits.BACKLOG_BYTES;
    }

    /** Tells the client why, and closes. The room is not told. */
    void refuse(Violation why) {
        if (over) {
            return;
        }
        Message.Refused refusal = why.refusal();
        String who = seat == null
                ? "refused " + link.address().getHostString()
                : "room " + seat.room.id + ": dropped " + seat;
        meter.dropped(why.reason());
        send(refusal);
        close(refusal.words());
        meter.log(who + " for " + why.reason() + ": " + refusal.words());
    }

    void close(String words) {
        end();
        link.close(words);
    }

    private void send(byte[] message) {
        if (!over) {
            meter.bytesOut.addAndGet(message.length);
            link.send(message);
        }
    }

    private @Nullable Seat end() {
        Seat left = seat;
        over = true;
        delivered.clear();
        seat = null;
        rooms.forget(this);
        if (left != null) {
            left.connection = null;
            left.feed = null;
        }
        return left;
    }

    private void guarded(Runnable work) {
        if (over) {
            return;
        }
        Seat before = seat;
        try {
            try {
                work.run();
            } catch (Violation e) {
                punish(e);
            } catch (Malformed e) {
                punish(new Violation(Reason.MALFORMED, "The orders could not be read: " + e.getMessage()));
            }
        } catch (RuntimeException fault) {
            if ((before == null ? seat : before) instanceof Seat at) {
                rooms.fail(at.room, fault);
            } else {
                refuse(new Violation(
                        Reason.FAULT,
                        "The relay failed with " + fault.getClass().getSimpleName()));
            }
        }
    }

    private void punish(Violation why) {
        if (seat == null) {
            refuse(why);
        } else {
            seat.room.expel(seat, why);
        }
    }
}

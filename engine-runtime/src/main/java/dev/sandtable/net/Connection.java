package dev.sandtable.net;

import dev.sandtable.net.link.Endpoint;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.link.Link;
import dev.sandtable.net.wire.ClientLogs;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Malformed;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Messages;
import dev.sandtable.net.wire.Plain;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Turn;
import dev.sandtable.net.wire.Violation;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A client's link to the relay, which it makes again when it breaks. Only {@link #execute} and {@link #close} are for other threads. */
final class Connection implements Executor, Link.Listener {
    private static final Duration BETWEEN_DIALS = Duration.ofMillis(500);
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final int MOST_BACKLOG = 4 * Limits.PART_BYTES;
    private static final int MOST_WAITING = 4096;
    /** Orders that come faster share a datagram. */
    private static final long LEAST_NANOS_APART = Turn.NANOS / 4;

    interface Listener {
        Message.Hello hello();

        /** May throw {@link Malformed}. */
        void heard(Message message);

        void turnsClosed();

        /** It is being made again. */
        void broken();

        /** For good. */
        void failed(Optional<Reason> reason, String words);
    }

    private final Endpoint endpoint = new Endpoint("guest");
    private final ClientLogs logs;
    private final Listener listener;
    private final Queue<Message> waiting = new ArrayDeque<>();

    private @Nullable Invitation relay;
    private @Nullable Link link;
    private boolean welcomed;
    private boolean everWelcomed;
    private boolean inMatch;
    private boolean ended;
    private long brokenNanos;
    private long sentNanos;

    Connection(ClientLogs logs, Listener listener) {
        this.logs = logs;
        this.listener = listener;
    }

    void open(Invitation invitation) {
        relay = invitation;
        var _ = endpoint.every(Duration.ofNanos(Turn.NANOS), this::sendLog);
        dial(invitation);
    }

    private void dial(Invitation to) {
        var _ = endpoint.dial(to.address(), to.fingerprint(), this)
                .whenCompleteAsync(
                        (made, failure) -> {
                            if (made == null) {
                                closed(String.valueOf(failure.getMessage()));
                            } else if (ended) {
                                made.close("The player has left.");
                            } else {
                                link = made;
                                made.send(Messages.write(listener.hello()));
                            }
                        },
                        endpoint);
    }

    /** Waits for the welcome, and for the line to have room. */
    void send(Message message) {
        if (!ended && waiting.size() < MOST_WAITING) {
            waiting.add(message);
            drained();
        }
    }

    /** What is new in the upward log does not wait for the next beat. */
    void hurry() {
        if (System.nanoTime() - sentNanos >= LEAST_NANOS_APART) {
            sendLog();
        }
    }

    private void sendLog() {
        if (inMatch && link instanceof Link open) {
            while (open.backlog() < MOST_BACKLOG
                    && logs.bulk(open.mostDatagram()).orElse(null) instanceof byte[] piece) {
                open.send(Messages.write(new Message.LogPart(piece)));
            }
            sentNanos = System.nanoTime();
            open.sendDatagram(logs.datagram(open.mostDatagram(), sentNanos));
        }
    }

    @Override
    public void drained() {
        while (welcomed && link != null && link.backlog() < MOST_BACKLOG && !waiting.isEmpty()) {
            link.send(Messages.write(waiting.remove()));
        }
    }

    @Override
    public void message(byte[] bytes) {
        guarded(() -> {
            Message message = Messages.read(bytes);
            if (message instanceof Message.Refused(Reason reason, String words)) {
                listener.failed(Optional.of(reason), words);
            } else if (welcomed == (message instanceof Message.Welcome)) {
                throw new Malformed("it must welcome a client first, and once");
            } else if (message instanceof Message.LogPart(byte[] piece)) {
                take(piece);
            } else {
                welcomed = true;
                everWelcomed = true;
                brokenNanos = 0;
                inMatch |= message instanceof Message.Started;
                listener.heard(message);
                drained();
            }
        });
    }

    @Override
    public void datagram(byte[] datagram) {
        if (inMatch) {
            guarded(() -> take(datagram));
        }
    }

    private void take(byte[] piece) {
        if (logs.receive(piece, System.nanoTime())) {
            listener.turnsClosed();
        }
        if (logs.received() > Limits.LOG_BYTES + Limits.MESSAGE_BYTES) {
            throw new Malformed("its turns are over the limit of " + (Limits.LOG_BYTES >> 20) + " MB");
        }
    }

    private void guarded(Runnable reading) {
        try {
            if (!ended) {
                reading.run();
            }
        } catch (Malformed | Violation e) {
            listener.failed(
                    Optional.of(Reason.MALFORMED),
                    "The relay broke the protocol (" + e.getMessage() + "). Use another relay.");
        }
    }

    @Override
    public void closed(String reason) {
        link = null;
        welcomed = false;
        inMatch = false;
        if (ended) {
            return;
        }
        brokenNanos = brokenNanos == 0 ? System.nanoTime() : brokenNanos;
        if (!everWelcomed || System.nanoTime() - brokenNanos > PATIENCE.toNanos()) {
            listener.failed(Optional.empty(), Plain.line(reason, 2 * Limits.CHAT_LETTERS));
        } else {
            // The relay would take the rest of an upload for a breach of the protocol.
            waiting.removeIf(message -> message instanceof Message.LevelPart || message instanceof Message.StatePart);
            listener.broken();
            var _ = endpoint.after(BETWEEN_DIALS, () -> {
                if (!ended) {
                    dial(Objects.requireNonNull(relay));
                }
            });
        }
    }

    /** For good, after a last message that goes ahead of all that wait. */
    void end(Optional<Message> last) {
        ended = true;
        inMatch = false;
        waiting.clear();
        if (link instanceof Link open) {
            last.filter(_ -> welcomed).map(Messages::write).ifPresent(open::send);
            open.close("The player has left.");
        }
    }

    @Override
    public void execute(Runnable task) {
        endpoint.execute(task);
    }

    void close() {
        endpoint.close();
    }
}

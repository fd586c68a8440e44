package dev.sandtable.bench;

import dev.sandtable.net.link.Link;
import dev.sandtable.net.wire.Build;
import dev.sandtable.net.wire.ClientLogs;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Messages;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** A scripted player with no match. Unlike a {@link Guest} it has no thread of its own, so hundreds leave the processors to the relay. */
final class ScriptedGuest implements Link.Listener {
    private static final Roster.Offer LEVEL = new Roster.Offer("level", "level", 0, RoomsPart.PLAYERS);

    /** The room's secret. */
    final CompletableFuture<String> welcomed = new CompletableFuture<>();

    final CompletableFuture<Void> playing = new CompletableFuture<>();
    volatile boolean lost;

    private final ClientLogs logs = new ClientLogs();
    private final Melee person;
    private final boolean host;

    /** When each turn arrived, less when it would have closed had the first closed at time 0. */
    private final List<Long> lateness = new ArrayList<>();

    private @Nullable Link link;
    private boolean ready;
    private boolean starting;
    private boolean started;

    /** Player 1 makes the room, and starts the match when it is full. */
    ScriptedGuest(int player) {
        person = new Melee(player);
        host = player == 1;
    }

    /** On the endpoint's thread. */
    void greet(Link made, String secret) {
        link = made;
        send(new Message.Hello(Message.PROTOCOL, secret, "", "Player", new Build("bench", "", ""), false));
    }

    @Override
    public void message(byte[] bytes) {
        switch (Messages.read(bytes)) {
            case Message.Welcome welcome -> {
                if (host) {
                    send(new Message.SetLevel(LEVEL));
                }
                welcomed.complete(welcome.secret());
            }
            case Message.Changed(Roster roster) -> {
                if (!ready && roster.level().equals(LEVEL)) {
                    ready = true;
                    send(new Message.Ready(true, LEVEL.hash()));
                } else if (host
                        && !starting
                        && roster.members().size() == RoomsPart.PLAYERS
                        && roster.obstacle().isEmpty()) {
                    starting = true;
                    send(new Message.Start());
                }
            }
            case Message.Started _ -> {
                started = true;
                logs.played(0);
            }
            case Message.LogPart(byte[] piece) -> datagram(piece);
            case Message.Halt _ -> lost = true;
            default -> {}
        }
    }

    @Override
    public void datagram(byte[] piece) {
        long now = System.nanoTime();
        if (!started || link == null) {
            return;
        }
        logs.receive(piece, now);
        while (logs.nextTurn() instanceof Turn turn) {
            note(now - turn.number() * Turn.NANOS);
            playing.complete(null);
            logs.played(turn.number() + 1);
            for (int tick = turn.number() * Turn.TICKS + 1; tick <= (turn.number() + 1) * Turn.TICKS; tick++) {
                person.act().ifPresent(logs::order);
                if (tick % Limits.CHECKSUM_TICKS == 0) {
                    logs.checked(tick, tick);
                }
            }
        }
        link.sendDatagram(logs.datagram(link.mostDatagram(), now));
    }

    @Override
    public void drained() {}

    @Override
    public void closed(String reason) {
        lost = true;
    }

    synchronized void forgetTurns() {
        lateness.clear();
    }

    /** How much later than the promptest each turn has arrived, in milliseconds. */
    synchronized DoubleStream delays() {
        long promptest = lateness.stream().mapToLong(late -> late).min().orElse(0);
        return List.copyOf(lateness).stream().mapToDouble(late -> (late - promptest) / 1e6);
    }

    private synchronized void note(long late) {
        lateness.add(late);
    }

    private void send(Message message) {
        Objects.requireNonNull(link).send(Messages.write(message));
    }
}

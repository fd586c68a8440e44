package dev.sandtable.net;

import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.wire.ClientLogs;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Malformed;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Plain;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.sim.Order;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a client knows of its room, kept up from the relay's messages. It lives on the connection's thread. */
final class Visit implements Connection.Listener, RoomLevel.Listener {
    private static final int CHAT_LINES = 100;
    private static final int ORDERS_KEPT = 32;
    private static final Set<Reason> SEAT_IS_LOST =
            EnumSet.of(Reason.SECRET, Reason.SEAT, Reason.DROPPED, Reason.STOPPING, Reason.FAULT);
    private static final Roster NOBODY =
            new Roster(Roster.Phase.LOBBY, 0, Roster.Offer.NONE, List.of(), List.of(), "", false);

    final ClientLogs logs = new ClientLogs();
    final Connection connection = new Connection(logs, this);
    /** For what would hold up the connection. Its thread ends when it is idle. */
    final Executor worker = new ThreadPoolExecutor(
            0,
            1,
            200,
            TimeUnit.MILLISECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().name("guest work").daemon(false).factory());

    final RoomLevel level;
    final List<Runnable> watchers = new CopyOnWriteArrayList<>();
    /** What another player sent for the audit. */
    final CompletableFuture<byte[]> otherState = new CompletableFuture<>();

    private final Guest.Setup setup;
    private final boolean observer;
    private final Deque<Order> lastOrders = new ArrayDeque<>();

    private volatile Guest.State state;
    private @Nullable Ticket ticket;
    private String code = "";
    private int member;
    private int orders;
    private Roster roster = NOBODY;
    private List<Message.Said> chat = List.of();
    private int chatCount;
    private boolean reconnecting;
    private boolean readyOnArrival;
    private boolean closed;
    private String problem = "";
    private Optional<Reason> refusal = Optional.empty();
    private Optional<Message.Started> started = Optional.empty();
    private Optional<Message.Halt> halt = Optional.empty();
    private Optional<ChecksumSender.Report> report = Optional.empty();
    private @Nullable Parts stateParts;

    Visit(Guest.Setup setup, boolean observer) {
        this.setup = setup;
        this.observer = observer;
        level = new RoomLevel(setup.levels(), connection, worker, this);
        state = snapshot();
    }

    Guest.State state() {
        return state;
    }

    void open(Ticket with) {
        ticket = with;
        connection.open(with.room());
    }

    @Override
    public Message.Hello hello() {
        Ticket held = Objects.requireNonNull(ticket);
        return new Message.Hello(
                Message.PROTOCOL, held.room().secret(), held.token(), setup.name(), setup.build(), observer);
    }

    @Override
    public void heard(Message message) {
        switch (message) {
            case Message.Welcome welcome -> welcome(welcome);
            case Message.Changed(Roster next) -> {
                roster = Lineup.checked(next);
                if (started.isEmpty()) {
                    level.follow(next.level());
                }
            }
            case Message.Started start -> start(start);
            case Message.Declined(String words) ->
                problem = halt.isEmpty() && !words.equals(Message.Declined.TOO_LATE) ? words : problem;
            case Message.Said line -> {
                chat = Stream.concat(chat.stream().skip(chat.size() == CHAT_LINES ? 1 : 0), Stream.of(line))
                        .toList();
                chatCount++;
            }
            case Message.LevelPart part -> level.take(part);
            case Message.Halt halted -> halt(halted);
            case Message.StatePart(int size, int offset, byte[] bytes) -> {
                if (halt.isPresent() && !otherState.isDone()) {
                    stateParts = offset == 0 || stateParts == null ? new Parts(size, Limits.STATE_BYTES) : stateParts;
                    stateParts.add(offset, bytes).ifPresent(otherState::complete);
                }
            }
            default -> throw new Malformed("it sent what only a client may");
        }
        publish();
    }

    private void welcome(Message.Welcome welcome) {
        Invitation way = Objects.requireNonNull(ticket).room();
        try {
            ticket = new Ticket(
                    new Invitation(way.host(), way.port(), way.fingerprint(), welcome.secret()),
                    Plain.line(welcome.token(), 128));
        } catch (IllegalArgumentException _) {
            throw new Malformed("its room's secret is not one");
        }
        code = ticket.room().code();
        member = welcome.member();
        int lost = reconnecting ? Math.clamp((long) orders - welcome.orders(), 0, lastOrders.size()) : 0;
        orders = welcome.orders() + lost;
        if (reconnecting) {
            reconnecting = false;
            if (started.isPresent()) {
                logs.reconnect();
            }
            lastOrders.stream().skip(lastOrders.size() - lost).forEach(logs::order);
            level.askAgain();
        }
    }

    private void start(Message.Started start) {
        if (started.isEmpty()) {
            if (Lineup.checked(start.roster()).level().hash().isEmpty()) {
                throw new Malformed("it started a match with no level");
            }
            started = Optional.of(start);
            problem = "";
            level.follow(start.roster().level());
        }
        withTicket(Ticket::write);
    }

    private void halt(Message.Halt halted) {
        if (started.isEmpty() || halted.tick() < 0) {
            throw new Malformed("it halted a match that had not started");
        } else if (halt.isEmpty()) {
            halt = Optional.of(halted);
            problem = Inquest.headline(halted);
            withTicket(Ticket::discard);
        }
    }

    private void withTicket(BiConsumer<Ticket, Path> action) {
        if (ticket != null && setup.folder() instanceof Path folder) {
            action.accept(ticket, folder);
        }
    }

    void order(Order order) {
        if (state.phase() == Guest.Phase.PLAYING && state.player() != 0) {
            orders++;
            lastOrders.add(order);
            if (lastOrders.size() > ORDERS_KEPT) {
                lastOrders.remove();
            }
            logs.order(order);
            connection.hurry();
        }
    }

    void setReady(boolean ready) {
        readyOnArrival = ready && level.level().isEmpty();
        if (level.level().isPresent()) {
            connection.send(new Message.Ready(ready, level.hash()));
        }
    }

    /** The answer to the last wish is forgotten with the next. */
    void wish(Message message) {
        if (!problem.isEmpty()) {
            declined("");
        }
        connection.send(message);
    }

    void reported(ChecksumSender.Report next) {
        report = Optional.of(next);
        problem = next.summary();
        publish();
    }

    void leave() {
        withTicket(Ticket::discard);
        end(Optional.of(new Message.Leave()), Optional.empty(), "");
    }

    void end(Optional<Message> last, Optional<Reason> reason, String words) {
        if (!closed) {
            closed = true;
            reconnecting = false;
            connection.end(last);
            if (halt.isEmpty()) {
                refusal = reason;
                problem = words;
            }
            publish();
        }
    }

    @Override
    public void failed(Optional<Reason> reason, String words) {
        if (reason.filter(SEAT_IS_LOST::contains).isPresent()) {
            withTicket(Ticket::discard);
        }
        end(Optional.empty(), reason, words);
    }

    @Override
    public void broken() {
        if (halt.isPresent()) {
            end(Optional.empty(), Optional.empty(), "");
        } else {
            reconnecting = true;
            publish();
        }
    }

    @Override
    public void turnsClosed() {
        watchers.forEach(Runnable::run);
    }

    @Override
    public void arrived() {
        if (readyOnArrival && started.isEmpty()) {
            setReady(true);
        }
        publish();
    }

    /** One who is in a match keeps the seat, to come back to with the right level. */
    @Override
    public void refused(String words) {
        end(started.isEmpty() ? Optional.of(new Message.Leave()) : Optional.empty(), Optional.of(Reason.LEVEL), words);
    }

    @Override
    public void declined(String words) {
        if (!closed && halt.isEmpty()) {
            problem = words;
            publish();
        }
    }

    private void publish() {
        state = snapshot();
        watchers.forEach(Runnable::run);
    }

    private Guest.State snapshot() {
        return new Guest.State(
                phase(),
                reconnecting,
                code,
                member,
                roster,
                level.level(),
                started,
                chat,
                chatCount,
                problem,
                refusal,
                halt,
                report);
    }

    private Guest.Phase phase() {
        if (halt.isPresent()) {
            return Guest.Phase.HALTED;
        } else if (closed) {
            return Guest.Phase.CLOSED;
        } else if (started.isPresent() && level.level().isPresent()) {
            return Guest.Phase.PLAYING;
        }
        return started.isEmpty()
                        && roster.phase() == Roster.Phase.LOBBY
                        && roster.member(member).isPresent()
                ? Guest.Phase.LOBBY
                : Guest.Phase.CONNECTING;
    }
}

package dev.sandtable.net.relay;

import dev.sandtable.net.link.Endpoint;
import dev.sandtable.net.wire.Build;
import dev.sandtable.net.wire.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** A real relay on loopback, and the ways to fill it. */
final class Venue implements AutoCloseable {
    static final Build BUILD = new Build("engine", "data", "code");
    private static final Relay.Options OPTIONS = Relay.Options.loopback();

    final Relay relay;
    final List<String> log = new CopyOnWriteArrayList<>();
    private final Endpoint endpoint = new Endpoint("callers");

    Venue() throws IOException {
        this(Relay.Capacity.USUAL, _ -> {});
    }

    Venue(Relay.Capacity capacity) throws IOException {
        this(capacity, _ -> {});
    }

    Venue(Relay.Capacity capacity, Consumer<String> onLog) throws IOException {
        this(capacity, onLog, System::nanoTime);
    }

    Venue(Relay.Capacity capacity, Consumer<String> onLog, LongSupplier rateClock) throws IOException {
        relay = Relay.start(OPTIONS.with(capacity).logging(onLog.andThen(log::add)), rateClock);
    }

    static Message.Hello hello(String secret, String token, String name, boolean observer) {
        return new Message.Hello(Message.PROTOCOL, secret, token, name, BUILD, observer);
    }

    Caller dial() {
        return new Caller(endpoint, relay.invitation());
    }

    Caller host(String name) {
        return dial().send(hello(relay.invitation().secret(), "", name, false));
    }

    Caller join(Caller host, String name) {
        return seated(hello(host.welcome().secret(), "", name, false));
    }

    Caller observe(Caller host, String name) {
        return seated(hello(host.welcome().secret(), "", name, true));
    }

    Caller rejoin(Caller earlier) {
        return dial().send(hello(earlier.welcome().secret(), earlier.welcome().token(), "anyone", false));
    }

    /** The first is the host, and the match has begun. */
    List<Caller> match(String... names) {
        Caller host = host(names[0]);
        host.sendLevel("hash", new byte[10], 8);
        host.settle();
        var players = new ArrayList<>(List.of(host));
        for (String name : List.of(names).subList(1, names.length)) {
            players.add(join(host, name).send(new Message.Ready(true, "hash")));
        }
        host.sees(roster ->
                roster.members().size() == names.length && roster.obstacle().isEmpty());
        host.send(new Message.Start());
        players.forEach(player -> player.awaitTurns(1));
        return players;
    }

    private Caller seated(Message.Hello hello) {
        Caller caller = dial().send(hello);
        caller.welcome();
        return caller;
    }

    @Override
    public void close() {
        relay.close();
        endpoint.close();
    }
}

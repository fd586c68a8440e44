package dev.sandtable.net.relay;

import dev.sandtable.net.link.Bounds;
import dev.sandtable.net.link.Endpoint;
import dev.sandtable.net.link.Identity;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.wire.Limits;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** A running relay. Any thread may call it. */
public final class Relay implements AutoCloseable {
    /**
     * What an operator may bound, beside {@link Limits}.
     *
     * @param memoryBytes for all rooms' levels, logs, states and waiting orders
     * @param logBytes for one room's turns, of which each player's orders may fill a tenth
     * @param hello how long a connection may take to say who it is
     * @param emptyRoom how long a room is kept with nobody connected
     */
    public record Capacity(
            int rooms,
            int connections,
            int connectionsPerAddress,
            long memoryBytes,
            int logBytes,
            Duration hello,
            Duration emptyRoom) {
        public static final Capacity USUAL =
                new Capacity(200, 1000, 64, 256L << 20, Limits.LOG_BYTES, Duration.ofSeconds(5), Duration.ofMinutes(2));
    }

    /**
     * How a relay starts.
     *
     * @param secret from {@link Invitation#newSecret}; whoever has it may make rooms
     * @param log takes single lines with no secret and no chat in them, on the relay's thread
     */
    public record Options(
            InetSocketAddress address, Identity identity, String secret, Capacity capacity, Consumer<String> log) {
        /** On a free port, for one run, with no log. */
        public static Options loopback() {
            return new Options(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                    Identity.fresh(),
                    Invitation.newSecret(),
                    Capacity.USUAL,
                    _ -> {});
        }

        public Options with(Capacity other) {
            return new Options(address, identity, secret, other, log);
        }

        public Options logging(Consumer<String> lines) {
            return new Options(address, identity, secret, capacity, lines);
        }

        @Override
        public String toString() {
            return "Options[" + address + ", " + capacity + "]";
        }
    }

    // The links are allowed a little more than the relay is, so that it can say why it refuses, and count it.
    private static final int SPARE_LINKS = 64;

    private final Endpoint endpoint;
    private final Options options;
    private final Meter meter;
    private final Rooms rooms;
    private final InetSocketAddress address;

    private Relay(Endpoint endpoint, Options options, LongSupplier rateClock) throws IOException {
        this.endpoint = endpoint;
        this.options = options;
        meter = new Meter(options.log(), endpoint, rateClock);
        rooms = new Rooms(options.secret(), options.capacity(), meter);
        int links = options.capacity().connections() + SPARE_LINKS;
        int perAddress = options.address().getAddress() instanceof InetAddress own && own.isLoopbackAddress()
                ? links
                : options.capacity().connectionsPerAddress();
        address = endpoint.listen(
                options.address(),
                options.identity(),
                new Bounds(2 * Limits.MESSAGE_BYTES, links, perAddress),
                rooms::accept);
        var _ = endpoint.every(Duration.ofNanos(Rooms.BEAT_NANOS), rooms::beat);
    }

    /** The exception's message says why it cannot listen. */
    public static Relay start(Options options) throws IOException {
        return start(options, System::nanoTime);
    }

    /** Clients' rates are judged by {@code rateClock}, in nanoseconds. */
    static Relay start(Options options, LongSupplier rateClock) throws IOException {
        var endpoint = new Endpoint("relay");
        try {
            return new Relay(endpoint, options, rateClock);
        } catch (IOException | RuntimeException e) {
            endpoint.close();
            throw e;
        }
    }

    /** With the port that was chosen for port 0. */
    public InetSocketAddress address() {
        return address;
    }

    /** The relay's own, which makes rooms. One that listens on every address is named by loopback. */
    public Invitation invitation() {
        InetAddress own = address.getAddress();
        return invitation((own.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : own).getHostAddress());
    }

    /** The same, for those who know this machine by another name or address. */
    public Invitation invitation(String host) {
        return new Invitation(host, address.getPort(), options.identity().fingerprint(), options.secret());
    }

    /** Closes so many turns at once in every running match, so that a long one can be measured without waiting for it. */
    public void skip(int turns) {
        endpoint.execute(() -> rooms.skip(turns));
    }

    public Stats stats() {
        return meter.stats();
    }

    @Override
    public void close() {
        endpoint.execute(rooms::stop);
        endpoint.close();
    }
}

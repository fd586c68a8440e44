package dev.sandtable.cli;

import dev.sandtable.core.BadInput;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.relay.Relay;
import dev.sandtable.platform.UserFolders;
import dev.sandtable.serve.HostAndPort;
import dev.sandtable.serve.Metrics;
import dev.sandtable.serve.MetricsServer;
import dev.sandtable.serve.RelayLog;
import dev.sandtable.serve.StateFolder;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "relay",
        description = "Serve rooms for multiplayer matches, until it is stopped.",
        showDefaultValues = true,
        sortOptions = false)
final class RelayCommand implements Callable<Integer> {
    /** Stands in for {@link Main}, whose other commands would load the editor's and the game's classes. */
    @Command(name = "sandtable", subcommands = RelayCommand.class)
    static final class Alone {}

    private static final int PORT = 7448;
    private static final int METRICS_PORT = 9748;
    private static final int MEGABYTE = 1 << 20;

    @Spec
    private @Nullable CommandSpec spec;

    @Option(
            names = "--listen",
            paramLabel = "HOST[:PORT]",
            description = "The UDP address to listen on. 0.0.0.0 is every IPv4 one, and port 0 any that is free.")
    private String listen = "127.0.0.1:" + PORT;

    @Option(
            names = "--address",
            paramLabel = "HOST[:PORT]",
            description = "Where players reach it, for its code. Default: where it listens.")
    private @Nullable String address;

    @Option(
            names = "--state",
            paramLabel = "DIR",
            description = "Keeps its certificate, secret and code. Default: relay, in your settings.")
    private @Nullable Path state;

    @Option(
            names = "--metrics",
            paramLabel = "HOST[:PORT]",
            description = "Serves /metrics for Prometheus there, or with off nowhere.")
    private String metrics = "127.0.0.1:" + METRICS_PORT;

    @Option(names = "--rooms", paramLabel = "N", description = "The most rooms.")
    private int rooms = Relay.Capacity.USUAL.rooms();

    @Option(names = "--connections", paramLabel = "N", description = "The most connections.")
    private int connections = Relay.Capacity.USUAL.connections();

    @Option(
            names = "--per-address",
            paramLabel = "N",
            description = "The most connections from one address, unless it listens on loopback.")
    private int perAddress = Relay.Capacity.USUAL.connectionsPerAddress();

    @Option(names = "--memory", paramLabel = "MB", description = "The most that all rooms may hold.")
    private int memory = (int) (Relay.Capacity.USUAL.memoryBytes() / MEGABYTE);

    @Option(names = "--room-log", paramLabel = "MB", description = "The most that one match's turns may take.")
    private int roomLog = Relay.Capacity.USUAL.logBytes() / MEGABYTE;

    @Option(
            names = "--empty-room",
            paramLabel = "SECONDS",
            description = "How long a room waits with nobody connected.")
    private int emptyRoom = (int) Relay.Capacity.USUAL.emptyRoom().toSeconds();

    @Override
    public Integer call() throws InterruptedException {
        Relay.Capacity capacity = capacity();
        HostAndPort own = parse("--listen", listen);
        HostAndPort known =
                address == null ? new HostAndPort(own.host(), OptionalInt.empty()) : parse("--address", address);
        Optional<HostAndPort> scraped =
                metrics.equals("off") ? Optional.empty() : Optional.of(parse("--metrics", metrics));
        InetSocketAddress socket = own.toListenOn(PORT);
        if (address == null && socket.getAddress().isAnyLocalAddress()) {
            throw wrong("--listen " + listen
                    + " needs --address, the name or address by which players reach this machine.");
        } else if (known.port().equals(OptionalInt.of(0))) {
            throw wrong("--address needs a port from 1 to 65535, or none.");
        }
        StateFolder kept =
                StateFolder.open(state != null ? state : UserFolders.settings().resolve("relay"));

        var stop = new CountDownLatch(1);
        var stopped = new CompletableFuture<Boolean>();
        try (var log = new RelayLog()) {
            try (Relay relay = start(new Relay.Options(socket, kept.identity(), kept.secret(), capacity, log));
                    MetricsServer server = scraped.map(at -> new MetricsServer(
                                    at.toListenOn(METRICS_PORT), () -> Metrics.of(relay.stats(), capacity, log.lost())))
                            .orElse(null)) {
                Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                    stop.countDown();
                    stopped.join();
                }));
                int port = known.port().orElse(relay.address().getPort());
                var code = new Invitation(known.host(), port, kept.identity().fingerprint(), kept.secret());
                Path file = kept.keep(code);
                log.accept("listening on UDP " + own.withPort(relay.address().getPort())
                        + (socket.getAddress().isLoopbackAddress() ? ", for this machine only" : ""));
                if (server != null) {
                    log.accept("metrics at http://" + scraped.orElseThrow().withPort(server.port()) + "/metrics");
                }
                log.accept("its code, for " + code + ", is in " + file);
                if (System.console() instanceof java.io.Console console && console.isTerminal()) {
                    System.out.println("Relay code: " + code.code());
                }
                stop.await();
            }
            log.accept("stopped");
        } finally {
            stopped.complete(true);
        }
        return 0;
    }

    private static Relay start(Relay.Options options) {
        try {
            return Relay.start(options);
        } catch (IOException e) {
            throw new BadInput("", String.valueOf(e.getMessage()).replaceFirst("\\.$", ""), "See --listen");
        }
    }

    private Relay.Capacity capacity() {
        return new Relay.Capacity(
                within("--rooms", rooms, 100_000),
                within("--connections", connections, 1_000_000),
                within("--per-address", perAddress, 1_000_000),
                (long) within("--memory", memory, 1_000_000) * MEGABYTE,
                within("--room-log", roomLog, Relay.Capacity.USUAL.logBytes() / MEGABYTE) * MEGABYTE,
                Relay.Capacity.USUAL.hello(),
                Duration.ofSeconds(within("--empty-room", emptyRoom, 86_400)));
    }

    private int within(String option, int value, int most) {
        if (value < 1 || value > most) {
            throw wrong(option + " must be from 1 to " + most + ".");
        }
        return value;
    }

    private HostAndPort parse(String option, String text) {
        try {
            return HostAndPort.parse(text);
        } catch (IllegalArgumentException e) {
            throw wrong(option + " is not an address: " + e.getMessage() + ".");
        }
    }

    private ParameterException wrong(String message) {
        return new ParameterException(Objects.requireNonNull(spec).commandLine(), message);
    }
}

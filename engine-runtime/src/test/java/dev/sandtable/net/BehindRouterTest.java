package dev.sandtable.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Level;
import dev.sandtable.net.link.Bounds;
import dev.sandtable.net.link.Endpoint;
import dev.sandtable.net.link.Heard;
import dev.sandtable.net.link.Identity;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.relay.Relay;
import dev.sandtable.net.wire.Build;
import dev.sandtable.net.wire.Turn;
import dev.sandtable.sim.Order;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Three processes on the network of {@code home-network.sh}, which has no way to any other. Each prints what it saw. */
@Tag("slow")
@EnabledOnOs(OS.LINUX)
class BehindRouterTest {
    private static final List<String> ISOLATED = List.of(
            "unshare", "--map-root-user", "--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc");
    /** Each process also listens here, to show who can dial whom. */
    private static final int PORT = 4000;

    private static final int ORDERS = 20;

    @Test
    void twoPlayersWhomNobodyOutsideCanDialExchangeOrdersThroughARelay(@TempDir Path folder) throws Exception {
        assertThat(new ProcessBuilder(joined(ISOLATED, List.of("true"))).start().waitFor())
                .as("whether this user may make namespaces; if not, run the test as root")
                .isZero();
        Path script = Path.of(Objects.requireNonNull(getClass().getResource("home-network.sh"))
                .toURI());
        Path output = folder.resolve("output");
        var _ = Identity.keptIn(folder.resolve("identity"));
        var network = new ProcessBuilder(joined(
                        joined(ISOLATED, List.of("sh", script.toString())), java(Outside.class, folder.toString())))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(output.toFile()))
                .start();
        try {
            network.waitFor(120, TimeUnit.SECONDS);
        } finally {
            network.destroyForcibly().waitFor();
        }
        assertThat(Files.readAllLines(output))
                .containsExactlyInAnyOrder(
                        "bob dials 10.0.0.2: answered",
                        "ann is dialled from 10.0.0.3",
                        "bob dials 192.0.2.1: answered",
                        "outside is dialled from 192.0.2.2",
                        "outside dials 192.0.2.2: No relay answers",
                        "outside dials 10.0.0.2: No relay answers",
                        "outside dials 10.0.0.3: No relay answers",
                        "ann has the orders {1=20, 2=20}",
                        "bob has the orders {1=20, 2=20}",
                        "their turns are the same: true");
    }

    static final class Outside {
        public static void main(String[] arguments) throws Exception {
            Path folder = Path.of(arguments[0]);
            var options = new Relay.Options(
                    new InetSocketAddress("192.0.2.1", 0),
                    Identity.fresh(),
                    Invitation.newSecret(),
                    Relay.Capacity.USUAL,
                    _ -> {});
            try (var relay = Relay.start(options);
                    var phone = new Phone("outside", folder)) {
                var homes = new ArrayList<Process>();
                for (String name : List.of("ann", "bob")) {
                    homes.add(new ProcessBuilder(joined(
                                    List.of("ip", "netns", "exec", name),
                                    java(
                                            Home.class,
                                            folder.toString(),
                                            name,
                                            relay.invitation().code())))
                            .inheritIO()
                            .redirectInput(ProcessBuilder.Redirect.PIPE)
                            .start());
                }
                await(() -> Files.exists(folder.resolve("ann")) && Files.exists(folder.resolve("bob")));
                phone.dial("192.0.2.2", "10.0.0.2", "10.0.0.3");
                for (Process home : homes) {
                    home.getOutputStream().close();
                    home.waitFor();
                }
                System.out.println("their turns are the same: "
                        + (Files.mismatch(folder.resolve("ann"), folder.resolve("bob")) == -1));
            }
        }
    }

    static final class Home {
        public static void main(String[] arguments) throws Exception {
            Path folder = Path.of(arguments[0]);
            String name = arguments[1];
            boolean hosts = name.equals("ann");
            Path room = folder.resolve("room");
            var setup = new Guest.Setup(
                    name,
                    new Build("engine", "data", "code"),
                    Levels.of(Catalog.EMPTY, () -> Map.of("field", Level.flat(32, "grass"))),
                    null);
            await(() -> hosts || Files.exists(room));
            try (var phone = new Phone(name, folder);
                    var guest = hosts ? Guest.host(arguments[2], setup) : Guest.join(Files.readString(room), setup)) {
                await(() -> guest.state().phase() == Guest.Phase.LOBBY);
                if (hosts) {
                    guest.chooseLevel("field");
                    await(() -> guest.state().level().isPresent());
                    Files.move(
                            Files.writeString(
                                    folder.resolve("draft"), guest.state().code()),
                            room);
                    await(() -> guest.state().roster().members().size() == 2
                            && guest.state().roster().obstacle().isEmpty());
                    guest.start();
                } else {
                    phone.dial("10.0.0.2", "192.0.2.1");
                    guest.setReady(true);
                }
                await(() -> guest.state().phase() == Guest.Phase.PLAYING);
                Files.write(folder.resolve(name), play(name, guest));
                // Stays, still listening, until the outside has tried to dial it.
                System.in.readAllBytes();
            }
        }

        private static List<String> play(String name, Guest guest) throws InterruptedException {
            for (int x = 0; x < ORDERS; x++) {
                guest.order(new Order(Order.Kind.MOVE, guest.state().player(), new long[] {7}, x, 0, 0, false));
                Thread.sleep(20);
            }
            var heard = new ArrayList<String>();
            var counts = new TreeMap<Integer, Integer>();
            await(() -> {
                while (guest.nextTurn() instanceof Turn turn) {
                    for (Order order : turn.orders()) {
                        heard.add(turn.number() + " " + order.player() + " " + order.x());
                        counts.merge(order.player(), 1, Integer::sum);
                    }
                    guest.played(turn.number() + 1);
                }
                return heard.size() >= 2 * ORDERS;
            });
            System.out.println(name + " has the orders " + counts);
            return heard;
        }
    }

    private static final class Phone implements AutoCloseable {
        private final Endpoint endpoint = new Endpoint("phone");
        private final String name;
        private final Identity identity;

        Phone(String name, Path folder) throws IOException {
            this.name = name;
            identity = Identity.keptIn(folder.resolve("identity"));
            endpoint.listen(new InetSocketAddress("0.0.0.0", PORT), identity, new Bounds(1, 8, 8), link -> {
                System.out.println(name + " is dialled from " + link.address().getHostString());
                return new Heard();
            });
        }

        void dial(String... hosts) {
            Stream.of(hosts)
                    .map(host -> endpoint.dial(new InetSocketAddress(host, PORT), identity.fingerprint(), new Heard())
                            .handle((_, failure) -> name + " dials " + host + ": "
                                    + (failure == null
                                            ? "answered"
                                            : String.valueOf(failure.getMessage())
                                                    .replaceFirst(" at .*", ""))))
                    .toList()
                    .forEach(outcome -> System.out.println(outcome.join()));
        }

        @Override
        public void close() {
            endpoint.close();
        }
    }

    private static void await(BooleanSupplier done) throws InterruptedException {
        for (int waits = 0; !done.getAsBoolean(); waits++) {
            if (waits == 3000) {
                throw new AssertionError("Waited a minute");
            }
            Thread.sleep(20);
        }
    }

    private static List<String> java(Class<?> main, String... arguments) {
        return joined(
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:-UsePerfData",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName()),
                List.of(arguments));
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}

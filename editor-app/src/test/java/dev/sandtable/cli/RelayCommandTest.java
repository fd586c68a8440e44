package dev.sandtable.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.net.link.Endpoint;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.link.Link;
import dev.sandtable.net.wire.Build;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Messages;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.project.Installation;
import dev.sandtable.serve.StateFolder;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class RelayCommandTest {
    private static final String SAMPLE = "sandtable_relay_[a-z_]+(\\{[a-z]+=\"[\\w.+]+\"})? \\d+(\\.\\d+)?";

    @TempDir
    Path root;

    /** The real command in a process of its own, on free ports of loopback. */
    private final class Running implements AutoCloseable {
        final Process process;
        final BufferedReader log;
        final URI metrics;
        final Invitation code;

        Running(String... options) throws IOException {
            var command = new ArrayList<>(List.of(Finished.java(
                    "-Xlog:class+load:file=classes.txt:none",
                    Main.class.getName(),
                    "relay",
                    "--state",
                    "state",
                    "--listen",
                    "127.0.0.1:0",
                    "--metrics",
                    "127.0.0.1:0")));
            command.addAll(List.of(options));
            process = new ProcessBuilder(command)
                    .directory(root.toFile())
                    .redirectErrorStream(true)
                    .start();
            log = process.inputReader(UTF_8);
            assertThat(log.readLine()).contains("listening on UDP 127.0.0.1:", "for this machine only");
            metrics = URI.create(log.readLine().replaceFirst(".* ", ""));
            assertThat(log.readLine()).contains("its code");
            code = Invitation.parse(Files.readString(root.resolve("state/code")));
        }

        HttpResponse<String> get(String path) throws IOException, InterruptedException {
            try (HttpClient client =
                    HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build()) {
                return client.send(
                        HttpRequest.newBuilder(metrics.resolve(path)).build(), HttpResponse.BodyHandlers.ofString());
            }
        }

        @Override
        public void close() {
            process.destroyForcibly().onExit().join();
        }
    }

    private static BlockingQueue<Message> hello(Endpoint endpoint, Invitation code, String name) {
        var heard = new LinkedBlockingQueue<Message>();
        Link link = endpoint.dial(code.address(), code.fingerprint(), new Link.Listener() {
                    @Override
                    public void message(byte[] message) {
                        heard.add(Messages.read(message));
                    }

                    @Override
                    public void datagram(byte[] datagram) {}

                    @Override
                    public void drained() {}

                    @Override
                    public void closed(String reason) {}
                })
                .join();
        link.send(Messages.write(
                new Message.Hello(Message.PROTOCOL, code.secret(), "", name, new Build("e", "d", "c"), false)));
        return heard;
    }

    @Test
    void itServesRoomsWithinItsLimitsAndMetricsAndSaysGoodbyeOnSigterm() throws Exception {
        try (var relay = new Running("--rooms", "1");
                var endpoint = new Endpoint("players")) {
            BlockingQueue<Message> host = hello(endpoint, relay.code, "Ada\nforged");
            assertThat(host.take()).isInstanceOf(Message.Welcome.class);
            assertThat(host.take()).isInstanceOf(Message.Changed.class);
            assertThat(((Message.Refused) hello(endpoint, relay.code, "Bo").take()).reason())
                    .isEqualTo(Reason.ROOMS);

            HttpResponse<String> scrape = relay.get("/metrics");
            assertThat(scrape.headers().firstValue("Content-Type"))
                    .contains("text/plain; version=0.0.4; charset=utf-8");
            assertThat(scrape.body()).endsWith("\n").doesNotContain("Ada");
            assertThat(scrape.body().lines())
                    .allMatch(line -> line.matches("# (HELP|TYPE) \\w+ .+|" + SAMPLE))
                    .contains(
                            "sandtable_relay_rooms 1",
                            "sandtable_relay_rooms_limit 1",
                            "sandtable_relay_drops_total{reason=\"rooms\"} 1",
                            "sandtable_relay_turn_delay_seconds_bucket{le=\"0.01\"} 0");
            String manual = Files.readString(Installation.home().resolve("docs/relay.md"));
            scrape.body()
                    .lines()
                    .filter(line -> line.startsWith("# TYPE"))
                    .forEach(line -> assertThat(manual)
                            .contains("`" + line.replaceFirst("# TYPE sandtable_relay_(\\w+) .*", "$1") + "`"));
            assertThat(relay.get("/").statusCode()).isEqualTo(404);

            relay.process.toHandle().destroy();
            assertThat(((Message.Refused) host.take()).reason()).isEqualTo(Reason.STOPPING);
            List<String> log = relay.log.lines().toList();
            assertThat(log)
                    .allMatch(line -> line.matches("\\d{4}-\\S+Z .+"))
                    .anyMatch(line -> line.contains("Ada"))
                    .noneMatch(line -> line.contains(relay.code.secret()) || line.contains(relay.code.code()));
            assertThat(log.getLast()).endsWith(" stopped");
            assertThat(relay.process.waitFor()).isEqualTo(143);
        }
        assertThat(Files.readAllLines(root.resolve("classes.txt")))
                .anyMatch(line -> line.startsWith("dev.sandtable.net.relay.Room "))
                .noneMatch(line ->
                        line.matches("(javafx|org\\.lwjgl|dev\\.sandtable\\.(project|match|code|render|gfx|ui))\\..*"));
    }

    @Test
    @Tag("slow")
    void itsCodeCarriesTheGivenAddressAndSurvivesBeingKilled() throws IOException {
        Invitation first;
        try (var relay = new Running("--address", "example.org:4000")) {
            first = relay.code;
        }
        assertThat(first).hasToString("example.org:4000");
        try (var relay = new Running("--address", "example.org:4000")) {
            assertThat(relay.code).isEqualTo(first);
        }
    }

    @Test
    void itsStateIsForItsOwnerAlone() throws IOException {
        Path folder = root.resolve("state");
        StateFolder state = StateFolder.open(folder);
        state.keep(new Invitation("example.org", 1, state.identity().fingerprint(), state.secret()));
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files)
                    .hasSize(4)
                    .allSatisfy(file -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                            .endsWith("------"));
        }
        assertThat(StateFolder.open(folder).secret()).isEqualTo(state.secret());

        Files.writeString(folder.resolve("secret"), "");
        assertThatThrownBy(() -> StateFolder.open(folder)).hasMessageContaining("secret: this is not a relay's secret");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        assertThatThrownBy(() -> StateFolder.open(folder)).hasMessageContaining("other users may enter");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--listen=0.0.0.0",
                "--listen=127.0.0.1:70000",
                "--address=a/b",
                "--address=example.org:0",
                "--rooms=0"
            })
    void wrongUsageIsRefusedBeforeAnythingIsMade(String option) throws IOException {
        // A state folder that cannot be made, so that nothing would listen even if the option passed.
        Path blocked = Files.createFile(root.resolve("file")).resolve("state");
        assertThat(Main.run("relay", "--state", blocked.toString(), option)).isEqualTo(64);
    }
}

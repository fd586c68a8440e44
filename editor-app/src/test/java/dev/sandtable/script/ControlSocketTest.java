package dev.sandtable.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.project.Project;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ControlSocketTest {
    private static final String PLACE = "{'id':1,'method':'entity.place','params':{'type':'tree','x':5,'z':5}}";

    @TempDir
    Path temporary;

    private Project project;
    private Workspace workspace;
    private ControlSocket socket;
    private Listing listing;

    private final class Client implements AutoCloseable {
        final SocketChannel channel = listing.connect();
        final BufferedReader in = new BufferedReader(new InputStreamReader(Channels.newInputStream(channel), UTF_8));

        Client() throws IOException {}

        void send(String line) throws IOException {
            Channels.newOutputStream(channel).write((line.replace('\'', '"') + "\n").getBytes(UTF_8));
        }

        String ask(String line) throws IOException {
            send(line);
            return read();
        }

        String read() throws IOException {
            return in.readLine().replace("\\\"", "'").replace('"', '\'');
        }

        String readUntil(String part) throws IOException {
            String line = read();
            while (!line.contains(part)) {
                line = read();
            }
            return line;
        }

        @Override
        public void close() throws IOException {
            channel.close();
        }
    }

    @BeforeEach
    void open() {
        project = TestProject.in(temporary.resolve("Моя игра " + "with a long name ".repeat(8) + "end"));
        workspace = Workspace.open(project, "one");
        socket = ControlSocket.open(new Service(workspace, null)).orElseThrow();
        listing = Listing.of(project).getFirst();
    }

    @AfterEach
    void close() {
        socket.close();
        workspace.close();
    }

    private List<String> attach(Project to, String input) {
        var out = new ArrayList<String>();
        Attachment.run(
                to,
                null,
                temporary,
                new ByteArrayInputStream(input.replace('\'', '"').getBytes(UTF_8)),
                out::add);
        return out;
    }

    private Path home() {
        return Objects.requireNonNull(Path.of(listing.socket()).getParent());
    }

    @Test
    void anAttachedScriptEditsTheOpenLevelAndItsPathsAreItsOwn() {
        assertThat(attach(project, PLACE + "\n{'id':2,'method':'table.export','params':{'file':'types.csv'}}"))
                .hasSize(2)
                .allMatch(line -> line.contains("\"result\""));
        assertThat(workspace.state().history().current().source()).isEqualTo(dev.sandtable.history.Source.SCRIPT);
        assertThat(temporary.resolve("types.csv")).isNotEmptyFile();
    }

    @Test
    void aScriptCannotOpenALevelOverTheUsersUnsavedWork() {
        workspace.watchMatches(() -> {});
        String other = "{'id':2,'method':'level.new','params':{'name':'two'}}\n";
        List<String> answers = attach(project, PLACE + "\n" + other + "{'method':'level.revert'}\n" + other);
        assertThat(answers.get(1)).contains("unsaved changes");
        assertThat(workspace.state().levelName()).isEqualTo("two");
    }

    @Test
    void onlyItsUserMayEnterItsFolderAndClosingRemovesIt() throws IOException {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home())))
                .isEqualTo("rwx------");
        try (var client = new Client()) {
            client.ask(PLACE);
            socket.close();
            assertThat(client.in.readLine()).isNull();
        }
        assertThat(home()).doesNotExist();
        assertThat(project.workFolder().resolve("sockets")).isEmptyDirectory();
        assertThatThrownBy(() -> attach(project, PLACE)).hasMessageContaining("no editor has this project open");
    }

    @Test
    void aFolderThatOthersCanEnterIsNotTrusted() throws IOException {
        Files.setPosixFilePermissions(home(), PosixFilePermissions.fromString("rwxr-xr-x"));
        assertThat(Listing.of(project)).isEmpty();
    }

    @Test
    void aCopyOfTheProjectDoesNotLeadToTheOriginalsEditor() throws IOException {
        Project copy = TestProject.in(temporary.resolve("copy"));
        TestProject.write(copy.workFolder().resolve("sockets/note.json"), Json.write(listing));
        assertThat(Listing.of(copy)).isEmpty();
        assertThat(Listing.of(project)).containsExactly(listing);
    }

    @Test
    void whatACrashLeftIsClearedAndASecondEditorMustBeChosen() throws IOException {
        Path stale = PrivateFolder.create().resolve(Listing.SOCKET_NAME);
        try (ServerSocketChannel crashed = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            crashed.bind(UnixDomainSocketAddress.of(stale));
            Listing.post(project, stale);
        }
        try (ControlSocket _ = ControlSocket.open(new Service(workspace, null)).orElseThrow()) {
            assertThat(stale.getParent()).doesNotExist();
            assertThatThrownBy(() -> attach(project, PLACE))
                    .hasMessageContainingAll("2 editors", "--editor " + listing.pid());
        }
        assertThat(attach(project, PLACE)).hasSize(1);
    }

    @Test
    void aSubscriberHearsOfWhatOthersDo() throws IOException {
        try (var client = new Client()) {
            client.ask("{'id':1,'method':'events.subscribe'}");
            TestProject.call(workspace, "entity.place", "{'type':'tree','x':5,'z':5,'id':'000000000000000a'}");
            assertThat(client.read())
                    .contains("'event.document'", "'step':'Place tree'", "'dirty':true")
                    .containsPattern("'summary':'[^']*(?i:tree)");
            TestProject.call(workspace, "selection.all", "{}");
            assertThat(client.read()).contains("'event.selection'", "['000000000000000a']");
            Log.warn("Mind the gap");
            assertThat(client.read()).contains("'event.log'", "'severity':'warning'", "Mind the gap");
            TestProject.call(workspace, "play.start", "{}");
            assertThat(client.readUntil("event.play")).contains("'state':'paused'");
            assertThat(client.ask("{'id':2,'method':'log.read'}")).contains("Mind the gap");
        }
    }

    @Test
    void aClientThatDoesNotReadLosesNotificationsAndHoldsUpNobody() throws IOException {
        try (var deaf = new Client();
                var other = new Client()) {
            deaf.ask("{'id':1,'method':'events.subscribe'}");
            String line = "x".repeat(1 << 20);
            TestProject.call(workspace, "entity.place", "{'type':'tree','x':5,'z':5}");
            deaf.send("{'id':'" + line + "','method':'level.get'}");
            for (int i = 0; i < 2 * Events.MOST_QUEUED; i++) {
                workspace.call(i % 2 == 0 ? new HistoryVerbs.Undo() : new HistoryVerbs.Redo());
            }
            assertThat(other.ask(PLACE)).contains("'result'");
            assertThat(deaf.readUntil("event.dropped")).containsPattern("'count':[1-9]");
        }
    }

    @Test
    void nonsenseIsAnsweredAndTheConnectionGoesOn() throws IOException {
        try (var leaver = new Client()) {
            leaver.send("{'id':1,'method':'rpc.discover'}");
            leaver.channel.write(UTF_8.encode("{\"id\":2,\"meth"));
        }
        try (var client = new Client()) {
            client.channel.write(ByteBuffer.wrap(new byte[] {'"', (byte) 0xc3, '"', '\n'}));
            assertThat(client.read()).contains("not valid UTF-8");
            assertThat(client.ask("x".repeat(Lines.LONGEST + 1))).contains("16 MiB");
            assertThat(client.ask("[".repeat(100_000))).contains("-32700");
            assertThat(client.ask("[" + "1,".repeat(10_000) + "1]")).contains("over 10,000");
            assertThat(client.ask("{'id':1,'method':'camera.get'}"))
                    .contains("camera.get: this needs the editor's window");
            assertThat(client.ask("{'id':1,'method':'entity.place','params':{'type':'tree','x':500,'z':5.5}}"))
                    .contains("'data':{'verb':'entity.place','parameters':['x'");
            assertThat(client.ask(PLACE)).contains("'result'");
        }
    }

    @Test
    void clientsPastTheLimitAreToldSo() throws IOException {
        var clients = new ArrayList<Client>();
        try {
            // The probe that found the editor may hold a place for a moment.
            while (clients.size() < ControlSocket.MOST_CLIENTS) {
                var client = new Client();
                try {
                    if (client.ask(PLACE).contains("'result'")) {
                        clients.add(client);
                    }
                } catch (IOException _) {
                    client.close();
                }
            }
            try (var extra = new Client()) {
                assertThat(extra.read()).contains("16 scripts attached already");
            }
        } finally {
            for (Client client : clients) {
                client.close();
            }
        }
    }

    @Test
    void aFloodGetsOneVerbAheadOfTheUsersAtMost() throws IOException, InterruptedException {
        try (var first = new Client();
                var second = new Client();
                var third = new Client()) {
            var gate = new CompletableFuture<Object>();
            var _ = workspace.submit(_ -> gate.join());
            for (Client client : List.of(first, second, third)) {
                client.send("[" + (PLACE + ",").repeat(99) + PLACE + "]");
            }
            Thread.sleep(300);
            CompletableFuture<Object> users = workspace.submit(new EntityVerbs.ListAll());
            gate.complete(true);
            assertThat((List<?>) users.join()).hasSizeLessThanOrEqualTo(1);
            for (Client client : List.of(first, second, third)) {
                assertThat(client.read()).doesNotContain("error");
            }
        }
    }

    @Test
    @Tag("slow")
    void aDayLongStepGivesTheEditorBack() {
        workspace.watchMatches(() -> {});
        String spots = IntStream.range(0, 900)
                .mapToObj(i -> "{'x':" + (5 + i % 30 * 2) + ",'z':" + (5 + i / 30 * 2) + "}")
                .collect(Collectors.joining(","));
        TestProject.call(workspace, "entity.placeMany", "{'type':'soldier','player':1,'spots':[" + spots + "]}");
        assertThat(attach(
                        project,
                        "{'id':1,'method':'play.start'}\n{'id':2,'method':'play.step','params':{'ticks':5000000}}\n"
                                + PLACE))
                .satisfies(
                        lines -> assertThat(lines.get(1)).contains("busy for 10 s"),
                        lines -> assertThat(lines.get(2)).contains("result"));
    }
}

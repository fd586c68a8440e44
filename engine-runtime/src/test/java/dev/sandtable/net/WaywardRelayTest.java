package dev.sandtable.net;

import static dev.sandtable.net.Gathering.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import dev.sandtable.core.Hash;
import dev.sandtable.match.Match;
import dev.sandtable.match.SentState;
import dev.sandtable.net.link.Bounds;
import dev.sandtable.net.link.Endpoint;
import dev.sandtable.net.link.Identity;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.link.Link;
import dev.sandtable.net.wire.ByteLog;
import dev.sandtable.net.wire.ClientLogs;
import dev.sandtable.net.wire.Courier;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Malformed;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Messages;
import dev.sandtable.net.wire.OrderPacking;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Turn;
import dev.sandtable.sim.Battlefield;
import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.Order;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A guest dials a listener of the test's own, which says what no relay should. */
class WaywardRelayTest {
    private static final Message WELCOME = new Message.Welcome(1, 1, Invitation.newSecret(), "token", 0);
    private static final Identity IDENTITY = Identity.fresh();

    @AutoClose
    private final Endpoint endpoint = new Endpoint("wayward");

    private Guest.State hear(Predicate<Guest.State> until, List<Message> afterHello, List<Message> afterWant)
            throws IOException {
        InetSocketAddress address = endpoint.listen(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                IDENTITY,
                new Bounds(Limits.MESSAGE_BYTES, 4, 4),
                link -> new Link.Listener() {
                    @Override
                    public void message(byte[] bytes) {
                        Message heard = Messages.read(bytes);
                        if (heard instanceof Message.Hello || heard instanceof Message.WantLevel) {
                            (heard instanceof Message.Hello ? afterHello : afterWant)
                                    .forEach(message -> link.send(Messages.write(message)));
                        }
                    }

                    @Override
                    public void datagram(byte[] datagram) {}

                    @Override
                    public void drained() {}

                    @Override
                    public void closed(String reason) {}
                });
        String code = new Invitation(
                        address.getHostString(), address.getPort(), IDENTITY.fingerprint(), Invitation.newSecret())
                .code();
        try (Guest guest = Guest.join(code, Gathering.setup("Ann", null))) {
            return await(guest, until);
        }
    }

    private String refusal(List<Message> afterHello, Message... afterWant) throws IOException {
        return hear(state -> state.phase() == Guest.Phase.CLOSED, afterHello, List.of(afterWant))
                .problem();
    }

    private static Roster roster(String hash, int size, int player) {
        return new Roster(
                Roster.Phase.LOBBY,
                1,
                new Roster.Offer("far", hash, size, 1),
                List.of(new Roster.Slot(Roster.Holder.PERSON, 1)),
                List.of(new Roster.Member(1, "Ann", player, false, Roster.Presence.HERE)),
                "",
                false);
    }

    private static List<Message> offering(String hash, int size) {
        return List.of(WELCOME, new Message.Changed(roster(hash, size, 1)));
    }

    @Test
    void messagesOutOfPlaceEndTheVisitWithAReason() throws IOException {
        assertThat(refusal(List.of(WELCOME, WELCOME))).contains("broke the protocol", "once");
        assertThat(refusal(List.of(WELCOME, new Message.Start()))).contains("only a client");
        assertThat(refusal(List.of(new Message.Welcome(1, 1, "xyz", "", 0)))).contains("secret");
        assertThat(refusal(List.of(WELCOME, new Message.Changed(roster("", 0, 5)))))
                .contains("list of players");
        assertThat(refusal(List.of(WELCOME, new Message.Halt(30, List.of(), true, 2))))
                .contains("not started");
    }

    @Test
    void aSentLevelIsCheckedAgainstItsHashItsSizeAndTheFormat() throws IOException {
        byte[] text = "sandtable-level 1\nsize 99999\n".getBytes(StandardCharsets.UTF_8);
        byte[] packed = Zstd.compress(text);
        String hash = Hash.of(text).hex();

        assertThat(refusal(offering("a", packed.length), new Message.LevelPart("a", 0, packed)))
                .contains("\"far\" arrived damaged");
        assertThat(refusal(offering(hash, packed.length), new Message.LevelPart(hash, 0, packed)))
                .contains("\"far\" cannot be read", "size");
        assertThat(refusal(offering(hash, 5), new Message.LevelPart(hash, 0, packed)))
                .contains("more bytes");
        assertThat(refusal(offering(hash, Integer.MAX_VALUE))).contains("too large");
    }

    @Test
    void onlyTheLatestChatIsKept() throws IOException {
        List<Message> flood = Stream.concat(
                        Stream.of(WELCOME), IntStream.range(0, 500).mapToObj(i -> new Message.Said(2, "Bob", "" + i)))
                .toList();

        List<Message.Said> chat =
                hear(state -> state.chatCount() == 500, flood, List.of()).chat();

        assertThat(chat).hasSize(100).endsWith(new Message.Said(2, "Bob", "499"));
    }

    @Test
    void aSmallLogCannotUnpackWithoutLimit() {
        var log = new ByteLog();
        var writer = new Turn.Writer(log);
        Order wordy = Order.game(1, new long[0], "x".repeat(OrderPacking.MOST_WORDS_BYTES));
        for (int turn = 0; turn < 10; turn++) {
            writer.close(Collections.nCopies(Turn.MOST_ORDERS, wordy));
        }
        byte[] piece = new Courier(log).datagram(1 << 20);

        assertThat(log.end()).isLessThan(300_000);
        assertThatThrownBy(() -> new ClientLogs().receive(piece, 0))
                .isInstanceOf(Malformed.class)
                .hasMessageContaining("unpack to over");
    }

    @Test
    void anotherStateIsComparedOnlyIfItIsOneOfTheSameTickAndAboutTheSameSize() {
        var match = new Match(Gathering.FIELD.level(), Battlefield.TYPES, 1);
        NamedState state = match.namedState();
        var own = new SentState(state);
        var rows = new NamedState.Rows(4 << 20, Map.of("zeros", new NamedState.Column(new int[4 << 20], false)));
        match.step(1);

        assertThat(own.compare(own.bytes()).orElseThrow().differences()).isEmpty();
        assertThat(own.compare(new SentState(match.namedState()).bytes())).isEmpty();
        assertThat(own.compare(Zstd.compress(new byte[100]))).isEmpty();
        assertThat(own.compare(new SentState(new NamedState(0, List.of(), List.of(), Map.of("huge", rows))).bytes()))
                .isEmpty();
    }
}

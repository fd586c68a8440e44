package dev.sandtable.net.link;

import static dev.sandtable.net.link.Heard.next;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndpointTest {
    private static final Identity IDENTITY = Identity.fresh();
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    private static final Bounds ROOMY = new Bounds(Link.MOST_MESSAGE, 8, 8);

    private record Side(Link link, Heard heard) {}

    private final Endpoint relay = new Endpoint("relay");
    private final Endpoint client = new Endpoint("client");
    private final BlockingQueue<Side> accepted = new LinkedBlockingQueue<>();

    @AfterEach
    void close() {
        client.close();
        relay.close();
    }

    private InetSocketAddress listen(Bounds bounds) throws IOException {
        return relay.listen(ANY_PORT, IDENTITY, bounds, link -> {
            var heard = new Heard();
            accepted.add(new Side(link, heard));
            return heard;
        });
    }

    private Side dial(InetSocketAddress address) throws Exception {
        var heard = new Heard();
        return new Side(client.dial(address, IDENTITY.fingerprint(), heard).get(30, TimeUnit.SECONDS), heard);
    }

    private static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    @Test
    void messagesAndDatagramsOfEverySizeCrossBothWays() throws Exception {
        var near = dial(listen(ROOMY));
        var far = next(accepted);
        for (var way : List.of(List.of(near, far), List.of(far, near))) {
            var from = way.getFirst().link();
            var to = way.getLast().heard();
            for (int length : new int[] {1, from.mostDatagram()}) {
                from.sendDatagram(noise(length));
                assertThat(next(to.datagrams)).isEqualTo(noise(length));
            }
            var lengths = List.of(0, Link.MOST_MESSAGE, 1, 5000);
            lengths.forEach(length -> from.send(noise(length)));
            for (int length : lengths) {
                assertThat(Arrays.mismatch(next(to.messages), noise(length))).isEqualTo(-1);
            }
        }
    }

    @Test
    void noDatagramWaitsWithTheAcknowledgements() throws Exception {
        var near = dial(listen(ROOMY));
        var far = next(accepted);
        // Until the handshake's hurry is over.
        Thread.sleep(500);
        var trips = new ArrayList<Long>();
        for (int trip = 0; trip < 21; trip++) {
            long start = System.nanoTime();
            near.link().sendDatagram(noise(1));
            far.link().sendDatagram(next(far.heard().datagrams));
            next(near.heard().datagrams);
            trips.add((System.nanoTime() - start) / 1_000_000);
        }
        assertThat(trips.stream().sorted().toList().get(10)).isLessThan(LateAcks.MOST_MILLIS / 2);
    }

    @Test
    void whatWasSentBeforeClosingArrivesAndThenTheReasonOnce() throws Exception {
        var near = dial(listen(ROOMY));
        var far = next(accepted);
        far.link().send(noise(50_000));
        far.link().close("The room is full.");
        assertThat(next(near.heard().closings)).isEqualTo("The room is full.");
        assertThat(near.heard().messages).containsExactly(noise(50_000));
        close();
        assertThat(near.heard().closings).isEmpty();
        assertThat(far.heard().closings).containsExactly("The room is full.");
    }

    @Test
    void aRelayWithAnotherFingerprintHearsNothing() throws Exception {
        var address = listen(ROOMY);
        assertThatThrownBy(() -> client.dial(address, Identity.fresh().fingerprint(), new Heard())
                        .join())
                .hasMessageContaining("its fingerprint differs");
        assertThat(accepted).isEmpty();
    }

    @Test
    void aPortInUseIsNamedAndIsFreeOnceItsEndpointHasClosed() throws Exception {
        var address = listen(ROOMY);
        var near = dial(address);
        assertThatThrownBy(() -> client.listen(address, IDENTITY, ROOMY, _ -> new Heard()))
                .hasMessageContainingAll(":" + address.getPort(), "Choose a free port");
        next(accepted);
        relay.close();
        assertThat(next(near.heard().closings)).contains("has left");
        assertThatThrownBy(() -> dial(address)).hasMessageContainingAll("No relay answers", ":" + address.getPort());
        assertThat(client.listen(address, IDENTITY, ROOMY, _ -> new Heard())).isEqualTo(address);
    }

    @Test
    void aMessageOverTheLimitDropsItsSenderAlone() throws Exception {
        var address = listen(new Bounds(100, 8, 8));
        var polite = dial(address);
        var far = next(accepted);
        var rude = dial(address);
        rude.link().send(noise(101));
        assertThat(next(rude.heard().closings)).contains("101 bytes", "limit of 100");
        assertThat(next(accepted).heard().messages).isEmpty();
        polite.link().send(noise(100));
        assertThat(next(far.heard().messages)).hasSize(100);
    }

    @ParameterizedTest
    @CsvSource({"1, 8, The relay is full", "8, 1, from one address"})
    void aConnectionPastABoundIsToldWhyAndMayComeOnceAnotherLeaves(int all, int each, String why) throws Exception {
        var address = listen(new Bounds(100, all, each));
        var first = dial(address);
        next(accepted);
        assertThat(next(dial(address).heard().closings)).contains(why);
        assertThat(accepted).isEmpty();
        assertThat(first.heard().closings).isEmpty();
        first.link().close("Done.");
        for (int tries = 0; tries < 100 && accepted.poll(100, TimeUnit.MILLISECONDS) == null; tries++) {
            assertThat(tries).isLessThan(99);
            dial(address);
        }
    }

    @Test
    void whatAStalledPeerCannotTakeStaysInTheBacklogUntilItDrains() throws Exception {
        var near = dial(listen(ROOMY));
        var far = next(accepted);
        var stall = new Semaphore(0);
        client.execute(stall::acquireUninterruptibly);
        far.link().send(noise(Link.MOST_MESSAGE));
        Thread.sleep(200);
        long waiting = far.link().backlog();
        boolean drainedEarly = !far.heard().drains.isEmpty();
        stall.release();
        assertThat(waiting).isGreaterThan(Link.MOST_MESSAGE / 2);
        assertThat(drainedEarly).isFalse();
        next(far.heard().drains);
        assertThat(next(near.heard().messages)).hasSize(Link.MOST_MESSAGE);
    }

    @Test
    @Tag("slow")
    void aQuietLinkLivesAndACutOneIsNoticedOnBothSides() throws Exception {
        try (var line = Line.to(listen(ROOMY), 1)) {
            var near = dial(line.address());
            var far = next(accepted);
            assertThat(near.heard().closings.poll(QuicSetup.SILENCE.toSeconds() + 2, TimeUnit.SECONDS))
                    .isNull();
            line.set(new Line.Quality(0, 0, 1));
            var unanswered = client.dial(line.address(), IDENTITY.fingerprint(), new Heard());
            assertThat(next(near.heard().closings)).contains("was lost");
            assertThat(next(far.heard().closings)).contains("was lost");
            assertThatThrownBy(() -> unanswered.get(30, TimeUnit.SECONDS)).hasMessageContaining("No relay answers");
        }
    }

    @Test
    @Tag("slow")
    void twentyDatagramsASecondCrossABadLineOnTimeAndCarryTheAcknowledgements() throws Exception {
        int size = 100;
        int count = 400;
        try (var line = Line.to(listen(ROOMY), 7)) {
            line.set(new Line.Quality(150, 30, 0.05));
            var sides = List.of(dial(line.address()), next(accepted));
            Thread.sleep(1000);
            long up = line.bytesUp();
            long down = line.bytesDown();
            int most = 0;
            for (int sent = 1; sent <= count; sent++) {
                for (var side : sides) {
                    side.link()
                            .sendDatagram(ByteBuffer.allocate(size).putInt(sent).array());
                    Thread.sleep(25);
                    int newest = side.heard().datagrams.stream()
                            .mapToInt(bytes -> ByteBuffer.wrap(bytes).getInt())
                            .max()
                            .orElse(0);
                    most = Math.max(most, sent - newest);
                }
            }
            assertThat(most).as("datagrams behind").isLessThan(15);
            assertThat(sides)
                    .allSatisfy(side ->
                            assertThat(side.heard().datagrams.size()).isBetween(count * 88 / 100, count * 98 / 100));
            // A packet has 50 bytes of headers, so one more for each acknowledgement would make over 100.
            assertThat(List.of(line.bytesUp() - up, line.bytesDown() - down))
                    .allSatisfy(bytes -> assertThat(bytes / count - size).isBetween(50L, 95L));
        }
    }
}

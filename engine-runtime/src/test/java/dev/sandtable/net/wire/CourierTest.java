package dev.sandtable.net.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CourierTest {
    private static final int DATAGRAM = 120;

    @Test
    void aLogArrivesWholeThoughDatagramsAreLostDoubledAndReordered() {
        for (int seed = 0; seed < 100; seed++) {
            var random = new Random(seed);
            var log = new ByteLog();
            var sender = new Courier(log);
            var receiver = new Courier(new ByteLog());
            var sent = new ByteArrayOutputStream();
            var got = new ByteArrayOutputStream();
            var there = new ArrayList<byte[]>();
            var back = new ArrayList<byte[]>();
            var stream = new ArrayDeque<byte[]>();
            for (int step = 0; step < 200 || sender.acknowledged() < log.end(); step++) {
                assertThat(step).isLessThan(2000);
                var more = new byte[step < 200 ? random.nextInt(random.nextInt(100) == 0 ? 40_000 : 12) : 0];
                random.nextBytes(more);
                log.append(more);
                sent.writeBytes(more);
                sender.bulk(DATAGRAM).ifPresent(stream::add);
                there.add(sender.datagram(DATAGRAM));
                assertThat(there.getLast().length).isLessThanOrEqualTo(DATAGRAM);
                back.add(receiver.datagram(DATAGRAM));
                deliver(there, random, piece -> got.writeBytes(receiver.receive(piece)));
                deliver(back, random, sender::receive);
                if (!stream.isEmpty() && random.nextInt(4) == 0) {
                    got.writeBytes(receiver.receive(stream.remove()));
                }
                log.forget(sender.acknowledged());
            }
            assertThat(got.toByteArray()).as("seed " + seed).isEqualTo(sent.toByteArray());
        }
    }

    private static void deliver(List<byte[]> flying, Random random, Consumer<byte[]> to) {
        while (flying.size() > random.nextInt(8)) {
            byte[] piece = flying.remove(random.nextInt(flying.size()));
            for (int copies = random.nextInt(3); copies > 0; copies--) {
                to.accept(piece);
            }
        }
    }

    @Test
    void oneDatagramMakesUpForAllThatWereLost() {
        var log = new ByteLog();
        var sender = new Courier(log);
        log.append(new byte[] {1, 2});
        sender.datagram(DATAGRAM);
        log.append(new byte[] {3});

        assertThat(new Courier(new ByteLog()).receive(sender.datagram(DATAGRAM)))
                .containsExactly(1, 2, 3);
    }

    @Test
    void acknowledgingWhatWasNeverSentIsRefused() {
        assertThatThrownBy(() -> new Courier(new ByteLog()).receive(new byte[] {1, 0}))
                .isInstanceOf(Malformed.class);
    }
}

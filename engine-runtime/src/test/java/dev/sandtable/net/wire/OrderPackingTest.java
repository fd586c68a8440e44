package dev.sandtable.net.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.Fixed;
import dev.sandtable.sim.Order;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderPackingTest {
    private static Order any(Random random, int player, long[] army) {
        List<Order.Kind> kinds = Arrays.stream(Order.Kind.values())
                .filter(kind -> !Set.of(Order.Kind.EDIT, Order.Kind.TEST, Order.Kind.FIRE)
                        .contains(kind))
                .toList();
        Order.Kind kind = kinds.get(random.nextInt(kinds.size()));
        int every = 1 + random.nextInt(40);
        long[] units = IntStream.range(0, army.length)
                .filter(i -> i % every == 0)
                .limit(random.nextInt(4) * 15L)
                .mapToLong(i -> army[i])
                .sorted()
                .toArray();
        return new Order(
                kind,
                player,
                units,
                random.nextInt(),
                random.nextInt(2),
                random.nextBoolean() ? 0 : army[random.nextInt(army.length)],
                random.nextBoolean(),
                kind == Order.Kind.GAME
                        ? "{\"Say\": \"" + "aéè".charAt(random.nextInt(3)) + random.nextInt(200) + "\"}"
                        : "");
    }

    private static List<Turn> through(List<List<Order>> turns, Random random) {
        var log = new ByteLog();
        turns.forEach(new Turn.Writer(log)::close);
        var reader = new Turn.Reader();
        var read = new ArrayList<Turn>();
        for (long at = 0, to; at < log.end(); at = to) {
            to = Math.min(log.end(), at + 1 + random.nextInt(50));
            reader.add(log.slice(at, to));
            while (reader.next() instanceof Turn turn) {
                read.add(turn);
            }
        }
        return read;
    }

    @Test
    void turnsComeBackAsWrittenHoweverTheirBytesAreCut() {
        var random = new Random(1);
        long[] army = random.longs(400).toArray();
        List<List<Order>> turns = Stream.generate(() -> Stream.generate(() -> any(random, 1 + random.nextInt(8), army))
                        .limit(random.nextInt(4))
                        .toList())
                .limit(1500)
                .toList();

        assertThat(through(turns, random).stream().map(Turn::orders).toList()).isEqualTo(turns);
    }

    @Test
    void theLargestOrdersPassThoughTheyOverflowTheNamedIds() {
        var random = new Random(2);
        Order first =
                Order.stop(1, random.longs(OrderPacking.MOST_UNITS).sorted().toArray());
        Order second = Order.hold(1, random.longs(20_000).sorted().toArray());
        var turns = List.of(List.of(first, second, Order.stop(1, first.units()[7]), first));

        assertThat(through(turns, random).getFirst().orders().equals(turns.getFirst()))
                .isTrue();
    }

    @Test
    void anEmptyTurnIsOneByteAndAnArmyThatWasNamedCostsNoMoreThanOneUnit() {
        var log = new ByteLog();
        var writer = new Turn.Writer(log);
        writer.close(List.of());
        assertThat(log.end()).isEqualTo(1);
        long[] army = new Random(3).longs(20_000).toArray();
        writer.close(List.of(Order.select(8, army)));
        long before = log.end();

        writer.close(List.of(Order.move(8, army, 200 * Fixed.ONE, 200 * Fixed.ONE)));

        assertThat(log.end() - before).isEqualTo(12);
    }

    @Test
    void anOrderIsItsSendersWhoeverItNames() {
        var log = new ByteLog();
        var writer = new Uplink.Writer(log);
        writer.add(new Uplink.Ordered(9, Order.stop(1, 5, 4, 5)));
        writer.add(new Uplink.Checked(30, -1));
        writer.add(new Uplink.Played(10));

        assertThat(read(log.toArray()))
                .containsExactly(
                        new Uplink.Ordered(9, Order.stop(3, 4, 5)), new Uplink.Checked(30, -1), new Uplink.Played(10));
    }

    @Test
    void anEntryThatClaimsToBeHugeIsRefusedBeforeItsBytesCome() {
        var log = new ByteLog();
        log.number((OrderPacking.MOST_BYTES + 1) << 3);

        assertThatThrownBy(() -> read(log.toArray())).isInstanceOf(Malformed.class);
    }

    @Test
    void aDamagedLogIsRefusedOrGivesOnlyOrdersThatMayPass() {
        var random = new Random(4);
        long[] army = random.longs(100).toArray();
        var log = new ByteLog();
        var writer = new Uplink.Writer(log);
        IntStream.range(0, 12).forEach(turn -> writer.add(new Uplink.Ordered(turn, any(random, 1, army))));
        int refused = 0;
        for (int run = 0; run < 3000; run++) {
            byte[] bytes = log.toArray();
            random.ints(1 + random.nextInt(6), 0, bytes.length).forEach(at -> bytes[at] = (byte) random.nextInt());
            try {
                assertThat(read(bytes))
                        .allMatch(entry ->
                                !(entry instanceof Uplink.Ordered ordered) || OrderPacking.passes(ordered.order()));
            } catch (Malformed _) {
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 2999);
    }

    private static List<Uplink> read(byte[] bytes) {
        var reader = new Uplink.Reader(3);
        reader.add(bytes);
        return Stream.generate(reader::next).takeWhile(Objects::nonNull).toList();
    }
}

package dev.sandtable.net.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.sandtable.net.link.Invitation;
import dev.sandtable.sim.Order;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each reader either refuses damaged bytes with its own exception, or gives a value that can be passed on. */
class WireFuzzTest {
    enum Reader {
        MESSAGES(Violation.class, WireFuzzTest::message),
        UPWARD_DATAGRAMS(Malformed.class, WireFuzzTest::upward),
        DOWNWARD_DATAGRAMS(Malformed.class, WireFuzzTest::downward),
        TYPED_INVITATIONS(IllegalArgumentException.class, WireFuzzTest::typedInvitation),
        FORGED_INVITATIONS(IllegalArgumentException.class, WireFuzzTest::forgedInvitation);

        private final Class<? extends RuntimeException> refusal;

        @SuppressWarnings("ImmutableEnumChecker")
        private final Consumer<Random> round;

        Reader(Class<? extends RuntimeException> refusal, Consumer<Random> round) {
            this.refusal = refusal;
            this.round = round;
        }
    }

    @Test
    void everyKindOfMessageIsFuzzed() {
        assertThat(Mutations.MESSAGES.stream().<Class<?>>map(Message::getClass))
                .containsExactlyInAnyOrder(Message.class.getPermittedSubclasses());
    }

    @ParameterizedTest
    @EnumSource
    void damageIsRefusedOrHarmless(Reader reader) {
        fuzz(reader, 1500);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void muchMoreDamageIsRefusedOrHarmless(Reader reader) {
        fuzz(reader, 200_000);
    }

    private static void fuzz(Reader reader, int rounds) {
        int refused = 0;
        for (int seed = 0; seed < rounds; seed++) {
            try {
                reader.round.accept(Mutations.random(seed));
            } catch (RuntimeException | AssertionError e) {
                if (e.getClass() != reader.refusal) {
                    throw new AssertionError(reader + " with seed " + seed, e);
                }
                refused++;
            }
        }
        assertThat(refused).as("both outcomes are reached").isBetween(rounds / 10, rounds - 1);
    }

    private static void message(Random random) {
        Message good = Mutations.MESSAGES.get(random.nextInt(Mutations.MESSAGES.size()));
        Message read = Messages.read(Mutations.damaged(Messages.write(good), random));
        byte[] passedOn = Messages.write(read);
        assertThatCode(() -> assertThat(Messages.write(Messages.read(passedOn))).isEqualTo(passedOn))
                .doesNotThrowAnyException();
        if (read instanceof Message.Said said) {
            assertThat((said.name() + said.text()).codePoints()).noneMatch(Character::isISOControl);
        }
    }

    /** What the relay takes from one client it writes for all, who must be able to read it. */
    private static void upward(Random random) {
        var reader = new Uplink.Reader(3);
        reader.add(new Courier(new ByteLog()).receive(Mutations.damaged(Mutations.upwardPiece(random), random)));
        while (reader.next() instanceof Uplink entry) {
            if (entry instanceof Uplink.Ordered(int _, Order order)) {
                var log = new ByteLog();
                new Turn.Writer(log).close(List.of(order));
                var others = new Turn.Reader();
                others.add(log.toArray());
                assertThatCode(() -> {
                            Order heard = Objects.requireNonNull(others.next())
                                    .orders()
                                    .getFirst();
                            assertThat(heard.player()).isEqualTo(3);
                            assertThat(heard.units()).isEqualTo(order.units());
                            assertThat(heard.words()).isEqualTo(order.words());
                        })
                        .doesNotThrowAnyException();
            }
        }
    }

    private static void downward(Random random) {
        var log = new ByteLog();
        var writer = new Turn.Writer(log);
        var relay = new Courier(log);
        var pieces = new ArrayList<byte[]>();
        for (int turn = 0; turn < 6; turn++) {
            writer.close(Stream.generate(() -> Mutations.order(1 + random.nextInt(2), random))
                    .limit(random.nextInt(3))
                    .toList());
            byte[] piece = relay.datagram(1100);
            pieces.add(random.nextBoolean() ? Mutations.damaged(piece, random) : piece);
        }
        Collections.shuffle(pieces, random);
        var client = new ClientLogs();
        pieces.forEach(piece -> client.receive(piece, 0));
        for (int number = 0; client.nextTurn() instanceof Turn turn; number++) {
            assertThat(turn.number()).isEqualTo(number);
            assertThat(turn.orders())
                    .allMatch(order ->
                            OrderPacking.passes(order) && order.player() >= 1 && order.player() <= Limits.PLAYERS);
        }
    }

    private static void typedInvitation(Random random) {
        var good = new Invitation(
                random.nextBoolean() ? "192.0.2.1" : "example.org", 4000, "ab".repeat(16), "cd".repeat(10));
        String typed = new String(Mutations.damaged(good.code().getBytes(UTF_8), random), UTF_8);
        assertThat(Invitation.parse(typed)).isEqualTo(good);
    }

    /** Damage that the code's own check does not catch, since it is done before that is taken. */
    private static void forgedInvitation(Random random) {
        var good = new byte[29 + List.of(4, 16, 300).get(random.nextInt(3))];
        Arrays.fill(good, (byte) 'a');
        good[0] = (byte) (1 + random.nextInt(2));
        byte[] body = Mutations.damaged(good, random);
        var crc = new CRC32();
        crc.update(body);
        byte[] all = ByteBuffer.allocate(body.length + 4)
                .put(body)
                .putInt((int) crc.getValue())
                .array();
        int bits = (body.length + 3) * Byte.SIZE;
        int digits = Math.ceilDiv(bits, 5);
        BigInteger number = new BigInteger(1, all).shiftRight(Byte.SIZE).shiftLeft(digits * 5 - bits);
        var code = new StringBuilder();
        for (int digit = digits - 1; digit >= 0; digit--) {
            code.append("0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                    .charAt(number.shiftRight(5 * digit).intValue() & 31));
        }
        Invitation read = Invitation.parse(code.toString());
        assertThatCode(() -> assertThat(Invitation.parse(read.code())).isEqualTo(read))
                .doesNotThrowAnyException();
    }
}

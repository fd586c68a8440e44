package dev.sandtable.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.Replay;
import dev.sandtable.net.Guest;
import dev.sandtable.net.Lockstep;
import dev.sandtable.net.link.Line;
import dev.sandtable.net.relay.Relay;
import dev.sandtable.sim.Order;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class LockstepTest {
    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(10);
        }
    }

    private static RoomGuests started(Relay relay, int players) throws InterruptedException {
        var room = new RoomGuests(Melee.level(2 * Melee.ARMY), Melee.TYPES);
        for (int i = 0; i < players; i++) {
            room.add(relay.invitation(), relay.address());
        }
        room.start();
        return room;
    }

    private static MatchRunner running(Guest guest, int lastTick, Runnable onPublish) {
        Match match = guest.newMatch(Melee.TYPES, GameModule.NONE);
        return new MatchRunner(match, lastTick, onPublish, new Lockstep(guest, match));
    }

    @Test
    void clientsOnABadLineRecordTheSameReplayAndItVerifies() throws Exception {
        Bout bout = Bout.play(3, 3 * Melee.ARMY, new Line.Quality(100, 20, 0.1), Duration.ofSeconds(3));

        Replay replay = bout.results().getFirst().replay();
        assertThat(bout.desyncs()).isZero();
        assertThat(replay.orders())
                .isNotEmpty()
                .isEqualTo(bout.results().getLast().replay().orders());
        Match again = Match.of(replay);
        again.step(180);
        assertThat(again.whyUnverifiable()).isEmpty();
        assertThat(again.replay().checks()).isEqualTo(replay.checks());
    }

    @Test
    void aPauseStopsEverybodyAtOneTickWhichNothingLocalCanMove() throws Exception {
        try (var relay = Relay.start(Relay.Options.loopback());
                var room = started(relay, 2);
                var one = running(room.guests().getFirst(), Match.MOST_TICKS, () -> {});
                var two = running(room.guests().getLast(), Match.MOST_TICKS, () -> {})) {
            await(() -> one.status().tick() > 0 && !two.status().paused());
            two.setPaused(true);
            await(() -> one.status().paused() && two.status().paused());
            Thread.sleep(200);
            await(() ->
                    one.status().paused() && one.status().tick() == two.status().tick());
            int tick = one.status().tick();

            one.step();
            one.headFor(_ -> 0);
            one.setSpeed(4);
            assertThatThrownBy(() -> one.call(match -> {
                                match.amend(match.level(), match.catalog());
                                return match;
                            })
                            .join())
                    .hasCauseInstanceOf(BadInput.class);
            assertThat(one.status().tick()).isEqualTo(tick);
            assertThat(one.status().speed()).isEqualTo(1);

            two.submit(Order.select(1, 7));
            two.setPaused(false);
            await(() -> !one.peek(Match::orders).join().isEmpty());
            assertThat(one.peek(Match::orders).join())
                    .extracting(Replay.Stamped::order)
                    .containsExactly(Order.select(2, 7));
        }
    }

    @Test
    void oneWhoIsFarBehindCatchesUpInFewViewsAndStopsAtTheLastTick() throws Exception {
        try (var relay = Relay.start(Relay.Options.loopback());
                var room = started(relay, 1)) {
            Guest guest = room.guests().getFirst();
            guest.played(0);
            await(() -> guest.closedTurns() >= 40);
            var views = new AtomicInteger();

            try (var runner = running(guest, 100, views::incrementAndGet)) {
                await(() -> runner.status().ended());
                assertThat(runner.status().tick()).isEqualTo(100);
                assertThat(views.get()).isLessThan(12);
            }
        }
    }

    @Test
    @Tag("slow")
    void scriptedRoomsAreServedTheirTurns(@TempDir Path scratch) throws Exception {
        assertThat(new RoomsPart(3, Duration.ofSeconds(2))
                        .measure(scratch)
                        .getLast()
                        .value())
                .isBetween(1.5, 4.5);
    }
}

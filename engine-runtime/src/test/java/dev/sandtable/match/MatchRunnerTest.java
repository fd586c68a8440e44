package dev.sandtable.match;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.sim.Order;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class MatchRunnerTest {
    private static final long MILLI = 1_000_000;

    @Test
    void aMatchRunInRealTimeEndsAtItsLastTickAndItsReplayVerifies() throws InterruptedException {
        Match match = MatchTest.battle();
        var published = new Semaphore(0);
        try (var runner = new MatchRunner(match, 220, published::release)) {
            runner.setSpeed(100);
            runner.setPaused(false);
            runner.submit(Order.stop(1, MatchTest.SKIRMISH.blue()));
            while (!runner.status().ended()) {
                assertThat(published.tryAcquire(60, SECONDS)).isTrue();
            }
            assertThat(runner.status().speed()).isEqualTo(MatchRunner.FASTEST);
            assertThat(runner.status().tickMillisMean()).isPositive();
        }

        Match again = Match.of(match.replay());
        again.step(220);
        assertThat(again.outcome()).isEqualTo(match.outcome());
        assertThat(match.replay().orders().getLast().order().kind()).isEqualTo(Order.Kind.STOP);
    }

    @Test
    void whilePausedItMovesOnlyByStepsAndItsThreadWaitsWithNoTimer() throws InterruptedException {
        try (var runner = new MatchRunner(MatchTest.battle(), Match.MOST_TICKS, () -> {})) {
            runner.step();
            runner.step();
            Thread thread = runner.call(_ -> Thread.currentThread()).join();
            for (int i = 0; i < 6000 && thread.getState() != Thread.State.WAITING; i++) {
                Thread.sleep(10);
            }

            assertThat(thread.getState()).isEqualTo(Thread.State.WAITING);
            assertThat(runner.status().tick()).isEqualTo(102);
        }
    }

    @Test
    void aCallThatFailsLeavesTheRunnerWorking() {
        try (var runner = new MatchRunner(MatchTest.battle(), Match.MOST_TICKS, () -> {})) {
            var failing = runner.call(match -> {
                match.seek(-5);
                return match.tick();
            });

            assertThatThrownBy(failing::join).hasCauseInstanceOf(BadInput.class);
            assertThat(runner.call(Match::tick).join()).isEqualTo(100);
        }
    }

    @Test
    void theClockGivesSixtyTicksASecondTimesItsSpeed() {
        for (double speed : new double[] {0.5, 1, 4}) {
            var clock = new TickClock();
            clock.setSpeed(speed);
            clock.resume(0);
            int ticks = 0;
            for (long millis = 0; millis < 1000; millis += 7) {
                ticks += clock.takeDueTicks(millis * MILLI);
            }

            assertThat(ticks + clock.takeDueTicks(999 * MILLI)).isEqualTo((int) (60 * speed));
        }
    }

    @Test
    void afterAStallTheClockGivesEightTicksAndForgetsTheRest() {
        var clock = new TickClock();
        clock.resume(0);

        assertThat(clock.takeDueTicks(5000 * MILLI)).isEqualTo(8);
        assertThat(clock.takeDueTicks(5001 * MILLI)).isLessThanOrEqualTo(1);
    }
}

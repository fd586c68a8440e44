package dev.sandtable.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.net.wire.Turn;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PaceTest {
    private static final long MILLI = 1_000_000;

    /** A relay, a line and a client, a millisecond at a time. */
    private static final class Rig {
        final Pace pace = new Pace();
        final Random random = new Random(1);
        final PriorityQueue<long[]> flying = new PriorityQueue<>(Comparator.comparingLong(datagram -> datagram[0]));
        int oneWay = 75;
        int jitter;
        double loss;
        boolean paused;
        long now = -4321;
        int closed;
        int heard;
        int ticks;
        int longestJump;

        void run(int millis) {
            for (int i = 0; i < millis; i++, now++) {
                if (now % 50 == 0 && !paused) {
                    closed++;
                    if (random.nextDouble() >= loss) {
                        flying.add(new long[] {now + oneWay + random.nextInt(-jitter, jitter + 1), closed});
                    }
                }
                while (!flying.isEmpty() && flying.peek()[0] <= now) {
                    heard = Math.max(heard, (int) flying.remove()[1]);
                    pace.hear(heard, paused, now * MILLI);
                }
                int due = pace.advance(now * MILLI);
                if (due < ticks || due > heard * Turn.TICKS) {
                    throw new AssertionError("Tick " + due + " after " + ticks + ", with " + heard + " turns closed");
                }
                longestJump = Math.max(longestJump, due - ticks);
                ticks = due;
            }
        }

        void pause(boolean value) {
            paused = value;
            pace.hear(heard, paused, now * MILLI);
        }

        double stalledShare() {
            return (double) pace.stalledNanos() / pace.playingNanos();
        }

        int ticksBehind() {
            return closed * Turn.TICKS - ticks;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 30})
    void aBadLineStallsLessThanOnePercentWithASmallBuffer(int jitter) {
        var rig = new Rig();
        rig.jitter = jitter;
        rig.loss = 0.05;
        double behind = 0;
        for (int i = 0; i < 3000; i++) {
            rig.run(101);
            behind += rig.ticksBehind() / 3000.0;
        }

        assertThat(rig.stalledShare()).isBetween(0.0001, 0.007);
        assertThat(behind).isLessThan(11);
        assertThat(rig.longestJump).isEqualTo(1);
    }

    @Test
    void aSteadyLineLosesItsBufferAndNeverStalls() {
        var rig = new Rig();
        rig.run(30_000);

        assertThat(rig.pace.bufferNanos()).isLessThan(10 * MILLI);
        assertThat(rig.stalledShare()).isLessThan(0.0001);
    }

    @Test
    void aPauseIsNoStallAndEveryTurnBeforeItIsPlayed() {
        var rig = new Rig();
        rig.run(5000);
        rig.pause(true);
        rig.run(7010);
        assertThat(rig.ticksBehind()).isZero();
        rig.pause(false);
        rig.run(5000);

        assertThat(rig.stalledShare()).isLessThan(0.001);
        assertThat(rig.longestJump).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"600, false", "5000, true"})
    void aGapCountsInFullAndIsMadeUpByHurryingOrIfLongByAJump(int gap, boolean jumps) {
        var rig = new Rig();
        rig.run(20_000);
        rig.loss = 1;
        rig.run(gap);
        rig.loss = 0;
        rig.run(6000);

        assertThat(rig.pace.stalledNanos() / MILLI).isBetween(gap - 20L, gap + 100L);
        assertThat(rig.longestJump > 1).isEqualTo(jumps);
        assertThat(rig.ticksBehind()).isLessThan(18);
    }

    @Test
    void timeLostToALineThatGrowsLongerCountsEvenIfPlayOnlySlows() {
        var rig = new Rig();
        rig.run(20_000);
        for (int i = 0; i < 100; i++) {
            rig.oneWay++;
            rig.run(500);
        }

        assertThat(rig.pace.stalledNanos() / MILLI).isBetween(90L, 110L);
    }

    @Test
    void oneWhoJoinsLateIsOwedAllButTheBuffer() {
        var pace = new Pace();
        pace.hear(12_000, false, 77 * MILLI);

        assertThat(pace.advance(78 * MILLI)).isBetween(35_985, 36_000);
    }
}

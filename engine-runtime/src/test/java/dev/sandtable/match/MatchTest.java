package dev.sandtable.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Fixed;
import dev.sandtable.sim.Battlefield;
import dev.sandtable.sim.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MatchTest {
    static final Battlefield.Skirmish SKIRMISH = Battlefield.skirmish();

    static Match battle() {
        var match = new Match(SKIRMISH.level(), Battlefield.TYPES, 5);
        match.submit(Order.select(1, SKIRMISH.blue()));
        match.submit(Order.attackMove(1, SKIRMISH.blue(), Fixed.of(50), Fixed.of(46)));
        match.step(100);
        match.submit(Order.attackMove(2, SKIRMISH.red(), Fixed.of(12), Fixed.of(12)));
        match.submit(Order.attack(1, new long[] {SKIRMISH.blue()[0]}, SKIRMISH.red()[0]));
        return match;
    }

    @Test
    void seekingInAnyOrderReachesTheStatesOfAStraightRun() {
        Match match = battle();
        var sums = new ArrayList<String>();
        match.seek(0);
        for (; match.tick() < 3000; match.step(1)) {
            sums.add(match.checksum());
        }
        var random = new Random(1);
        for (int i = 0; i < 40; i++) {
            int tick = random.nextInt(sums.size());
            match.seek(tick);
            assertThat(match.checksum()).as("tick " + tick).isEqualTo(sums.get(tick));
        }

        Match straight = battle();
        straight.step(2899);
        assertThat(straight.checksum()).isEqualTo(sums.getLast());
    }

    @Test
    void aReplayRestartedPastRandomCooldownsHasTheSameChecksumOnEveryTick() {
        Match match = battle();
        match.step(1100);
        Replay replay = match.replay();
        var runs = new ArrayList<List<String>>();
        for (Match run : List.of(match, Match.of(replay), Match.of(replay))) {
            var sums = new ArrayList<String>();
            for (run.seek(0); run.tick() < 1200; run.step(1)) {
                sums.add(run.checksum());
            }
            runs.add(sums);
        }
        assertThat(runs).containsOnly(runs.getFirst());
    }

    @Test
    void anOrderAfterARewindReplacesWhatLayAhead() {
        Match match = battle();
        match.step(1400);
        String first = match.checksum();

        match.seek(50);
        match.submit(Order.select(2, SKIRMISH.red()));
        match.seek(1500);
        assertThat(match.checksum()).as("after only selecting").isEqualTo(first);

        match.seek(50);
        match.submit(Order.stop(1, SKIRMISH.blue()));
        match.seek(1500);
        assertThat(match.checksum()).isNotEqualTo(first);
        assertThat(match.replay().orders()).extracting(Replay.Stamped::tick).containsExactly(0, 0, 50);
        Match again = Match.of(match.replay());
        again.step(1500);
        assertThat(again.outcome()).isEqualTo(match.outcome());
        assertThat(again.divergedAt()).isEmpty();
    }

    @Test
    void aTickOutOfRangeIsRefusedAtOnce() {
        Match match = battle();

        assertThatThrownBy(() -> match.seek(-1)).isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> match.step(-1)).isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> match.step(Integer.MAX_VALUE)).hasMessageContaining("0 to " + Match.MOST_TICKS);
        assertThat(match.tick()).isEqualTo(100);
    }

    @Test
    void theViewHoldsThisTickAndTheOneBefore() {
        var field = new Battlefield(32);
        long worker = field.place("worker", 2, 10, 10, 6);
        var match = new Match(field.level(), Battlefield.TYPES, 1);
        match.submit(Order.select(2, worker));
        match.submit(Order.move(2, new long[] {worker}, Fixed.of(1), Fixed.of(10)));
        match.step(1);
        match.publish();

        try (MatchView view = match.views().acquire()) {
            MatchView.Units units = view.units;
            assertThat(units.id[0]).isEqualTo(worker);
            assertThat(view.typeNames().get(units.type[0])).isEqualTo("worker");
            assertThat(units.activity[0]).isEqualTo(MatchView.Activity.WALK);
            assertThat(units.x(0, 0.5f)).isCloseTo(9.975f, within(0.001f));
            assertThat(units.facing(0, 0.5f)).as("turning through south").isCloseTo(360, within(0.1f));
            assertThat(view.selection(2)).containsExactly(worker);
            assertThat(view.fraction(System.nanoTime())).isEqualTo(1);
        }
    }

    @Test
    void aViewThatIsHeldNeitherChangesNorStopsTheMatch() {
        Match match = battle();
        match.publish();
        try (MatchView held = match.views().acquire()) {
            for (int i = 1; i <= 5; i++) {
                match.step(1);
                match.publish();
                try (MatchView newest = match.views().acquire()) {
                    assertThat(newest.tick()).isEqualTo(100 + i);
                }
            }
            assertThat(held.tick()).isEqualTo(100);
        }
    }
}

package dev.sandtable.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private static final long MILLI = 1_000_000;
    private static final int END = 900;

    private static Replay battle() {
        Match match = MatchTest.battle();
        match.seek(END);
        return match.replay();
    }

    private static List<TimeMark> marksOf(Timeline timeline) {
        return Arrays.stream(TimeMark.Kind.values())
                .flatMap(kind -> timeline.marks(kind).stream())
                .toList();
    }

    @Test
    void aReplayThatIsReadAheadHasTheMarksAndStatesOfAStraightRun() throws InterruptedException {
        Replay replay = battle();
        Match straight = Match.of(replay);
        Match shown = Match.of(replay);
        try (var played = new Timeline(straight, 64);
                var read = new Timeline(shown, 64)) {
            straight.step(END);
            read.open(replay);
            read.readAhead(shown, replay);
            shown.step(200);
            while (read.isReadingAhead()) {
                Thread.sleep(5);
            }

            assertThat(marksOf(read)).isEqualTo(marksOf(played));
            assertThat(marksOf(read))
                    .extracting(TimeMark::kind)
                    .contains(TimeMark.Kind.ORDER, TimeMark.Kind.FIGHT, TimeMark.Kind.DEATH);
            shown.seek(END);
            assertThat(shown.replay().checks()).isEqualTo(replay.checks());
            assertThat(shown.divergedAt()).isEmpty();
        }
    }

    @Test
    void aRewindDoublesNoMarkAndTakingOverDropsThoseAhead() {
        Match match = Match.of(battle());
        try (var timeline = new Timeline(match, 64)) {
            match.step(END);
            List<TimeMark> all = marksOf(timeline);
            int death = timeline.marks(TimeMark.Kind.DEATH).getFirst().tick();
            timeline.put(new Replay.Bookmark(10, "early"));
            timeline.put(new Replay.Bookmark(death, "late"));

            match.seek(0);
            match.step(END);
            assertThat(marksOf(timeline)).isEqualTo(all);

            match.seek(death - 1);
            match.takeOver();
            assertThat(timeline.last()).isEqualTo(death - 1);
            assertThat(marksOf(timeline)).isNotEmpty().allMatch(mark -> mark.until() < death);
            assertThat(timeline.bookmarks()).extracting(Replay.Bookmark::name).containsExactly("early");
        }
    }

    @Test
    void aFullLaneMergesItsMarksAndLosesNoCount() {
        var lane = new Lane();
        for (int tick = 0; tick < 10 * Lane.MOST; tick++) {
            lane.add(new TimeMark(TimeMark.Kind.DEATH, tick, tick, 1 + tick % 2, "type" + tick % 500, 1, null));
        }

        assertThat(lane.marks())
                .hasSizeLessThanOrEqualTo(Lane.MOST)
                .isSortedAccordingTo(Comparator.comparingInt(TimeMark::tick));
        assertThat(lane.marks().stream()
                        .filter(mark -> mark.player() == 2)
                        .mapToInt(TimeMark::count)
                        .sum())
                .isEqualTo(5 * Lane.MOST);
    }

    @Test
    void snapshotsFollowTheCostOfTicksAndThinOutEvenlyAtTheirLimit() {
        Replay replay = battle();
        var engine = new Engine(replay.level(), replay.catalog(), 1);
        var snapshots = new Snapshots(engine.sim, engine.trails);
        long one = snapshots.bytes();
        snapshots.keepForSeeking(1000 * one);
        for (int tick = 1; tick <= 800; tick++) {
            engine.sim.tick();
            snapshots.takeIfDue(engine.sim, engine.trails, tick <= 400 ? MILLI : 4 * MILLI);
        }
        assertThat(snapshots.latestAtOrBefore(399).tick()).isEqualTo(360);
        assertThat(snapshots.latestAtOrBefore(799).tick()).isEqualTo(790);

        // Packing can only shrink them further.
        long limit = Math.min(snapshots.bytes() / 2, 2 * one);
        snapshots.keepForSeeking(limit);
        assertThat(snapshots.count()).isLessThan(51);
        assertThat(snapshots.latestAtOrBefore(0).tick()).isZero();
        assertThat(snapshots.bytes() <= limit || snapshots.count() == 2).isTrue();
    }

    @Test
    void packedWordsComeBackAsTheyWere() {
        int[] words = IntStream.concat(new Random(1).ints(100), IntStream.range(-5000, 5000))
                .toArray();
        var packed = new PackedWords(words.clone());
        packed.pack();

        assertThat(packed.words()).isEqualTo(words);
        assertThat(packed.bytes()).isLessThan(words.length);
    }

    @Test
    void theNewestGoalWinsOverOneThatIsADayAway() throws InterruptedException {
        Match match = MatchTest.battle();
        String before = match.checksum();
        try (var runner = new MatchRunner(match, Match.MOST_TICKS, () -> {})) {
            runner.headFor(_ -> Match.MOST_TICKS);
            while (runner.status().tick() <= 100) {
                Thread.sleep(5);
            }
            runner.headFor(_ -> 101);
            runner.headFor(goal -> goal - 1);
            for (int i = 0; i < 6000 && runner.status().tick() != 100; i++) {
                Thread.sleep(5);
            }

            assertThat(runner.call(Match::checksum).join()).isEqualTo(before);
        }
    }
}

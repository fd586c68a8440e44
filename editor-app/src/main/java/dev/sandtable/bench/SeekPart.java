package dev.sandtable.bench;

import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.Timeline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;

/** Plays a battle that never slackens, with live edits, and then seeks about in it. */
final class SeekPart implements Part {
    private static final double SEEK_MILLIS = 250;
    private static final double EDIT_MILLIS = 50;
    private static final int EDITS = 20;
    private static final int STEPS_BACK = 120;

    /** So that those who have just died never take the living below the number asked for. */
    private static final int SPARE_UNITS = 16;

    private final int units;
    private final int ticks;
    private final int seeks;

    SeekPart(int units, int ticks, int seeks) {
        this.units = units;
        this.ticks = ticks;
        this.seeks = seeks;
    }

    @Override
    public String name() {
        return "seek";
    }

    @Override
    public List<Figure> measure(Path scratch) {
        var front = new Front(units + SPARE_UNITS);
        var match = new Match(front.level, Front.TYPES, 1);
        match.allowTests();
        var army = new Reinforcements(front, match);
        match.observe(army);
        try (var timeline = new Timeline(match, Timeline.USUAL_MEGABYTES)) {
            int[] goals = new Random(1).ints(seeks, 1, ticks + 1).toArray();
            var checksums = new HashMap<Integer, String>();
            Arrays.stream(goals).forEach(goal -> checksums.put(goal, ""));
            var edits = new ArrayList<Double>();
            int fewest = Integer.MAX_VALUE;
            long mostBytes = 0;
            long start = System.nanoTime();
            while (match.tick() < ticks) {
                if (match.tick() % (ticks / EDITS) == ticks / EDITS / 2) {
                    edits.add(edit(match, front.companies.get(edits.size() % front.companies.size())));
                } else {
                    match.step(1);
                }
                checksums.computeIfPresent(match.tick(), (_, _) -> match.checksum());
                fewest = Math.min(fewest, match.units());
                mostBytes = match.tick() % 30 == 0 ? Math.max(mostBytes, timeline.snapshotBytes()) : mostBytes;
            }
            double playing = (System.nanoTime() - start) / 1e6;
            army.dismiss();
            match.step(1);

            var millis = new double[seeks];
            int exact = 0;
            for (int i = 0; i < seeks; i++) {
                millis[i] = show(match, goals[i]);
                exact += match.checksum().equals(checksums.get(goals[i])) ? 1 : 0;
                mostBytes = Math.max(mostBytes, timeline.snapshotBytes());
            }
            Arrays.sort(millis);
            match.seek(ticks);
            double back = Timing.median(DoubleStream.generate(() -> show(match, match.tick() - 1))
                    .limit(STEPS_BACK)
                    .toArray());
            double edit = Timing.median(
                    edits.stream().mapToDouble(Double::doubleValue).toArray());
            double megabytes = mostBytes / (double) (1 << 20);
            return List.of(
                    seek("seekP50", millis[seeks / 2], playing / 2, "playing to the middle from the start"),
                    seek("seekP99", millis[seeks * 99 / 100], playing, "playing all of it"),
                    seek("seekMax", millis[seeks - 1], playing, "playing all of it"),
                    new Figure(
                            "stepBack",
                            "ms",
                            back,
                            millis[seeks / 2],
                            "the median seek",
                            "a median under 50 ms",
                            back < 50),
                    new Figure(
                            "snapshots",
                            "MB",
                            megabytes,
                            Timeline.USUAL_MEGABYTES,
                            "the limit",
                            "never over the limit",
                            megabytes <= Timeline.USUAL_MEGABYTES),
                    new Figure(
                            "liveEdit",
                            "ms",
                            edit,
                            playing / ticks,
                            "a tick without one",
                            "a median under 50 ms",
                            edit < EDIT_MILLIS),
                    new Figure(
                            "exactSeeks",
                            "seeks",
                            exact,
                            seeks,
                            "all of them",
                            "all reach the straight run's checksum",
                            exact == seeks),
                    new Figure(
                            "fewestAlive",
                            "units",
                            fewest,
                            units,
                            "the number asked for",
                            "never fewer",
                            fewest >= units),
                    new Figure(
                            "fighting",
                            "units",
                            army.fighting(),
                            units,
                            "all of them",
                            "at least a quarter",
                            army.fighting() >= units / 4.0));
        }
    }

    private static Figure seek(String name, double millis, double baseline, String against) {
        return new Figure(name, "ms", millis, baseline, against, "under 250 ms", millis < SEEK_MILLIS);
    }

    private static double show(Match match, int tick) {
        return Timing.millis(() -> {
            match.seek(tick);
            match.publish();
        });
    }

    /** Plants a tree in a company's way, and runs the tick that takes it in. */
    private static double edit(Match match, Front.Company company) {
        Level level = match.level();
        Entity tree = Entity.of(
                new EntityId(1_000_000L + match.tick()),
                "pine",
                (2 * company.x() + company.goalX()) / 3.0,
                company.z() + match.tick() % 7,
                0);
        Level next = level.withEntities(level.entities().with(List.of(tree)));
        return Timing.millis(() -> {
            match.amend(next, Front.TYPES);
            match.step(1);
        });
    }
}

package dev.sandtable.lab;

import dev.sandtable.catalog.TypeEntry;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The sums over the matches of one value of the sweep. They are whole numbers, so the order of adding changes nothing. */
final class Totals {
    private static final double THOUSANDTHS = 1000;

    private record Key(String name, int start) {}

    private static final Comparator<Key> BY_NAME =
            Comparator.comparing(Key::name).thenComparingInt(Key::start);

    private static final class Sums {
        /** Its earliest place in the game's list. */
        int rank = Integer.MAX_VALUE;

        long[] values = new long[0];
    }

    private final Study study;
    private final SortedMap<Key, long[]> units = new TreeMap<>(BY_NAME);
    private final SortedMap<Key, Sums> curves = new TreeMap<>(BY_NAME);
    private final long[] traffic;
    private final long[] deaths;

    Totals(Study study) {
        this.study = study;
        traffic = new long[Cells.over(study.level().size()).count()];
        deaths = new long[traffic.length];
    }

    void add(Played played) {
        for (Played.Side side : played.sides()) {
            for (Played.Use use : side.units()) {
                long[] sums = units.computeIfAbsent(new Key(use.type(), side.start()), _ -> new long[3]);
                sums[0] += use.made();
                sums[1] += use.lost();
                sums[2] += use.kills();
            }
            for (int rank = 0; rank < side.measures().size(); rank++) {
                Played.Series series = side.measures().get(rank);
                Sums sums = curves.computeIfAbsent(new Key(series.name(), side.start()), _ -> new Sums());
                sums.rank = Math.min(sums.rank, rank);
                sums.values = Arrays.copyOf(
                        sums.values,
                        Math.max(sums.values.length, series.values().size()));
                for (int at = 0; at < series.values().size(); at++) {
                    sums.values[at] += Math.round(series.values().get(at) * THOUSANDTHS);
                }
            }
        }
        spread(played.traffic(), traffic);
        spread(played.deaths(), deaths);
    }

    private static void spread(List<Integer> pairs, long[] cells) {
        for (int at = 0; at < pairs.size(); at += 2) {
            cells[pairs.get(at)] += pairs.get(at + 1);
        }
    }

    /** The rows are those of the matches that were added. */
    Report.Group group(String value, List<Report.Row> rows, List<Report.Start> starts) {
        List<Report.Row> sound =
                rows.stream().filter(row -> row.fault().isEmpty()).toList();
        List<Report.Row> decided =
                sound.stream().filter(row -> !row.winners().isEmpty()).toList();
        List<Rate> byStart = starts.stream()
                .map(start -> rate(start.label(), decided, seat -> seat.start() == start.number()))
                .toList();
        Verdict verdict = Verdict.of(starts, byStart, study.teams());
        List<Settings.Strength> strengths =
                study.settings().ai().stream().distinct().sorted().toList();
        return new Report.Group(
                value,
                decided.size(),
                sound.size() - decided.size(),
                rows.size() - sound.size(),
                verdict.words(),
                verdict.favoured(),
                byStart,
                study.starts().stream()
                        .filter(_ -> study.renumbers())
                        .map(number -> rate("Player " + number, decided, seat -> seat.player() == number))
                        .toList(),
                strengths.stream()
                        .filter(_ -> strengths.size() > 1)
                        .map(ai -> rate(TypeEntry.title(ai.word()), decided, seat -> seat.ai() == ai))
                        .toList(),
                lengths(sound),
                units.entrySet().stream()
                        .map(use -> use(use.getKey(), use.getValue()))
                        .toList(),
                curves.entrySet().stream()
                        .sorted(Comparator.comparingInt(curve -> curve.getValue().rank))
                        .map(curve -> curve(curve.getKey(), curve.getValue().values, sound))
                        .toList(),
                Arrays.stream(traffic).boxed().toList(),
                Arrays.stream(deaths).boxed().toList());
    }

    private static Rate rate(String name, List<Report.Row> decided, Predicate<Seat> counted) {
        int wins = 0;
        int of = 0;
        for (Report.Row row : decided) {
            for (Seat seat : row.seats()) {
                if (counted.test(seat)) {
                    of++;
                    wins += row.winners().contains(seat.start()) ? 1 : 0;
                }
            }
        }
        return Rate.of(name, wins, of);
    }

    private static Report.Lengths lengths(List<Report.Row> rows) {
        double[] seconds =
                rows.stream().mapToDouble(Report.Row::seconds).sorted().toArray();
        if (seconds.length == 0) {
            return new Report.Lengths(0, 0, 0, 0, 60, List.of());
        }
        double longest = seconds[seconds.length - 1];
        int step = IntStream.of(10, 30, 60, 120, 300)
                .filter(each -> longest <= each * 30)
                .findFirst()
                .orElse(600);
        var counts = new int[(int) Math.ceil(longest / step)];
        Arrays.stream(seconds).forEach(length -> counts[(int) Math.ceil(length / step) - 1]++);
        return new Report.Lengths(
                seconds[0],
                (seconds[(seconds.length - 1) / 2] + seconds[seconds.length / 2]) / 2,
                Arrays.stream(seconds).average().orElseThrow(),
                longest,
                step,
                Arrays.stream(counts).boxed().toList());
    }

    private Report.Use use(Key key, long[] sums) {
        return new Report.Use(
                key.start,
                key.name,
                study.catalog().entry(key.name).map(TypeEntry::title).orElse(key.name),
                sums[0],
                sums[1],
                sums[2]);
    }

    private static Report.Curve curve(Key key, long[] sums, List<Report.Row> rows) {
        List<Integer> running = IntStream.range(0, sums.length)
                .mapToObj(at -> (int) rows.stream()
                        .filter(row -> row.seconds() >= at * Trial.SECONDS_A_MEASURE)
                        .count())
                .toList();
        return new Report.Curve(
                key.name,
                key.start,
                Trial.SECONDS_A_MEASURE,
                IntStream.range(0, sums.length)
                        .mapToObj(at -> Math.round((double) sums[at] / running.get(at)) / THOUSANDTHS)
                        .toList(),
                running);
    }
}

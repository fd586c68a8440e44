package dev.sandtable.lab;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.lab.Plot.Anchor;
import dev.sandtable.lab.Plot.Bar;
import dev.sandtable.lab.Plot.Dot;
import dev.sandtable.lab.Plot.Guide;
import dev.sandtable.lab.Plot.Mark;
import dev.sandtable.lab.Plot.Text;
import dev.sandtable.lab.Plot.Trace;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lays out the report's charts. */
public final class Plots {
    private static final Colour PLAIN = new Colour(0x7c8aa0);
    private static final int ROW = 26;
    private static final int HEIGHT = 170;
    private static final int LONGEST_NAME = 20;

    private record Entry(String name, Rate rate, Colour colour, boolean first) {}

    /** Maps seconds and values to pixels. */
    private record Axes(int width, double seconds, double low, double high) {
        private static final int LEFT = 44;

        double x(double second) {
            return LEFT + (width - LEFT - 18) * second / seconds;
        }

        double y(double value) {
            return HEIGHT - 24 - (HEIGHT - 34) * (value - low) / (high - low);
        }
    }

    private Plots() {}

    /** By start, by player number and by strength, each with its interval. */
    public static Plot wins(Report report, Report.Group group, int width) {
        var entries = new ArrayList<Entry>();
        for (int at = 0; at < group.byStart().size(); at++) {
            Rate rate = group.byStart().get(at);
            entries.add(new Entry(rate.name(), rate, report.starts().get(at).colour(), false));
        }
        for (List<Rate> rates : List.of(group.byPlayer(), group.byAi())) {
            rates.forEach(rate -> entries.add(new Entry(rate.name(), rate, PLAIN, rate.equals(rates.getFirst()))));
        }
        return intervals("Win rates, with 95% intervals", entries, report.chance(), width);
    }

    /** Each start's rate at each value of the sweep. */
    public static Plot sweep(Report report, int width) {
        var entries = new ArrayList<Entry>();
        for (int at = 0; at < report.starts().size(); at++) {
            Report.Start start = report.starts().get(at);
            for (Report.Group group : report.groups()) {
                entries.add(new Entry(
                        "Start " + start.number() + " at " + group.value(),
                        group.byStart().get(at),
                        start.colour(),
                        at > 0
                                && group.value()
                                        .equals(report.groups().getFirst().value())));
            }
        }
        return intervals("Win rates at each value of " + report.swept(), entries, report.chance(), width);
    }

    private static Plot intervals(String title, List<Entry> entries, double chance, int width) {
        DoubleUnaryOperator x = share -> 136 + (width - 136 - 118) * share;
        var marks = new ArrayList<Mark>();
        double y = 4 - ROW / 2.0;
        for (Entry entry : entries) {
            y += entry.first ? ROW + 8 : ROW;
            Rate rate = entry.rate;
            marks.add(new Text(0, y, shortened(entry.name), Anchor.START, false));
            marks.add(new Text(
                    width,
                    y,
                    rate.of() == 0
                            ? "none decided"
                            : rate.wins() + " of " + rate.of() + " · " + Wording.percent(rate.rate()),
                    Anchor.END,
                    rate.of() == 0));
            if (rate.of() > 0) {
                double from = x.applyAsDouble(rate.low());
                marks.add(new Bar(from, y - 6, x.applyAsDouble(rate.high()) - from, 12, entry.colour, 0.35));
                marks.add(new Dot(x.applyAsDouble(rate.rate()), y, entry.colour));
            }
        }
        double bottom = y + ROW / 2.0;
        for (double share = 0; share <= 1; share += width < 480 ? 0.5 : 0.25) {
            marks.addFirst(new Guide(x.applyAsDouble(share), 2, x.applyAsDouble(share), bottom, false));
            marks.add(new Text(x.applyAsDouble(share), bottom + 12, Wording.percent(share), Anchor.MIDDLE, true));
        }
        marks.add(new Guide(x.applyAsDouble(chance), 2, x.applyAsDouble(chance), bottom, true));
        return new Plot(title, width, (int) bottom + 24, marks);
    }

    private static String shortened(String name) {
        return name.codePointCount(0, name.length()) <= LONGEST_NAME
                ? name
                : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME - 1)) + "…";
    }

    public static Plot lengths(Report.Group group, int width) {
        Report.Lengths lengths = group.lengths();
        List<Integer> counts = lengths.counts();
        var marks = new ArrayList<Mark>();
        Axes axes = axes(
                marks, width, counts.size() * lengths.step(), 0, counts.stream().reduce(4, Math::max));
        for (int at = 0; at < counts.size(); at++) {
            double left = axes.x(at * lengths.step());
            double top = axes.y(counts.get(at));
            marks.add(
                    new Bar(left + 1, top, axes.x((at + 1) * lengths.step()) - left - 2, axes.y(0) - top, PLAIN, 0.9));
        }
        return new Plot("Matches by length: median " + Wording.clock(lengths.median()), width, HEIGHT, marks);
    }

    /** One for each measure, with a line for each start, for as long as a quarter of the matches still ran. */
    public static List<Plot> curves(Report report, Report.Group group, int width) {
        return group.curves().stream()
                .collect(Collectors.groupingBy(Report.Curve::name, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(curves -> measure(report, curves, width))
                .toList();
    }

    private static Plot measure(Report report, List<Report.Curve> curves, int width) {
        DoubleSummaryStatistics range = curves.stream()
                .flatMap(curve -> shown(curve).stream())
                .mapToDouble(mean -> mean)
                .summaryStatistics();
        var marks = new ArrayList<Mark>();
        Axes axes = axes(
                marks,
                width,
                curves.stream()
                        .mapToInt(curve -> (shown(curve).size() - 1) * curve.step())
                        .max()
                        .orElseThrow(),
                Math.min(0, range.getMin()),
                Math.max(0, range.getMax()));
        for (Report.Curve curve : curves) {
            var points = new ArrayList<Double>();
            for (double mean : shown(curve)) {
                int second = points.size() / 2 * curve.step();
                points.addAll(List.of(axes.x(second), axes.y(mean)));
            }
            marks.add(new Trace(points, report.start(curve.start()).colour()));
        }
        return new Plot(curves.getFirst().name(), width, HEIGHT, marks);
    }

    private static List<Double> shown(Report.Curve curve) {
        return curve.means().subList(0, (int) curve.matches().stream()
                .filter(running -> 4 * running >= curve.matches().getFirst())
                .count());
    }

    private static Axes axes(List<Mark> marks, int width, int seconds, double low, double high) {
        double rough = (high > low ? high - low : 4) / 4;
        double decade = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = decade
                * IntStream.of(1, 2, 5)
                        .filter(each -> each * decade >= rough)
                        .findFirst()
                        .orElse(10);
        long first = (long) Math.floor(low / step);
        long last = Math.max(first + 1, (long) Math.ceil(high / step));
        var axes = new Axes(width, Math.max(10, seconds), first * step, last * step);
        for (long line = first; line <= last; line++) {
            double value = line * step;
            marks.add(new Guide(axes.x(0), axes.y(value), axes.x(axes.seconds), axes.y(value), false));
            marks.add(new Text(
                    axes.x(0) - 6,
                    axes.y(value),
                    line == 0
                            ? "0"
                            : step >= 1e6
                                    ? Wording.number(value / 1e6) + "M"
                                    : step >= 1000 ? Wording.number(value / 1000) + "k" : Wording.number(value),
                    Anchor.END,
                    true));
        }
        int gap = IntStream.of(10, 30, 60, 120, 300, 600, 1800)
                .filter(each -> axes.x(each) - axes.x(0) >= 44)
                .findFirst()
                .orElse(3600);
        for (int second = 0; second <= axes.seconds; second += gap) {
            marks.add(new Text(axes.x(second), HEIGHT - 10, Wording.clock(second), Anchor.MIDDLE, true));
        }
        return axes;
    }
}

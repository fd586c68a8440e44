package dev.sandtable.lab;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A group's unit use, with a row for each type. */
public final class UnitTable {
    /** Its {@code cells} are made, lost and kills for each start in turn, as means over the matches. */
    public record Row(String title, List<Double> cells) {}

    public static final List<String> HEADINGS = List.of("Made", "Lost", "Kills");

    private UnitTable() {}

    /** The most made come first. */
    public static List<Row> of(Report report, Report.Group group) {
        return group.units().stream()
                .collect(Collectors.groupingBy(Report.Use::type, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingLong(
                        uses -> -uses.stream().mapToLong(Report.Use::made).sum()))
                .map(uses -> new Row(
                        uses.getFirst().title(),
                        report.starts().stream()
                                .flatMap(start -> uses.stream()
                                        .filter(use -> use.start() == start.number())
                                        .findFirst()
                                        .map(use -> Stream.of(use.made(), use.lost(), use.kills()))
                                        .orElseGet(() -> Stream.of(0L, 0L, 0L)))
                                .map(total -> (double) total / group.finished())
                                .toList()))
                .toList();
    }

    public static String cell(double mean) {
        return mean == 0 ? "–" : String.format(Locale.ROOT, "%.1f", mean);
    }
}

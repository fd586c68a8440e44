package dev.sandtable.survey;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A map report's figures in words, as the command, the panel and the web page show them. */
public record MapTables(MapReport report) {
    public static final String FAIR = "Nothing on the map favours a start.";

    // What is drawn on the map is in these colours, as 0xRRGGBB.
    public static final int ROUTE = 0xffe03a;
    public static final int CHOKE = 0xff8a1f;
    public static final int UNLIKE = 0xf04ae0;

    /** More of one kind would hide the map. */
    public static final int MOST_MARKS = 500;

    /** Its first row holds the headings. */
    public record Table(String title, List<List<String>> rows) {}

    /** Those that have anything in them. */
    public List<Table> all() {
        return Stream.of(walks(), resources(), chokes())
                .filter(table -> table.rows.size() > 1)
                .toList();
    }

    /** The radius of the ring round an entity with no twin. A few get rings that can be seen from afar. */
    public double strayMetres() {
        return report.symmetry().strays().size() > 30 ? 1 : 4;
    }

    private Table walks() {
        return table(
                report.unit().isEmpty() ? "Walks" : "Walks (" + report.unit() + ")",
                List.of("Between", "Way", "Time", "Choke"),
                report.walks().stream()
                        .map(trip -> List.of(
                                report.nameOf(trip.from()) + " – " + report.nameOf(trip.to()),
                                trip.distance() == null ? "none" : whole(trip.distance()),
                                trip.seconds() instanceof Double seconds
                                        ? String.format(
                                                Locale.ROOT,
                                                "%d:%02d",
                                                Math.round(seconds) / 60,
                                                Math.round(seconds) % 60)
                                        : "–",
                                trip.narrowest() instanceof Double width ? width(width) : "–")));
    }

    private Table resources() {
        return table(
                "Resources within " + whole(report.reach()),
                List.of("Start", "Resource", "Amount", "Nearest"),
                report.starts().stream()
                        .flatMap(start -> start.resources().stream()
                                .map(supply -> List.of(
                                        start.name(),
                                        supply.title(),
                                        String.format(Locale.ROOT, "%,d", supply.amount()),
                                        whole(supply.nearest())))));
    }

    private Table chokes() {
        return table(
                "Choke points",
                List.of("At", "Width"),
                report.chokes().stream()
                        .map(choke -> List.of(
                                String.format(
                                        Locale.ROOT,
                                        "%.0f, %.0f",
                                        choke.middle().x(),
                                        choke.middle().z()),
                                width(choke.width()))));
    }

    private static Table table(String title, List<String> headings, Stream<List<String>> rows) {
        return new Table(title, Stream.concat(Stream.of(headings), rows).toList());
    }

    private static String whole(@Nullable Double metres) {
        return metres == null ? "–" : String.format(Locale.ROOT, "%.0f m", metres);
    }

    public static String width(double metres) {
        return String.format(Locale.ROOT, "%.1f m", metres);
    }
}

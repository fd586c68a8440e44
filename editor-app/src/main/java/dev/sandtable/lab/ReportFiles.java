package dev.sandtable.lab;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Json;
import dev.sandtable.table.Csv;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A report as JSON, CSV and HTML. */
public final class ReportFiles {
    public static final String PAGE = "report.html";
    static final List<String> NAMES = List.of(
            "report.json", PAGE, "matches.csv", "wins.csv", "lengths.csv", "units.csv", "curves.csv", "heat.csv");

    private ReportFiles() {}

    static void write(Path folder, Report report, Study study) {
        AtomicFile.sweep(folder);
        write(folder.resolve("report.json"), (Json.write(report) + "\n").getBytes(StandardCharsets.UTF_8));
        write(folder.resolve(PAGE), Page.of(report, study).getBytes(StandardCharsets.UTF_8));
        csv(
                folder.resolve("matches.csv"),
                "match,value,seed,start,player,ai,result,ticks,checksum,fault",
                report.matches().stream()
                        .flatMap(row -> row.seats().stream()
                                .map(seat -> List.of(
                                        row.match(),
                                        value(row.value()),
                                        row.seed(),
                                        seat.start(),
                                        seat.player(),
                                        seat.ai().word(),
                                        row.winners().isEmpty() || row.winners().contains(seat.start())
                                                ? row.result()
                                                : "lost",
                                        row.ticks(),
                                        row.checksums().isEmpty()
                                                ? ""
                                                : "#" + row.checksums().getLast(),
                                        row.fault()))));
        byGroup(
                folder.resolve("wins.csv"),
                report,
                "by,name,wins,decided,draws,rate,low,high",
                group -> Stream.of(
                                rates("start", group.byStart(), group),
                                rates("player", group.byPlayer(), group),
                                rates("ai", group.byAi(), group))
                        .flatMap(rows -> rows));
        byGroup(
                folder.resolve("lengths.csv"),
                report,
                "matches,shortest,median,mean,longest",
                group -> Stream.of(group.lengths())
                        .map(lengths -> List.of(
                                group.finished(),
                                lengths.shortest(),
                                lengths.median(),
                                lengths.mean(),
                                lengths.longest())));
        byGroup(
                folder.resolve("units.csv"),
                report,
                "start,type,title,matches,made,lost,kills",
                group -> group.units().stream()
                        .map(use -> List.of(
                                use.start(),
                                use.type(),
                                use.title(),
                                group.finished(),
                                use.made(),
                                use.lost(),
                                use.kills())));
        byGroup(
                folder.resolve("curves.csv"),
                report,
                "measure,start,second,mean,matches",
                group -> group.curves().stream()
                        .flatMap(curve -> IntStream.range(0, curve.means().size())
                                .mapToObj(at -> List.of(
                                        curve.name(),
                                        curve.start(),
                                        at * curve.step(),
                                        curve.means().get(at),
                                        curve.matches().get(at)))));
        Cells cells = report.cells();
        byGroup(
                folder.resolve("heat.csv"),
                report,
                "x,z,traffic,deaths",
                group -> IntStream.range(0, cells.count())
                        .filter(cell ->
                                group.traffic().get(cell) + group.deaths().get(cell) > 0)
                        .mapToObj(cell -> List.of(
                                cell % cells.side() * cells.metres(),
                                cell / cells.side() * cells.metres(),
                                group.traffic().get(cell),
                                group.deaths().get(cell))));
    }

    private static Stream<List<?>> rates(String by, List<Rate> rates, Report.Group group) {
        return rates.stream()
                .map(rate -> List.of(
                        by, rate.name(), rate.wins(), rate.of(), group.draws(), rate.rate(), rate.low(), rate.high()));
    }

    /** A negative number is no formula. */
    private static Object value(String text) {
        return text.matches("-\\d+(\\.\\d+)?") ? new BigDecimal(text) : text;
    }

    private static void byGroup(
            Path file, Report report, String headings, Function<Report.Group, Stream<List<?>>> rows) {
        csv(
                file,
                "value," + headings,
                report.groups().stream()
                        .flatMap(group -> rows.apply(group)
                                .map(row -> Stream.concat(Stream.of(value(group.value())), row.stream())
                                        .toList())));
    }

    private static void csv(Path file, String headings, Stream<List<?>> rows) {
        write(
                file,
                Csv.write(
                        Stream.concat(
                                        Stream.of(List.of(headings.split(",", -1))),
                                        rows.map(row -> row.stream()
                                                .map(ReportFiles::cell)
                                                .toList()))
                                .toList(),
                        ','));
    }

    private static String cell(Object value) {
        return switch (value) {
            case String text -> Csv.guarded(text);
            case Double number -> Wording.number(number);
            default -> value.toString();
        };
    }

    private static void write(Path file, byte[] bytes) {
        try {
            AtomicFile.write(file, bytes);
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }
}

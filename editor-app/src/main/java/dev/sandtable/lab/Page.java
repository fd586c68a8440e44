package dev.sandtable.lab;

import static dev.sandtable.lab.Markup.fill;

import dev.sandtable.area.Overview;
import dev.sandtable.core.schema.Colour;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Collectors;

/** The report as one page of HTML, with no script, that loads nothing. */
final class Page {
    private static final int HALF = 490;
    private static final int MOST_ROWS = 2000;

    private final Report report;
    private final StringBuilder out = new StringBuilder();

    private Page(Report report) {
        this.report = report;
    }

    static String of(Report report, Study study) {
        var page = new Page(report);
        page.head(study);
        if (report.groups().size() > 1) {
            page.out
                    .append("<section><h2>The sweep</h2>")
                    .append(Markup.figure(Plots.sweep(report, 2 * HALF)))
                    .append("</section>\n");
        }
        report.groups().forEach(group -> page.group(group, study.level().size()));
        page.out.append(MapSection.html(report, study.level().size(), HALF));
        page.matches();
        return page.out.append("</main></body></html>\n").toString();
    }

    private static String style() {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void head(Study study) {
        Settings settings = report.settings();
        out.append(fill("""
                <!DOCTYPE html>
                <html lang="en"><head><meta charset="utf-8"/>
                <meta name="viewport" content="width=device-width, initial-scale=1"/>
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'"/>
                <title>Balance of %s</title><style>
                svg.plan { background-image: url(%s); }
                """, report.level(), Markup.address(Overview.of(study.level(), study.catalog(), HALF))));
        out.append(style());
        int played = report.matches().size();
        out.append(fill(
                """
                </style></head><body><main>
                <header><p class="kicker">Balance report</p><h1>%s</h1>
                <p class="note">%s%s, from seed %s. Strength: %s. A match is a draw after %s of play.</p>
                """,
                report.level(),
                played < report.planned() ? "Stopped after " + played + " of " : "",
                Wording.matches(report.planned()),
                settings.seed(),
                settings.ai().stream().map(Settings.Strength::word).collect(Collectors.joining(" against ")),
                Wording.clock(settings.minutes() * 60)));
        report.notes().forEach(note -> out.append(fill("<p class=\"note\">%s</p>\n", note)));
        out.append("</header>\n");
    }

    private void group(Report.Group group, int size) {
        out.append(fill(
                "<section><h2>%s</h2><p class=\"verdict %s\">%s</p>\n<div class=\"tiles\">",
                group.value().isEmpty() ? "Who wins" : report.heading(group),
                group.favoured().isEmpty() ? "" : "flagged",
                group.verdict()));
        tile(group.decided(), "decided");
        tile(group.draws(), "drawn");
        tile(group.faults(), "failed");
        if (group.finished() == 0) {
            out.append("</div></section>\n");
            return;
        }
        tile(Wording.clock(group.lengths().shortest()), "shortest");
        tile(Wording.clock(group.lengths().median()), "median");
        tile(Wording.clock(group.lengths().longest()), "longest");
        out.append("</div>\n<div class=\"pair\">")
                .append(Markup.figure(Plots.wins(report, group, HALF)))
                .append(Markup.figure(Plots.lengths(group, HALF)))
                .append("""
                        </div><p class="note">Rates count decided matches only. A bar is Wilson's 95% interval, and the dashed line is chance.</p>
                        <h3>Resources</h3><p class="note">The mean over the matches that still ran.""");
        report.starts().forEach(start -> out.append(" ").append(key(start)));
        out.append("</p>\n<div class=\"pair\">");
        Plots.curves(report, group, HALF).forEach(plot -> out.append(Markup.figure(plot)));
        out.append("</div>\n");
        units(group);
        out.append("<h3>Where it happens</h3><div class=\"pair\">");
        heat(new Heat(report, group, Heat.Kind.TRAFFIC), size);
        heat(new Heat(report, group, Heat.Kind.DEATHS), size);
        out.append("</div></section>\n");
    }

    private void tile(Object figure, String caption) {
        out.append(fill("<div><b>%s</b>%s</div>", figure, caption));
    }

    private static String key(Report.Start start) {
        return fill("<span class=\"key\"><i style=\"background:%s\"></i>%s</span>", start.colour(), start.label());
    }

    private void units(Report.Group group) {
        out.append("<h3>Units, in an average match</h3><div class=\"wide\"><table><tr><th rowspan=\"2\">Type</th>");
        report.starts()
                .forEach(start -> out.append("<th colspan=\"3\" class=\"n\">")
                        .append(key(start))
                        .append("</th>"));
        out.append("</tr><tr>");
        report.starts()
                .forEach(_ ->
                        UnitTable.HEADINGS.forEach(heading -> out.append(fill("<th class=\"n\">%s</th>", heading))));
        out.append("</tr>\n");
        for (UnitTable.Row row : UnitTable.of(report, group)) {
            out.append(fill("<tr><td>%s</td>", row.title()));
            row.cells().forEach(mean -> out.append(fill("<td class=\"n\">%s</td>", UnitTable.cell(mean))));
            out.append("</tr>\n");
        }
        out.append("</table></div>\n");
    }

    private void heat(Heat heat, int size) {
        double scale = (double) HALF / size;
        out.append(fill(
                """
                <figure><figcaption>%s</figcaption><svg class="plan" role="img" aria-label="%1$s" viewBox="0 0 %s %2$s" width="%2$s" height="%2$s" xmlns:xlink="http://www.w3.org/1999/xlink">
                <rect width="%2$s" height="%2$s" fill="#10141c" opacity="0.5"/><image width="%s" height="%3$s" xlink:href="%s"/>
                """,
                heat.caption(),
                HALF,
                report.cells().side() * report.cells().metres() * scale,
                Markup.address(heat.picture())));
        report.starts().forEach(start -> out.append(startMark(start, scale)));
        out.append(fill(
                "</svg><div class=\"ramp\" style=\"background:linear-gradient(to right,%s)\"></div><div class=\"scale\">",
                Heat.RAMP.stream()
                        .map(argb -> new Colour(argb & 0xffffff).toString())
                        .collect(Collectors.joining(","))));
        heat.scale().forEach(mark -> out.append(fill("<span>%s</span>", mark)));
        out.append("</div></figure>\n");
    }

    static String startMark(Report.Start start, double scale) {
        return fill(
                "<circle cx=\"%s\" cy=\"%s\" r=\"10\" fill=\"%s\" stroke=\"#fff\" stroke-width=\"2\"/><text x=\"%1$s\" y=\"%s\" text-anchor=\"middle\" class=\"start\">%s</text>",
                start.x() * scale, start.z() * scale, start.colour(), start.z() * scale + 4, start.number());
    }

    private void matches() {
        boolean swept = !report.settings().sweep().isEmpty();
        out.append("<section><h2>Matches</h2><div class=\"wide tall\"><table><tr><th class=\"n\">Match</th>")
                .append(swept ? "<th>Value</th>" : "")
                .append("<th class=\"n\">Seed</th>");
        report.starts().forEach(start -> out.append("<th>").append(key(start)).append("</th>"));
        out.append("<th>Winner</th><th class=\"n\">Length</th></tr>\n");
        for (Report.Row row : report.matches().stream().limit(MOST_ROWS).toList()) {
            out.append(fill("<tr><td class=\"n\">%s</td>", row.match()))
                    .append(swept ? fill("<td>%s</td>", row.value()) : "")
                    .append(fill("<td class=\"n\">%s</td>", row.seed()));
            row.seats().forEach(seat -> out.append(fill("<td>%s</td>", seat.words())));
            out.append(fill(
                    "<td class=\"%s\">%s</td><td class=\"n\">%s</td></tr>\n",
                    row.result(), report.outcome(row), Wording.clock(row.seconds())));
        }
        out.append("</table></div>")
                .append(report.matches().size() > MOST_ROWS ? "<p class=\"note\">The rest are in matches.csv.</p>" : "")
                .append("</section>\n");
    }
}

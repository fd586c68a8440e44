package dev.sandtable.lab;

import static dev.sandtable.lab.Markup.fill;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.level.Point;
import dev.sandtable.survey.Choke;
import dev.sandtable.survey.MapReport;
import dev.sandtable.survey.MapTables;
import java.util.List;
import java.util.stream.Collectors;

/** The map report's part of the page. */
final class MapSection {
    private MapSection() {}

    /** The plan is {@code pixels} wide, for a map of {@code size} metres. */
    static String html(Report report, int size, int pixels) {
        MapReport map = report.map();
        var out = new StringBuilder("<section><h2>The map, without playing</h2>");
        if (map.findings().isEmpty()) {
            out.append(fill("<p class=\"verdict\">%s</p>\n", MapTables.FAIR));
        }
        map.findings().forEach(finding -> out.append(fill("<p class=\"verdict flagged\">%s</p>\n", finding)));
        out.append("<div class=\"pair\">").append(plan(report, (double) pixels / size, pixels));
        out.append(fill("<div style=\"width:%spx\">", pixels));
        for (MapTables.Table table : new MapTables(map).all()) {
            out.append(fill("<h3>%s</h3><div class=\"wide tall\"><table>", table.title()));
            for (int row = 0; row < table.rows().size(); row++) {
                List<String> cells = table.rows().get(row);
                out.append("<tr>");
                for (int column = 0; column < cells.size(); column++) {
                    out.append(fill(
                            "<%s class=\"%s\">%s</%1$s>",
                            row == 0 ? "th" : "td", column == 0 ? "" : "n", cells.get(column)));
                }
                out.append("</tr>\n");
            }
            out.append("</table></div>");
        }
        return out.append("</div></div></section>\n").toString();
    }

    private static String plan(Report report, double scale, int pixels) {
        MapReport map = report.map();
        Colour unlike = new Colour(MapTables.UNLIKE);
        var out = new StringBuilder(fill("""
                <figure><figcaption>%s</figcaption><svg class="plan" role="img" aria-label="The map" viewBox="0 0 %s %2$s" width="%2$s" height="%2$s">
                <rect width="%2$s" height="%2$s" fill="#10141c" opacity="0.3"/>
                """, map.symmetry().summary(), pixels));
        map.symmetry().patches().stream()
                .limit(MapTables.MOST_MARKS)
                .forEach(patch -> out.append(fill(
                        "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"2\"/>",
                        patch.x() * scale, patch.z() * scale, patch.width() * scale, patch.depth() * scale, unlike)));
        map.symmetry().strays().stream()
                .limit(MapTables.MOST_MARKS)
                .forEach(stray -> out.append(fill(
                        "<circle cx=\"%s\" cy=\"%s\" r=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"1.5\"/>",
                        stray.at().x() * scale,
                        stray.at().z() * scale,
                        new MapTables(map).strayMetres() * scale,
                        unlike)));
        map.walks().forEach(trip -> out.append(line(trip.route(), scale, MapTables.ROUTE, 2)));
        for (Choke choke : map.chokes().stream().limit(MapTables.MOST_MARKS).toList()) {
            out.append(line(List.of(choke.from(), choke.to()), scale, MapTables.CHOKE, 4))
                    .append(fill(
                            "<text x=\"%s\" y=\"%s\" text-anchor=\"middle\" class=\"start\" stroke=\"#10141c\" stroke-width=\"3\" paint-order=\"stroke\">%s</text>",
                            choke.middle().x() * scale,
                            Math.max(14, Math.min(choke.from().z(), choke.to().z()) * scale - 6),
                            MapTables.width(choke.width())));
        }
        report.starts().forEach(start -> out.append(Page.startMark(start, scale)));
        out.append("</svg><p class=\"note\">")
                .append(key("Way", MapTables.ROUTE))
                .append(key("Choke point", MapTables.CHOKE))
                .append(key("Asymmetry", MapTables.UNLIKE));
        return out.append("</p></figure>\n").toString();
    }

    private static String line(List<Point> points, double scale, int rgb, int width) {
        return fill(
                "<polyline points=\"%s\" stroke=\"%s\" style=\"stroke-width:%s\"/>",
                points.stream()
                        .map(at -> fill("%s,%s", at.x() * scale, at.z() * scale))
                        .collect(Collectors.joining(" ")),
                new Colour(rgb),
                width);
    }

    private static String key(String meaning, int rgb) {
        return fill("<span class=\"key\"><i style=\"background:%s\"></i>%s</span>", new Colour(rgb), meaning);
    }
}

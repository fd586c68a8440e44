package dev.sandtable.lab;

import dev.sandtable.importer.texture.PngEncoder;
import dev.sandtable.render.Picture;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.stream.Collectors;

/** Pieces of HTML and SVG. Whatever a user named enters a page through {@link #text}. */
final class Markup {
    private Markup() {}

    /** Safe between tags and in a quoted attribute. */
    static String text(String text) {
        var safe = new StringBuilder();
        text.codePoints()
                .forEach(next -> safe.append(
                        switch (next) {
                            case '&' -> "&amp;";
                            case '<' -> "&lt;";
                            case '>' -> "&gt;";
                            case '"' -> "&quot;";
                            case '\'' -> "&#39;";
                            default ->
                                Character.isISOControl(next)
                                                || (next >= 0x202a && next <= 0x202e)
                                                || (next >= 0x2066 && next <= 0x2069)
                                        ? " "
                                        : Character.toString(next);
                        }));
        return safe.toString();
    }

    /** Fills in a pattern, with every string escaped and every fraction cut short. */
    static String fill(String pattern, Object... values) {
        return String.format(
                Locale.ROOT,
                pattern,
                Arrays.stream(values)
                        .map(value -> value instanceof Double number
                                ? Wording.number(Math.rint(number * 100) / 100)
                                : text(value.toString()))
                        .toArray());
    }

    static String figure(Plot plot) {
        return fill(
                        "<figure><figcaption>%s</figcaption><svg role=\"img\" aria-label=\"%1$s\" viewBox=\"0 0 %s %s\" width=\"%2$s\" height=\"%3$s\">",
                        plot.title(), plot.width(), plot.height())
                + plot.marks().stream().map(Markup::shape).collect(Collectors.joining())
                + "</svg></figure>\n";
    }

    private static String shape(Plot.Mark mark) {
        return switch (mark) {
            case Plot.Text(var x, var y, var text, var anchor, var quiet) ->
                fill(
                        "<text x=\"%s\" y=\"%s\" text-anchor=\"%s\" class=\"%s\">%s</text>",
                        x, y + 4, anchor.name().toLowerCase(Locale.ROOT), quiet ? "quiet" : "plain", text);
            case Plot.Guide(var x1, var y1, var x2, var y2, var dashed) ->
                fill(
                        "<line x1=\"%s\" y1=\"%s\" x2=\"%s\" y2=\"%s\" class=\"%s\"/>",
                        x1, y1, x2, y2, dashed ? "dashed" : "grid");
            case Plot.Bar(var x, var y, var width, var height, var colour, var opacity) ->
                fill(
                        "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"2\" fill=\"%s\" opacity=\"%s\"/>",
                        x, y, width, height, colour, opacity);
            case Plot.Dot(var x, var y, var colour) ->
                fill("<circle cx=\"%s\" cy=\"%s\" r=\"5\" fill=\"%s\"/>", x, y, colour);
            case Plot.Trace(var points, var colour) ->
                fill(
                        "<polyline points=\"%s\" stroke=\"%s\"/>",
                        points.stream().map(at -> fill("%s", at)).collect(Collectors.joining(" ")), colour);
        };
    }

    /** A PNG as a data address. */
    static String address(Picture picture) {
        byte[] png = PngEncoder.encode(picture.width(), picture.height(), picture.argb(), true);
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png);
    }
}

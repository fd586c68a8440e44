package dev.sandtable.client;

import dev.sandtable.api.Rect;
import dev.sandtable.asset.Font;
import dev.sandtable.code.Budget;
import dev.sandtable.render.Drawing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns shapes in points into the quads of a {@link Drawing}. Edges land on whole pixels, and colours are 0xAARRGGBB. */
final class Painter {
    private static final float LETTER = -1;
    private static final float LINE = -2;

    /** Two corners, of a quad or of what it shows. */
    private record Span(double x0, double y0, double x1, double y1) {}

    private final Rect bounds;
    private final double scale;
    private final List<Drawing.Run> runs = new ArrayList<>();
    private int[] words = new int[Drawing.WORDS * 512];
    private int used;
    Rect clip;

    Painter(Rect bounds, double pixelsPerPoint) {
        this.bounds = bounds;
        scale = pixelsPerPoint;
        clip = bounds;
    }

    /** Null if nothing was painted. */
    @Nullable
    Drawing finish(Font font) {
        Span all = pixels(bounds);
        return used == 0
                ? null
                : new Drawing((int) all.x1, (int) all.y1, font, Arrays.copyOf(words, used), List.copyOf(runs));
    }

    void fill(Rect area, int colour) {
        box(area, 0, 0, colour, colour);
    }

    /** {@code outline} is the width of its rim, or 0 to fill it. */
    void box(Rect area, double radius, double outline, int top, int bottom) {
        Span at = pixels(area);
        double halfWidth = (at.x1 - at.x0) / 2;
        double halfHeight = (at.y1 - at.y0) / 2;
        quad(
                null,
                at,
                new Span(-halfWidth, -halfHeight, halfWidth, halfHeight),
                new Span(
                        halfWidth,
                        halfHeight,
                        Math.min(radius * scale, Math.min(halfWidth, halfHeight)),
                        outline > 0 ? Math.max(1, Math.rint(outline * scale)) : 0),
                top,
                bottom);
    }

    void line(double x0, double y0, double x1, double y1, double width, int colour) {
        double pad = width * scale;
        var at = new Span(
                Math.min(x0, x1) * scale - pad,
                Math.min(y0, y1) * scale - pad,
                Math.max(x0, x1) * scale + pad,
                Math.max(y0, y1) * scale + pad);
        quad(
                null,
                at,
                new Span(at.x0 - x0 * scale, at.y0 - y0 * scale, at.x1 - x0 * scale, at.y1 - y0 * scale),
                new Span((x1 - x0) * scale, (y1 - y0) * scale, pad / 2, LINE),
                colour,
                colour);
    }

    void picture(Rect area, Drawing.Image image) {
        part(image, pixels(area), new Span(0, 0, 1, 1), -1);
    }

    /** In nine slices, cut at a quarter of the picture from each edge. */
    void frame(Rect area, Drawing.Image image, double corner, int tint) {
        Span at = pixels(area);
        double rim = Math.floor(Math.min(corner * scale, Math.min(at.x1 - at.x0, at.y1 - at.y0) / 2));
        double[] xs = {at.x0, at.x0 + rim, at.x1 - rim, at.x1};
        double[] ys = {at.y0, at.y0 + rim, at.y1 - rim, at.y1};
        double[] cuts = {0, 0.25, 0.75, 1};
        for (int i = 0; i < 9; i++) {
            int column = i % 3;
            int row = i / 3;
            part(
                    image,
                    new Span(xs[column], ys[row], xs[column + 1], ys[row + 1]),
                    new Span(cuts[column], cuts[row], cuts[column + 1], cuts[row + 1]),
                    tint);
        }
    }

    void letters(Font font, Typesetter.Line line, double x, double baseline, double size, int colour) {
        Font.Atlas atlas = font.atlas();
        double em = size * scale;
        double zoom = em / atlas.em();
        var shape = new Span(atlas.spread() * zoom, 0, 0, LETTER);
        for (int i = 0; i < line.points().length; i++) {
            Font.Glyph glyph = font.glyphOrStandIn(line.points()[i]);
            double left = Math.rint(x * scale) + (line.pens()[i] + glyph.left()) * em;
            double top = Math.rint(baseline * scale) + glyph.top() * em;
            quad(
                    null,
                    new Span(left, top, left + glyph.width() * zoom, top + glyph.height() * zoom),
                    new Span(
                            (double) glyph.x() / atlas.width(),
                            (double) glyph.y() / atlas.height(),
                            (double) (glyph.x() + glyph.width()) / atlas.width(),
                            (double) (glyph.y() + glyph.height()) / atlas.height()),
                    shape,
                    colour,
                    colour);
        }
    }

    /** What of an area lies within the clip. */
    Rect visible(Rect area) {
        double x = Math.max(area.x(), clip.x());
        double y = Math.max(area.y(), clip.y());
        return new Rect(
                x,
                y,
                Math.max(0, Math.min(area.right(), clip.right()) - x),
                Math.max(0, Math.min(area.bottom(), clip.bottom()) - y));
    }

    void clipped(Rect area, Runnable content) {
        Rect outer = clip;
        clip = visible(area);
        try {
            content.run();
        } finally {
            clip = outer;
        }
    }

    private void part(Drawing.Image image, Span at, Span shows, int tint) {
        quad(image, at, shows, shows, tint, tint);
    }

    private Span pixels(Rect area) {
        return new Span(
                Math.rint(area.x() * scale),
                Math.rint(area.y() * scale),
                Math.rint(area.right() * scale),
                Math.rint(area.bottom() * scale));
    }

    private void quad(Drawing.@Nullable Image image, Span at, Span shows, Span shape, int top, int bottom) {
        // Drawing is the engine's work on a screen's behalf, and an endless loop of it must end before the memory does.
        Budget.spend(50);
        Span limit = pixels(clip);
        var cut = new Span(
                Math.max(at.x0, limit.x0),
                Math.max(at.y0, limit.y0),
                Math.min(at.x1, limit.x1),
                Math.min(at.y1, limit.y1));
        if (!(cut.x0 < cut.x1 && cut.y0 < cut.y1)) {
            return;
        }
        double across = (shows.x1 - shows.x0) / (at.x1 - at.x0);
        double down = (shows.y1 - shows.y0) / (at.y1 - at.y0);
        if (used == words.length) {
            words = Arrays.copyOf(words, used * 2);
        }
        put(cut);
        put(new Span(
                shows.x0 + (cut.x0 - at.x0) * across,
                shows.y0 + (cut.y0 - at.y0) * down,
                shows.x0 + (cut.x1 - at.x0) * across,
                shows.y0 + (cut.y1 - at.y0) * down));
        put(shape);
        words[used++] = Integer.reverseBytes(Integer.rotateLeft(top, 8));
        words[used++] = Integer.reverseBytes(Integer.rotateLeft(bottom, 8));
        if (!runs.isEmpty() && Objects.equals(runs.getLast().image(), image)) {
            runs.removeLast();
        }
        runs.add(new Drawing.Run(image, used / Drawing.WORDS));
    }

    private void put(Span span) {
        words[used++] = Float.floatToIntBits((float) span.x0);
        words[used++] = Float.floatToIntBits((float) span.y0);
        words[used++] = Float.floatToIntBits((float) span.x1);
        words[used++] = Float.floatToIntBits((float) span.y1);
    }
}

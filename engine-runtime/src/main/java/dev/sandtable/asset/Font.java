package dev.sandtable.asset;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/**
 * Glyphs as a distance field, which is sharp at any size. Lengths are in ems, with y down from the baseline.
 *
 * @param descent how far below the baseline the font reaches, so positive
 * @param glyphs the first stands in for any character that the font lacks
 * @param codePoints ascending
 * @param glyphOf the place in {@code glyphs} of each code point
 * @param pairs ascending; see {@link #pair}
 * @param kerns what each pair adds to its left glyph's advance
 */
public record Font(
        String name,
        float ascent,
        float descent,
        float lineGap,
        Atlas atlas,
        List<Glyph> glyphs,
        int[] codePoints,
        int[] glyphOf,
        int[] pairs,
        float[] kerns) {
    private static final int VERSION = 1;

    /**
     * One byte a pixel, top row first. An outline lies at {@link #EDGE}, and values rise inwards.
     *
     * @param em the pixels in an em
     * @param spread the pixels outside an outline at which values reach 0
     */
    public record Atlas(int width, int height, int em, int spread, byte[] distances) {
        public static final int EDGE = 128;
    }

    /** A rectangle of the atlas in pixels, empty for a space, and where its top left corner lies from the pen. */
    public record Glyph(int x, int y, int width, int height, float left, float top, float advance) {}

    /** Coverage, one byte a pixel, top row first. */
    public record Line(int width, int height, byte[] alpha) {}

    public static Font read(byte[] blob) {
        var in = new WireReader(blob, "font", VERSION);
        return new Font(
                in.text(),
                in.real(),
                in.real(),
                in.real(),
                new Atlas(in.integer(), in.integer(), in.integer(), in.integer(), in.bytes()),
                in.list(() -> new Glyph(
                        in.integer(), in.integer(), in.integer(), in.integer(), in.real(), in.real(), in.real())),
                in.integers(),
                in.integers(),
                in.integers(),
                in.reals());
    }

    /** Inter SemiBold's Latin, Greek and Cyrillic, which the engine carries. Each call unpacks it. */
    public static Font standard() {
        try (var in = new GZIPInputStream(Objects.requireNonNull(Font.class.getResourceAsStream("standard.font.gz")))) {
            return read(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public byte[] toBytes() {
        var out = new WireWriter("font", VERSION);
        out.text(name).real(ascent).real(descent).real(lineGap);
        out.integer(atlas.width).integer(atlas.height).integer(atlas.em).integer(atlas.spread);
        out.bytes(atlas.distances).list(glyphs, glyph -> {
            out.integer(glyph.x).integer(glyph.y).integer(glyph.width).integer(glyph.height);
            out.real(glyph.left).real(glyph.top).real(glyph.advance);
        });
        return out.integers(codePoints)
                .integers(glyphOf)
                .integers(pairs)
                .reals(kerns)
                .toBytes();
    }

    /** Names two glyphs by their places in {@code glyphs}, which holds fewer than 32,768. */
    public static int pair(int left, int right) {
        return (left << 16) | right;
    }

    public Optional<Glyph> glyph(int codePoint) {
        int place = place(codePoint);
        return place == 0 ? Optional.empty() : Optional.of(glyphs.get(place));
    }

    public float kerning(int leftCodePoint, int rightCodePoint) {
        int at = Arrays.binarySearch(pairs, pair(place(leftCodePoint), place(rightCodePoint)));
        return at < 0 ? 0 : kerns[at];
    }

    /** The first glyph for a character that the font lacks. */
    public Glyph glyphOrStandIn(int codePoint) {
        return glyphs.get(place(codePoint));
    }

    /** Where each character of a kerned line starts, and last where the line ends. */
    public float[] pens(int[] points) {
        var pens = new float[points.length + 1];
        for (int i = 0; i < points.length; i++) {
            float kern = i + 1 < points.length ? kerning(points[i], points[i + 1]) : 0;
            pens[i + 1] = pens[i] + glyphOrStandIn(points[i]).advance + kern;
        }
        return pens;
    }

    /** Draws one kerned line from left to right, with no shaping, at {@code size} pixels to the em. */
    public Line draw(String text, float size) {
        int[] points = text.codePoints().toArray();
        float[] pens = pens(points);
        // The margin holds what overhangs the first and last glyphs.
        float margin = size / 8;
        int width = Math.max(1, (int) Math.ceil(pens[points.length] * size + 2 * margin));
        int height = Math.max(1, (int) Math.ceil((ascent + descent) * size));
        var line = new Line(width, height, new byte[width * height]);
        for (int i = 0; i < points.length; i++) {
            Glyph glyph = glyphOrStandIn(points[i]);
            stamp(line, glyph, margin + (pens[i] + glyph.left) * size, (ascent + glyph.top) * size, size / atlas.em);
        }
        return line;
    }

    private void stamp(Line line, Glyph glyph, float left, float top, float zoom) {
        float pixelsPerValue = zoom * atlas.spread / Atlas.EDGE;
        for (int y = Math.max(0, (int) top); y < Math.min(line.height, top + glyph.height * zoom); y++) {
            for (int x = Math.max(0, (int) left); x < Math.min(line.width, left + glyph.width * zoom); x++) {
                float value = sample(glyph, (x + 0.5f - left) / zoom - 0.5f, (y + 0.5f - top) / zoom - 0.5f);
                int cover = Math.round(255 * Math.clamp((value - Atlas.EDGE) * pixelsPerValue + 0.5f, 0, 1));
                int at = y * line.width + x;
                line.alpha[at] = (byte) Math.max(line.alpha[at] & 0xFF, cover);
            }
        }
    }

    private float sample(Glyph glyph, float u, float v) {
        int x = (int) Math.floor(u);
        int y = (int) Math.floor(v);
        float upper = texel(glyph, x, y) * (x + 1 - u) + texel(glyph, x + 1, y) * (u - x);
        float lower = texel(glyph, x, y + 1) * (x + 1 - u) + texel(glyph, x + 1, y + 1) * (u - x);
        return upper * (y + 1 - v) + lower * (v - y);
    }

    private int texel(Glyph glyph, int x, int y) {
        boolean inside = x >= 0 && y >= 0 && x < glyph.width && y < glyph.height;
        return inside ? atlas.distances[(glyph.y + y) * atlas.width + glyph.x + x] & 0xFF : 0;
    }

    private int place(int codePoint) {
        int at = Arrays.binarySearch(codePoints, codePoint);
        return at < 0 ? 0 : glyphOf[at];
    }
}

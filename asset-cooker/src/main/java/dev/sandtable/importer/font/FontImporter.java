package dev.sandtable.importer.font;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Font;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.Cooked;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Cooks the characters that a font has, lowest code point first, into one distance-field atlas. */
public final class FontImporter {
    /** Part of the cache key: raise it when the output changes. */
    public static final int VERSION = 1;

    private static final int MAX_GLYPHS = 30_000;
    private static final int MAX_KERNED_GLYPHS = 1024;
    private static final int MAX_SIDE = 8192;
    private static final int MANY_GLYPHS = 4096;

    private FontImporter() {}

    public static Cooked cook(AssetPath path, byte[] file) {
        return cook(path, file, _ -> true);
    }

    /** Leaves out the code points that are not wanted. */
    public static Cooked cook(AssetPath path, byte[] file, IntPredicate wanted) {
        var warnings = new ArrayList<String>();
        try (var face = new Face(path, file)) {
            var places = new LinkedHashMap<>(Map.of(0, 0));
            IntStream.Builder codePoints = IntStream.builder();
            IntStream.Builder glyphOf = IntStream.builder();
            for (int point = ' '; point <= Character.MAX_CODE_POINT; point++) {
                int glyph = wanted.test(point) ? face.glyphOf(point) : 0;
                if (glyph == 0) {
                    continue;
                }
                if (places.size() == MAX_GLYPHS) {
                    warnings.add("it has over 30,000 glyphs, so those from U+%04X on are left out".formatted(point));
                    break;
                }
                places.putIfAbsent(glyph, places.size());
                codePoints.add(point);
                glyphOf.add(places.getOrDefault(glyph, 0));
            }
            if (places.size() == 1) {
                throw new BadInput(path, "it has no Unicode characters", "Use another font");
            }
            int[] ids = places.keySet().stream().mapToInt(Integer::intValue).toArray();
            Font font = build(
                    path,
                    face,
                    ids,
                    codePoints.build().toArray(),
                    glyphOf.build().toArray());
            return new Cooked(font.toBytes(), List.of(), warnings);
        }
    }

    private static Font build(AssetPath path, Face face, int[] ids, int[] codePoints, int[] glyphOf) {
        int em = ids.length > MANY_GLYPHS ? 32 : 48;
        int spread = em / 8;
        List<Face.Field> fields = IntStream.of(ids)
                .parallel()
                .mapToObj(id -> face.field(id, em, spread))
                .toList();
        long area = fields.stream().mapToLong(field -> field.values().length).sum();
        int width = Math.clamp(Long.highestOneBit((long) (Math.sqrt((double) area) * 1.5)), 1024, MAX_SIDE);

        // Shelves, tallest glyph first. Each field fades to 0 at its border, so they need no gap.
        var glyphs = new Font.Glyph[ids.length];
        int x = 0;
        int y = 0;
        int height = 1;
        for (int place : IntStream.range(0, ids.length)
                .boxed()
                .sorted(Comparator.comparingInt(place -> -fields.get(place).height()))
                .toList()) {
            Face.Field field = fields.get(place);
            if (x + field.width() > width) {
                x = 0;
                y = height;
            }
            glyphs[place] = new Font.Glyph(
                    x,
                    y,
                    field.width(),
                    field.height(),
                    (float) field.left() / em,
                    (float) field.top() / em,
                    face.advance(ids[place]));
            x += field.width();
            height = Math.max(height, y + field.height());
        }
        if (height > MAX_SIDE) {
            throw new BadInput(path, "its glyphs do not fit 8,192 pixels square", "Use a subset of the font");
        }
        var distances = new byte[width * height];
        for (int place = 0; place < ids.length; place++) {
            Font.Glyph glyph = glyphs[place];
            for (int row = 0; row < glyph.height(); row++) {
                int at = (glyph.y() + row) * width + glyph.x();
                System.arraycopy(fields.get(place).values(), row * glyph.width(), distances, at, glyph.width());
            }
        }
        var pairs = new ArrayList<Integer>();
        var kerns = new ArrayList<Float>();
        int kerned = Math.min(ids.length, MAX_KERNED_GLYPHS);
        for (int left = 1; left < kerned; left++) {
            for (int right = 1; right < kerned; right++) {
                float kern = face.kerning(ids[left], ids[right]);
                if (kern != 0) {
                    pairs.add(Font.pair(left, right));
                    kerns.add(kern);
                }
            }
        }
        var amounts = new float[kerns.size()];
        for (int i = 0; i < amounts.length; i++) {
            amounts[i] = kerns.get(i);
        }
        float[] metrics = face.verticalMetrics();
        return new Font(
                face.name().orElse(path.stem()),
                metrics[0],
                -metrics[1],
                metrics[2],
                new Font.Atlas(width, height, em, spread, distances),
                List.of(glyphs),
                codePoints,
                glyphOf,
                pairs.stream().mapToInt(Integer::intValue).toArray(),
                amounts);
    }
}

package dev.sandtable.importer.font;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTTVertex;
import org.lwjgl.stb.STBTruetype;
import org.lwjgl.system.MemoryUtil;

/** A font file as stb reads it. Lengths are in ems. Any thread. */
final class Face implements AutoCloseable {
    /** A glyph's distance field, and the pixels from the pen to its top left corner. */
    record Field(int left, int top, int width, int height, byte[] values) {}

    private static final int MAX_GLYPH_EMS = 16;
    private static final int FULL_NAME = 4;

    private final AssetPath path;
    private final FontTables tables;
    private final Kerning kerning;
    private final ByteBuffer data;
    private final STBTTFontinfo info;
    private final float emsPerUnit;

    Face(AssetPath path, byte[] file) {
        this.path = path;
        tables = new FontTables(path, file);
        kerning = new Kerning(tables);
        data = MemoryUtil.memAlloc(file.length).put(file).flip();
        info = STBTTFontinfo.calloc();
        if (!STBTruetype.stbtt_InitFont(info, data, tables.start())) {
            close();
            throw new BadInput(
                    path, "it has no outlines that can be read", "Use a static TrueType or OpenType version of it");
        }
        emsPerUnit = STBTruetype.stbtt_ScaleForMappingEmToPixels(info, 1);
    }

    Optional<String> name() {
        return Optional.ofNullable(STBTruetype.stbtt_GetFontNameString(
                        info,
                        STBTruetype.STBTT_PLATFORM_ID_MICROSOFT,
                        STBTruetype.STBTT_MS_EID_UNICODE_BMP,
                        STBTruetype.STBTT_MS_LANG_ENGLISH,
                        FULL_NAME))
                .map(name -> StandardCharsets.UTF_16BE
                        .decode(name.order(ByteOrder.BIG_ENDIAN))
                        .toString());
    }

    /** 0 for a character that the font lacks. */
    int glyphOf(int codePoint) {
        int glyph = STBTruetype.stbtt_FindGlyphIndex(info, codePoint);
        return glyph > 0 && glyph < tables.glyphCount() ? glyph : 0;
    }

    /** The ascent, the descent, which is negative, and the gap between lines. */
    float[] verticalMetrics() {
        int[][] units = new int[3][1];
        STBTruetype.stbtt_GetFontVMetrics(info, units[0], units[1], units[2]);
        return new float[] {units[0][0] * emsPerUnit, units[1][0] * emsPerUnit, units[2][0] * emsPerUnit};
    }

    float advance(int glyph) {
        var units = new int[1];
        STBTruetype.stbtt_GetGlyphHMetrics(info, glyph, units, null);
        return units[0] * emsPerUnit;
    }

    float kerning(int left, int right) {
        return (kerning.isEmpty() ? STBTruetype.stbtt_GetGlyphKernAdvance(info, left, right) : kerning.of(left, right))
                * emsPerUnit;
    }

    Field field(int glyph, int em, int spread) {
        var outline = new Outline();
        float scale = emsPerUnit * em;
        STBTTVertex.Buffer shape = STBTruetype.stbtt_GetGlyphShape(info, glyph);
        if (shape != null) {
            for (STBTTVertex to : shape) {
                float x = to.x() * scale;
                float y = -to.y() * scale;
                float cx = to.cx() * scale;
                float cy = -to.cy() * scale;
                switch (to.type()) {
                    case STBTruetype.STBTT_vmove -> outline.moveTo(x, y);
                    case STBTruetype.STBTT_vline -> outline.lineTo(x, y);
                    case STBTruetype.STBTT_vcurve -> outline.quadraticTo(cx, cy, x, y);
                    default -> outline.cubicTo(cx, cy, to.cx1() * scale, -to.cy1() * scale, x, y);
                }
            }
            STBTruetype.nstbtt_FreeShape(info.address(), shape.address0());
        }
        if (outline.extent() > MAX_GLYPH_EMS * em) {
            throw new BadInput(
                    path, "glyph " + glyph + " is over " + MAX_GLYPH_EMS + " ems across", "Use another font");
        }
        return outline.field(spread);
    }

    @Override
    public void close() {
        info.free();
        MemoryUtil.memFree(data);
    }
}

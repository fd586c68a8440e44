package dev.sandtable.importer.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Font;
import dev.sandtable.importer.Fuzz;
import dev.sandtable.importer.TestFiles;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FontImporterTest {
    private static final AssetPath PATH = new AssetPath("assets/font.ttf");

    private static byte[] corpus(String name) {
        return TestFiles.read(TestFiles.corpus().resolve("fonts/" + name));
    }

    @ParameterizedTest
    @CsvSource({
        "lilita_one_regular.ttf, Lilita One, AVATAR Togéß 48&",
        "inter_black.otf, Inter Black, AVATAR Togé Жук Ωμ&"
    })
    void aLineHasTheShapeAndKerningThatJavaGivesIt(String file, String name, String text)
            throws IOException, FontFormatException {
        Font font = Font.read(FontImporter.cook(PATH, corpus(file)).blob());
        assertThat(font.name()).isEqualTo(name);
        assertThat(font.kerning('A', 'V')).isNegative();
        assertThat(font.glyph('城')).isEmpty();
        assertThat(font.draw("城", 20).width()).isGreaterThan(font.draw("", 20).width());

        int size = 96;
        var reference = java.awt.Font.createFont(java.awt.Font.TRUETYPE_FONT, new ByteArrayInputStream(corpus(file)))
                .deriveFont(Map.of(TextAttribute.SIZE, size, TextAttribute.KERNING, TextAttribute.KERNING_ON));
        var layout = new TextLayout(text, reference, new FontRenderContext(null, true, true));
        Shape ink = layout.getOutline(null);
        Font.Line line = font.draw(text, size);
        assertThat(line.width() - size / 4f).isCloseTo(layout.getAdvance(), within(1.5f));
        int inked = 0;
        int wrong = 0;
        for (int y = 0; y < line.height(); y += 2) {
            for (int x = 0; x < line.width(); x += 3) {
                boolean expected = ink.contains(x + 0.5 - size / 8.0, y + 0.5 - font.ascent() * size);
                inked += expected ? 1 : 0;
                wrong += expected == ((line.alpha()[y * line.width() + x] & 0xFF) >= 128) ? 0 : 1;
            }
        }
        assertThat(wrong).isLessThan(inked / 100);
    }

    @Test
    void overlappingContoursLeaveNoSeam() {
        var outline = new Outline();
        for (int left : new int[] {0, 15}) {
            outline.moveTo(left, 0);
            outline.lineTo(left + 20, 0);
            outline.lineTo(left + 20, 20);
            outline.lineTo(left, 20);
            outline.lineTo(left, 0);
        }
        Face.Field field = outline.field(4);
        int row = 14 * field.width();
        assertThat(Arrays.copyOfRange(field.values(), row + 9, row + 34)).containsOnly(-1);
    }

    @Test
    void cutAndForeignFilesAreRefused() {
        byte[] good = corpus("lilita_one_regular.ttf");
        assertThatThrownBy(() -> FontImporter.cook(PATH, Arrays.copyOf(good, good.length / 2)))
                .hasMessageStartingWith("assets/font.ttf: it is damaged: it is cut short");
        assertThatThrownBy(() -> FontImporter.cook(PATH, TestFiles.swatch(0)))
                .hasMessageStartingWith("assets/font.ttf: it is not a TrueType or OpenType font");
    }

    @Test
    void damagedTablesGiveKerningOrANamedError() {
        int refused = Fuzz.run(PATH, corpus("inter_black.otf"), 500, file -> {
            var kerning = new Kerning(new FontTables(PATH, file));
            for (int glyph = 0; glyph < 2000; glyph += 3) {
                kerning.of(glyph, 2000 - glyph);
            }
        });
        assertThat(refused).isPositive();
    }
}

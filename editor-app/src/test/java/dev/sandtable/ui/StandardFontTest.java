package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Font;
import dev.sandtable.importer.font.FontImporter;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** Run with {@code -Dsandtable.rewrite=true} to cook the engine's font again. */
class StandardFontTest {
    private static final Path FILE =
            Installation.home().resolve("engine-runtime/src/main/resources/dev/sandtable/asset/standard.font.gz");

    @Test
    void theEnginesFontIsWhatTheCookerMakesOfInter() throws IOException {
        byte[] inter;
        try (InputStream in = Objects.requireNonNull(
                getClass().getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-SemiBold.otf"))) {
            inter = in.readAllBytes();
        }
        byte[] cooked = FontImporter.cook(
                        new AssetPath("Inter-SemiBold.otf"),
                        inter,
                        point -> point < 0x180
                                || (point >= 0x384 && point < 0x3cf)
                                || (point >= 0x400 && point < 0x492)
                                || (point >= 0x2010 && point < 0x2027))
                .blob();
        if (Boolean.getBoolean("sandtable.rewrite")) {
            try (var out = new GZIPOutputStream(Files.newOutputStream(FILE))) {
                out.write(cooked);
            }
        }

        Font standard = Font.standard();
        assertThat(standard.codePoints()).isEqualTo(Font.read(cooked).codePoints());
        assertThat(standard.glyphs()).isEqualTo(Font.read(cooked).glyphs());
    }
}

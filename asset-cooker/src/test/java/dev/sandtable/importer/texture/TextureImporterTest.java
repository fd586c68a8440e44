package dev.sandtable.importer.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.Texture;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Blocks are decoded by {@link Texture#decode}, a library that shares no code with the encoder. */
class TextureImporterTest {
    private static final TextureSettings PLAIN = new TextureSettings(16_384, TextureSettings.Use.AUTO, false);

    private static Texture cook(byte[] file, Usage usage, TextureSettings settings) {
        return Texture.read(
                new TextureImporter().cook("t.png", file, usage, settings).blob());
    }

    private static Texture cook(int width, int height, Usage usage, IntBinaryOperator argb) {
        return cook(TestFiles.picture("png", width, height, argb), usage, PLAIN);
    }

    private static byte[] corpus(String path) {
        return TestFiles.read(TestFiles.corpus().resolve(path));
    }

    private static int[] pixel(byte[] rgba, int index) {
        return IntStream.range(0, 4).map(c -> rgba[index * 4 + c] & 255).toArray();
    }

    @Test
    void everyPngOfTheCorpusLoadsAndEveryCorruptOneIsRefused() throws IOException {
        List<String[]> rows = Files.readAllLines(TestFiles.corpus().resolve("expected.tsv")).stream()
                .filter(line -> line.contains(".png\t"))
                .map(line -> line.split("\t", -1))
                .toList();
        assertThat(rows).hasSizeGreaterThan(50);
        for (String[] row : rows) {
            if (row[1].equals("refuse")) {
                assertThatThrownBy(() -> cook(corpus(row[0]), Usage.COLOUR, PLAIN), row[0])
                        .isInstanceOf(BadInput.class);
            } else {
                Texture texture = cook(corpus(row[0]), Usage.COLOUR, PLAIN);
                assertThat(texture.width() + "x" + texture.height()).as(row[0]).isEqualTo(row[6] + "x" + row[7]);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"astronaut,43.9", "chelsea,46.1", "coffee,42.8", "gravel,46.4"})
    void photographsKeepTheirQuality(String name, double leastDecibels) {
        var trial = new Bc7Trial(name, corpus("png/photos/" + name + ".png"));

        assertThat(trial.decibels(trial.encode())).isGreaterThan(leastDecibels);
    }

    @Test
    void everyPartitionDecodesToItsPixels() {
        int[][] colours = {{0xFF0000, 0xFFFF00}, {0x0000FF, 0x00FF80}};
        var random = new Random(3);
        int[] shades = random.ints(64 * 16, 0, 2).toArray();
        IntBinaryOperator rgb = (x, y) -> colours[Partitions.MASKS[x / 4] >> (y * 4 + x % 4) & 1][shades[y * 256 + x]];
        byte[] decoded = cook(256, 4, Usage.DATA, (x, y) -> 0xFF000000 | rgb.applyAsInt(x, y))
                .decode(0);

        for (int i = 0; i < 1024 * 3; i++) {
            int wanted = rgb.applyAsInt(i / 3 % 256, i / 3 / 256) >> (16 - 8 * (i % 3)) & 255;
            assertThat(pixel(decoded, i / 3)[i % 3])
                    .as("partition %d", i / 3 % 256 / 4)
                    .isCloseTo(wanted, within(4));
        }
    }

    @Test
    void aBlockOfOneColourIsExact() {
        byte[] decoded = cook(1024, 4, Usage.COLOUR, (x, _) -> x / 4 * 0x01010101 ^ 0xFF00)
                .decode(0);

        for (int value = 0; value < 256; value++) {
            assertThat(pixel(decoded, value * 4)).containsExactly(value, 255 - value, value, value);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tbbn3p08", "tbrn2c08"})
    void paletteTransparencyAndColourKeysGiveExactAlpha(String name) {
        byte[] file = corpus("png/pngsuite/" + name + ".png");
        int[] source = PictureDecoder.decode(name, file).pixels();
        byte[] decoded = cook(file, Usage.COLOUR, PLAIN).decode(0);
        int[] alpha = IntStream.range(0, 1024).map(i -> pixel(decoded, i)[3]).toArray();

        assertThat(alpha)
                .containsOnly(0, 255)
                .isEqualTo(IntStream.range(0, 1024).map(i -> source[i] >>> 24).toArray());
    }

    @Test
    void colourMipsAverageLightAndDataMipsAverageValues() {
        IntBinaryOperator checks = (x, y) -> (x + y) % 2 == 0 ? 0xFF000000 : 0xFFFFFFFF;

        assertThat(pixel(cook(8, 8, Usage.COLOUR, checks).decode(3), 0)).containsExactly(188, 188, 188, 255);
        assertThat(pixel(cook(8, 8, Usage.MASK, checks).decode(3), 0)).containsExactly(128, 0, 0, 255);
    }

    @Test
    void theColourOfClearPixelsDoesNotBleedIntoMips() {
        byte[] mip = cook(2, 2, Usage.COLOUR, (x, _) -> x == 0 ? 0xFFFF0000 : 0x0000FF00)
                .decode(1);

        assertThat(pixel(mip, 0)).containsExactly(255, 0, 0, 128);
    }

    @Test
    void theLastColumnOfAnOddPictureReachesItsMips() {
        Texture texture = cook(5, 1, Usage.MASK, (x, _) -> x == 4 ? 0xFFFF0000 : 0xFF000000);

        assertThat(texture.mips()).hasSize(3);
        assertThat(pixel(texture.decode(2), 0)[0]).isEqualTo(51);
    }

    @Test
    void settingsFlipGreenAndLimitTheSize() {
        Texture texture =
                cook(TestFiles.swatch(0x80DADA), Usage.NORMAL, new TextureSettings(5, TextureSettings.Use.AUTO, true));

        assertThat(texture.format()).isEqualTo(Texture.Format.BC5);
        assertThat(texture.width()).isEqualTo(4);
        assertThat(pixel(texture.decode(0), 0)[1]).isCloseTo(255 - 0xDA, within(1));
    }

    @Test
    void theUsageSettingWinsOverTheUse() {
        var mask = new TextureSettings(16_384, TextureSettings.Use.MASK, false);

        assertThat(cook(TestFiles.swatch(0), Usage.NORMAL, mask).format()).isEqualTo(Texture.Format.BC4);
    }

    @Test
    void mipsKeepTheShareOfPixelsThatPassAnAlphaTest() {
        int[] noise = new Random(5).ints(128 * 128, 0, 1000).toArray();
        Texture leaves = cook(128, 128, Usage.COLOUR, (x, y) -> noise[y * 128 + x] < 300 ? 0xFF208020 : 0x208020);

        // Equal alphas pass together, so the share moves in steps. Plain averaging gives under 0.1 from level 2 on.
        for (int level = 1; level <= 4; level++) {
            byte[] mip = leaves.decode(level);
            long passing = IntStream.range(0, mip.length / 4)
                    .filter(i -> pixel(mip, i)[3] >= 128)
                    .count();
            assertThat(passing * 4.0 / mip.length).as("level %d", level).isCloseTo(0.3, within(0.08));
        }
    }

    @Test
    void aQuickVersionIsSmallLooksAlikeAndLeavesTheRealOneUnchanged() {
        var flipped = new TextureSettings(16_384, TextureSettings.Use.AUTO, true);
        byte[] file = TestFiles.picture("png", 1024, 512, (x, _) -> x < 512 ? 0xFF8040FF : 0xFF80C0FF);
        var importer = new TextureImporter();
        Texture quick = Texture.read(importer.cookQuick("t.png", file, Usage.NORMAL, flipped)
                .orElseThrow()
                .blob());

        assertThat(quick.format()).isEqualTo(Texture.Format.BC5);
        assertThat(quick.width() + "x" + quick.height()).isEqualTo("128x64");
        assertThat(pixel(quick.decode(0), 63)[1]).isEqualTo(255 - 0x40);
        assertThat(pixel(quick.decode(0), 64)[1]).isEqualTo(255 - 0xC0);
        assertThat(importer.cook("t.png", file, Usage.NORMAL, flipped).blob())
                .isEqualTo(cook(file, Usage.NORMAL, flipped).toBytes());
        assertThat(importer.cookQuick("t.png", TestFiles.swatch(0), Usage.COLOUR, PLAIN))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void aPictureIsKnownByContentAndRefusedWhenCutShort(String format) {
        byte[] file = TestFiles.picture(format, 32, 32, (x, y) -> 0xFFC80000 | ((x * 3) << 8) | (y * 3));

        assertThat(pixel(cook(file, Usage.COLOUR, PLAIN).decode(0), 0)[0]).isCloseTo(200, within(6));
        for (int length = 0; length < file.length; length += 7) {
            byte[] part = Arrays.copyOf(file, length);
            assertThatThrownBy(() -> PictureDecoder.decode("t.png", part)).isInstanceOf(BadInput.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void aPicturePastTheLimitIsRefused(String format) {
        byte[] file = TestFiles.picture(format, 16_385, 1, (_, _) -> 0);

        assertThatThrownBy(() -> cook(file, Usage.COLOUR, PLAIN)).hasMessageContainingAll("t.png", "16385x1", "16384");
    }
}

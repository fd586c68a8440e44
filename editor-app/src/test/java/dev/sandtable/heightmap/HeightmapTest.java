package dev.sandtable.heightmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.BadInput;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.terrain.HeightmapVerbs;
import dev.sandtable.level.Layer;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeightmapTest extends OpenWorkspace {

    @ParameterizedTest
    @CsvSource({"ramp.png, auto", "ramp.r16, auto", "little.raw, auto", "big.raw, auto", "big.r16, big"})
    void aSixteenBitRampGivesRisingHeightsAndExportsTheSame(String name, String order) throws IOException {
        Path file = name.endsWith("png")
                ? png(name, 1024, 1024, BufferedImage.TYPE_USHORT_GRAY, (x, _) -> x)
                : raw(name, 1024, 1024, (x, _) -> x);
        call("level.new", "{'name': 'ramp', 'size': 1023}");
        load(file, ", 'byteOrder': '" + order + "'");
        assertThat(row(500)).isEqualTo(IntStream.range(0, 1024).toArray());

        Path out = root.resolve("out-" + name);
        workspace.call(new HeightmapVerbs.Export(
                out.toString(), name.startsWith("big") ? RawLayout.Order.BIG : RawLayout.Order.AUTO));
        assertThat(out).hasSameBinaryContentAs(file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "r16", "raw"})
    void exportThenImportIsLossless(String extension) {
        load(TestProject.corpus("heightmaps/alps-montblanc.png"), ", 'low': -20, 'high': 30");
        Layer before = heights();
        Path out = root.resolve("out." + extension);
        workspace.call(new HeightmapVerbs.Export(out.toString(), RawLayout.Order.AUTO));
        call("edit.undo", "{}");
        load(out, "");
        assertThat(heights()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_3BYTE_BGR, BufferedImage.TYPE_4BYTE_ABGR})
    void theStepsOfAnEightBitSlopeAreSmoothedAway(int type) throws IOException {
        load(png("steps.png", 97, 97, type, (x, _) -> 100 + (x + 4) / 8), ", 'low': 0, 'high': 12");
        int[] row = row(40);
        assertThat(IntStream.range(4, 92).map(x -> row[x + 1] - row[x]).boxed())
                .allMatch(rise -> rise > 24 && rise < 40);
    }

    @Test
    void aPaletteGivesItsColoursBrightnessAndNotItsIndices() throws IOException {
        byte[] greys = {(byte) 200, 10};
        var image = new BufferedImage(
                97, 97, BufferedImage.TYPE_BYTE_BINARY, new IndexColorModel(1, 2, greys, greys, greys));
        image.getRaster().setSample(0, 0, 0, 1);
        ImageIO.write(image, "png", root.resolve("palette.png").toFile());
        load(root.resolve("palette.png"), "");
        assertThat(heights().get(0, 0)).isCloseTo(10 * 257, within(129));
        assertThat(heights().get(90, 90)).isEqualTo(200 * 257);
    }

    @Test
    void aJpegIsReadUnlessItIsCutOff() throws IOException {
        Path file = root.resolve("slope.jpg");
        ImageIO.write(
                ImageIO.read(png("slope.png", 97, 97, BufferedImage.TYPE_BYTE_GRAY, (x, _) -> 2 * x)
                        .toFile()),
                "jpeg",
                file.toFile());
        load(file, "");
        assertThat(heights().get(50, 50)).isCloseTo(100 * 257, within(2 * 257));
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 100));
        assertThatThrownBy(() -> load(file, "")).hasMessageContaining("cut off");
    }

    @Test
    void enlargingKeepsAnEvenSlopeEvenToTheRim() throws IOException {
        load(raw("small.r16", 5, 5, (x, _) -> 2400 * x), "");
        assertThat(row(7))
                .isEqualTo(IntStream.rangeClosed(0, 96).map(x -> 100 * x).toArray());
    }

    @Test
    void shrinkingAveragesDetailThatIsTooFineToKeep() throws IOException {
        load(raw("stripes.r16", 769, 769, (x, _) -> x % 2 * 1000), "");
        assertThat(Arrays.stream(row(9), 2, 95).boxed()).allMatch(height -> Math.abs(height - 500) < 5);
    }

    @Test
    void aWidePictureIsStretchedOrCropped() throws IOException {
        Path wide = raw("wide.raw", 297, 97, (x, _) -> x);
        load(wide, ", 'width': 297");
        assertThat(row(0)).startsWith(0).endsWith(296);
        load(wide, ", 'width': 297, 'fit': 'crop'");
        assertThat(row(0)).isEqualTo(IntStream.rangeClosed(100, 196).toArray());
    }

    @Test
    void underSymmetryTheImportIsSymmetric() {
        call("level.symmetry", "{'mode': 'rotate-2'}");
        load(TestProject.corpus("heightmaps/hfTest1.png"), "");
        assertThat(Arrays.stream(row(10)).boxed().toList())
                .isEqualTo(Arrays.stream(row(86)).boxed().toList().reversed());
        assertThat(row(10)[30]).isNotEqualTo(row(10)[66]);
    }

    @Test
    void badFilesAreRefusedWithTheCause() throws IOException {
        byte[] whole = Files.readAllBytes(TestProject.corpus("heightmaps/hfTest1.png"));
        byte[] huge = whole.clone();
        ByteBuffer.wrap(huge).putInt(16, 40_000).putInt(20, 40_000);
        Map<String, byte[]> files = Map.of(
                "cut off.png",
                Arrays.copyOf(whole, 5000),
                "limit.png",
                huge,
                "not a PNG.png",
                new byte[40],
                "square.r16",
                new byte[1000],
                "0 bytes.raw",
                new byte[0],
                "a heightmap is.tif",
                whole);
        for (var file : files.entrySet()) {
            Path path = Files.write(root.resolve(file.getKey()), file.getValue());
            assertThatThrownBy(() -> load(path, ""))
                    .isInstanceOfSatisfying(
                            BadInput.class,
                            bad -> assertThat(bad.problem().cause())
                                    .contains(file.getKey().split("\\.", 2)[0]));
        }
    }

    private void load(Path file, String more) {
        call("terrain.import", "{'file': '" + file.toString().replace('\\', '/') + "'" + more + "}");
    }

    private Layer heights() {
        return workspace.state().document().level().terrain().heights();
    }

    private int[] row(int z) {
        return IntStream.range(0, heights().side())
                .map(x -> heights().get(x, z))
                .toArray();
    }

    private Path png(String name, int width, int depth, int type, IntBinaryOperator sample) throws IOException {
        var image = new BufferedImage(width, depth, type);
        var pixel = new int[4];
        for (int i = 0; i < width * depth; i++) {
            Arrays.fill(pixel, sample.applyAsInt(i % width, i / width));
            image.getRaster().setPixel(i % width, i / width, pixel);
        }
        ImageIO.write(image, "png", root.resolve(name).toFile());
        return root.resolve(name);
    }

    private Path raw(String name, int width, int depth, IntBinaryOperator sample) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(2 * width * depth)
                .order(name.startsWith("big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, width * depth).forEach(i -> bytes.putShort((short) sample.applyAsInt(i % width, i / width)));
        return Files.write(root.resolve(name), bytes.array());
    }
}

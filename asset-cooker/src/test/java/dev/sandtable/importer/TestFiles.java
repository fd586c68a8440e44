package dev.sandtable.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/** Inputs for the tests of the importers, the cooker and the watcher. */
public final class TestFiles {
    private TestFiles() {}

    public static Path corpus() {
        Path corpus = Path.of(System.getProperty("sandtable.home"), "../shared/corpus")
                .normalize();
        assertThat(corpus).as("the corpus, which lies beside the checkout").isDirectory();
        return corpus;
    }

    public static Sources under(Path root) {
        return path -> Optional.of(root.resolve(path.text()))
                .filter(Files::isRegularFile)
                .map(TestFiles::read);
    }

    public static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path write(Path file, String text) {
        return write(file, text.getBytes(UTF_8));
    }

    /** A small PNG of one colour. */
    public static byte[] swatch(int rgb) {
        return picture("png", 8, 8, (_, _) -> 0xFF000000 | rgb);
    }

    public static byte[] picture(String format, int width, int height, IntBinaryOperator argb) {
        var image = new BufferedImage(
                width, height, format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, argb.applyAsInt(i % width, i / width));
        }
        try {
            var bytes = new ByteArrayOutputStream();
            ImageIO.write(image, format, bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

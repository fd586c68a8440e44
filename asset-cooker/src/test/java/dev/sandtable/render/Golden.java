package dev.sandtable.render;

import static org.assertj.core.api.Assertions.fail;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Compares pictures with approved ones, allowing for how drivers differ in rounding, filtering and edges. */
record Golden(Path approved, Path failures) {
    /** In any channel, of 255. */
    private static final int NOTICEABLE = 16;

    private static final double MOST_NOTICEABLE_SHARE = 0.005;
    private static final double MOST_MEAN = 1;

    void check(String name, Picture drawn) throws IOException {
        Path file = approved.resolve(name + ".png");
        BufferedImage image = Files.exists(file) ? ImageIO.read(file.toFile()) : null;
        if (image == null || image.getWidth() != drawn.width() || image.getHeight() != drawn.height()) {
            fail("%s: there is no such picture of this size. If %s is right, copy it there.", file, write(name, drawn));
            return;
        }
        int[] wanted = image.getRGB(0, 0, drawn.width(), drawn.height(), null, 0, drawn.width());
        int[] gaps = IntStream.range(0, wanted.length)
                .map(i -> gap(wanted[i], drawn.argb()[i]))
                .toArray();
        double mean = Arrays.stream(gaps).average().orElseThrow();
        long noticeable = Arrays.stream(gaps).filter(gap -> gap > NOTICEABLE).count();
        if (mean > MOST_MEAN || noticeable > MOST_NOTICEABLE_SHARE * gaps.length) {
            int[] shown = Arrays.stream(gaps)
                    .map(gap -> gap > NOTICEABLE ? 0xff0000 : gap * 15 * 0x010101)
                    .toArray();
            fail(
                    "%s: %d pixels differ noticeably, and the mean difference is %.1f; see %s. If %s is right, copy it there.",
                    file,
                    noticeable,
                    mean,
                    write(name + "-difference", new Picture(drawn.width(), drawn.height(), shown)),
                    write(name, drawn));
        }
    }

    private static int gap(int a, int b) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((a >> shift & 255) - (b >> shift & 255)))
                .max()
                .orElseThrow();
    }

    private Path write(String name, Picture picture) throws IOException {
        var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, picture.width(), picture.height(), picture.argb(), 0, picture.width());
        Path file = Files.createDirectories(failures).resolve(name + ".png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }
}

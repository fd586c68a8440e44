package dev.sandtable.ship;

import dev.sandtable.core.BadInput;
import dev.sandtable.importer.texture.PngEncoder;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import javax.imageio.ImageIO;

/** A game's icon, at any size. */
public final class Icons {
    private final int width;
    private final int height;
    private final int[] argb;

    Icons(byte[] png) {
        BufferedImage image;
        try {
            image = ImageIO.read(new ByteArrayInputStream(png));
        } catch (IOException _) {
            image = null;
        }
        if (image == null) {
            throw new BadInput("sandtable.toml", "the game's icon is not a whole PNG", "Export it again");
        }
        width = image.getWidth();
        height = image.getHeight();
        argb = image.getRGB(0, 0, width, height, null, 0, width);
    }

    /** The PNG of a game that names none. */
    public static byte[] standard() {
        try (InputStream in = Objects.requireNonNull(Icons.class.getResourceAsStream("icon.png"))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A picture that is not square is centred. */
    byte[] png(int side) {
        var image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        double step = (double) Math.max(width, height) / side;
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double across = (x + 0.5 - side / 2.0) * step + width / 2.0;
                double down = (y + 0.5 - side / 2.0) * step + height / 2.0;
                image.setRGB(x, y, average(across, down, Math.max(step, 1) / 2));
            }
        }
        return PngEncoder.encode(image);
    }

    // Weighted by alpha, so that the colour of clear pixels does not fringe the edge.
    private int average(double across, double down, double reach) {
        double alpha = 0;
        var colour = new double[3];
        for (int y = (int) Math.max(down - reach, 0); y < Math.min(down + reach, height); y++) {
            for (int x = (int) Math.max(across - reach, 0); x < Math.min(across + reach, width); x++) {
                int pixel = argb[y * width + x];
                double weight = overlap(x, across, reach) * overlap(y, down, reach) * (pixel >>> 24);
                alpha += weight;
                for (int i = 0; i < 3; i++) {
                    colour[i] += weight * ((pixel >> (8 * i)) & 0xFF);
                }
            }
        }
        int result = (int) Math.round(alpha / (4 * reach * reach)) << 24;
        for (int i = 0; i < 3 && alpha > 0; i++) {
            result |= (int) Math.round(colour[i] / alpha) << (8 * i);
        }
        return result;
    }

    private static double overlap(int pixel, double centre, double reach) {
        return Math.min(pixel + 1, centre + reach) - Math.max(pixel, centre - reach);
    }
}

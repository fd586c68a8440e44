package dev.sandtable.edit;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.render.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes pictures of the scene. */
public final class PngFile {
    private PngFile() {}

    /** Drops the alpha. Throws {@link BadInput} if the file cannot be written. */
    public static void write(Picture picture, Path out) {
        var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, picture.width(), picture.height(), picture.argb(), 0, picture.width());
        var bytes = new ByteArrayOutputStream();
        try {
            try (var stream = new MemoryCacheImageOutputStream(bytes)) {
                ImageIO.write(image, "png", stream);
            }
            AtomicFile.write(out, bytes.toByteArray());
        } catch (IOException e) {
            throw BadInput.io(out, "written", e);
        }
    }
}

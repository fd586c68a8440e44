package dev.sandtable.edit;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.texture.PngEncoder;
import dev.sandtable.render.Picture;
import java.io.IOException;
import java.nio.file.Path;

/** Writes pictures of the scene. */
public final class PngFile {
    private PngFile() {}

    /** Drops the alpha. Throws {@link BadInput} if the file cannot be written. */
    public static void write(Picture picture, Path out) {
        try {
            AtomicFile.write(out, encode(picture));
        } catch (IOException e) {
            throw BadInput.io(out, "written", e);
        }
    }

    public static byte[] encode(Picture picture) {
        return PngEncoder.encode(picture.width(), picture.height(), picture.argb(), false);
    }
}

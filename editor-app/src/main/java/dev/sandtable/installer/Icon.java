package dev.sandtable.installer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.importer.texture.PngEncoder;
import dev.sandtable.ship.Target;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import javax.imageio.ImageIO;

/** The window's icon, in the format that each system wants. All three hold one PNG. */
final class Icon {
    private static final int SIDE = 256;

    private Icon() {}

    static Path write(Target target, Path folder) throws IOException {
        byte[] png = png();
        return switch (target) {
            case LINUX_X64, LINUX_ARM64 -> Files.write(folder.resolve("icon.png"), png);
            case WINDOWS_X64 -> Files.write(folder.resolve("icon.ico"), ico(png));
            case MACOS_ARM64 -> Files.write(folder.resolve("icon.icns"), icns(png));
        };
    }

    /** With 8 bits to a channel, which is all that Windows reads. */
    private static byte[] png() throws IOException {
        BufferedImage source =
                ImageIO.read(Objects.requireNonNull(Icon.class.getResource("/dev/sandtable/ui/kit/icon.png")));
        return PngEncoder.encode(SIDE, SIDE, source.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE), true);
    }

    private static byte[] ico(byte[] png) {
        // One picture, whose sides of 0 mean 256, with one plane of 32 bits.
        byte[] header = {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0};
        int start = header.length + 8;
        return ByteBuffer.allocate(start + png.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(header)
                .putInt(png.length)
                .putInt(start)
                .put(png)
                .array();
    }

    private static byte[] icns(byte[] png) {
        return ByteBuffer.allocate(16 + png.length)
                .put("icns".getBytes(UTF_8))
                .putInt(16 + png.length)
                .put("ic08".getBytes(UTF_8))
                .putInt(8 + png.length)
                .put(png)
                .array();
    }
}

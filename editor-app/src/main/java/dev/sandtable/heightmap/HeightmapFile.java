package dev.sandtable.heightmap;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.texture.PngEncoder;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Terrain;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferUShort;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads and writes heightmaps: columns run along x, and rows along z. Throws {@link BadInput} that names the file. */
public final class HeightmapFile {
    /** A square of 8,193 a side. */
    public static final int MOST_SAMPLES = 8193 * 8193;

    public static final List<String> EXTENSIONS = List.of("png", "jpg", "jpeg", "r16", "raw", "r8");

    private static final List<String> RAW_EXTENSIONS = List.of("r16", "raw", "r8");

    private static final long LIMIT_BYTES = 512L << 20;
    private static final byte[] PNG_SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};

    private HeightmapFile() {}

    public static boolean isRaw(Path file) {
        return RAW_EXTENSIONS.contains(extension(file));
    }

    /** By its extension. */
    public static boolean canRead(Path file) {
        return EXTENSIONS.contains(extension(file));
    }

    public static Heightmap read(Path file, RawLayout layout) {
        if (!canRead(file)) {
            throw new BadInput(
                    file, "a heightmap is a .png, .jpg, .r16, .raw or .r8 file", "Convert it to a 16-bit grey PNG");
        }
        try {
            if (Files.size(file) > LIMIT_BYTES) {
                throw new BadInput(
                        file, "it is larger than the limit of " + (LIMIT_BYTES >> 20) + " MiB", "Scale it down");
            } else if (!Files.isRegularFile(file)) {
                throw new BadInput(file, "it is not a file", "Check the path");
            }
            byte[] bytes = Files.readAllBytes(file);
            if (bytes.length >= PNG_SIGNATURE.length
                    && Arrays.equals(bytes, 0, PNG_SIGNATURE.length, PNG_SIGNATURE, 0, PNG_SIGNATURE.length)) {
                return picture(bytes, "png", file);
            } else if (isRaw(file)) {
                return layout.decode(bytes, extension(file), file);
            } else if (bytes.length > 2 && bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xd8) {
                return picture(bytes, "jpeg", file);
            }
            throw new BadInput(
                    file, "it is not a PNG or JPEG picture", "Export it again as PNG, or give it its real extension");
        } catch (IOException e) {
            throw BadInput.io(file, "read", e);
        }
    }

    /** As 16-bit grey PNG or 16-bit RAW, by the extension. RAW is little-endian unless told. */
    public static void write(Path file, Layer heights, RawLayout.Order order) {
        if (!List.of("png", "r16", "raw").contains(extension(file))) {
            throw new BadInput(file, "a heightmap is written as .png, .r16 or .raw", "End the name with one of those");
        }
        int side = heights.side();
        var image = new BufferedImage(side, side, BufferedImage.TYPE_USHORT_GRAY);
        var row = new int[side];
        for (int z = 0; z < side; z++) {
            heights.read(0, z, side, 1, row);
            image.getRaster().setSamples(0, z, side, 1, 0, row);
        }
        try {
            AtomicFile.write(file, isRaw(file) ? raw(image, order) : PngEncoder.encode(image));
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }

    static void requireFit(int width, int depth, Object file) {
        if ((long) width * depth > MOST_SAMPLES) {
            throw new BadInput(
                    file,
                    "it is " + width + "x" + depth + ", which is more samples than the limit of 8193x8193",
                    "Scale it down");
        }
    }

    private static byte[] raw(BufferedImage image, RawLayout.Order order) {
        short[] samples = ((DataBufferUShort) image.getRaster().getDataBuffer()).getData();
        ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length)
                .order(order == RawLayout.Order.BIG ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(samples);
        return bytes.array();
    }

    private static Heightmap picture(byte[] bytes, String format, Path file) {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        var cutOff = new AtomicBoolean();
        // The JPEG reader fills in what is missing, and only warns.
        reader.addIIOReadWarningListener((_, warning) ->
                cutOff.compareAndSet(false, warning.contains("Premature end") || warning.contains("Truncated")));
        try (var stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(stream, true, true);
            requireFit(reader.getWidth(0), reader.getHeight(0), file);
            BufferedImage image = reader.read(0);
            if (cutOff.get()) {
                throw new EOFException();
            }
            return brightness(image);
        } catch (IOException | IllegalArgumentException _) {
            throw new BadInput(file, "the picture is damaged or cut off", "Export it again");
        } finally {
            reader.dispose();
        }
    }

    /** Reads the stored numbers: a colour conversion would bend the heights. Alpha is ignored. */
    private static Heightmap brightness(BufferedImage image) {
        Raster raster = image.getRaster();
        int width = image.getWidth();
        int bands = raster.getNumBands();
        IndexColorModel palette = image.getColorModel() instanceof IndexColorModel indexed ? indexed : null;
        int bits = palette != null ? 8 : raster.getSampleModel().getSampleSize(0);
        float gain = Terrain.MAX_HEIGHT / ((1 << bits) - 1f);
        var samples = new float[width * image.getHeight()];
        var row = new int[width * bands];
        for (int z = 0; z < image.getHeight(); z++) {
            raster.getPixels(0, z, width, 1, row);
            for (int x = 0; x < width; x++) {
                int first = row[x * bands];
                float grey = palette != null
                        ? luma(palette.getRed(first), palette.getGreen(first), palette.getBlue(first))
                        : bands < 3 ? first : luma(first, row[x * bands + 1], row[x * bands + 2]);
                samples[z * width + x] = gain * grey;
            }
        }
        return new Heightmap(width, image.getHeight(), bits, samples);
    }

    private static float luma(int red, int green, int blue) {
        return (float) ((54 * red + 183 * green + 19 * blue) / 256.0);
    }

    private static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}

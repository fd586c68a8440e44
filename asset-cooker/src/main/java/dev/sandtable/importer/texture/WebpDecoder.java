package dev.sandtable.importer.texture;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import dev.sandtable.core.BadInput;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStreamImpl;

/** Decodes lossy and lossless WebP, with or without alpha. */
final class WebpDecoder {
    private static final int RIFF = 0x52494646;
    private static final int WEBP = 0x57454250;
    private static final int SIDE = 0x3FFF;

    private WebpDecoder() {}

    static boolean recognises(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        return bytes.length >= 12 && file.getInt(0) == RIFF && file.getInt(8) == WEBP;
    }

    static Picture decode(Object name, byte[] bytes) {
        checkChunks(name, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
        try (var stream = new Input(bytes)) {
            ImageReader reader = new WebPImageReaderSpi().createReaderInstance(null);
            reader.setInput(stream);
            PictureDecoder.checkSize(name, reader.getWidth(0), reader.getHeight(0));
            return copy(reader.read(0).getRaster());
        } catch (BadInput e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The library meets damage with whichever exception comes first.
            throw PictureDecoder.damaged(name, "the picture cannot be decoded (" + e + ")");
        }
    }

    // The library allocates by whatever lengths and sizes the file states.
    private static void checkChunks(Object name, ByteBuffer file) {
        long end = 8 + Integer.toUnsignedLong(file.getInt(4));
        if (end > file.limit()) {
            throw PictureDecoder.damaged(name, "the picture is cut short");
        }
        long canvas = 0;
        for (int at = 20; at <= end; ) {
            int length = file.getInt(at - 4);
            if (length < 0 || length > end - at) {
                throw PictureDecoder.damaged(name, "the picture is cut short");
            }
            String type =
                    StandardCharsets.US_ASCII.decode(file.slice(at - 8, 4)).toString();
            long pixels = canvas;
            if (type.equals("VP8X") && length >= 10) {
                canvas = area(name, (file.getInt(at + 3) >>> 8) + 1, (file.getInt(at + 6) >>> 8) + 1);
                pixels = canvas;
            } else if (type.equals("VP8L") && length >= 5) {
                pixels = area(name, (file.getInt(at + 1) & SIDE) + 1, ((file.getInt(at + 1) >> 14) & SIDE) + 1);
            } else if (type.equals("VP8 ") && length >= 10) {
                pixels = area(name, file.getChar(at + 6) & SIDE, file.getChar(at + 8) & SIDE);
                // A lossy block of 256 pixels takes more than a bit.
                if (pixels / 256 > length * 8L) {
                    throw PictureDecoder.damaged(name, "the picture is cut short");
                }
            }
            if (canvas != 0 && pixels != canvas) {
                throw PictureDecoder.damaged(name, "it states two different sizes");
            }
            at += 8 + length + length % 2;
        }
    }

    private static long area(Object name, long width, long height) {
        PictureDecoder.checkSize(name, width, height);
        return width * height;
    }

    // Samples are taken as stored: like a PNG's, a colour profile is ignored.
    private static Picture copy(Raster raster) {
        var picture = new Picture(raster.getWidth(), raster.getHeight());
        int bands = raster.getNumBands();
        var row = new int[picture.width() * bands];
        for (int y = 0; y < picture.height(); y++) {
            raster.getPixels(0, y, picture.width(), 1, row);
            for (int x = 0; x < picture.width(); x++) {
                int at = x * bands;
                picture.pixels()[y * picture.width() + x] =
                        Picture.pack(row[at], row[at + 1], row[at + 2], bands == 4 ? row[at + 3] : 255);
            }
        }
        return picture;
    }

    /** The library takes zeros for bytes past the end, for minutes if the file is damaged. This stops it. */
    private static final class Input extends ImageInputStreamImpl {
        private static final int READ_AHEAD = 256;

        private final byte[] bytes;
        private int overruns;

        Input(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public int read() throws IOException {
            return atEnd() ? -1 : bytes[(int) streamPos++] & 255;
        }

        @Override
        public int read(byte[] to, int offset, int wanted) throws IOException {
            if (atEnd()) {
                return -1;
            }
            int count = (int) Math.min(wanted, bytes.length - streamPos);
            System.arraycopy(bytes, (int) streamPos, to, offset, count);
            streamPos += count;
            return count;
        }

        @Override
        public long length() {
            return bytes.length;
        }

        private boolean atEnd() throws IOException {
            bitOffset = 0;
            if (streamPos >= bytes.length && ++overruns > READ_AHEAD) {
                throw new IOException("its data ends early");
            }
            return streamPos >= bytes.length;
        }
    }
}

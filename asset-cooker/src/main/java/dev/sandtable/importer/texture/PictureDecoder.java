package dev.sandtable.importer.texture;

import dev.sandtable.core.BadInput;
import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.zip.CRC32;
import org.lwjgl.stb.STBImage;

/**
 * Decodes PNG, JPEG, WebP and TGA, known by content. stb ignores checksums and fills in a JPEG that is cut short, so
 * the framing is checked here first: a half-written file must fail, not show.
 */
final class PictureDecoder {
    private static final int MAX_SIDE = 16_384;
    private static final long PNG_SIGNATURE = 0x89504E470D0A1A0AL;
    private static final Set<String> PIXEL_CHUNKS = Set.of("IHDR", "PLTE", "tRNS", "IDAT");

    private PictureDecoder() {}

    static Picture decode(Object name, byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        if (bytes.length >= 8 && file.getLong(0) == PNG_SIGNATURE) {
            checkPng(name, bytes);
        } else if (bytes.length >= 2 && file.getChar(0) == 0xFFD8) {
            checkJpeg(name, file);
        } else if (WebpDecoder.recognises(bytes)) {
            return WebpDecoder.decode(name, bytes);
        } else if (TgaDecoder.recognises(bytes)) {
            return new TgaDecoder(name, bytes).decode();
        } else {
            throw new BadInput(
                    name,
                    bytes.length == 0 ? "the file is empty" : "it is not a PNG, JPEG, TGA or WebP picture",
                    "Export it as one of these");
        }
        try (Arena arena = Arena.ofConfined()) {
            ByteBuffer source = arena.allocateFrom(ValueLayout.JAVA_BYTE, bytes).asByteBuffer();
            int[] width = {0};
            int[] height = {0};
            if (STBImage.stbi_info_from_memory(source, width, height, new int[1])) {
                checkSize(name, width[0], height[0]);
            }
            ByteBuffer pixels = STBImage.stbi_load_from_memory(source, width, height, new int[1], 4);
            if (pixels == null) {
                throw damaged(name, "the picture cannot be decoded (" + STBImage.stbi_failure_reason() + ")");
            }
            try {
                var picture = new Picture(width[0], height[0]);
                pixels.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(picture.pixels());
                return picture;
            } finally {
                STBImage.stbi_image_free(pixels);
            }
        }
    }

    private static void checkPng(Object name, byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int at = 8;
        while (file.limit() - at >= 12) {
            int length = file.getInt(at);
            if (length < 0 || length > file.limit() - at - 12) {
                break;
            }
            String type = new String(bytes, at + 4, 4, StandardCharsets.US_ASCII);
            var crc = new CRC32();
            crc.update(bytes, at + 4, length + 4);
            boolean affectsPixels = PIXEL_CHUNKS.contains(type);
            if (affectsPixels && (int) crc.getValue() != file.getInt(at + 8 + length)) {
                throw damaged(name, "the checksum of its " + type + " chunk is wrong");
            }
            if (type.equals("IHDR") && length >= 8) {
                checkSize(name, file.getInt(at + 8) & 0xFFFFFFFFL, file.getInt(at + 12) & 0xFFFFFFFFL);
            } else if (type.equals("IEND")) {
                return;
            }
            at += length + 12;
        }
        throw damaged(name, "the picture is cut short");
    }

    // Segments are stepped over by their lengths, so the end marker of an embedded thumbnail does not count.
    private static void checkJpeg(Object name, ByteBuffer file) {
        int at = 2;
        while (file.limit() - at >= 2) {
            int marker = file.getChar(at);
            if (marker == 0xFFD9) {
                return;
            }
            boolean segment = marker >= 0xFFC0 && marker != 0xFFFF && (marker < 0xFFD0 || marker > 0xFFD8);
            if (segment && file.limit() - at >= 4) {
                if (marker <= 0xFFC2 && file.limit() - at >= 9) {
                    checkSize(name, file.getChar(at + 7), file.getChar(at + 5));
                }
                at += 2 + file.getChar(at + 2);
            } else {
                at++;
            }
        }
        throw damaged(name, "the picture is cut short");
    }

    static void checkSize(Object name, long width, long height) {
        if (width > MAX_SIDE || height > MAX_SIDE) {
            throw new BadInput(
                    name,
                    "the picture is " + width + "x" + height + ", and the limit is " + MAX_SIDE + " pixels a side",
                    "Export it smaller");
        }
    }

    static BadInput damaged(Object name, String cause) {
        return new BadInput(name, cause, "Export it again");
    }
}

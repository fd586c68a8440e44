package dev.sandtable.importer.texture;

import dev.sandtable.core.BadInput;

/**
 * Decodes one TGA file: true colour, grey or palette, plain or run-length coded, from any corner. stb is not used, as it
 * fills in a file that is cut short and ignores right-to-left rows.
 */
final class TgaDecoder {
    private static final int HEADER = 18;
    private static final int PALETTE = 1;
    private static final int GREY = 3;
    private static final int RUN_LENGTH = 8;
    private static final int LONGEST_RUN = 128;

    private final Object name;
    private final byte[] file;
    private int at;

    TgaDecoder(Object name, byte[] file) {
        this.name = name;
        this.file = file;
    }

    /** The format has no signature, so this asks whether the header makes sense. */
    static boolean recognises(byte[] file) {
        if (file.length < HEADER || (file[1] & ~1) != 0 || (file[1] == 1 && !isColourDepth(file[7]))) {
            return false;
        }
        return switch (file[2] & ~RUN_LENGTH) {
            case PALETTE -> file[1] == 1 && (file[16] == 8 || file[16] == 16);
            case 2 -> isColourDepth(file[16]);
            case GREY -> file[16] == 8 || file[16] == 16;
            default -> false;
        };
    }

    private static boolean isColourDepth(int bits) {
        return bits == 15 || bits == 16 || bits == 24 || bits == 32;
    }

    Picture decode() {
        at = 3;
        int firstEntry = read(16);
        int entries = read(16) * file[1];
        at = 12;
        int width = read(16);
        int height = read(16);
        int bits = read(8);
        int layout = read(8);
        PictureDecoder.checkSize(name, width, height);
        if (width == 0 || height == 0) {
            throw PictureDecoder.damaged(name, "the picture has no pixels");
        }
        at += file[0] & 255;
        var palette = new int[entries];
        for (int i = 0; i < entries; i++) {
            palette[i] = colour(read(file[7]), file[7]);
        }
        boolean runs = (file[2] & RUN_LENGTH) != 0;
        if (width * height / (runs ? LONGEST_RUN : 1) > file.length - at) {
            throw cutShort();
        }
        var picture = new Picture(width, height);
        int[] pixels = picture.pixels();
        int left = runs ? 0 : pixels.length;
        boolean repeats = false;
        int pixel = 0;
        int all = 0;
        for (int j = 0; j < height; j++) {
            int row = ((layout & 32) == 0 ? height - 1 - j : j) * width;
            for (int i = 0; i < width; i++) {
                boolean starts = left == 0;
                if (starts) {
                    int packet = read(8);
                    repeats = packet >= LONGEST_RUN;
                    left = packet % LONGEST_RUN + 1;
                }
                if (starts || !repeats) {
                    pixel = pixel(bits, palette, firstEntry);
                }
                left--;
                all |= pixel;
                pixels[row + ((layout & 16) == 0 ? i : width - 1 - i)] = pixel;
            }
        }
        // Many programs write 32 bits and leave the unused alpha at 0.
        if (all >>> 24 == 0) {
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] |= 0xFF000000;
            }
        }
        return picture;
    }

    private int pixel(int bits, int[] palette, int firstEntry) {
        int value = read(bits);
        return switch (file[2] & ~RUN_LENGTH) {
            case PALETTE -> {
                if (value < firstEntry || value - firstEntry >= palette.length) {
                    throw PictureDecoder.damaged(name, "a pixel names a colour that its palette lacks");
                }
                yield palette[value - firstEntry];
            }
            case GREY -> Picture.pack(value & 255, value & 255, value & 255, bits == 8 ? 255 : value >> 8);
            default -> colour(value, bits);
        };
    }

    private int colour(int value, int bits) {
        if (bits > 16) {
            return Picture.pack((value >> 16) & 255, (value >> 8) & 255, value & 255, bits == 32 ? value >>> 24 : 255);
        }
        boolean clear = bits == 16 && (file[17] & 15) == 1 && value >> 15 == 0;
        return Picture.pack(widen(value >> 10), widen(value >> 5), widen(value), clear ? 0 : 255);
    }

    private static int widen(int fiveBits) {
        return ((fiveBits & 31) * 255 + 15) / 31;
    }

    private int read(int bits) {
        int value = 0;
        for (int shift = 0; shift < bits; shift += 8) {
            if (at >= file.length) {
                throw cutShort();
            }
            value |= (file[at++] & 255) << shift;
        }
        return value;
    }

    private BadInput cutShort() {
        return PictureDecoder.damaged(name, "the picture is cut short");
    }
}

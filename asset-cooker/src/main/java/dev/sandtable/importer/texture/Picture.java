package dev.sandtable.importer.texture;

/**
 * Eight-bit RGBA with straight alpha, top row first.
 *
 * @param pixels one to an int, red in the lowest byte and alpha in the highest
 */
record Picture(int width, int height, int[] pixels) {
    Picture(int width, int height) {
        this(width, height, new int[width * height]);
    }

    static int pack(int red, int green, int blue, int alpha) {
        return red | (green << 8) | (blue << 16) | (alpha << 24);
    }

    static int channel(int pixel, int channel) {
        return (pixel >> (channel * 8)) & 255;
    }

    static int dot(int pixel, int red, int green, int blue, int alpha) {
        return (pixel & 255) * red
                + ((pixel >> 8) & 255) * green
                + ((pixel >> 16) & 255) * blue
                + (pixel >>> 24) * alpha;
    }

    int blocks() {
        return Math.ceilDiv(width, 4) * Math.ceilDiv(height, 4);
    }

    /** Copies the 16 pixels of a 4x4 block. Past the edge, the last row and column repeat. */
    void block(int blockX, int blockY, int[] out) {
        int left = blockX * 4;
        int last = width - 1;
        for (int j = 0; j < 4; j++) {
            int row = Math.min(blockY * 4 + j, height - 1) * width;
            out[j * 4] = pixels[row + left];
            out[j * 4 + 1] = pixels[row + Math.min(left + 1, last)];
            out[j * 4 + 2] = pixels[row + Math.min(left + 2, last)];
            out[j * 4 + 3] = pixels[row + Math.min(left + 3, last)];
        }
    }
}

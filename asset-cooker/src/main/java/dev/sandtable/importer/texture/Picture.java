package dev.sandtable.importer.texture;

/** Eight-bit RGBA with straight alpha, top row first. */
record Picture(int width, int height, byte[] rgba) {
    /** Copies a 4x4 block to 64 channel values. Past the edge, the last row and column repeat. */
    void block(int blockX, int blockY, int[] out) {
        for (int i = 0; i < 16; i++) {
            int x = Math.min(blockX * 4 + (i & 3), width - 1);
            int y = Math.min(blockY * 4 + (i >> 2), height - 1);
            int from = (y * width + x) * 4;
            for (int c = 0; c < 4; c++) {
                out[i * 4 + c] = rgba[from + c] & 255;
            }
        }
    }
}

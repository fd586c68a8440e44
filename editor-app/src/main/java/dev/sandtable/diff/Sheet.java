package dev.sandtable.diff;

import dev.sandtable.asset.Font;
import dev.sandtable.render.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A picture being drawn, with the engine's own font, so that it is the same on any machine. Colours are 0xRRGGBB. */
final class Sheet {
    private final Font font = Font.standard();
    private final int width;
    private final int height;
    private final int[] pixels;

    Sheet(int width, int height, int paper) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
        Arrays.fill(pixels, 0xff000000 | paper);
    }

    Picture picture() {
        return new Picture(width, height, pixels);
    }

    void blend(int x, int y, int colour, double cover) {
        if (x >= 0 && y >= 0 && x < width && y < height && cover > 0) {
            int under = pixels[y * width + x];
            int mixed = 0xff000000;
            for (int shift = 0; shift < 24; shift += 8) {
                int from = (under >> shift) & 255;
                mixed |= (int) Math.round(from + (((colour >> shift) & 255) - from) * Math.min(1, cover)) << shift;
            }
            pixels[y * width + x] = mixed;
        }
    }

    void fill(int left, int top, int across, int down, int colour) {
        for (int i = 0; i < across * down; i++) {
            blend(left + i % across, top + i / across, colour, 1);
        }
    }

    /** With round ends, so that one of no length is a disc. */
    void line(double x0, double y0, double x1, double y1, double thickness, int colour) {
        double reach = thickness / 2 + 0.5;
        double squared = Math.max(1e-9, (x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
        for (int y = (int) Math.max(0, Math.min(y0, y1) - reach); y < Math.min(height, Math.max(y0, y1) + reach); y++) {
            for (int x = (int) Math.max(0, Math.min(x0, x1) - reach);
                    x < Math.min(width, Math.max(x0, x1) + reach);
                    x++) {
                double dx = x + 0.5 - x0;
                double dy = y + 0.5 - y0;
                double along = Math.clamp((dx * (x1 - x0) + dy * (y1 - y0)) / squared, 0, 1);
                dx -= along * (x1 - x0);
                dy -= along * (y1 - y0);
                blend(x, y, colour, reach - Math.sqrt(dx * dx + dy * dy));
            }
        }
    }

    int widthOf(String text, int size) {
        return font.draw(spelt(text), size).width();
    }

    void text(String text, int left, int top, int size, int colour) {
        Font.Line line = font.draw(spelt(text), size);
        for (int i = 0; i < line.alpha().length; i++) {
            blend(left + i % line.width(), top + i / line.width(), colour, (line.alpha()[i] & 255) / 255.0);
        }
    }

    /** Breaks at spaces. */
    List<String> wrapped(String text, int size, int most) {
        var lines = new ArrayList<String>();
        for (String word : text.split(" ", -1)) {
            if (!lines.isEmpty() && widthOf(lines.getLast() + " " + word, size) <= most) {
                lines.add(lines.removeLast() + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }

    private String spelt(String text) {
        return font.glyph('→').isPresent() ? text : text.replace("→", "to");
    }
}

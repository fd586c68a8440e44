package dev.sandtable.core.schema;

import java.util.HexFormat;

/** An sRGB colour, stored as {@code #rrggbb}. */
public record Colour(int rgb) implements Textual {
    public static Colour parse(String text) {
        String digits = text.strip().replaceFirst("^#", "");
        if (digits.matches("\\p{XDigit}{3}")) {
            digits = digits.replaceAll("\\w", "$0$0");
        }
        if (!digits.matches("\\p{XDigit}{6}")) {
            throw new IllegalArgumentException("a colour such as \"#3b7ddd\"");
        }
        return new Colour(Integer.parseInt(digits, 16));
    }

    /** From linear red, green and blue, each from 0 to 1. */
    public static Colour ofLinear(float[] channels) {
        int rgb = 0;
        for (int i = 0; i < 3; i++) {
            double linear = Math.clamp(channels[i], 0, 1);
            double encoded = linear <= 0.0031308 ? linear * 12.92 : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055;
            rgb = (rgb << 8) | (int) Math.round(encoded * 255);
        }
        return new Colour(rgb);
    }

    /** Opaque. */
    public int argb() {
        return 0xff000000 | rgb;
    }

    public int red() {
        return (rgb >> 16) & 255;
    }

    public int green() {
        return (rgb >> 8) & 255;
    }

    public int blue() {
        return rgb & 255;
    }

    @Override
    public String toString() {
        return "#" + HexFormat.of().toHexDigits(rgb).substring(2);
    }
}

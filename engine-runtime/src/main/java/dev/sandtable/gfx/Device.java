package dev.sandtable.gfx;

import java.util.Comparator;
import java.util.Locale;

/**
 * A GPU or a software driver.
 *
 * @param version the Vulkan version that it supports
 * @param lacks what keeps it from being used, or empty
 * @param blockCompression whether it samples BC formats
 * @param maxTextureSize in texels a side
 * @param largestArt the side that art is shrunk to, which is less than that where memory is short
 */
public record Device(
        String name,
        Kind kind,
        String version,
        String lacks,
        boolean blockCompression,
        int maxTextureSize,
        int largestArt) {
    /** In order of preference. */
    public enum Kind {
        DISCRETE,
        INTEGRATED,
        VIRTUAL,
        SOFTWARE
    }

    /** Best first: usable ones, then those that the user asked for, then by kind. */
    public static Comparator<Device> preferring(String wanted) {
        return Comparator.comparing((Device device) -> !device.usable())
                .thenComparing(device -> !device.answersTo(wanted))
                .thenComparing(Device::kind);
    }

    /** Whether the words are part of its name, or are its kind, in any case. */
    public boolean answersTo(String words) {
        return name.toLowerCase(Locale.ROOT).contains(words.toLowerCase(Locale.ROOT))
                || kind.name().equalsIgnoreCase(words);
    }

    public boolean usable() {
        return lacks.isEmpty();
    }

    public Device withArtUpTo(int side) {
        return new Device(name, kind, version, lacks, blockCompression, maxTextureSize, Math.min(side, maxTextureSize));
    }

    public boolean software() {
        return kind == Kind.SOFTWARE;
    }
}

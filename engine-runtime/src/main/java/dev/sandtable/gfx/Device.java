package dev.sandtable.gfx;

/**
 * A GPU or a software driver.
 *
 * @param version the Vulkan version that it supports
 * @param lacks what keeps it from being used, or empty
 * @param blockCompression whether it samples BC formats
 * @param maxTextureSize in texels a side
 */
public record Device(
        String name, Kind kind, String version, String lacks, boolean blockCompression, int maxTextureSize) {
    /** In order of preference. */
    public enum Kind {
        DISCRETE,
        INTEGRATED,
        VIRTUAL,
        SOFTWARE
    }

    public boolean usable() {
        return lacks.isEmpty();
    }

    public boolean software() {
        return kind == Kind.SOFTWARE;
    }
}

package dev.sandtable.ship;

import java.util.List;
import java.util.Locale;

/**
 * What a build holds, and why. Sizes are bytes in the archive.
 *
 * @param parts largest first, as are the {@code assets}
 * @param levels the start level first
 * @param leftOut the project's levels, types and art that the game does not reach
 */
public record Report(
        long archiveBytes,
        long unpackedBytes,
        List<Part> parts,
        List<Asset> assets,
        List<String> levels,
        List<String> leftOut) {
    /** Such as "3.2 MB" or "48 kB". */
    public static String size(long bytes) {
        return bytes < 999_500
                ? Math.max(Math.round(bytes / 1e3), Long.signum(bytes)) + " kB"
                : String.format(Locale.ROOT, "%.1f MB", bytes / 1e6);
    }

    public record Part(String name, long bytes) {}

    /** {@code why} is the shortest way to it, such as: level meadow, type archer, assets/archer.glb. */
    public record Asset(String path, String kind, long bytes, List<String> why) {}
}

package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Font;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game's screen: quads in the order that they are drawn, over the finished picture. Immutable.
 *
 * @param width the pixels that it was laid out for, as is {@code height}; it is stretched to the picture
 * @param quads {@link #WORDS} for each, as {@code ui.vert} reads them
 */
@SuppressWarnings("ArrayRecordComponent")
public record Drawing(int width, int height, Font font, int[] quads, List<Run> runs) {
    public static final int WORDS = 14;

    /** What a quad can show. */
    public sealed interface Image {}

    /** A cooked picture. */
    public record Cooked(AssetKey key) implements Image {}

    /** A type's icon, in a player's colour. */
    public record Icon(String type, int player) implements Image {}

    /** Equal only for the same array, which must not change. */
    public record Pixels(Picture picture) implements Image {}

    /** Quads that show one image, or else shapes and letters, up to but not including the one numbered {@code end}. */
    public record Run(@Nullable Image image, int end) {}

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        return other instanceof Drawing that
                && width == that.width
                && height == that.height
                && font == that.font
                && Arrays.equals(quads, that.quads)
                && runs.equals(that.runs);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(quads);
    }
}

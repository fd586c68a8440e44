package dev.sandtable.gfx;

import dev.sandtable.gfx.Gfx.Texture;
import org.jspecify.annotations.Nullable;

/** What a pass draws to. All of its textures have one size. */
public record PassDesc(
        @Nullable Attachment colour, @Nullable Attachment depth) {
    /**
     * One target.
     *
     * @param clear whether it starts as transparent black or the farthest depth, rather than as it was
     * @param resolve where a multisampled target ends up, in place of itself
     */
    public record Attachment(
            Texture texture, boolean clear, @Nullable Texture resolve) {
        public static Attachment cleared(Texture texture) {
            return new Attachment(texture, true, null);
        }

        public static Attachment kept(Texture texture) {
            return new Attachment(texture, false, null);
        }
    }
}

package dev.sandtable.gfx;

import dev.sandtable.gfx.Gfx.Texture;
import org.jspecify.annotations.Nullable;

/** What a pass draws to. All of its textures have one size. */
public record PassDesc(
        @Nullable Attachment colour, @Nullable Attachment depth) {
    /** What a target holds when its pass begins. */
    public enum Start {
        KEPT,
        /** Transparent black, or the farthest depth. */
        CLEARED,
        /** Anything at all, which is quickest for a pass that writes all that will be read. */
        UNDEFINED
    }

    /**
     * One target.
     *
     * @param resolve where a multisampled target ends up, in place of itself
     */
    public record Attachment(
            Texture texture, Start start, @Nullable Texture resolve) {
        public static Attachment cleared(Texture texture) {
            return new Attachment(texture, Start.CLEARED, null);
        }

        public static Attachment kept(Texture texture) {
            return new Attachment(texture, Start.KEPT, null);
        }

        public Attachment undefined() {
            return new Attachment(texture, Start.UNDEFINED, resolve);
        }
    }
}

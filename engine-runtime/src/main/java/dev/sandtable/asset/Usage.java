package dev.sandtable.asset;

/** What a file is cooked as. One picture may be cooked for several uses. */
public enum Usage {
    MODEL,
    /** A picture of colours: sRGB BC7. */
    COLOUR,
    /** A tangent-space normal map, green up: BC5 holding x and y. */
    NORMAL,
    /** One linear channel, the red one: BC4. */
    MASK,
    /** Several linear channels, as in a metallic-roughness map: linear BC7. */
    DATA,
    SHADER,
    SOUND,
    FONT,
    /** A picture that a model embeds, as the file that it was made from. */
    ORIGINAL,
    /** An artist's material shader. */
    SURFACE;

    public boolean isTexture() {
        return this == COLOUR || this == NORMAL || this == MASK || this == DATA;
    }
}

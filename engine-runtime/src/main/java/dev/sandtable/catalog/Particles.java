package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Names;

/** One sort of particle of an effect. */
public record Particles(
        @Doc("A steady stream.") @Range(min = 0, max = 500, unit = "/s") @Default("8")
        double rate,

        @Doc("How many start together. A lasting effect repeats them as they end.")
        @Range(min = 0, max = 500)
        @Default("0")
        int burst,

        @Doc("How long the longest lived lasts.") @Range(min = 0.05, max = 30, unit = "s") @Default("2")
        double lifetime,

        @Doc("The wait before the first one.") @Range(min = 0, max = 10, unit = "s") @Default("0")
        double delay,

        @Doc("How long the stream runs after an impact or a death.")
        @Range(min = 0, max = 30, unit = "s")
        @Default("0.5")
        double duration,

        @Doc("How much they differ in lifetime, speed and size.") @Range(min = 0, max = 1) @Default("0.3")
        double variety,

        @Default("{}") Source source,
        @Default("{}") Motion motion,
        @Default("{}") Life life,
        @Default("{}") Sprite sprite) {

    /** Where they start. */
    public record Source(
            @Doc("A ring throws them outwards, and the others upwards.") @Default("sphere")
            Volume shape,

            @Doc("0 is a point.") @Range(min = 0, max = 50, unit = "m") @Default("0.1")
            double radius,

            @Doc("Above the effect's place.") @Range(min = -50, max = 50, unit = "m") @Default("0")
            double height) {}

    public record Motion(
            @Doc("At the start.") @Range(min = 0, max = 100, unit = "m/s") @Default("1")
            double speed,

            @Doc("How far they stray from their direction; 180 is every way.")
            @Range(min = 0, max = 180, unit = "°")
            @Default("15")
            double spread,

            @Doc("9.8 falls like a stone; below 0 they rise.") @Range(min = -50, max = 50, unit = "m/s²") @Default("0")
            double gravity,

            @Doc("How quickly the air slows them.") @Range(min = 0, max = 20, unit = "/s") @Default("0")
            double drag,

            @Doc("The speed that the wind brings them to.") @Range(min = 0, max = 20, unit = "m/s") @Default("0")
            double wind,

            @Doc("How far they wander from their path.") @Range(min = 0, max = 10, unit = "m") @Default("0")
            double wander,

            @Doc("The fastest that they turn, either way.") @Range(min = 0, max = 1440, unit = "°/s") @Default("30")
            double spin) {}

    /** How they change from birth to death. */
    public record Life(
            @Doc("Their width at birth.") @Range(min = 0, max = 50, unit = "m") @Default("0.4")
            double size,

            @Doc("Their width at death.") @Range(min = 0, max = 50, unit = "m") @Default("1")
            double endSize,

            @Doc("At birth.") @Default("#ffffff") Colour colour,
            @Doc("At death.") @Default("#ffffff") Colour endColour,

            @Doc("Between fading in and fading out.") @Range(min = 0, max = 1) @Default("0.7")
            double opacity,

            @Doc("The share of their life spent appearing.") @Range(min = 0, max = 1) @Default("0.1")
            double fadeIn,

            @Doc("The share of their life spent vanishing.") @Range(min = 0, max = 1) @Default("0.6")
            double fadeOut) {}

    /** What each looks like. */
    public record Sprite(
            @Doc("Drawn when there is no texture.") @Default("puff")
            Outline shape,

            @Doc("A picture with alpha, which the colour multiplies.") @Names(Names.Subject.TEXTURE) @Default("")
            String texture,

            @Doc("Frames across the texture. They play once in a life, row by row.")
            @Range(min = 1, max = 16)
            @Default("1")
            int columns,

            @Doc("Frames down the texture.") @Range(min = 1, max = 16) @Default("1")
            int rows,

            @Doc("Lit ones take the level's light and hide what is behind; additive ones shine.") @Default("lit")
            Blending blend,

            @Doc("Multiplies the colour.") @Range(min = 0, max = 50, unit = "×") @Default("1")
            double brightness,

            @Doc("Draws each as long as the way that it goes in this time.")
            @Range(min = 0, max = 2, unit = "s")
            @Default("0")
            double stretch) {}

    public enum Volume {
        SPHERE,
        DISC,
        RING
    }

    public enum Outline {
        PUFF,
        GLOW,
        DOT,
        RING,
        STAR
    }

    public enum Blending {
        LIT,
        ADDITIVE
    }
}

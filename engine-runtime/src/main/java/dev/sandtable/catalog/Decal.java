package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Names;

/** A mark that an effect leaves on the ground, and not on what stands there. It turns and scales with its entity. */
public record Decal(
        @Doc("Drawn when there is no texture.") @Default("blot")
        Outline shape,

        @Doc("A picture with alpha, which the colour multiplies.") @Names(Names.Subject.TEXTURE) @Default("")
        String texture,

        @Doc("From side to side.") @Range(min = 0.1, max = 64, unit = "m") @Default("3")
        double width,

        @Doc("From front to back.") @Range(min = 0.1, max = 64, unit = "m") @Default("3")
        double depth,

        @Doc("The colour that the ground takes.") @Default("#2a2119")
        Colour colour,

        @Doc("1 hides the ground.") @Range(min = 0, max = 1) @Default("0.7")
        double opacity,

        @Doc("How long it takes to fade after an impact or a death.")
        @Range(min = 0.1, max = 120, unit = "s")
        @Default("20")
        double lifetime) {

    public enum Outline {
        BLOT,
        DISC,
        SQUARE,
        RING
    }
}

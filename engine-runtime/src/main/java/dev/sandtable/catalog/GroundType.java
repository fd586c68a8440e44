package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Names;

/** A surface to paint the terrain with. */
public record GroundType(
        @Doc("A tiling colour texture. Without one, the tint alone is drawn.")
        @Names(Names.Subject.TEXTURE)
        @Default("")
        String albedo,

        @Doc("A tiling normal map, green up.") @Names(Names.Subject.TEXTURE) @Default("")
        String normal,

        @Doc(
                "A tiling grey picture, white where it is high. High parts show first where two types meet. Without one, heights come from the normal map or the albedo.")
        @Names(Names.Subject.TEXTURE)
        @Default("")
        String height,

        @Doc("Multiplies the albedo.") @Default("#ffffff") Colour tint,

        @Doc("The ground that one repeat of the texture covers.")
        @Range(min = 0.25, max = 256, unit = "m")
        @Default("6")
        double repeat,

        @Doc("Shifts the texture from patch to patch, which hides its repeats. Turn it off for bricks and paving.")
        @Default("true")
        boolean shuffle,

        @Doc("0 is polished, 1 is matt.") @Range(min = 0, max = 1) @Default("0.9")
        double roughness,

        @Doc("The colour of the cliffs that it lies on top of.") @Default("#a89c8c")
        Colour cliff) {}

package dev.sandtable.catalog;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Default;
import dev.sandtable.core.schema.Doc;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Range;
import java.util.List;

/** How a type is drawn. Nothing here reaches a match. */
public record Look(
        @Doc("The model file. Without one, the placeholder shape is drawn.") @Names(Names.Subject.MODEL) @Default("")
        String model,

        @Doc("Multiplies the model's own size.") @Range(min = 0.001, max = 1000, unit = "×") @Default("1")
        double scale,

        @Doc("Turns a model whose front is not +z.") @Range(min = -360, max = 360, unit = "°") @Default("0")
        double turn,

        @Doc("Moves an off-centre model along its own x, in its own units.")
        @Range(min = -100_000, max = 100_000)
        @Default("0")
        double shiftX,

        @Doc("Moves an off-centre model along its own z, in its own units.")
        @Range(min = -100_000, max = 100_000)
        @Default("0")
        double shiftZ,

        @Doc("The material that takes the player's colour.") @Names(Names.Subject.MATERIAL) @Default("Team")
        String teamMaterial,

        @Doc("Parts of the model that are not drawn, with all below them.") @Names(Names.Subject.NODE) @Default("[]")
        List<String> hiddenNodes,

        @Default("{}") Clips clips,
        @Doc("Point lights.") @Default("[]") List<Lamp> lights,
        @Doc("Particles and decals.") @Default("[]") List<Emitter> effects,
        @Default("{}") Placeholder placeholder) {

    /** The model's clip for each thing that a unit does; empty for none. */
    public record Clips(
            @Doc("Loops while it stands.") @Names(Names.Subject.CLIP) @Default("")
            String idle,

            @Doc("Loops while it moves.") @Names(Names.Subject.CLIP) @Default("")
            String walk,

            @Doc("Plays for each blow or shot.") @Names(Names.Subject.CLIP) @Default("")
            String attack,

            @Doc("Plays once as it dies.") @Names(Names.Subject.CLIP) @Default("")
            String death) {}

    /** What stands in for a type with no model. */
    public record Placeholder(
            @Doc("Drawn when there is no model.") @Default("box")
            Shape shape,

            @Doc("Its colour when no player owns it.") @Default("#b8b2a6")
            Colour colour,

            @Doc("Its extent along the ground.") @Range(min = 0.05, max = 100, unit = "m") @Default("1")
            double width,

            @Doc("Its extent above the ground.") @Range(min = 0.05, max = 100, unit = "m") @Default("1")
            double height) {}

    public enum Shape {
        BOX,
        CAPSULE,
        CONE,
        SPHERE,
        FLAG
    }
}

package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import java.util.List;
import java.util.stream.Stream;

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

        @Doc("Parts that take the player's colour, with all below them.") @Names(Names.Subject.NODE) @Default("[]")
        List<String> teamNodes,

        @Doc("A picture laid out like the model's texture, white where it takes the player's colour.")
        @Names(Names.Subject.TEXTURE)
        @Default("")
        String teamMask,

        @Doc("Patches of the model's texture that take the player's colour.") @Default("[]")
        List<Swatch> teamSwatches,

        @Doc("Parts of the model that are not drawn, with all below them.") @Names(Names.Subject.NODE) @Default("[]")
        List<String> hiddenNodes,

        @Doc("How far its top sways in the wind; 1 suits a tree.") @Range(min = 0, max = 4, unit = "×") @Default("0")
        double wind,

        @Doc("The part that turns towards what it attacks, as a turret does.") @Names(Names.Subject.JOINT) @Default("")
        String aimNode,

        @Doc("The ground speed at which the walk clip's feet do not slide. At 0 it is measured from them.")
        @Range(min = 0, max = 50, unit = "m/s")
        @Default("0")
        double strideSpeed,

        @Default("{}") Clips clips,
        @Doc("Other models that it carries.") @Default("[]") List<Attachment> attachments,

        @Doc("Parts that turn all the time, as a windmill's sails do.") @Default("[]")
        List<Spinner> spinners,

        @Doc("Materials that a shader of your own draws.") @Default("[]")
        List<Shading> shaders,

        @Doc("Point lights.") @Default("[]") List<Lamp> lights,
        @Doc("Particles and decals.") @Default("[]") List<Emitter> effects,
        @Default("{}") Sounds sounds,
        @Default("{}") Variant construction,
        @Default("{}") Variant damaged,
        @Default("{}") Variant rubble,
        @Default("{}") Variant corpse,
        @Default("{}") Placeholder placeholder) {

    /** What has become of an entity, as far as its look goes. */
    public enum Stage {
        WHOLE,
        CONSTRUCTION,
        DAMAGED,
        RUBBLE,
        CORPSE
    }

    public Variant variant(Stage stage) {
        return switch (stage) {
            case WHOLE -> Variant.NONE;
            case CONSTRUCTION -> construction;
            case DAMAGED -> damaged;
            case RUBBLE -> rubble;
            case CORPSE -> corpse;
        };
    }

    /** The paths of all its models, as written; some may be empty. */
    public Stream<String> models() {
        return Stream.concat(
                Stream.of(model, construction.model, damaged.model, rubble.model, corpse.model),
                attachments.stream().map(Attachment::model));
    }

    /** The paths among its shaders' parameters. */
    public Stream<String> pictures() {
        return shaders.stream()
                .flatMap(shading -> shading.parameters.asMap().values().stream())
                .filter(value -> value instanceof String text && !text.startsWith("#"))
                .map(Object::toString);
    }

    /** The parts that are not drawn at a stage. */
    public List<String> hiddenAt(Stage stage) {
        Variant variant = variant(stage);

        Stream<String> others = Stream.of(Stage.values()).flatMap(each -> variant(each).show.stream());
        return Stream.concat(
                        Stream.concat(hiddenNodes.stream(), others).filter(node -> !variant.show.contains(node)),
                        variant.hide.stream())
                .toList();
    }

    /** How a stage differs from the whole. */
    public record Variant(
            @Doc("Drawn in place of the type's model.") @Names(Names.Subject.MODEL) @Default("")
            String model,

            @Doc("Parts that are drawn at this stage, and hidden on the whole.")
            @Names(Names.Subject.NODE)
            @Default("[]")
            List<String> show,

            @Doc("Parts that are not drawn at this stage.") @Names(Names.Subject.NODE) @Default("[]")
            List<String> hide) {
        public static final Variant NONE = new Variant("", List.of(), List.of());
    }

    /**
     * A rectangle of texture coordinates.
     *
     * @param colour the patch's brightest, which becomes the player's colour exactly
     */
    public record Swatch(
            @Default("") String material,
            double left,
            double top,
            double right,
            double bottom,
            @Default("#ffffff") Colour colour) {
        public boolean contains(double u, double v) {
            return u >= left && u <= right && v >= top && v <= bottom;
        }
    }

    /** A model that follows a joint. Its offset is along the joint's own axes. */
    public record Attachment(
            @Doc("The model that is carried.") @Names(Names.Subject.MODEL) @Default("")
            String model,

            @Doc("The joint or part that carries it. With none, it stands at the origin.")
            @Names(Names.Subject.JOINT)
            @Default("")
            String joint,

            @Doc("Along the joint's x.") @Range(min = -100, max = 100, unit = "m") @Default("0")
            double x,

            @Doc("Along the joint's y.") @Range(min = -100, max = 100, unit = "m") @Default("0")
            double y,

            @Doc("Along the joint's z.") @Range(min = -100, max = 100, unit = "m") @Default("0")
            double z,

            @Doc("About the joint's y.") @Range(min = -360, max = 360, unit = "°") @Default("0")
            double turn,

            @Doc("About its own x.") @Range(min = -360, max = 360, unit = "°") @Default("0")
            double pitch,

            @Doc("About its own z.") @Range(min = -360, max = 360, unit = "°") @Default("0")
            double roll,

            @Doc("Multiplies its size, as the look's scale also does.")
            @Range(min = 0.001, max = 1000, unit = "×")
            @Default("1")
            double scale) {}

    public record Spinner(
            @Doc("Turns about its own origin, with all below it.") @Names(Names.Subject.JOINT) @Default("")
            String node,

            @Doc("Which of its own axes it turns about.") @Default("z")
            Axis axis,

            @Doc("Anticlockwise, seen from the axis's tip.")
            @Range(min = -3600, max = 3600, unit = "°/s")
            @Default("45")
            double speed) {}

    public enum Axis {
        X,
        Y,
        Z
    }

    /** {@code parameters} holds numbers, colours and the paths of textures, by the names that the shader declares. */
    public record Shading(
            @Doc("The material that it draws. With none, it draws them all.")
            @Names(Names.Subject.MATERIAL)
            @Default("")
            String material,

            @Doc("A .surface file.") @Names(Names.Subject.SURFACE_SHADER) @Default("")
            String shader,

            @Default("{}") Fields parameters) {}

    /** The model's clips for each thing that a unit does. Several for one role are its variants. */
    public record Clips(
            @Doc("Plays while it stands.") @Default("[]") List<Take> idle,
            @Doc("Plays while it moves.") @Default("[]") List<Take> walk,

            @Doc("Plays for each blow or shot.") @Default("[]")
            List<Take> attack,

            @Doc("Plays as it dies.") @Default("[]") List<Take> death,

            @Doc("Plays while it gathers or builds. Without one, the attack loops.") @Default("[]")
            List<Take> work,

            @Doc("Plays as it uses an ability. Without one, the attack plays.") @Default("[]")
            List<Take> cast) {
        /** The variants that are named for a role. */
        public List<Take> named(Role role) {
            return switch (role) {
                case IDLE -> idle;
                case WALK -> walk;
                case ATTACK -> attack;
                case DEATH -> death;
                case WORK -> work;
                case CAST -> cast;
            };
        }

        /** The variants that play for a role: work and cast fall back on attack. */
        public List<Take> of(Role role) {
            return named(role).isEmpty() && (role == Role.WORK || role == Role.CAST) ? attack : named(role);
        }
    }

    /** Sound types; empty for none. */
    public record Sounds(
            @Doc("Heard where it dies or falls.") @Names(Names.Subject.SOUND_TYPE) @Default("")
            String death,

            @Doc("Heard by its owner on selecting it.") @Names(Names.Subject.SOUND_TYPE) @Default("")
            String selected,

            @Doc("Heard by its owner on giving it an order.") @Names(Names.Subject.SOUND_TYPE) @Default("")
            String ordered) {}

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

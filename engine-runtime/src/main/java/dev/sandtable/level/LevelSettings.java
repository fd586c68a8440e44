package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Rest;
import dev.sandtable.core.schema.Schema;
import java.util.List;

/** What a level sets besides its ground, players and entities. */
public record LevelSettings(
        StartCamera camera,
        @Default("{}") Sun sun,
        @Default("{}") Sky sky,
        @Default("{}") Fog fog,
        @Default("{}") Film film,
        @Default("{}") Border border,
        @Default("{}") MatchSettings match,

        @Doc("Every edit is repeated in the matching parts of the map.") @Default("none")
        Symmetry symmetry,

        @Default("[]") List<EntityLayer> layers,

        @Doc("The layer that new things go on; empty for the base layer.") @Default("")
        String currentLayer,

        @Default("[]") List<Bookmark> bookmarks,
        @Default("{}") About about,

        @Doc("By type: whether all, or the player of a number, may make it.") @Default("{}")
        Fields allowed,

        @Doc("By type: the fields that differ in this level.") @Default("{}")
        Fields overrides,

        @Rest Fields rest) {

    /** Where the game and {@code screenshot} look first. */
    public record StartCamera(
            @Doc("The point looked at, from the west edge.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m")
            double x,

            @Doc("The point looked at, from the north edge.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m")
            double z,

            @Doc("0 looks north.") @Range(min = -360, max = 360, unit = "°") @Default("0")
            double yaw,

            @Doc("90 looks straight down.") @Range(min = 5, max = 90, unit = "°") @Default("48")
            double pitch,

            @Doc("From the point looked at.") @Range(min = 2, max = 20_000, unit = "m") @Default("40")
            double distance,

            @Rest Fields rest) {}

    /** The main light. */
    public record Sun(
            @Doc("The compass bearing that it shines from: 0 north, 90 east.")
            @Range(min = 0, max = 360, unit = "°")
            @Default("220")
            double bearing,

            @Doc("Its height above the horizon.") @Range(min = 5, max = 90, unit = "°") @Default("48")
            double elevation,

            @Doc("The colour of its light.") @Default("#fff3dd")
            Colour colour,

            @Doc("1 is a clear day.") @Range(min = 0, max = 4, unit = "×") @Default("1")
            double strength,

            @Rest Fields rest) {}

    /** The backdrop, which also lights what the sun does not. */
    public record Sky(
            @Doc("Its colour overhead.") @Default("#5c8fd6") Colour colour,

            @Doc("How brightly it lights the shadows.") @Range(min = 0, max = 4, unit = "×") @Default("1")
            double strength,

            @Rest Fields rest) {}

    /** Haze in the distance. */
    public record Fog(
            @Doc("Its colour, and the horizon's.") @Default("#c3d3e6")
            Colour colour,

            @Doc("0 is none, 1 a clear day.") @Range(min = 0, max = 20, unit = "×") @Default("1")
            double density,

            @Rest Fields rest) {}

    /** How light becomes the picture. */
    public record Film(
            @Doc("Each stop doubles the light.") @Range(min = -4, max = 4, unit = "stops") @Default("0")
            double exposure,

            @Doc("How much very bright things glow; 0 is none.") @Range(min = 0, max = 4, unit = "×") @Default("1")
            double bloom,

            @Rest Fields rest) {}

    /** The scenery round the playable area, where no unit goes. */
    public record Border(
            @Doc("Its width on this side.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m") @Default("0")
            int west,

            @Doc("Its width on this side.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m") @Default("0")
            int north,

            @Doc("Its width on this side.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m") @Default("0")
            int east,

            @Doc("Its width on this side.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m") @Default("0")
            int south,

            @Rest Fields rest) {}

    /** A set of entities that hide and lock together. The base layer's name is empty. */
    public record EntityLayer(
            String name,
            @Default("false") boolean hidden,
            @Default("false") boolean locked,
            @Rest Fields rest) {}

    /** A view to come back to. */
    public record Bookmark(
            @Range(min = 1, max = Bookmark.MOST) int slot,
            String name,
            StartCamera view,
            @Rest Fields rest) {
        public static final int MOST = 9;
    }

    /** One that is not listed is shown and unlocked. */
    public EntityLayer layer(String name) {
        for (EntityLayer layer : layers) {
            if (layer.name().equals(name)) {
                return layer;
            }
        }
        return new EntityLayer(name, false, false, Fields.EMPTY);
    }

    /** As its file holds them, without the tables that only a mission fills. */
    Fields written() {
        Fields briefAbout = Schema.brief(about);
        return Schema.full(this)
                .with("about", briefAbout.isEmpty() ? null : briefAbout)
                .with("allowed", allowed.isEmpty() ? null : allowed)
                .with("overrides", overrides.isEmpty() ? null : overrides);
    }

    /** Whether the editor draws an entity. */
    public boolean shows(Entity entity) {
        return !entity.filing().hidden() && !layer(entity.filing().layer()).hidden();
    }

    /** Whether an entity can be picked, moved and erased: neither it nor its layer is hidden or locked. */
    public boolean editable(Entity entity) {
        return shows(entity)
                && !entity.filing().locked()
                && !layer(entity.filing().layer()).locked();
    }

    /** A new entity as it should be stored: on the current layer, unless it has one. */
    public Entity onCurrentLayer(Entity entity) {
        return currentLayer.isEmpty() || !entity.filing().layer().isEmpty()
                ? entity
                : entity.filed(entity.filing().onLayer(currentLayer));
    }

    /** Throws {@link FieldError} if the value does not fit the field. */
    public LevelSettings with(String field, Object value) {
        return Schema.of(LevelSettings.class).bind(Schema.full(this).with(field, value));
    }

    static LevelSettings lookingAt(double x, double z) {
        return Schema.of(LevelSettings.class)
                .bind(Fields.of("camera", Fields.of("x", x).with("z", z)));
    }
}

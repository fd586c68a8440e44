package dev.sandtable.edit.terrain;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.area.Reframe;
import dev.sandtable.area.Region;
import dev.sandtable.core.BadInput;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.generate.Cast;
import dev.sandtable.generate.Generator;
import dev.sandtable.generate.Recipe;
import dev.sandtable.history.Document;
import dev.sandtable.level.Area;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;
import dev.sandtable.verb.Verb;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Resizing, shifting and generating whole maps. */
public final class MapVerbs {
    private MapVerbs() {}

    @Verb(
            name = "level.resize",
            label = "Resize map",
            doc =
                    "Changes the map's size, or shifts all that is on it, or both. What falls outside is cut off. Symmetry is turned off if the middle leaves an axis.")
    public record Resize(
            @Doc("Tiles a side. Default: as it is.") @Range(min = Terrain.MIN_SIZE, max = Terrain.MAX_SIZE) @Nullable
            Integer size,

            @Doc("The part that stays in place.") @Default("centre")
            Reframe.Anchor anchor,

            @Doc("Tiles further east.") @Range(min = -Terrain.MAX_SIZE, max = Terrain.MAX_SIZE) @Default("0")
            int dx,

            @Doc("Tiles further south.") @Range(min = -Terrain.MAX_SIZE, max = Terrain.MAX_SIZE) @Default("0")
            int dz)
            implements Edit {
        public Reframe frame(Level level) {
            return Reframe.anchored(level.size(), size != null ? size : level.size(), anchor, dx, dz);
        }

        @Override
        public Document apply(Document document) {
            return document.withLevel(frame(document.level()).of(document.level()));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(
            name = "level.crop",
            label = "Crop map",
            doc =
                    "Cuts the map down to the smallest square round an area. The rest of that square becomes scenery. Answers what was cut off, in words.")
    public record Crop(
            @Doc("[x, z, width, depth], in tiles.") Area area) implements Edit {
        @Override
        public Object run(Desk desk) {
            Level before = desk.document().level();
            desk.commit(this);
            return Reframe.around(area, before.size()).loss(before).words();
        }

        @Override
        public Document apply(Document document) {
            Level level = document.level();
            requireOnMap(area, level);
            Reframe frame = Reframe.around(area, level.size());
            Level cropped = Reframe.bounded(
                    frame.of(level),
                    new Area(area.x() + frame.dx(), area.z() + frame.dz(), area.width(), area.depth()));
            boolean even = cropped.settings().symmetry().turns().stream()
                    .allMatch(turn -> Region.corners(cropped.playable()).stream()
                            .map(corner -> turn.of(corner, frame.size(), frame.size()))
                            .allMatch(Region.corners(cropped.playable())::contains));
            return document.withLevel(
                    even ? cropped : cropped.withSettings(cropped.settings().with("symmetry", Symmetry.NONE)));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(
            name = "level.bounds",
            label = "Set playable bounds",
            doc =
                    "Makes all but an area a border of scenery, where no unit goes. Under symmetry, matching sides get one width.")
    public record Bound(
            @Doc("[x, z, width, depth], in tiles.") Area area) implements Edit {
        @Override
        public Document apply(Document document) {
            requireOnMap(area, document.level());
            return document.withLevel(Reframe.bounded(document.level(), area));
        }
    }

    @Verb(
            name = "level.generate",
            label = "Generate map",
            doc =
                    "Replaces the level with a symmetric map on which every base and expansion can be reached. The same parameters and types give the same map.")
    public record Generate(
            @Doc("Each gives another map.") @Default("1") int seed,

            @Doc("Tiles a side: at least 32, and 8 more for each player. Default: as it is.")
            @Range(min = Terrain.MIN_SIZE, max = Terrain.MAX_SIZE)
            @Nullable
            Integer size,

            @Doc("A multiple of the symmetry's parts.") @Range(min = 2, max = Player.MOST) @Default("2")
            int players,

            @Doc("Stays on for later edits.") @Default("rotate-2")
            Symmetry symmetry,

            @Doc("How much the ground rolls.") @Range(min = 0, max = 1) @Default("0.5")
            double hills,

            @Doc("Above 0, bases stand on plateaus. More raises expansions and mesas.")
            @Range(min = 0, max = 1)
            @Default("0.5")
            double cliffs,

            @Doc("How much is lake. Roads cross by fords.") @Range(min = 0, max = 1) @Default("0.5")
            double water,

            @Doc("How much is wooded.") @Range(min = 0, max = 1) @Default("0.5")
            double forest,

            @Doc("How many expansions there are, and how rich the bases.") @Range(min = 0, max = 1) @Default("0.5")
            double resources,

            @Doc("Gives each player a hall and six units.") @Default("true")
            boolean camps,

            @Doc("Has the computer play each human side but the first.") @Default("false")
            boolean opponents,

            @Doc("Types to use in place of those that it finds by name.") @Default("{}")
            Cast types)
            implements Edit {
        @Override
        public Document apply(Document document) {
            Level level = document.level();
            var recipe = new Recipe(
                    seed,
                    size != null ? size : level.size(),
                    players,
                    symmetry,
                    hills,
                    cliffs,
                    water,
                    forest,
                    resources,
                    camps);
            Level made = Generator.generate(level, recipe, types, document.catalog());
            return document.withLevel(opponents ? withOpponents(made) : made);
        }

        private static Level withOpponents(Level level) {
            return level.withPlayers(IntStream.rangeClosed(1, level.players().size())
                    .mapToObj(number -> number > 1 && level.player(number).control() == Player.Control.HUMAN
                            ? level.player(number).controlledBy(Player.Control.NORMAL)
                            : level.player(number))
                    .toList());
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    private static void requireOnMap(Area area, Level level) {
        if (area.width() == 0
                || area.depth() == 0
                || area.x() < 0
                || area.z() < 0
                || area.right() > level.size()
                || area.bottom() > level.size()) {
            throw new BadInput(
                    "", "the area is empty, or reaches off the map", "Give one between 0 and " + level.size());
        }
    }
}

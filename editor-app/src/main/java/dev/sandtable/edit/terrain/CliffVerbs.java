package dev.sandtable.edit.terrain;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.BadInput;
import dev.sandtable.edit.Edit;
import dev.sandtable.history.Document;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.sculpt.Cliffs;
import dev.sandtable.sculpt.Ramp;
import dev.sandtable.sculpt.Ramps;
import dev.sandtable.sculpt.Relief;
import dev.sandtable.sculpt.Swath;
import dev.sandtable.verb.Verb;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Cliffs and ramps. */
public final class CliffVerbs {
    static final String SHAPE = "The brush's outline.";

    private CliffVerbs() {}

    @Verb(
            name = "cliff.raise",
            label = "Raise cliff",
            doc = "Lifts the ground along one stroke to the cliff level above the one where it starts.")
    public record Raise(
            @Doc(TerrainVerbs.PATH) List<Point> points,

            @Doc(TerrainVerbs.RADIUS) @Range(min = 0.75, max = 4096, unit = "m")
            double radius,

            @Doc(SHAPE) @Default("round") Swath.Shape shape)
            implements Edit {
        @Override
        public Document apply(Document document) {
            var swath = new Swath(points, radius, shape);
            int level = Math.min(Cliff.LEVELS - 1, levelAtStart(document, swath) + 1);
            return WaterVerbs.settled(
                    document, terrain -> Cliffs.draw(terrain, swath, level, Cliffs.Moving.LOWER_ONES));
        }
    }

    @Verb(
            name = "cliff.lower",
            label = "Lower cliff",
            doc = "Sinks the ground along one stroke to the cliff level below the one where it starts.")
    public record Lower(
            @Doc(TerrainVerbs.PATH) List<Point> points,

            @Doc(TerrainVerbs.RADIUS) @Range(min = 0.75, max = 4096, unit = "m")
            double radius,

            @Doc(SHAPE) @Default("round") Swath.Shape shape)
            implements Edit {
        @Override
        public Document apply(Document document) {
            var swath = new Swath(points, radius, shape);
            int level = Math.max(0, levelAtStart(document, swath) - 1);
            return WaterVerbs.settled(
                    document, terrain -> Cliffs.draw(terrain, swath, level, Cliffs.Moving.HIGHER_ONES));
        }
    }

    @Verb(
            name = "cliff.level",
            label = "Set cliff level",
            doc = "Brings the ground along one stroke to one cliff level.")
    public record SetLevel(
            @Doc(TerrainVerbs.PATH) List<Point> points,

            @Doc(TerrainVerbs.RADIUS) @Range(min = 0.75, max = 4096, unit = "m")
            double radius,

            @Doc("Levels are 2 m apart, and a new map lies at 4. Default: the level where the stroke starts.")
            @Range(min = 0, max = Cliff.LEVELS - 1)
            @Nullable
            Integer level,

            @Doc(SHAPE) @Default("round") Swath.Shape shape)
            implements Edit {
        @Override
        public Document apply(Document document) {
            var swath = new Swath(points, radius, shape);
            int target = level != null ? level : levelAtStart(document, swath);
            return WaterVerbs.settled(document, terrain -> Cliffs.draw(terrain, swath, target, Cliffs.Moving.ALL));
        }

        @Override
        public String label() {
            return level == null ? "Extend cliff" : "Set cliff level " + level;
        }
    }

    @Verb(
            name = "cliff.ramp",
            label = "Add ramp",
            doc = "Builds a ramp up the cliff nearest to a point, or between the levels at two points.")
    public record AddRamp(
            @Doc("[x, z] in metres: near a cliff's edge, or one end of the ramp.")
            Point at,

            @Doc("The ramp's other end, on another level.") @Nullable
            Point to,

            @Doc("The clear way between its sides.")
            @Range(min = Ramp.NARROWEST, max = Ramp.WIDEST, unit = "m")
            @Default("5")
            int width)
            implements Edit {
        /** Empty if there is no cliff to climb. */
        public Optional<Ramp> fitted(Terrain terrain) {
            return to == null ? Ramps.at(terrain, at, width) : Ramps.between(terrain, at, to, width);
        }

        @Override
        public Document apply(Document document) {
            return WaterVerbs.settled(
                    document, terrain -> Ramps.build(terrain, fitted(terrain).orElseThrow(this::noCliff)));
        }

        private BadInput noCliff() {
            return to == null
                    ? new BadInput(
                            "",
                            "there is no cliff within " + Ramps.REACH + " m of that point",
                            "Choose a point at a cliff's edge")
                    : new BadInput(
                            "",
                            "both ends of the ramp are on one cliff level",
                            "Put one end above the cliff and one below");
        }
    }

    @Verb(
            name = "cliff.unramp",
            label = "Erase ramp",
            doc = "Takes away each ramp that one stroke touches, and brings back the cliff under it.")
    public record EraseRamps(
            @Doc(TerrainVerbs.PATH) List<Point> points,

            @Doc(TerrainVerbs.RADIUS) @Range(min = 0.75, max = 4096, unit = "m") @Default("1")
            double radius)
            implements Edit {
        @Override
        public Document apply(Document document) {
            return WaterVerbs.settled(document, terrain -> Ramps.erase(terrain, new Swath(points, radius)));
        }
    }

    private static int levelAtStart(Document document, Swath swath) {
        return Relief.of(document.level().terrain()).level(swath.start());
    }
}

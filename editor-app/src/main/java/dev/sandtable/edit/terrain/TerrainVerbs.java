package dev.sandtable.edit.terrain;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.sculpt.Falloff;
import dev.sandtable.sculpt.Imprint;
import dev.sandtable.sculpt.Relief;
import dev.sandtable.sculpt.Shaping;
import dev.sandtable.sculpt.Swath;
import dev.sandtable.verb.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sculpting. It changes the height under cliffs and ramps, and never those themselves. */
public final class TerrainVerbs {
    public static final String PATH = "The stroke's path: [[x, z], …] in metres.";
    public static final String RADIUS = "The brush's radius.";
    static final String HARDNESS = "The share of the radius that has full effect.";
    static final String STRENGTH = "1 has the full effect in one stroke.";

    static final String TIP = "{falloff: smooth, linear, dome or peak; image; rotation; tumble}.";
    static final String SEED = "The same seed gives the same pattern.";

    private TerrainVerbs() {}

    @Verb(name = "terrain.sculpt", label = "Raise", doc = "Raises or lowers the ground along one stroke.")
    public record Sculpt(
            @Doc(PATH) List<Point> points,

            @Doc(RADIUS) @Range(min = 0.1, max = 4096, unit = "m")
            double radius,

            @Doc("The peak rise; below 0 it lowers.") @Range(min = -256, max = 256, unit = "m")
            double amount,

            @Doc(HARDNESS) @Range(min = 0, max = 1) @Default("0")
            double hardness,

            @Doc(TIP) @Default("{}") Tip tip)
            implements SculptStroke {
        public Sculpt(List<Point> points, double radius, double amount, double hardness) {
            this(points, radius, amount, hardness, Tip.ROUND);
        }

        @Override
        public Sculpt along(List<Point> path) {
            return new Sculpt(path, radius, amount, hardness, tip);
        }

        @Override
        public double strength() {
            return 1;
        }

        @Override
        public Shaping shaping(Terrain before) {
            return Shaping.raise(amount);
        }

        @Override
        public String label() {
            return amount < 0 ? "Lower" : "Raise";
        }
    }

    @Verb(name = "terrain.smooth", label = "Smooth", doc = "Evens out bumps smaller than the brush along one stroke.")
    public record Smooth(
            @Doc(PATH) List<Point> points,

            @Doc(RADIUS) @Range(min = 0.1, max = 4096, unit = "m")
            double radius,

            @Doc(STRENGTH) @Range(min = 0, max = 1) @Default("1")
            double strength,

            @Doc(HARDNESS) @Range(min = 0, max = 1) @Default("0.5")
            double hardness,

            @Doc(TIP) @Default("{}") Tip tip)
            implements SculptStroke {
        public Smooth(List<Point> points, double radius, double strength, double hardness) {
            this(points, radius, strength, hardness, Tip.ROUND);
        }

        @Override
        public Smooth along(List<Point> path) {
            return new Smooth(path, radius, strength, hardness, tip);
        }

        @Override
        public Shaping shaping(Terrain before) {
            return Shaping.smooth(before.heights(), radius);
        }
    }

    @Verb(name = "terrain.flatten", label = "Flatten", doc = "Brings the ground along one stroke to one height.")
    public record Flatten(
            @Doc(PATH) List<Point> points,

            @Doc(RADIUS) @Range(min = 0.1, max = 4096, unit = "m")
            double radius,

            @Doc("Above a new level's ground, on the cliff level where the stroke starts. Default: the height there.")
            @Range(min = -160, max = 160, unit = "m")
            @Nullable
            Double height,

            @Doc(STRENGTH) @Range(min = 0, max = 1) @Default("1")
            double strength,

            @Doc(HARDNESS) @Range(min = 0, max = 1) @Default("0.5")
            double hardness,

            @Doc(TIP) @Default("{}") Tip tip)
            implements SculptStroke {
        public Flatten(List<Point> points, double radius, @Nullable Double height, double strength, double hardness) {
            this(points, radius, height, strength, hardness, Tip.ROUND);
        }

        @Override
        public Flatten along(List<Point> path) {
            return new Flatten(path, radius, height, strength, hardness, tip);
        }

        @Override
        public Shaping shaping(Terrain before) {
            Relief relief = Relief.of(before);
            Point start = points.getFirst();
            double rise = height == null ? 0 : Math.rint(height * Terrain.STEPS_PER_METRE) - relief.at(start);
            return Shaping.flatten(before.heights().get(relief.corner(start.x()), relief.corner(start.z())) + rise);
        }

        @Override
        public String label() {
            return height == null ? "Flatten" : "Set height";
        }
    }

    @Verb(name = "terrain.noise", label = "Roughen", doc = "Adds natural bumps and dips along one stroke.")
    public record Roughen(
            @Doc(PATH) List<Point> points,

            @Doc(RADIUS) @Range(min = 0.1, max = 4096, unit = "m")
            double radius,

            @Doc("The highest bump and the deepest dip.") @Range(min = 0, max = 128, unit = "m")
            double amount,

            @Doc("From one bump to the next.") @Range(min = 2, max = 1024, unit = "m") @Default("12")
            double size,

            @Doc(SEED) @Default("1") int seed,

            @Doc(HARDNESS) @Range(min = 0, max = 1) @Default("0.5")
            double hardness,

            @Doc(TIP) @Default("{}") Tip tip)
            implements SculptStroke {
        @Override
        public Roughen along(List<Point> path) {
            return new Roughen(path, radius, amount, size, seed, hardness, tip);
        }

        @Override
        public double strength() {
            return 1;
        }

        @Override
        public Shaping shaping(Terrain before) {
            return Shaping.noise(seed, size, amount);
        }
    }

    @Verb(name = "terrain.terrace", label = "Terrace", doc = "Cuts slopes into level steps along one stroke.")
    public record Terrace(
            @Doc(PATH) List<Point> points,

            @Doc(RADIUS) @Range(min = 0.1, max = 4096, unit = "m")
            double radius,

            @Doc("The rise from one step to the next.") @Range(min = 0.1, max = 64, unit = "m") @Default("2")
            double step,

            @Doc(STRENGTH) @Range(min = 0, max = 1) @Default("1")
            double strength,

            @Doc(HARDNESS) @Range(min = 0, max = 1) @Default("0.5")
            double hardness,

            @Doc(TIP) @Default("{}") Tip tip)
            implements SculptStroke {
        @Override
        public Terrace along(List<Point> path) {
            return new Terrace(path, radius, step, strength, hardness, tip);
        }

        @Override
        public Shaping shaping(Terrain before) {
            return Shaping.terrace(step);
        }
    }

    @Verb(
            name = "terrain.erode",
            label = "Erode",
            doc = "Cuts gullies into slopes along one stroke, and lets the steepest slide down as talus.")
    public record Erode(
            @Doc(PATH) List<Point> points,

            @Doc(RADIUS) @Range(min = 0.1, max = 4096, unit = "m")
            double radius,

            @Doc("From one gully to the next.") @Range(min = 4, max = 256, unit = "m") @Default("12")
            double size,

            @Doc(SEED) @Default("1") int seed,

            @Doc(STRENGTH) @Range(min = 0, max = 1) @Default("1")
            double strength,

            @Doc(HARDNESS) @Range(min = 0, max = 1) @Default("0.5")
            double hardness,

            @Doc(TIP) @Default("{}") Tip tip)
            implements SculptStroke {
        @Override
        public Erode along(List<Point> path) {
            return new Erode(path, radius, size, seed, strength, hardness, tip);
        }

        @Override
        public Shaping shaping(Terrain before) {
            return Shaping.erode(before.heights(), seed, size);
        }
    }

    @Verb(
            name = "terrain.slope",
            label = "Slope",
            doc = "Lays an even grade from the ground at one point to the ground at another.")
    public record Slope(
            @Doc("[x, z] in metres.") Point from,
            @Doc("[x, z] in metres.") Point to,

            @Doc(RADIUS) @Range(min = 0.1, max = 4096, unit = "m")
            double radius,

            @Doc(STRENGTH) @Range(min = 0, max = 1) @Default("1")
            double strength,

            @Doc(HARDNESS) @Range(min = 0, max = 1) @Default("0.5")
            double hardness,

            @Doc("How it fades towards its sides.") @Default("smooth")
            Falloff falloff)
            implements Edit {
        @Override
        public Document apply(Document document) {
            Imprint imprint = falloff.over(new Swath(List.of(from, to), radius), hardness);
            return WaterVerbs.settled(
                    document,
                    terrain -> terrain.withHeights(Shaping.slope(terrain, from, to)
                            .draw(terrain.heights(), terrain.heights(), imprint, 0, strength)));
        }
    }

    @Verb(
            name = "terrain.at",
            label = "Read the ground",
            doc =
                    "Answers {height, ground, cliff, depth}: the height in metres, the ground type that shows most, the cliff level and the depth of water.")
    public record At(
            @Doc("Metres from the west edge.") double x,
            @Doc("Metres from the north edge.") double z) implements Action {
        @Override
        public Object run(Desk desk) {
            Ground ground = Ground.of(desk.document().level());
            int column = (int) Math.rint(x);
            int row = (int) Math.rint(z);
            return Fields.of("height", ground.heightAt(x, z))
                    .with("ground", ground.typeAt(x, z))
                    .with("cliff", Cliff.level(ground.cliff(column, row)))
                    .with("depth", ground.depth(column, row) / (double) Terrain.STEPS_PER_METRE);
        }
    }
}

package dev.sandtable.edit;

import dev.sandtable.core.schema.Default;
import dev.sandtable.core.schema.Doc;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Range;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.verb.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sculpting and painting. */
public final class TerrainVerbs {
    static final String PATH = "The stroke's path: [[x, z], …] in metres.";
    static final String RADIUS = "The brush's radius.";
    static final String HARDNESS = "The share of the radius that has full effect.";
    static final String STRENGTH = "1 has the full effect in one stroke.";

    private TerrainVerbs() {}

    @Verb(name = "terrain.sculpt", label = "Raise", doc = "Raises or lowers the ground along one stroke.")
    public record Sculpt(
            @Doc(PATH) List<Point> points,

            @Doc(RADIUS) @Range(min = 0.1, max = 4096, unit = "m")
            double radius,

            @Doc("The peak rise; below 0 it lowers.") @Range(min = -256, max = 256, unit = "m")
            double amount,

            @Doc(HARDNESS) @Range(min = 0, max = 1) @Default("0")
            double hardness)
            implements StrokeEdit {
        @Override
        public Sculpt along(List<Point> path) {
            return new Sculpt(path, radius, amount, hardness);
        }

        @Override
        public Terrain draw(Document before, Terrain drawn, int from) {
            Layer old = before.level().terrain().heights();
            double rise = amount * Terrain.STEPS_PER_METRE;
            return shape(
                    drawn,
                    new Stroke(points, radius, hardness),
                    from,
                    (x, z, weight) -> height(old.get(x, z) + rise * weight));
        }

        @Override
        public String label() {
            return amount < 0 ? "Lower" : "Raise";
        }
    }

    @Verb(name = "terrain.smooth", label = "Smooth", doc = "Evens out bumps along one stroke.")
    public record Smooth(
            @Doc(PATH) List<Point> points,

            @Doc(RADIUS) @Range(min = 0.1, max = 4096, unit = "m")
            double radius,

            @Doc(STRENGTH) @Range(min = 0, max = 1) @Default("1")
            double strength,

            @Doc(HARDNESS) @Range(min = 0, max = 1) @Default("0.5")
            double hardness)
            implements StrokeEdit {
        @Override
        public Smooth along(List<Point> path) {
            return new Smooth(path, radius, strength, hardness);
        }

        @Override
        public Terrain draw(Document before, Terrain drawn, int from) {
            Layer old = before.level().terrain().heights();
            int reach = Math.clamp(Math.round(radius / 3), 1, 3);
            return shape(
                    drawn,
                    new Stroke(points, radius, hardness),
                    from,
                    (x, z, weight) -> toward(old.get(x, z), mean(old, x, z, reach), weight * strength));
        }

        private static double mean(Layer layer, int x, int z, int reach) {
            int sum = 0;
            for (int row = z - reach; row <= z + reach; row++) {
                for (int column = x - reach; column <= x + reach; column++) {
                    sum += layer.get(column, row);
                }
            }
            return sum / (double) ((2 * reach + 1) * (2 * reach + 1));
        }
    }

    @Verb(name = "terrain.flatten", label = "Flatten", doc = "Brings the ground along one stroke to one height.")
    public record Flatten(
            @Doc(PATH) List<Point> points,

            @Doc(RADIUS) @Range(min = 0.1, max = 4096, unit = "m")
            double radius,

            @Doc("Above a new level's ground. Default: the height where the stroke starts.")
            @Range(min = -128, max = 128, unit = "m")
            @Nullable
            Double height,

            @Doc(STRENGTH) @Range(min = 0, max = 1) @Default("1")
            double strength,

            @Doc(HARDNESS) @Range(min = 0, max = 1) @Default("0.5")
            double hardness)
            implements StrokeEdit {
        @Override
        public Flatten along(List<Point> path) {
            return new Flatten(path, radius, height, strength, hardness);
        }

        @Override
        public Terrain draw(Document before, Terrain drawn, int from) {
            var stroke = new Stroke(points, radius, hardness);
            Layer old = before.level().terrain().heights();
            Point start = points.getFirst();
            double metres = height != null ? height : Ground.of(before.level()).heightAt(start.x(), start.z());
            double target = Terrain.MID_HEIGHT + Math.rint(metres * Terrain.STEPS_PER_METRE);
            return shape(drawn, stroke, from, (x, z, weight) -> toward(old.get(x, z), target, weight * strength));
        }
    }

    @Verb(
            name = "terrain.at",
            label = "Read the ground",
            doc = "Answers {height, ground}: the height in metres and the ground type that shows most.")
    public record At(
            @Doc("Metres from the west edge.") double x,
            @Doc("Metres from the north edge.") double z) implements Action {
        @Override
        public Object run(Desk desk) {
            Ground ground = Ground.of(desk.document().level());
            return Fields.of("height", ground.heightAt(x, z)).with("ground", ground.typeAt(x, z));
        }
    }

    private static Terrain shape(Terrain terrain, Stroke stroke, int from, Stroke.Brush brush) {
        return stroke.draw(terrain, LayerKind.HEIGHT, from, brush);
    }

    private static int toward(int height, double target, double share) {
        return height(height + (target - height) * share);
    }

    private static int height(double steps) {
        return Math.clamp(Math.round(steps), 0, Terrain.MAX_HEIGHT);
    }
}

package dev.sandtable.edit;

import dev.sandtable.catalog.Kind;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Default;
import dev.sandtable.core.schema.Doc;
import dev.sandtable.core.schema.Range;
import dev.sandtable.history.Document;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.List;

/** Laying ground types. */
public final class PaintVerbs {
    private PaintVerbs() {}

    @Verb(name = "terrain.paint", label = "Paint", doc = "Paints a ground type along one stroke.")
    public record PaintGround(
            @Doc(TerrainVerbs.PATH) List<Point> points,

            @Doc(TerrainVerbs.RADIUS) @Range(min = 0.1, max = 4096, unit = "m")
            double radius,

            @Doc("A ground type's name.") String ground,

            @Doc(TerrainVerbs.STRENGTH) @Range(min = 0, max = 1) @Default("1")
            double strength,

            @Doc(TerrainVerbs.HARDNESS) @Range(min = 0, max = 1) @Default("0.5")
            double hardness)
            implements StrokeEdit {
        @Override
        public PaintGround along(List<Point> path) {
            return new PaintGround(path, radius, ground, strength, hardness);
        }

        @Override
        public Terrain draw(Document before, Terrain drawn, int from) {
            Lookup.type(before.catalog(), ground, Kind.GROUND::equals, "ground type");
            Terrain terrain = before.level().terrain();
            var grounds = new ArrayList<>(terrain.grounds());
            if (!grounds.contains(ground)) {
                if (grounds.size() == Terrain.MAX_GROUNDS) {
                    throw new BadInput(
                            "",
                            "a level holds at most " + Terrain.MAX_GROUNDS + " ground types",
                            "Paint with one that it has");
                }
                grounds.add(ground);
            }
            int type = grounds.indexOf(ground);
            Terrain painted = coat(
                    drawn,
                    new Stroke(points, radius, hardness),
                    from,
                    (x, z, weight) -> Paint.cover(terrain.paint().get(x, z), type, coverage(weight * strength)));
            return painted.paint().equals(terrain.paint()) ? terrain : painted.withGrounds(grounds);
        }

        @Override
        public String label() {
            return "Paint " + ground;
        }
    }

    @Verb(
            name = "terrain.erase",
            label = "Erase paint",
            doc = "Takes paint off along one stroke, down to the level's base ground.")
    public record Erase(
            @Doc(TerrainVerbs.PATH) List<Point> points,

            @Doc(TerrainVerbs.RADIUS) @Range(min = 0.1, max = 4096, unit = "m")
            double radius,

            @Doc(TerrainVerbs.STRENGTH) @Range(min = 0, max = 1) @Default("1")
            double strength,

            @Doc(TerrainVerbs.HARDNESS) @Range(min = 0, max = 1) @Default("0.5")
            double hardness)
            implements StrokeEdit {
        @Override
        public Erase along(List<Point> path) {
            return new Erase(path, radius, strength, hardness);
        }

        @Override
        public Terrain draw(Document before, Terrain drawn, int from) {
            Layer old = before.level().terrain().paint();
            return coat(
                    drawn,
                    new Stroke(points, radius, hardness),
                    from,
                    (x, z, weight) -> Paint.erase(old.get(x, z), coverage(weight * strength)));
        }
    }

    @Verb(name = "terrain.base", label = "Set base ground", doc = "Chooses the ground type that lies under all paint.")
    public record SetBase(@Doc("A ground type's name.") String ground) implements Edit {
        @Override
        public Document apply(Document document) {
            Lookup.type(document.catalog(), ground, Kind.GROUND::equals, "ground type");
            Terrain terrain = document.level().terrain();
            List<String> old = terrain.grounds();
            if (old.getFirst().equals(ground)) {
                return document;
            }
            // What was painted stays as it looks, so the two types swap indices; the old base stays listed only if
            // painted.
            int index = old.contains(ground) ? old.indexOf(ground) : old.size();
            Layer paint = terrain.paint().mapped(sample -> Paint.swap(sample, 0, index));
            var grounds = new ArrayList<>(old);
            grounds.set(0, ground);
            if (index < old.size()) {
                grounds.set(index, old.getFirst());
            } else if (!paint.equals(terrain.paint())) {
                grounds.add(old.getFirst());
            }
            if (grounds.size() > Terrain.MAX_GROUNDS) {
                throw new BadInput(
                        "", "a level holds at most " + Terrain.MAX_GROUNDS + " ground types", "Choose one that it has");
            }
            return document.withTerrain(terrain.withPaint(paint).withGrounds(grounds));
        }
    }

    private static Terrain coat(Terrain terrain, Stroke stroke, int from, Stroke.Brush brush) {
        return stroke.draw(terrain, LayerKind.PAINT, from, brush);
    }

    private static int coverage(double share) {
        return (int) Math.round(share * Paint.FULL);
    }
}

package dev.sandtable.edit.terrain;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.Edit;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Area;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Level;
import dev.sandtable.level.Paint;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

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
            GroundSlots.check(before.catalog(), ground);
            Terrain terrain = before.level().terrain();
            List<String> grounds = GroundSlots.with(drawn, ground).grounds();
            int type = grounds.indexOf(ground);
            Terrain painted = new Stroke(points, radius, hardness)
                    .coat(
                            terrain.paint(),
                            drawn,
                            from,
                            strength,
                            (sample, coverage) -> Paint.cover(sample, type, coverage));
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
            doc = "Takes paint off along one stroke, down to the rules and the base ground.")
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
            return new Stroke(points, radius, hardness).coat(old, drawn, from, strength, Paint::erase);
        }
    }

    @Verb(name = "terrain.base", label = "Set base ground", doc = "Chooses the ground type that lies under all paint.")
    public record SetBase(@Doc("A ground type's name.") String ground) implements Edit {
        @Override
        public Document apply(Document document) {
            GroundSlots.check(document.catalog(), ground);
            Terrain terrain = document.level().terrain();
            String old = terrain.grounds().getFirst();
            if (old.equals(ground)) {
                return document;
            }
            // What was painted stays as it looks, so the two types swap indices.
            var grounds = new ArrayList<>(GroundSlots.with(terrain, ground).grounds());
            int index = grounds.indexOf(ground);
            Layer paint = terrain.paint().mapped(sample -> Paint.swap(sample, 0, index));
            Collections.swap(grounds, 0, index);
            boolean derived = Stream.concat(
                            terrain.rules().stream().map(PaintRule::ground),
                            terrain.splines().stream().map(Spline::ground))
                    .anyMatch(old::equals);
            if (index == terrain.grounds().size() && !derived && paint.equals(terrain.paint())) {
                grounds.removeLast();
            }
            return document.withTerrain(terrain.withPaint(paint).withGrounds(grounds));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(name = "terrain.fill", label = "Fill", doc = "Paints the connected area round a point.")
    public record Fill(
            @Doc("[x, z] in metres.") Point at,
            @Doc("A ground type's name.") String ground,

            @Doc("Stops where another ground type shows.") @Default("true")
            boolean sameType,

            @Doc("Stops at cliffs and ramps.") @Default("true")
            boolean stopAtCliffs)
            implements Edit {
        @Override
        public Document apply(Document document) {
            GroundSlots.check(document.catalog(), ground);
            Level level = document.level();
            if (!new Area(0, 0, level.size(), level.size()).holds(at.x(), at.z())) {
                throw new BadInput(
                        "",
                        "the point " + Json.write(List.of(at.x(), at.z())) + " is off the map",
                        "Give x and z from 0 to " + level.size());
            }
            Terrain terrain = GroundSlots.with(level.terrain(), ground);
            Layer paint = new PaintFill(level, at, sameType, stopAtCliffs)
                    .with(terrain.grounds().indexOf(ground));
            return paint.equals(terrain.paint()) ? document : document.withTerrain(terrain.withPaint(paint));
        }

        @Override
        public Document applyAfter(Edit earlier, Document previewed, Document document) {
            return equals(earlier) ? previewed : apply(document);
        }

        @Override
        public String label() {
            return "Fill with " + ground;
        }
    }

    @Verb(
            name = "terrain.replace",
            label = "Replace ground",
            doc = "Replaces a ground type everywhere: in the paint, the base, the rules and the splines.")
    public record Replace(
            @Doc("A ground type that the level has, even one that the project lacks.")
            String from,

            @Doc("A ground type's name.") String to)
            implements Edit {
        @Override
        public Document apply(Document document) {
            GroundSlots.check(document.catalog(), to);
            List<String> listed = Ground.of(document.level()).grounds();
            if (!listed.contains(from)) {
                throw new BadInput("", "the level has no ground type \"" + from + "\"", Spelling.hint(from, listed));
            }
            return document.withTerrain(GroundSlots.replaced(document.level().terrain(), from, to));
        }

        @Override
        public boolean mirrored() {
            return false;
        }

        @Override
        public String label() {
            return "Replace " + from + " with " + to;
        }
    }
}

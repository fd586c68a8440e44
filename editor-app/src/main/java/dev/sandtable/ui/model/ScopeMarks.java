package dev.sandtable.ui.model;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Point;
import dev.sandtable.match.Insight;
import dev.sandtable.render.Sketch;
import dev.sandtable.rerun.Ghosts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Draws what a {@link Scope} has read. The colours keep to blue, yellow and orange, for colour-blind eyes, and each mark has a shape of its own as well. */
public final class ScopeMarks {
    public static final int PATH = 0xffffff;
    public static final int QUEUE = 0xf0e442;
    public static final int TARGET = 0xe8600a;
    public static final int FLOW = 0x9be0ff;
    public static final int SIGHT = 0x2f8fff;
    public static final int GRAVE = 0xc4c8cc;
    public static final int SPARED = 0xf0e442;

    private static final int SHADOW = 0x14161a;

    private ScopeMarks() {}

    static List<Sketch> of(Scope.Reading reading, Ghosts.Shown ghosts, Ground ground) {
        var marks = new ArrayList<Sketch>(ghosts.units());
        for (Insight.Arrow arrow : reading.flow()) {
            marks.add(new Sketch.Path(arrow(arrow.from(), arrow.to()), FLOW, 1.6));
        }
        ghosts.graves().forEach(grave -> cross(grave, ground, marks));
        reading.unit().ifPresent(unit -> intent(unit, marks));
        return marks;
    }

    private static List<Point> arrow(Point from, Point to) {
        double backX = (from.x() - to.x()) * 0.35;
        double backZ = (from.z() - to.z()) * 0.35;
        return List.of(
                from,
                to,
                new Point(to.x() + backX + backZ / 2, to.z() + backZ - backX / 2),
                to,
                new Point(to.x() + backX - backZ / 2, to.z() + backZ + backX / 2));
    }

    /** Nothing hides it, since the fallen and the living often lie over the spot. */
    private static void cross(Ghosts.Grave grave, Ground ground, List<Sketch> marks) {
        double x = grave.at().x();
        double z = grave.at().z();
        double y = ground.topAt(x, z);
        double arm = grave.spared() ? 0.36 : 0.16;
        double width = grave.spared() ? 3 : 1.4;
        for (boolean shadow : List.of(true, false)) {
            int colour = shadow ? SHADOW : grave.spared() ? SPARED : GRAVE;
            for (double slant : List.of(arm, -arm)) {
                marks.add(new Sketch.Rod(
                        x - arm, y, z - slant, x + arm, y, z + slant, colour, shadow ? width + 2 : width));
            }
        }
    }

    private static void outlined(List<Point> points, int colour, double width, List<Sketch> marks) {
        marks.add(new Sketch.Path(points, SHADOW, width + 1.6));
        marks.add(new Sketch.Path(points, colour, width));
    }

    private static void intent(Insight.Unit unit, List<Sketch> marks) {
        outlined(Stream.concat(Stream.of(unit.at()), unit.path().stream()).toList(), PATH, 2, marks);
        List<Point> stops = unit.orders().stream().map(Insight.Task::at).toList();
        marks.add(new Sketch.Route(stops, QUEUE, 2, 1));
        stops.forEach(stop -> marks.add(new Sketch.Ring(stop.x(), stop.z(), 0.5, QUEUE, 2)));
        if (unit.target() instanceof Insight.Other target) {
            outlined(List.of(unit.at(), target.at()), TARGET, 2.6, marks);
            marks.add(new Sketch.Ring(target.at().x(), target.at().z(), 0.7, TARGET, 2.6));
            marks.add(new Sketch.Ring(target.at().x(), target.at().z(), 1, TARGET, 1.2));
        }
    }
}

package dev.sandtable.tool;

import dev.sandtable.arrange.Plot;
import dev.sandtable.arrange.Spot;
import dev.sandtable.arrange.Walls;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.ground.Footing;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;

/** Draws what a match knows of a building or prop. */
final class FootprintMarks {

    static final int JOINT = 0xffd75e;

    private static final int DECK = 0x6fd8ff;
    private static final int SIGHT = 0xb9a6ff;
    private static final double EYE_HEIGHT = 1.8;
    private static final int DECK_PIECES = 12;

    private FootprintMarks() {}

    /** A bridge's deck, a wall's ends, and a cage as high as a unit's eyes round what blocks sight. */
    static List<Sketch> of(Document document, Entity entity) {
        Footprint footprint = Plot.footprintOf(document.catalog(), entity.type());
        Plot plot = Plot.of(entity, document.catalog());
        double y = Footing.of(document.level(), document.catalog()).heightOf(entity);
        var marks = new ArrayList<Sketch>();
        if (footprint.bridge()) {
            IntToDoubleFunction height = i -> y
                    + entity.scale()
                            * (footprint.deckHeight()
                                    + footprint.deckArch() * 4 * i * (DECK_PIECES - i) / (DECK_PIECES * DECK_PIECES));
            BiFunction<Integer, Integer, Point> edge =
                    (side, i) -> plot.at(side * plot.halfWidth(), plot.halfDepth() * (2.0 * i / DECK_PIECES - 1));
            for (int i = 0; i <= DECK_PIECES; i++) {
                marks.add(rod(
                        edge.apply(-1, i), height.applyAsDouble(i), edge.apply(1, i), height.applyAsDouble(i), DECK));
                for (int side = -1; i > 0 && side <= 1; side += 2) {
                    marks.add(rod(
                            edge.apply(side, i - 1),
                            height.applyAsDouble(i - 1),
                            edge.apply(side, i),
                            height.applyAsDouble(i),
                            DECK));
                }
            }
        }
        List<Point> corners = plot.corners();
        for (int i = 0; footprint.blocksSight() && i < 4; i++) {
            marks.add(rod(corners.get(i), y, corners.get(i), y + EYE_HEIGHT, SIGHT));
            marks.add(rod(corners.get(i), y + EYE_HEIGHT, corners.get((i + 1) % 4), y + EYE_HEIGHT, SIGHT));
        }
        Walls.joints(footprint, Spot.of(entity))
                .forEach(joint ->
                        marks.add(new Sketch.Dot(joint.at().x(), y, joint.at().z(), JOINT, 7)));
        return marks;
    }

    private static Sketch rod(Point from, double fromY, Point to, double toY, int colour) {
        return new Sketch.Rod(from.x(), fromY, from.z(), to.x(), toY, to.z(), colour, 1.2);
    }
}

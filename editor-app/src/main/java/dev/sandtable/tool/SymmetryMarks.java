package dev.sandtable.tool;

import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Turn;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.List;

/** Shows the axes of a level's symmetry, and repeats a tool's marks wherever its edit will be repeated. */
public final class SymmetryMarks {
    private static final int AXIS = 0x8fd8ff;

    private SymmetryMarks() {}

    public static Overlay over(Overlay base, Level level) {
        Symmetry symmetry = level.settings().symmetry();
        int size = level.size();
        var sketches = new ArrayList<Sketch>();
        var ghosts = new ArrayList<>(base.ghosts());
        for (Turn turn : symmetry.turns().subList(1, symmetry.turns().size())) {
            sketches.add(axis(turn, size));
            if (base.brush() instanceof Overlay.Brush brush) {
                Point at = turn.of(new Point(brush.x(), brush.z()), size, size);
                sketches.add(new Sketch.Ring(at.x(), at.z(), brush.outerRadius(), brush.colour(), 1.2));
            }
            for (Overlay.Ghost ghost : base.ghosts()) {
                Point at = turn.of(new Point(ghost.x(), ghost.z()), size, size);
                ghosts.add(new Overlay.Ghost(
                        ghost.type(),
                        at.x(),
                        at.z(),
                        turn.facing(ghost.facing()),
                        ghost.scale(),
                        symmetry.player(ghost.player(), turn),
                        ghost.valid(),
                        ghost.lift()));
            }
        }
        return base.withGhosts(ghosts).plus(sketches);
    }

    private static Sketch axis(Turn turn, double size) {
        double half = size / 2;
        return switch (turn) {
            case FLIP_X -> line(half, 0, half, size);
            case FLIP_Z -> line(0, half, size, half);
            case FLIP_DIAGONAL -> line(0, 0, size, size);
            case FLIP_ANTIDIAGONAL -> line(size, 0, 0, size);
            case NONE, QUARTER, HALF, THREE_QUARTERS -> new Sketch.Ring(half, half, 1, AXIS, 1.5);
        };
    }

    private static Sketch line(double x0, double z0, double x1, double z1) {
        return new Sketch.Path(List.of(new Point(x0, z0), new Point(x1, z1)), AXIS, 1.2);
    }
}

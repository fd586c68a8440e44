package dev.sandtable.rerun;

import dev.sandtable.level.Point;
import dev.sandtable.match.MatchView;
import dev.sandtable.render.Sketch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The old run, kept to be shown beside the new one at any of its ticks. Any thread may ask. */
public final class Ghosts {
    /** A unit that stands within this many metres of where it stood has no ghost, which would only blur it. */
    private static final double SAME_PLACE = 0.4;

    /** Where one died; {@code spared} if it is alive in the new run. */
    public record Grave(Point at, boolean spared) {}

    public record Shown(List<Sketch.Phantom> units, List<Grave> graves) {
        public static final Shown NONE = new Shown(List.of(), List.of());
    }

    private final Witness old;
    private final int length;

    Ghosts(Witness old, int length) {
        this.old = old;
        this.length = length;
    }

    /** The last tick of the old run. */
    public int length() {
        return length;
    }

    /** It plays the old run to the tick of {@code census}, a {@link Match#census} of the new, which may take a while. */
    public synchronized Shown beside(MatchView census) {
        int tick = census.tick();
        if (tick > length) {
            return Shown.NONE;
        }
        old.match.seek(tick);
        Map<Long, Point> now = new HashMap<>();
        living(census).forEach(row -> now.put(census.units.id[row], place(census, row)));
        MatchView view = old.match.census();
        MatchView.Units then = view.units;
        return new Shown(
                living(view)
                        .filter(row -> !(now.get(then.id[row]) instanceof Point at
                                && at.distanceTo(place(view, row)) < SAME_PLACE))
                        .mapToObj(row -> new Sketch.Phantom(
                                view.typeNames().get(then.type[row]),
                                then.x[row],
                                then.z[row],
                                then.facing[row],
                                then.scale[row],
                                then.player[row]))
                        .toList(),
                old.deaths.entrySet().stream()
                        .takeWhile(death -> death.getValue().tick() <= tick)
                        .map(death -> new Grave(death.getValue().at(), now.containsKey(death.getKey())))
                        .toList());
    }

    private static IntStream living(MatchView view) {
        return IntStream.range(0, view.units.count).filter(row -> view.units.activity[row] != MatchView.Activity.DEAD);
    }

    private static Point place(MatchView view, int row) {
        return new Point(view.units.x[row], view.units.z[row]);
    }
}

package dev.sandtable.match;

import dev.sandtable.sim.Sim;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;

/** The marks of one kind, in order of tick. When there are too many, those close in time become one. */
final class Lane {
    static final int MOST = 8192;

    /** Up to this grain, marks of different things stay apart. */
    private static final int FINE_TICKS = 256;

    private static final int LULL_TICKS = 5 * Sim.TICKS_PER_SECOND;
    private static final double FIGHT_METRES = 40;
    private static final int FIGHTS_AT_ONCE = 256;

    private record Bin(int time, int player, String what) {}

    private List<TimeMark> marks = new ArrayList<>();
    private int grainTicks = 4;

    void add(TimeMark mark) {
        if (mark.kind() == TimeMark.Kind.FIGHT && prolongs(mark)) {
            return;
        }
        marks.add(mark);
        if (marks.size() > MOST) {
            coarsen();
            while (marks.size() > MOST * 3 / 4) {
                grainTicks *= 2;
                coarsen();
            }
        }
    }

    private boolean prolongs(TimeMark blow) {
        for (int i = marks.size() - 1; i >= Math.max(0, marks.size() - FIGHTS_AT_ONCE); i--) {
            TimeMark fight = marks.get(i);
            if (blow.tick() - fight.until() <= LULL_TICKS
                    && Objects.requireNonNull(fight.place()).distanceTo(Objects.requireNonNull(blow.place()))
                            <= FIGHT_METRES) {
                marks.set(i, fight.endingAt(blow.tick()));
                return true;
            }
        }
        return false;
    }

    private void coarsen() {
        var bins = new LinkedHashMap<Bin, TimeMark>();
        for (TimeMark mark : marks) {
            bins.merge(
                    new Bin(mark.tick() / grainTicks, mark.player(), grainTicks <= FINE_TICKS ? mark.what() : ""),
                    mark,
                    TimeMark::and);
        }
        marks = new ArrayList<>(bins.values());
    }

    /** A mark that spans the tick is cut short there, and keeps its count. */
    void dropAfter(int tick) {
        marks.removeIf(mark -> mark.tick() > tick);
        marks.replaceAll(mark -> mark.until() > tick ? mark.endingAt(tick) : mark);
    }

    List<TimeMark> marks() {
        return List.copyOf(marks);
    }
}

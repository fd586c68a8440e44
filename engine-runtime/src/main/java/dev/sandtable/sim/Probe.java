package dev.sandtable.sim;

import dev.sandtable.nav.Flow;
import dev.sandtable.nav.Point;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Reads what units intend and see, between two ticks. It changes nothing. */
public final class Probe {
    private static final int MOST_FLOW_CORNERS = 256;

    private final World world;
    private final Units units;

    Probe(World world) {
        this.world = world;
        units = world.units;
    }

    /** -1 unless a unit with this lasting id is alive. */
    public int rowOf(long id) {
        return world.rowOf(id);
    }

    public Intent intent(int row) {
        int target = world.livingRow(units.target[row]);
        boolean walks = units.task[row] != Units.NO_TASK && units.stance[row] != Units.FIGHTING;
        Intent.Way way = walks ? Intent.Way.values()[units.way[row]] : Intent.Way.NONE;
        return new Intent(
                tasks(row),
                way,
                path(row, way, target),
                target < 0 ? 0 : units.id(target),
                Math.max(0, units.cooldown[row]));
    }

    private List<Intent.Task> tasks(int row) {
        var tasks = new ArrayList<Intent.Task>();
        if (units.task[row] != Units.NO_TASK) {
            tasks.add(task(units.task[row], units.goalX[row], units.goalZ[row], units.target[row]));
        }
        int list = units.agenda[row];
        int length = world.heap.length(list);
        int loop = length;
        while (loop > 0 && world.heap.get(list, loop - Agenda.WORDS + Agenda.TASK) == Units.PATROL) {
            loop -= Agenda.WORDS;
        }
        int next = units.agendaAt[row];
        IntStream.concat(IntStream.range(next, length), IntStream.range(loop, next - Agenda.WORDS))
                .filter(at -> at % Agenda.WORDS == 0)
                .forEach(at -> tasks.add(task(
                        world.heap.get(list, at + Agenda.TASK),
                        world.heap.get(list, at + Agenda.GOAL_X),
                        world.heap.get(list, at + Agenda.GOAL_Z),
                        world.heap.get(list, at + Agenda.TARGET))));
        return List.copyOf(tasks);
    }

    private Intent.Task task(int task, int x, int z, int handle) {
        int target = task == Units.HUNT || task == Units.FOLLOW ? world.livingRow(handle) : -1;
        return new Intent.Task(
                Intent.Job.values()[task - 1],
                target < 0 ? Point.of(x, z) : place(target),
                target < 0 ? 0 : units.id(target));
    }

    private List<Long> path(int row, Intent.Way way, int target) {
        long end = target < 0 ? Point.of(units.goalX[row], units.goalZ[row]) : place(target);
        var path = new ArrayList<Long>();
        switch (way) {
            case NONE, WAITING, UNREACHABLE -> {}
            case STRAIGHT -> path.add(end);
            case ROUTE -> {
                int route = units.route[row];
                for (int at = units.cursor[row]; at < world.heap.length(route); at += 2) {
                    path.add(Point.of(world.heap.get(route, at), world.heap.get(route, at + 1)));
                }
            }
            case FLOW -> {
                for (long at = Point.of(units.aimX[row], units.aimZ[row]);
                        at != Flow.LOST && !path.contains(at) && path.size() < MOST_FLOW_CORNERS;
                        at = downstream(row, Point.x(at), Point.z(at))) {
                    path.add(at);
                }
                path.add(end);
            }
        }
        return List.copyOf(path);
    }

    /** A number that units on the same flow field share, or 0 for one on none. It holds until the next tick. */
    public int flowOf(int row) {
        return units.flow[row] == Heap.NONE ? 0 : 1 + units.flow[row];
    }

    /** The {@link Point} that a unit's flow field would send it to from a place on the map, or {@link Flow#LOST}. */
    public long downstream(int row, int x, int z) {
        return units.flow[row] == Heap.NONE
                ? Flow.LOST
                : Flow.next(world.grid(row), world.stats(row).size(), world.heap.words, units.flow[row] + 1, x, z);
    }

    /** The cells of {@link Sight} that these units see by themselves, row after row. */
    public BitSet seenBy(int[] rows) {
        return world.sight.seenBy(rows);
    }

    private long place(int row) {
        return Point.of(units.x[row], units.z[row]);
    }
}

package dev.sandtable.match;

import dev.sandtable.core.Fixed;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.nav.Flow;
import dev.sandtable.sim.Intent;
import dev.sandtable.sim.Probe;
import dev.sandtable.sim.Sight;
import dev.sandtable.sim.Sim;
import dev.sandtable.sim.Stats;
import dev.sandtable.sim.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What units intend and see at a match's current tick, in metres and by lasting id. Reading it changes nothing. */
public final class Insight {
    private static final int MOST_ARROWS = 1500;
    /** How far round its units and their goal a flow field is read, in metres. */
    private static final int FLOW_MARGIN = 14;

    /** Another unit, as an order or a fight names it. */
    public record Other(EntityId id, String type, int player, Point at) {}

    public record Task(Intent.Job order, Point at, @Nullable Other target) {}

    /**
     * A living unit. See {@link Intent}.
     *
     * @param speed in metres a second
     * @param cooldown in seconds
     */
    public record Unit(
            EntityId id,
            String type,
            int player,
            Point at,
            int health,
            int fullHealth,
            MatchView.Activity activity,
            double speed,
            int damage,
            double cooldown,
            List<Task> orders,
            Intent.Way way,
            List<Point> path,
            @Nullable Other target,
            Fields components) {}

    /** From a place, the way that a flow field leads. */
    public record Arrow(Point from, Point to) {}

    /** Cells of {@link Sight#CELL_METRES}, row after row. */
    public record Seen(int across, BitSet cells) {
        /** Of a tile; false off the map. */
        public boolean has(int x, int z) {
            int side = across * Sight.CELL_METRES;
            return x >= 0
                    && z >= 0
                    && x < side
                    && z < side
                    && cells.get(z / Sight.CELL_METRES * across + x / Sight.CELL_METRES);
        }
    }

    private final Match match;
    private final Sim sim;
    private final Probe probe;
    private final Units units;

    Insight(Match match, Sim sim) {
        this.match = match;
        this.sim = sim;
        probe = sim.probe();
        units = sim.units();
    }

    public boolean isAlive(long id) {
        return probe.rowOf(id) >= 0;
    }

    /** Empty unless it is alive. */
    public Optional<Other> find(long id) {
        int row = probe.rowOf(id);
        return row < 0
                ? Optional.empty()
                : Optional.of(new Other(
                        new EntityId(id), sim.stats(row).name(), units.player[row], place(units.x[row], units.z[row])));
    }

    /** Whether a player's team sees a living unit. */
    public boolean sees(int player, long id) {
        return sim.levers().sees(player, probe.rowOf(id));
    }

    /** Empty unless it is alive. */
    public Optional<Unit> unit(long id) {
        return find(id).map(found -> {
            int row = probe.rowOf(id);
            Stats stats = sim.stats(row);
            Intent intent = probe.intent(row);
            return new Unit(
                    found.id,
                    found.type,
                    found.player,
                    found.at,
                    units.health[row],
                    stats.health(),
                    MatchView.Activity.values()[units.activity[row]],
                    Math.round(100.0 * stats.speed() * Sim.TICKS_PER_SECOND / Fixed.ONE) / 100.0,
                    stats.weapon().damage(),
                    Math.round(100.0 * intent.cooldownTicks() / Sim.TICKS_PER_SECOND) / 100.0,
                    intent.tasks().stream()
                            .map(task -> new Task(
                                    task.job(),
                                    place(task.place()),
                                    find(task.target()).orElse(null)))
                            .toList(),
                    intent.way(),
                    intent.path().stream().map(Insight::place).toList(),
                    find(intent.target()).orElse(null),
                    match.components(id));
        });
    }

    /** The flow field that most of these units follow, between them and its goal. Empty if none of them is on one. */
    public List<Arrow> flow(Collection<Long> ids) {
        return Arrays.stream(rows(ids))
                .filter(row -> probe.flowOf(row) != 0)
                .boxed()
                .collect(Collectors.groupingBy(probe::flowOf, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparingInt(List::size))
                .map(this::arrows)
                .orElse(List.of());
    }

    private List<Arrow> arrows(List<Integer> rows) {
        int leader = rows.getFirst();
        List<Point> covered = Stream.concat(
                        rows.stream().map(row -> place(units.x[row], units.z[row])),
                        probe.intent(leader).path().stream().map(Insight::place))
                .toList();
        DoubleSummaryStatistics xs = covered.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics zs = covered.stream().mapToDouble(Point::z).summaryStatistics();
        int left = (int) Math.max(0, xs.getMin() - FLOW_MARGIN);
        int top = (int) Math.max(0, zs.getMin() - FLOW_MARGIN);
        int right = (int) Math.min(match.level().size(), xs.getMax() + FLOW_MARGIN);
        int bottom = (int) Math.min(match.level().size(), zs.getMax() + FLOW_MARGIN);
        int apart = Math.max(2, (int) Math.ceil(Math.sqrt((right - left) * (bottom - top) / (double) MOST_ARROWS)));
        var arrows = new ArrayList<Arrow>();
        for (int z = top - top % apart; z < bottom; z += apart) {
            for (int x = left - left % apart; x < right; x += apart) {
                var from = new Point(x + 0.5, z + 0.5);
                long next = probe.downstream(leader, Fixed.of(from.x()), Fixed.of(from.z()));
                Point aim = next == Flow.LOST ? from : place(next);
                if (!aim.equals(from)) {
                    double share = 0.6 * apart / from.distanceTo(aim);
                    arrows.add(new Arrow(
                            from,
                            new Point(
                                    from.x() + (aim.x() - from.x()) * share, from.z() + (aim.z() - from.z()) * share)));
                }
            }
        }
        return arrows;
    }

    /** What these units see by themselves, even on a level with no fog. */
    public Seen sightOf(Collection<Long> ids) {
        return new Seen(sim.sight().across(), probe.seenBy(rows(ids)));
    }

    /** What a player's team sees, with all that is revealed to it. */
    public Seen sightOf(int player) {
        int across = sim.sight().across();
        var known = new byte[across * across];
        sim.sight().copy(player, known);
        var cells = new BitSet();
        IntStream.range(0, known.length)
                .filter(cell -> known[cell] == Sight.VISIBLE)
                .forEach(cells::set);
        return new Seen(across, cells);
    }

    private int[] rows(Collection<Long> ids) {
        return ids.stream()
                .mapToInt(probe::rowOf)
                .filter(row -> row >= 0)
                .sorted()
                .toArray();
    }

    private static Point place(long packed) {
        return place(dev.sandtable.nav.Point.x(packed), dev.sandtable.nav.Point.z(packed));
    }

    private static Point place(int x, int z) {
        return new Point(Point.toMillimetre(Fixed.toFloat(x)), Point.toMillimetre(Fixed.toFloat(z)));
    }
}

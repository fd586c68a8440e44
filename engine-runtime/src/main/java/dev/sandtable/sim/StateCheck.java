package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Player;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Refuses a state whose numbers or references lead nowhere, before any pass follows them. */
final class StateCheck {
    /** How far off the map a position may be, and how long a step. */
    private static final int SLACK = 4 * Fixed.ONE;

    private final State state;
    private final Heap heap;
    private final int edge;
    /** How many the state's own numbers count, which need not be the scenario's. */
    private final int types;

    private StateCheck(State state, Scenario scenario, int types) {
        this.state = state;
        this.types = types;
        heap = state.heap;
        edge = scenario.side() * Fixed.ONE;
    }

    /** For a state that has just been filled {@code from} tables. Throws {@link BadInput}. */
    static void run(State state, Scenario scenario, NamedState from, boolean alike) {
        var check = new StateCheck(state, scenario, from.types().size());
        require(state.globals.count == 1 && state.globals.tick[0] == from.tick(), "the tick");
        require(!alike || check.types == scenario.types().size(), "the list of types");
        require(!alike || state.explored.count == state.explored.bits.length, "the explored ground");
        require(
                from.wholeHealth().size() == check.types + state.variants.count
                        && from.wholeHealth().stream().allMatch(health -> health > 0),
                "the types' health");
        within(state.variants.type, state.variants.count, 0, check.types - 1, "a bonus's type");
        check.lists();
        check.handles();
        check.units();
        check.shots();
        check.pathJob();
        within(
                state.units.spawn,
                alike ? state.units.count : 0,
                -1,
                scenario.spawns().size() - 1,
                "a unit's entity");
        int edits = state.globals.edits[0];
        require(check.heap.length(edits) % 2 == 0, "the changed ground");
        for (int at = 0; at < check.heap.length(edits); at += 2) {
            require(isIndex(check.heap.get(edits, at), scenario.soil().length), "the changed ground");
        }
    }

    private void lists() {
        var starts = new BitSet();
        require(heap.count > 0 && heap.words[Heap.NONE] == 0, "the empty list");
        for (int at = 0; at < heap.count; at += 1 + heap.length(at)) {
            require(isIndex(heap.length(at), heap.count - at), "a list's length");
            starts.set(at);
        }
        state.walk(new Walker() {
            @Override
            public int table(String name, int rows) {
                return rows;
            }

            @Override
            public void column(String name, int[] values, int rows) {}

            @Override
            public void listColumn(String name, int[] values, int rows) {
                require(
                        Arrays.stream(values, 0, rows).allMatch(list -> list >= 0 && starts.get(list)),
                        "the list \"" + name + "\"");
            }
        });
    }

    /** Each slot is one unit's, or on the chain of free ones. */
    private void handles() {
        Handles handles = state.handles;
        Units units = state.units;
        var seen = new BitSet();
        for (int row = 0; row < units.count; row++) {
            int slot = Handles.slot(units.handle[row]);
            require(slot < handles.count && handles.rowOf(units.handle[row]) == row, "a unit's handle");
            seen.set(slot);
        }
        for (int slot = state.globals.freeSlot[0] - 1; slot != -1; slot = handles.row[slot] - 1) {
            require(isIndex(slot, handles.count) && !seen.get(slot), "the chain of free handles");
            seen.set(slot);
        }
        require(seen.cardinality() == handles.count, "the chain of free handles");
    }

    private void units() {
        Units units = state.units;
        int count = units.count;
        require(
                IntStream.range(0, count)
                                .mapToLong(units::id)
                                .filter(id -> id != 0)
                                .distinct()
                                .count()
                        == count,
                "a unit's id");
        kinds(units.type, units.variant, units.player, count, "a unit's");
        positions(count, "a unit's position", units.x, units.z, units.lastX, units.lastZ);
        references(count, "a unit's target", units.target, units.attacker, units.routeFor);
        within(units.stepX, count, -SLACK, SLACK, "a unit's step");
        within(units.stepZ, count, -SLACK, SLACK, "a unit's step");
        within(units.activity, count, Units.IDLE, Units.CAST, "a unit's activity");
        within(units.task, count, Units.NO_TASK, Units.SEEK, "a unit's task");
        within(units.way, count, Units.UNPLANNED, Units.NOWHERE, "a unit's way");
        within(units.stance, count, Units.STANDING, Units.FIGHTING, "a unit's stance");
        for (int row = 0; row < count; row++) {
            entries(units.agenda[row], units.agendaAt[row], Agenda.WORDS, "a unit's orders");
            entries(units.route[row], units.cursor[row], 2, "a unit's route");
        }
    }

    private void shots() {
        Projectiles shots = state.projectiles;
        kinds(shots.type, shots.variant, shots.player, shots.count, "a shot's");
        positions(shots.count, "a shot's position", shots.x, shots.z, shots.toX, shots.toZ);
        references(shots.count, "a shot's target", shots.shooter, shots.target);
    }

    private void pathJob() {
        PathJob job = state.pathJob;
        if (job.count > 0) {
            require(isIndex(job.type[0], types) && isIndex(job.stage[0], PathJob.DELIVERING + 1), "the path search");
            entries(job.members[0], job.cursor[0], PathJob.MEMBER_WORDS, "the path search");
        }
    }

    private void kinds(int[] type, int[] variant, int[] player, int count, String whose) {
        within(type, count, 0, types - 1, whose + " type");
        within(variant, count, 0, types + state.variants.count - 1, whose + " bonuses");
        within(player, count, 0, Player.HOSTILE, whose + " player");
    }

    private void positions(int count, String what, int[]... columns) {
        for (int[] column : columns) {
            within(column, count, -SLACK, edge + SLACK, what);
        }
    }

    private void references(int count, String what, int[]... columns) {
        for (int[] column : columns) {
            require(
                    Arrays.stream(column, 0, count)
                            .allMatch(handle -> handle == Handles.NONE || Handles.slot(handle) < state.handles.count),
                    what);
        }
    }

    /** A list of entries of so many words each, and a place in it. */
    private void entries(int list, int at, int words, String what) {
        require(heap.length(list) % words == 0 && at % words == 0 && isIndex(at, heap.length(list) + 1), what);
    }

    private static void within(int[] column, int count, int least, int most, String what) {
        require(Arrays.stream(column, 0, count).allMatch(value -> value >= least && value <= most), what);
    }

    private static boolean isIndex(int index, int count) {
        return index >= 0 && index < count;
    }

    private static void require(boolean sound, String what) {
        if (!sound) {
            throw NamedState.damaged(what);
        }
    }
}

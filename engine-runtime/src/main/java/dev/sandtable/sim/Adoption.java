package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Fills a state from named tables, which may come from other rules or other types. */
final class Adoption implements Walker {
    private static final NamedState.Rows NO_ROWS = new NamedState.Rows(0, Map.of());

    private final NamedState from;
    private NamedState.Rows rows = NO_ROWS;

    private Adoption(NamedState from) {
        this.from = from;
    }

    /**
     * Columns that {@code from} lacks start at zero. Units whose type is gone go too. Throws as {@link StateCheck} does.
     *
     * @param alike whether the rules and the types are those that made it, so that searches in progress still hold
     */
    static void fill(State state, Scenario scenario, NamedState from, boolean alike) {
        List.copyOf(state.sheets.keySet()).forEach(state::dropSheet);
        from.tables().forEach((name, table) -> {
            if (name.contains(".")) {
                var layout = new LinkedHashMap<String, Boolean>();
                table.columns().forEach((column, values) -> layout.put(column, values.lists()));
                state.newSheet(name, layout);
            }
        });
        state.walk(new Adoption(from));
        StateCheck.run(state, scenario, from, alike);
        if (!alike) {
            renumber(state, from, scenario);
            state.flows.count = 0;
            state.pathJob.count = 0;
        }
    }

    @Override
    public int table(String name, int count) {
        rows = from.tables().getOrDefault(name, NO_ROWS);
        return from.tables().containsKey(name) ? rows.count() : count;
    }

    @Override
    public void column(String name, int[] values, int count) {
        if (count > values.length) {
            throw NamedState.damaged("more rows than the level allows");
        } else if (rows.columns().get(name) instanceof NamedState.Column column) {
            System.arraycopy(column.values(), 0, values, 0, count);
        } else {
            Arrays.fill(values, 0, count, 0);
        }
    }

    private static void renumber(State state, NamedState from, Scenario scenario) {
        int[] types =
                numbers(from.types(), scenario.types().stream().map(Stats::name).toList());
        IntUnaryOperator variants = old -> old < types.length
                ? types[old]
                : old - types.length + scenario.types().size();
        for (int row = 0; row < state.variants.count; row++) {
            state.variants.type[row] = Math.max(0, types[state.variants.type[row]]);
        }
        state.variants.count = scenario.types().isEmpty() ? 0 : state.variants.count;
        state.variants.recount();
        Map<Long, Integer> spawns = new HashMap<>();
        scenario.spawns().forEach(spawn -> spawns.put(spawn.id(), spawns.size()));
        Units units = state.units;
        for (int row = units.count - 1; row >= 0; row--) {
            if (types[units.type[row]] < 0) {
                state.removeUnit(row);
                continue;
            }
            int whole = from.wholeHealth().get(units.variant[row]);
            units.type[row] = types[units.type[row]];
            units.variant[row] = variants.applyAsInt(units.variant[row]);
            units.spawn[row] = spawns.getOrDefault(units.id(row), -1);
            units.sightCell[row] = 0;
            if (units.isAlive(row)) {
                units.health[row] = Math.max(
                        1, Fixed.scale(units.health[row], state.variants.stats[units.variant[row]].health(), whole));
                units.dropRoute(row);
                units.flow[row] = Heap.NONE;
                units.way[row] = Units.UNPLANNED;
                units.alert[row] = Units.NOW;
            }
        }
        Projectiles shots = state.projectiles;
        for (int shot = shots.count - 1; shot >= 0; shot--) {
            shots.type[shot] = types[shots.type[shot]];
            shots.variant[shot] = variants.applyAsInt(shots.variant[shot]);
            if (shots.type[shot] < 0 || !state.variants.stats[shots.variant[shot]].shoots()) {
                shots.removeRow(shot);
            }
        }
    }

    /** A name that repeats is a building at another scale, and those keep their order. */
    private static int[] numbers(List<String> before, List<String> after) {
        Map<String, Deque<Integer>> waiting = new HashMap<>();
        for (int type = 0; type < after.size(); type++) {
            waiting.computeIfAbsent(after.get(type), _ -> new ArrayDeque<>()).add(type);
        }
        return before.stream()
                .mapToInt(name -> waiting.get(name) instanceof Deque<Integer> left && !left.isEmpty()
                        ? left.remove()
                        : after.indexOf(name))
                .toArray();
    }
}

package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Player;
import dev.sandtable.nav.Point;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns an order into tasks for those of its units that may obey it. */
final class Orders {
    private final World world;
    private final Units units;
    private final Map<Long, Integer> handlesById = new HashMap<>();

    Orders(World world) {
        this.world = world;
        units = world.units;
        for (int row = 0; row < units.count; row++) {
            handlesById.put(units.id(row), units.handle[row]);
        }
    }

    void apply(Order order) {
        var rows = new BitSet();
        for (long id : order.units()) {
            int row = rowOf(id);
            if (row >= 0
                    && units.player[row] == order.player()
                    && world.team(row) != 0
                    && order.player() != Player.HOSTILE) {
                rows.set(row);
            }
        }
        switch (order.kind()) {
            case SELECT -> {}
            case MOVE -> move(rows, Units.MOVE, order.x(), order.z());
            case ATTACK_MOVE -> move(rows, Units.ATTACK_MOVE, order.x(), order.z());
            case ATTACK -> attack(rows, rowOf(order.target()));
            case STOP -> rows.stream().forEach(row -> begin(row, Units.NO_TASK));
        }
    }

    private void move(BitSet rows, int task, int x, int z) {
        int edge = world.nav.side() * Fixed.ONE;
        if (x < 0 || z < 0 || x > edge || z > edge) {
            return;
        }
        for (int[] group : groups(rows)) {
            long goal = world.nav.nearest(world.stats(group[0]).size(), world.region(group[0]), x, z);
            new Formation(world, group, Point.x(goal), Point.z(goal)).setGoals();
            int ticket = world.state.globals.newTicket();
            for (int row : group) {
                begin(row, task);
                units.askForRoute(row, ticket, Point.x(goal), Point.z(goal));
            }
        }
    }

    private void attack(BitSet rows, int target) {
        if (target < 0 || rows.isEmpty() || !world.areEnemies(target, rows.nextSetBit(0))) {
            return;
        }
        var armed = new BitSet();
        rows.stream().filter(row -> world.stats(row).armed()).forEach(row -> {
            armed.set(row);
            // Repeating an order must not cancel the blow that it is winding up.
            if (units.target[row] != units.handle[target]) {
                begin(row, Units.HUNT);
                units.setTarget(row, units.handle[target]);
            }
            units.task[row] = Units.HUNT;
        });
        for (int[] group : groups(armed)) {
            long point = world.nearestPoint(target, units.x[group[0]], units.z[group[0]]);
            int ticket = world.state.globals.newTicket();
            for (int row : group) {
                units.dropRoute(row);
                units.way[row] = Units.UNPLANNED;
                units.askForRoute(row, ticket, Point.x(point), Point.z(point));
            }
        }
    }

    private void begin(int row, int task) {
        units.setTask(row, task);
        units.calmUntil[row] = 0;
        units.wary[row] = 0;
    }

    /** Those that can walk, divided into groups that can share a search: of one size, in one region. */
    private List<int[]> groups(BitSet rows) {
        var groups = new LinkedHashMap<Long, List<Integer>>();
        rows.stream()
                .filter(row -> world.stats(row).mobile() && world.region(row) != 0)
                .forEach(row -> groups.computeIfAbsent(
                                (long) world.stats(row).size() << 32 | world.region(row), _ -> new ArrayList<>())
                        .add(row));
        return groups.values().stream()
                .map(group -> group.stream().mapToInt(Integer::intValue).toArray())
                .toList();
    }

    private int rowOf(long id) {
        return world.livingRow(handlesById.getOrDefault(id, Handles.NONE));
    }
}

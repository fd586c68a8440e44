package dev.sandtable.game;

import dev.sandtable.api.Narrative;
import dev.sandtable.api.Player;
import dev.sandtable.api.Row;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import dev.sandtable.code.Budget;
import dev.sandtable.core.Fixed;
import dev.sandtable.nav.Point;
import dev.sandtable.sim.Stats;
import dev.sandtable.sim.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The match as a screen sees it, with no way to change it. */
class Reading extends Keyed implements World {
    private static final int ROW_BITS = 20;

    Reading(Stage stage) {
        super(stage);
    }

    @Override
    final Key key() {
        return Key.MATCH;
    }

    @Override
    public int tick() {
        return stage.sim.ticks();
    }

    @Override
    public int size() {
        return stage.scenario.side();
    }

    @Override
    public List<Player> players() {
        return stage.players;
    }

    @Override
    public Player player(int number) {
        return stage.playerOf(number);
    }

    @Override
    public Narrative narrative(Player player) {
        return new Told(stage, player.number());
    }

    @Override
    public Type type(String name) {
        return stage.typeOf(name);
    }

    @Override
    public List<Type> types(Class<? extends Record> component) {
        return stage.slot(component).havers();
    }

    @Override
    public Optional<Unit> unit(long id) {
        return Optional.<Unit>of(stage.unitOf(id)).filter(Unit::isAlive);
    }

    @Override
    public List<Unit> units() {
        return stage.living(_ -> true);
    }

    @Override
    public List<Unit> units(Class<? extends Record> component) {
        Stage.Slot slot = stage.slot(component);
        boolean[] having = slot.types();
        int[] types = stage.units.type;
        var found = new ArrayList<Unit>();
        for (int type = 0; type < having.length; type++) {
            if (having[type] && stage.sim.living(type) > 0) {
                found.addAll(stage.living(row -> having[types[row]]));
                break;
            }
        }
        Budget.spend(1 + slot.table().count());
        for (int at = 0; at < slot.table().count(); at++) {
            Key key = slot.table().key(at);
            int row = key.scope() == Key.UNIT ? stage.levers.rowOf(key.id()) : -1;
            if (row >= 0 && stage.units.isAlive(row) && !having[types[row]]) {
                found.add(stage.unitAt(row));
            }
        }
        return Collections.unmodifiableList(found);
    }

    @Override
    public List<Unit> unitsNear(Vec place, double metres) {
        Units units = stage.units;
        int x = stage.onMap(place.x());
        int z = stage.onMap(place.z());
        int reach = Fixed.of(Math.min(metres, 2.0 * size()));
        Budget.spend(1 + units.count() / 4);
        var near = LongStream.builder();
        for (int row = 0; row < units.count(); row++) {
            Stats stats = stage.sim.stats(row);
            int most = reach
                    + stats.radius()
                    + stats.site().halfWidth()
                    + stats.site().halfDepth();
            if (Math.abs(units.x[row] - x) <= most && Math.abs(units.z[row] - z) <= most && units.isAlive(row)) {
                long point = stage.levers.nearestPoint(row, x, z);
                long gap = Math.max(0, Fixed.length(Point.x(point) - x, Point.z(point) - z) - stats.radius());
                if (gap <= reach) {
                    near.add(gap << ROW_BITS | row);
                }
            }
        }
        return near.build()
                .sorted()
                .<Unit>mapToObj(key -> stage.unitAt((int) key & ((1 << ROW_BITS) - 1)))
                .toList();
    }

    @Override
    public List<Row> rows(Class<? extends Record> component) {
        ComponentTable table = stage.slot(component).table();
        Budget.spend(1 + table.count());
        return IntStream.range(0, table.count())
                .mapToObj(table::key)
                .filter(key -> key.scope() == Key.ROW)
                .map(key -> stage.rowOf(key.id()))
                .toList();
    }

    @Override
    public boolean fits(Type type, Vec place, double facing) {
        if (!(((TypeRef) type).stats().orElse(null) instanceof Stats stats)
                || Math.min(place.x(), place.z()) < 0
                || Math.max(place.x(), place.z()) >= size()) {
            return false;
        }
        int x = stage.onMap(place.x());
        int z = stage.onMap(place.z());
        return stats.building()
                ? stage.plots.fits(stage.levers, stats, x, z, Fixed.angleOfDegrees(facing))
                : stage.levers.isOpen(stats, x, z);
    }

    @Override
    public String toString() {
        return "the match";
    }
}

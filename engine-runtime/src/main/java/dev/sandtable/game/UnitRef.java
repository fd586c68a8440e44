package dev.sandtable.game;

import dev.sandtable.api.Player;
import dev.sandtable.api.Stat;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.code.Budget;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.nav.Point;
import java.util.HexFormat;
import java.util.Optional;

final class UnitRef extends Keyed implements Unit {
    private final long id;
    /** Where it was last found. */
    private int hint;

    UnitRef(Stage stage, long id, int hint) {
        super(stage);
        this.id = id;
        this.hint = hint;
    }

    /** -1 once it has gone. */
    int find() {
        if (hint < 0 || hint >= stage.units.count() || stage.units.id(hint) != id) {
            hint = stage.levers.rowOf(id);
        }
        return hint;
    }

    int row() {
        int row = find();
        if (row < 0) {
            throw new IllegalStateException("that unit has gone; ask isAlive() first");
        }
        return row;
    }

    @Override
    Key key() {
        return new Key(Key.UNIT, id);
    }

    @Override
    public <C extends Record> Optional<C> get(Class<C> component) {
        Optional<C> own = super.get(component);
        return own.isPresent() || find() < 0 ? own : type().get(component);
    }

    @Override
    public boolean has(Class<? extends Record> component) {
        return find() >= 0 && (stage.slot(component).types()[stage.units.type[hint]] || super.has(component));
    }

    @Override
    public long id() {
        return id;
    }

    @Override
    public boolean isAlive() {
        return find() >= 0 && stage.units.isAlive(hint);
    }

    @Override
    public TypeRef type() {
        return stage.bodies.get(stage.units.type[row()]);
    }

    @Override
    public Player owner() {
        return stage.playerOf(stage.units.player[row()]);
    }

    @Override
    public String name() {
        return stage.level.entities().get(new EntityId(id)) instanceof Entity placed ? placed.name() : "";
    }

    @Override
    public Vec position() {
        return new Vec(Stage.metres(stage.units.x[row()]), Stage.metres(stage.units.z[row()]));
    }

    @Override
    public double facing() {
        return 360 * Stage.metres(stage.units.facing[row()]);
    }

    @Override
    public int health() {
        return stage.units.health[row()];
    }

    @Override
    public double stat(Stat stat) {
        return Numbers.read(stage.sim.stats(row()), stat);
    }

    @Override
    public double built() {
        return 1 - Stage.metres(stage.units.unbuilt[row()]);
    }

    @Override
    public boolean isIdle() {
        return stage.levers.isIdle(row());
    }

    @Override
    public Optional<Unit> target() {
        int target = stage.levers.target(row());
        return target < 0 ? Optional.empty() : Optional.of(stage.unitAt(target));
    }

    @Override
    public double gapTo(Unit other) {
        return Stage.metres(Math.max(0, stage.levers.gap(row(), ((UnitRef) other).row())));
    }

    @Override
    public Vec nearestPoint(Vec from) {
        long point = stage.levers.nearestPoint(row(), stage.onMap(from.x()), stage.onMap(from.z()));
        return new Vec(Stage.metres(Point.x(point)), Stage.metres(Point.z(point)));
    }

    @Override
    public boolean canReach(Vec place) {
        Budget.spend(50);
        return stage.levers.canReach(row(), stage.onMap(place.x()), stage.onMap(place.z()));
    }

    @Override
    public String toString() {
        return (find() < 0 ? "unit" : type().name()) + " " + HexFormat.of().toHexDigits(id);
    }
}

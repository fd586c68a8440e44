package dev.sandtable.game;

import dev.sandtable.api.Player;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.level.Entity;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

final class PlayerRef extends Keyed implements Player {
    private final int number;
    private boolean startKnown;
    private @Nullable Vec start;

    PlayerRef(Stage stage, int number) {
        super(stage);
        this.number = number;
    }

    void forgetStart() {
        startKnown = false;
    }

    @Override
    Key key() {
        return new Key(Key.PLAYER, number);
    }

    @Override
    public int number() {
        return number;
    }

    @Override
    public String name() {
        return stage.level.player(number).name();
    }

    @Override
    public int colour() {
        return stage.level.player(number).colour().argb();
    }

    @Override
    public Control control() {
        return stage.standings.control(number);
    }

    @Override
    public Outcome outcome() {
        return stage.standings.outcome(number);
    }

    @Override
    public Optional<Vec> start() {
        if (!startKnown) {
            startKnown = true;
            start = Entity.startOf(number, stage.level.entities())
                    .map(place -> new Vec(place.x(), place.z()))
                    .orElse(null);
        }
        return Optional.ofNullable(start);
    }

    @Override
    public Stance stanceTo(Player other) {
        return isAllyOf(other) ? Stance.ALLY : isEnemyOf(other) ? Stance.ENEMY : Stance.NEUTRAL;
    }

    @Override
    public boolean isEnemyOf(Player other) {
        return stage.levers.diplomacy().areEnemies(number, other.number());
    }

    @Override
    public boolean isAllyOf(Player other) {
        return stage.levers.diplomacy().areAllies(number, other.number());
    }

    @Override
    public boolean sees(Vec place) {
        return stage.sim.sight().sees(number, stage.onMap(place.x()), stage.onMap(place.z()));
    }

    @Override
    public boolean sees(Unit unit) {
        int row = ((UnitRef) unit).find();
        return row >= 0 && stage.levers.sees(number, row);
    }

    @Override
    public boolean hasExplored(Vec place) {
        return stage.sim.sight().hasExplored(number, stage.onMap(place.x()), stage.onMap(place.z()));
    }

    @Override
    public boolean isAllowed(Type type) {
        return stage.permits.allows(number, type.name());
    }

    @Override
    public List<Unit> units() {
        return stage.living(row -> stage.units.player[row] == number);
    }

    @Override
    public String toString() {
        return name();
    }
}

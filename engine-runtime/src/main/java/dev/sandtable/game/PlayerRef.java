package dev.sandtable.game;

import dev.sandtable.api.Unit;
import dev.sandtable.api.Player;
final class PlayerRef extends Keyed implements Player {
    private static final List<Control> CONTROLS = List.of(Control.values());
    private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

    private final int number;
    private boolean startKnown;
    private @Nullable Vec start;

    PlayerRef(Stage stage, int number) { super(stage); this.number = number; }

    @Override Key key() { return new Key(Key.PLAYER, number); }
    @Override public int number() { return number; }
    @Override public String name() { return stage.level.player(number).name(); }
    @Override public int colour() { return stage.level.player(number).colour().rgb(); }
    @Override public Control control() { return CONTROLS.get(stage.players().get(Stage.CONTROL, number)); }
    @Override public Outcome outcome() { return OUTCOMES.get(stage.players().get(Stage.OUTCOME, number)); }

    @Override
    public Optional<Vec> start() {
        if (!startKnown) {
            startKnown = true;
            start = Entity.startOf(number, stage.level.entities()).map(place -> new Vec(place.x(), place.z())).orElse(null);
        }
        return Optional.ofNullable(start);
    }

    @Override public boolean isEnemyOf(Player other) { return !isAllyOf(other) && number != NEUTRAL && other.number() != NEUTRAL; }
    @Override public boolean isAllyOf(Player other) { return stage.scenario.teams()[number] == stage.scenario.teams()[other.number()]; }
    @Override public boolean sees(Vec place) { return stage.sim.sight().sees(number, stage.onMap(place.x()), stage.onMap(place.z())); }

    @Override
    public boolean sees(Unit unit) {
        int row = ((UnitRef) unit).find();
        return row >= 0 && stage.levers.sees(number, row);
    }

    @Override public boolean hasExplored(Vec place) { return stage.sim.sight().hasExplored(number, stage.onMap(place.x()), stage.onMap(place.z())); }
    @Override public List<Unit> units() { return stage.living(row -> stage.units.player[row] == number); }
    @Override public String toString() { return name(); }
}

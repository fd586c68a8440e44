package dev.sandtable.game;

import dev.sandtable.api.Event;
import dev.sandtable.api.Game;
import dev.sandtable.api.Holder;
import dev.sandtable.api.Order;
import dev.sandtable.api.Player;
import dev.sandtable.api.Region;
import dev.sandtable.api.Row;
import dev.sandtable.api.Stat;
import dev.sandtable.api.Story;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.code.Budget;
import dev.sandtable.code.Words;
import dev.sandtable.core.Fixed;
import dev.sandtable.sim.Units;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The match as its rules see it. */
final class Changing extends Reading implements Game {
    /** What the engine's costlier work takes from the budget. */
    private static final int HEAVY = 200;

    private final Inbox inbox;

    Changing(Stage stage, Inbox inbox) {
        super(stage);
        this.inbox = inbox;
    }

    @Override
    public <E extends Event> List<E> events(Class<E> kind) {
        return inbox.read(kind);
    }

    @Override
    public void raise(Record event) {
        Budget.spend(10);
        stage.raised.add(event);
    }

    @Override
    public void set(Holder holder, Record component) {
        Stage.Slot slot = stage.slot(component.getClass());
        var words = new Words();
        slot.declared().codec().write(component, words);
        Budget.spend(10 + words.length());
        if (!(holder instanceof Unit unit) || unit.isAlive()) {
            slot.table().set(keyOf(holder), words);
        }
    }

    @Override
    public void clear(Holder holder, Class<? extends Record> component) {
        stage.slot(component).table().remove(keyOf(holder));
    }

    private static Key keyOf(Holder holder) {
        if (holder instanceof Keyed keyed) {
            return keyed.key();
        }
        throw new IllegalArgumentException(
                "the components of the type " + holder + " are data, which the rules cannot change");
    }

    @Override
    public Row newRow() {
        return stage.rowOf(stage.levers.newId());
    }

    @Override
    public Optional<Unit> spawn(Type type, Player owner, Vec place, double facing) {
        return spawn(type, owner, place, facing, owner.number());
    }

    @Override
    public Optional<Unit> spawn(Type type, Player owner, Vec place, double facing, long maker) {
        int number = ((TypeRef) type).number();
        if (number < 0) {
            throw new IllegalArgumentException("\"" + type.name() + "\" is not a type of unit or building");
        }
        Budget.spend(HEAVY);
        long id = stage.sim.spawn(
                number,
                owner.number(),
                stage.onMap(place.x()),
                stage.onMap(place.z()),
                Fixed.angleOfDegrees(facing),
                maker);
        return id == 0 ? Optional.empty() : Optional.of(stage.unitOf(id));
    }

    private void ifAlive(Unit unit, IntConsumer change) {
        Budget.spend(10);
        if (unit.isAlive()) {
            change.accept(((UnitRef) unit).row());
        }
    }

    @Override
    public void remove(Unit unit) {
        ifAlive(unit, stage.levers::remove);
    }

    @Override
    public void setHealth(Unit unit, int health) {
        ifAlive(unit, row -> stage.levers.setHealth(row, health));
    }

    @Override
    public void hurt(Unit unit, int damage, Unit by) {
        if (damage > 0) {
            ifAlive(unit, row -> stage.levers.hurt(row, damage, ((UnitRef) by).find()));
        }
    }

    @Override
    public void setBonus(Unit unit, Stat stat, double bonus) {
        ifAlive(unit, row -> stage.levers.setBonus(row, Numbers.bonus(stat), Numbers.write(stat, bonus)));
    }

    @Override
    public void setBuilt(Unit unit, double share) {
        ifAlive(
                unit,
                row -> stage.levers.setBuilt(
                        row, share >= 1 ? Fixed.ONE : Math.clamp(Fixed.of(share), 0, Fixed.ONE - 1)));
    }

    @Override
    public void setOwner(Unit unit, Player owner) {
        ifAlive(unit, row -> stage.levers.setOwner(row, owner.number()));
    }

    @Override
    public void teleport(Unit unit, Vec place) {
        if (unit.isAlive() && unit.type().isUnit()) {
            ifAlive(unit, row -> stage.levers.teleport(row, stage.onMap(place.x()), stage.onMap(place.z())));
        }
    }

    @Override
    public void act(Unit unit, Act act, Vec towards) {
        int activity = switch (act) {
            case IDLE -> Units.IDLE;
            case WORK -> Units.WORK;
            case CAST -> Units.CAST;
        };
        ifAlive(unit, row -> stage.levers.act(row, activity, stage.onMap(towards.x()), stage.onMap(towards.z())));
    }

    @Override
    public void order(Player player, List<Unit> units, Order order, boolean queued) {
        Budget.spend(HEAVY + 10 * units.size());
        var given = Wire.encode(
                stage, player.number(), units.stream().mapToLong(Unit::id).toArray(), order, queued);
        stage.onOrder.accept(given, false);
        inbox.give(given);
    }

    @Override
    public void direct(Unit unit, Order order) {
        if (order.getClass().getEnclosingClass() != Order.class) {
            throw new IllegalArgumentException(
                    order.getClass().getSimpleName() + " is not one of the engine's orders; give it with order()");
        }
        Budget.spend(HEAVY);
        ifAlive(
                unit,
                row -> stage.levers.order(
                        Wire.encode(stage, stage.units.player[row], new long[] {unit.id()}, order, false)));
    }

    @Override
    public void setControl(Player player, Player.Control control) {
        stage.standings.set(player.number(), control);
    }

    @Override
    public void setAllowed(Player player, Type type, boolean allowed) {
        Budget.spend(10);
        stage.permits.set(player.number(), type.name(), allowed);
    }

    @Override
    public void setOutcome(Player player, Player.Outcome outcome) {
        stage.standings.set(player.number(), outcome);
    }

    @Override
    public void setStance(Player one, Player other, Player.Stance stance) {
        Budget.spend(HEAVY + stage.units.count());
        stage.levers.setStance(
                one.number(), other.number(), stance == Player.Stance.ALLY, stance == Player.Stance.ENEMY);
    }

    @Override
    public void reveal(Player player, String name, Vec centre, double radius, double seconds) {
        Unveiling.circle(stage, centre, radius).reveal(player, name, seconds);
    }

    @Override
    public void conceal(Player player, String name) {
        Budget.spend(HEAVY);
        stage.levers.reveals().remove(player.number(), name);
    }

    @Override
    public void explore(Player player, Vec centre, double radius) {
        Unveiling.circle(stage, centre, radius).explore(player);
    }

    @Override
    public void reveal(Player player, Region region, double seconds) {
        Unveiling.of(stage, region).reveal(player, Unveiling.nameOf(stage, region), seconds);
    }

    @Override
    public void conceal(Player player, Region region) {
        conceal(player, Unveiling.nameOf(stage, region));
    }

    @Override
    public void explore(Player player, Region region) {
        Unveiling.of(stage, region).explore(player);
    }

    @Override
    public Story story(Player player) {
        return new Telling(stage, player.number());
    }

    @Override
    public int random(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("random() needs a bound above 0, and got " + bound);
        }
        return (int) ((Integer.toUnsignedLong(stage.levers.random()) * bound) >>> 32);
    }

    @Override
    public double random() {
        return Integer.toUnsignedLong(stage.levers.random()) / 0x1p32;
    }

    @Override
    public void sound(Type sound, Vec place) {
        cue(Cue.Kind.SOUND, sound, 0, place);
    }

    @Override
    public void sound(Type sound, Player listener) {
        if (listener.number() != 0) {
            cue(Cue.Kind.SOUND, sound, listener.number(), null);
        }
    }

    @Override
    public void effect(Type effect, Vec place) {
        cue(Cue.Kind.EFFECT, effect, 0, place);
    }

    private void cue(Cue.Kind kind, Type type, int player, @Nullable Vec place) {
        if (type.exists()) {
            stage.cues.add(tick(), kind, type.name(), player, place);
        }
    }

    @Override
    public void tell(Player player, String text) {
        if (player.number() != 0) {
            stage.cues.add(tick(), Cue.Kind.TEXT, text, player.number(), null);
        }
    }

    @Override
    public void tell(Player player, String text, Vec place) {
        if (player.number() != 0) {
            stage.cues.add(tick(), Cue.Kind.TEXT, text, player.number(), place);
        }
    }

    @Override
    public void log(String text) {
        stage.cues.log(tick(), text);
    }
}

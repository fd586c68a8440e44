package dev.sandtable.api;

import java.util.List;
import java.util.Optional;

/** A match, to change. It serves only during the call that it is passed to. A change to a dead unit does nothing. */
public interface Game extends World {
    /** What a unit is shown doing as it stands. */
    enum Act {
        IDLE,
        /** Until it walks or fights. */
        WORK,
        /** Once, for a second. */
        CAST
    }

    /** Those of one kind that have happened since the last tick began, oldest first. What this tick causes, the next one sees. */
    <E extends Event> List<E> events(Class<E> kind);

    /** Tells the triggers whose {@link TriggerEvent} takes this record. They run after the rules, in the same tick. */
    void raise(Record event);

    /** Gives a component to a unit, a player, a row or this match, in place of any of its class. */
    void set(Holder holder, Record component);
    /** A unit goes back to its type's. */
    void clear(Holder holder, Class<? extends Record> component);
    /** It lasts while it has a component. */
    Row newRow();

    /** Makes a unit on the nearest ground where it can stand, or a building exactly there. Empty at the level's unit cap. */
    Optional<Unit> spawn(Type type, Player owner, Vec place, double facing);
    /**
     * The same, by a maker: any number, such as the id of the building that trains it. Its id then depends only on how many of its
     * type that maker has made, so orders find it again when a changed level is re-run.
     */
    Optional<Unit> spawn(Type type, Player owner, Vec place, double facing, long maker);
    /** Takes it out of the match, with no death. */
    void remove(Unit unit);
    /** Keeps it within what the unit has when whole. At 0 it dies. */
    void setHealth(Unit unit, int health);
    /** Takes health as a blow from another would, but whatever its armour. */
    void hurt(Unit unit, int damage, Unit by);
    /** Sets what is added to its type's number, in place of any earlier bonus. It cannot arm a unit, or make one mobile. */
    void setBonus(Unit unit, Stat stat, double bonus);
    /** From 0 to 1. Below 1 it is drawn under construction, and does not attack. */
    void setBuilt(Unit unit, double share);
    /** It drops its orders. */
    void setOwner(Unit unit, Player owner);
    /** Puts a unit, but not a building, on the nearest ground where it can stand. It drops its orders. */
    void teleport(Unit unit, Vec place);
    /** Turns a unit to a place, and plays its clip for an act. */
    void act(Unit unit, Act act, Vec towards);

    /** Gives an order as that player's mouse would: only its own units take it, and an {@link Event.Ordered} follows. */
    void order(Player player, List<Unit> units, Order order, boolean queued);
    /** Has a unit carry out one of the engine's orders with no event, as a worker does on its rounds. */
    void direct(Unit unit, Order order);

    void setControl(Player player, Player.Control control);

    /** See {@link Player#isAllowed}. */
    void setAllowed(Player player, Type type, boolean allowed);
    /** The match is over when nobody is playing. */
    void setOutcome(Player player, Player.Outcome outcome);

    /** Both ways. Their units stop fighting each other unless they are enemies. The neutral player's stance never changes. */
    void setStance(Player one, Player other, Player.Stance stance);

    /**
     * Lets a player and its allies see all within a radius, over any cliff.
     *
     * @param name what to {@link #conceal} it by; it takes the place of any other of that name, unless the name is empty
     * @param seconds 0 for until it is concealed
     */
    void reveal(Player player, String name, Vec centre, double radius, double seconds);

    /** Ends a player's reveals of that name. The ground stays explored. */
    void conceal(Player player, String name);

    /** Lets a player and its allies know the ground within a radius, without seeing what is on it. */
    void explore(Player player, Vec centre, double radius);

    /** As for a circle, in place of any earlier reveal of that region. */
    void reveal(Player player, Region region, double seconds);

    void conceal(Player player, Region region);

    void explore(Player player, Region region);

    /** A player's dialogue, objectives, counters, pings, camera and ending. */
    Story story(Player player);

    /** From 0 to {@code bound - 1}, by the match's seed. */
    int random(int bound);
    /** From 0 up to 1, by the match's seed. */
    double random();

    /** Plays a sound type, for those who see the place. */
    void sound(Type sound, Vec place);
    /** Plays a sound type for one player, from no place. */
    void sound(Type sound, Player listener);
    /** Sets off an effect type. */
    void effect(Type effect, Vec place);
    /** Sends a line to a player's screen. */
    void tell(Player player, String text);
    /** The same, about a place. */
    void tell(Player player, String text, Vec place);
    /** Writes to the editor's console, or to standard error. */
    void log(String text);
}

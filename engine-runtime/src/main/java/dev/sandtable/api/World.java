package dev.sandtable.api;

import java.util.List;
import java.util.Optional;

/**
 * A match, to read. It holds the components of the match as a whole. It hides nothing: to respect the fog of war, ask {@link
 * Player#sees}. Lists are copies that cannot be changed, in the same order on every machine.
 */
public interface World extends Holder {
    /** How many ticks have run. */
    int tick();
    /** The length of the map's side. */
    int size();
    /** Those who take part, by number; never the neutral or the hostile. */
    List<Player> players();

    Player player(int number);
    /** What the mission is telling a player. */
    Narrative narrative(Player player);

    /** See {@link Type#exists}. */
    Type type(String name);
    /** Those that have a component, by name. */
    List<Type> types(Class<? extends Record> component);
    /** Empty unless it is alive. */
    Optional<Unit> unit(long id);
    /** Every living unit and building. */
    List<Unit> units();
    /** The living that have a component, of their own or from their type. */
    List<Unit> units(Class<? extends Record> component);
    /** The living of whose bodies some part is within a distance of a place, the nearest first. */
    List<Unit> unitsNear(Vec place, double metres);

    List<Row> rows(Class<? extends Record> component);
    /** Whether a unit could stand at a place; or a building be put there, on open and level ground. Units are never in the way. */
    boolean fits(Type type, Vec place, double facing);
}

package skirmish.query;

import dev.sandtable.api.Player;
import dev.sandtable.api.Unit;
import dev.sandtable.api.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import skirmish.data.Deposit;
import skirmish.data.Depot;
import skirmish.state.Jobs;

/** Where a player's gatherers can work. */
public final class Deposits {
    /** A deposit this near a depot is worth the walk. */
    private static final double SERVED_METRES = 18;

    private Deposits() {}

    /** Those that it has found. */
    public static List<Unit> known(World world, Player player) {
        return world.units(Deposit.class).stream()
                .filter(deposit -> player.hasExplored(deposit.position()))
                .toList();
    }

    /** Those near one of its depots, finished or not. */
    public static List<Unit> served(World world, Player player) {
        List<Unit> depots = depots(world, player);
        return known(world, player).stream()
                .filter(deposit -> depots.stream()
                        .anyMatch(depot -> depot.position().distanceTo(deposit.position()) <= SERVED_METRES))
                .toList();
    }

    public static Optional<Unit> nearestDepot(World world, Unit worker) {
        return depots(world, worker.owner()).stream()
                .filter(depot -> depot.built() == 1)
                .min(Comparator.comparingDouble(worker::gapTo));
    }

    /** Whoever has the job of gathering there. */
    public static List<Unit> crew(World world, Player player, Unit deposit) {
        return world.units(Jobs.class).stream()
                .filter(unit -> unit.owner().equals(player)
                        && unit.getOrDefault(Jobs.class).first().target().equals(Optional.of(deposit)))
                .toList();
    }

    /** At 1 it has all the crew that it can use: for each who digs, another is on the road. */
    public static double crowding(World world, Player player, Unit deposit) {
        return crew(world, player, deposit).size()
                / (2.0 * deposit.getOrDefault(Deposit.class).places());
    }

    private static List<Unit> depots(World world, Player player) {
        return world.units(Depot.class).stream()
                .filter(depot -> depot.owner().equals(player))
                .toList();
    }
}

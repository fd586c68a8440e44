package skirmish.query;

import dev.sandtable.api.Player;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import skirmish.data.Deposit;
import skirmish.data.Depot;
import skirmish.data.Resource;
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

    /** Those near one of its depots, finished or not. Their order settles ties, so it is the same from every side of a symmetric map. */
    public static List<Unit> served(World world, Player player) {
        List<Unit> depots = depots(world, player);
        Vec middle = new Vec(world.size() / 2.0, world.size() / 2.0);
        return known(world, player).stream()
                .filter(deposit -> depots.stream()
                        .anyMatch(depot -> depot.position().distanceTo(deposit.position()) <= SERVED_METRES))
                .sorted(Comparator.comparingInt(Deposits::rank)
                        .thenComparingDouble(deposit -> deposit.position().distanceTo(middle)))
                .toList();
    }

    private static int rank(Unit deposit) {
        return deposit.getOrDefault(Deposit.class)
                .resource()
                .getOrDefault(Resource.class)
                .rank();
    }

    public static Optional<Unit> nearestDepot(World world, Unit worker) {
        Optional<Unit> nearest = Optional.empty();
        for (Unit depot : depots(world, worker.owner())) {
            if (depot.built() == 1 && (nearest.isEmpty() || worker.gapTo(depot) < worker.gapTo(nearest.get()))) {
                nearest = Optional.of(depot);
            }
        }
        return nearest;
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
        List<Unit> depots = new ArrayList<>();
        for (Unit depot : world.units(Depot.class)) {
            if (depot.owner().equals(player)) {
                depots.add(depot);
            }
        }
        return depots;
    }
}

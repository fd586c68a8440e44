package skirmish.ai;

import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import skirmish.data.Deposit;
import skirmish.data.Depot;
import skirmish.query.Deposits;
import skirmish.query.WhyNot;

/** Where to build. */
final class Sites {
    private static final int TRIES = 48;

    /** Ground that is left open on each side of a building, so that it blocks no way, even for a siege engine. */
    private static final double LANE = 3;

    /** It does not settle this near an enemy's building or start. */
    private static final double BORDER = 24;

    private Sites() {}

    /** The nearest deposit that it knows of, has no depot for, and believes safe. */
    static Optional<Unit> nextDeposit(Realm realm) {
        List<Vec> hostile = Stream.concat(
                        Scouting.enemyStarts(realm),
                        realm.me().getOrDefault(Memory.class).sightings().stream()
                                .filter(seen -> seen.type().isBuilding())
                                .map(Sighting::place))
                .toList();
        return Realm.nearest(
                Deposits.known(realm.game(), realm.me()).stream()
                        .filter(deposit ->
                                !realm.deposits().contains(deposit) && !realm.isDangerous(deposit.position()))
                        .filter(deposit ->
                                hostile.stream().noneMatch(place -> place.distanceTo(deposit.position()) < BORDER))
                        .filter(deposit -> canReach(realm, deposit.position())),
                realm.home());
    }

    static Optional<Vec> find(Realm realm, Type building) {
        if (building.has(Depot.class)) {
            return nextDeposit(realm).flatMap(deposit -> around(realm, building, deposit.position(), 7, 13));
        }
        return Roles.isTower(building)
                ? around(realm, building, Army.muster(realm), 2, 14)
                : around(realm, building, realm.home(), 9, 40);
    }

    /** Tries places in random directions, further and further out. */
    private static Optional<Vec> around(Realm realm, Type building, Vec centre, double nearest, double furthest) {
        for (int i = 0; i < TRIES; i++) {
            Vec spot =
                    centre.plus(Vec.along(realm.game().random(360)).times(nearest + (furthest - nearest) * i / TRIES));
            Vec place = new Vec(Math.round(spot.x()), Math.round(spot.z()));
            if (WhyNot.buildAt(realm.game(), realm.me(), building, place).isEmpty()
                    && isRoomy(realm.game(), building, place)
                    && canReach(realm, place)
                    && !realm.isDangerous(place)) {
                return Optional.of(place);
            }
        }
        return Optional.empty();
    }

    /** Only a depot may stand in the gatherers' way, and it needs less room. */
    private static boolean isRoomy(World world, Type building, Vec place) {
        boolean depot = building.has(Depot.class);
        if (!depot && world.unitsNear(place, 7).stream().anyMatch(unit -> unit.has(Deposit.class))) {
            return false;
        }
        return Stream.of(new Vec(1, 1), new Vec(1, -1), new Vec(-1, 1), new Vec(-1, -1))
                .allMatch(corner -> world.fits(building, place.plus(corner.times(depot ? LANE / 2 : LANE)), 0));
    }

    private static boolean canReach(Realm realm, Vec place) {
        return Realm.nearest(realm.workers().stream(), realm.home())
                .filter(worker -> worker.canReach(place))
                .isPresent();
    }
}

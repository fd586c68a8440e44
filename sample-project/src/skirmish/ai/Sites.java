package skirmish.ai;

import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import skirmish.data.Deposit;
import skirmish.data.Depot;
import skirmish.query.Deposits;
import skirmish.query.WhyNot;

/** Where to build. */
final class Sites {
    private static final int TRIES = 64;

    /** Ground that is left open on each side of a building, so that it blocks no way, even for a siege engine. */
    private static final double LANE = 2.5;

    /** It does not settle this near an enemy's building or start, unless its home is about as near. */
    private static final double BORDER = 36;

    private Sites() {}

    /** The deposits that it knows of, has no depot for, and believes safe. The nearest comes first. */
    static List<Unit> spareDeposits(Realm realm) {
        return Deposits.known(realm.game(), realm.me()).stream()
                .filter(deposit -> !realm.deposits().contains(deposit)
                        && isSafe(realm, deposit.position())
                        && canReach(realm, deposit.position()))
                .sorted(Comparator.comparingDouble(deposit -> deposit.position().distanceTo(realm.home())))
                .toList();
    }

    static Optional<Vec> find(Realm realm, Type building) {
        if (Roles.isTower(building)) {
            return around(realm, building, Army.muster(realm), 2, 14);
        }
        boolean depot = building.has(Depot.class);
        for (Unit centre : depot ? spareDeposits(realm) : realm.buildings(type -> type.has(Depot.class))) {
            Optional<Vec> site = around(realm, building, centre.position(), 7, depot ? 13 : 26);
            if (site.isPresent()) {
                return site;
            }
        }
        return Optional.empty();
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
                    && isSafe(realm, place)) {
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

    private static boolean isSafe(Realm realm, Vec place) {
        Stream<Vec> buildings = realm.me().getOrDefault(Memory.class).sightings().stream()
                .filter(seen -> seen.type().isBuilding())
                .map(Sighting::place);
        return !realm.isDangerous(place)
                && Stream.concat(Scouting.enemyStarts(realm), buildings)
                        .noneMatch(enemy -> enemy.distanceTo(place)
                                < Math.min(BORDER, enemy.distanceTo(realm.home()) - BORDER / 4));
    }

    private static boolean canReach(Realm realm, Vec place) {
        return Realm.nearest(realm.workers().stream(), realm.home())
                .filter(worker -> worker.canReach(place))
                .isPresent();
    }
}

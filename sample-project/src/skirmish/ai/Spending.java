package skirmish.ai;

import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import skirmish.data.Amount;
import skirmish.data.Cost;
import skirmish.data.Depot;
import skirmish.data.Gatherer;
import skirmish.data.Housing;
import skirmish.data.Produces;
import skirmish.data.Rulebook;
import skirmish.data.Strength;
import skirmish.data.Upgrade;
import skirmish.order.Build;
import skirmish.order.Produce;
import skirmish.query.Ledger;
import skirmish.query.Offers;
import skirmish.query.WhyNot;
import skirmish.state.Production;
import skirmish.state.Researched;

/** What to buy next. */
final class Spending {
    /** It keeps one factory for this many workers. */
    private static final int WORKERS_PER_FACTORY = 5;

    /** It turns to towers, research and finer factories once it has this many workers, and half as many soldiers. */
    private static final int SETTLED = 12;

    private Spending() {}

    /** Buys the first thing that it wants and can pay for, without touching a resource that it is saving for an earlier one. */
    static void buyOne(Realm realm) {
        List<Type> saved = new ArrayList<>();
        for (Type wish : wishes(realm)) {
            List<Amount> price = wish.getOrDefault(Cost.class).price();
            boolean free = price.stream().noneMatch(part -> saved.contains(part.resource()));
            if (free && WhyNot.buy(realm.game(), realm.me(), wish).isEmpty() && buy(realm, wish)) {
                return;
            }
            price.stream()
                    .filter(part -> free && Ledger.stock(realm.me(), part.resource()) < part.amount())
                    .forEach(part -> saved.add(part.resource()));
        }
    }

    /** The most urgent first. */
    private static List<Type> wishes(Realm realm) {
        Strength strength = realm.strength();
        List<Type> buildable =
                unlocked(realm, realm.workers().stream().flatMap(worker -> Offers.buildings(worker).stream()));
        List<Type> products =
                unlocked(realm, freeProducers(realm).flatMap(building -> Offers.products(building).stream()));
        List<Type> soldiers = Recruiting.ranked(
                realm, products.stream().filter(Roles::isSoldier).toList());
        int workers = realm.workers().size();
        int factories = realm.buildings(Roles::isFactory).size();
        boolean settled = workers >= SETTLED && realm.soldiers().size() >= SETTLED / 2;

        List<Type> wishes = new ArrayList<>();
        wish(wishes, needsHousing(realm, factories), buildable, type -> type.has(Housing.class));
        if (Army.intruder(realm).isPresent()) {
            wishes.addAll(soldiers);
        }
        wish(
                wishes,
                workers < Math.min(strength.workers(), realm.places() + 2),
                products,
                type -> type.has(Gatherer.class));
        wish(
                wishes,
                factories < Math.min(strength.factories(), 1 + Math.max(0, workers - 5) / WORKERS_PER_FACTORY),
                buildable,
                Roles::isFactory);
        if (realm.soldiers().size() < workers / 2 - 3) {
            wishes.addAll(soldiers);
        }
        wish(wishes, shouldExpand(realm), buildable, type -> type.has(Depot.class));
        if (Roles.worth(realm.soldiers()) < Scouting.enemyArmy(realm)) {
            wishes.addAll(soldiers);
        }
        wish(
                wishes,
                settled,
                buildable,
                type -> Roles.isFactory(type) && realm.buildings(type::equals).isEmpty());
        wish(wishes, settled && realm.buildings(Roles::isTower).size() < strength.towers(), buildable, Roles::isTower);
        wish(wishes, settled && strength.clever() && isWellArmed(realm), products, type -> type.has(Upgrade.class));
        wishes.addAll(soldiers);
        return wishes;
    }

    /** Adds the first, and so the cheapest, of the types that fill a role. */
    private static void wish(List<Type> wishes, boolean wanted, List<Type> types, Predicate<Type> role) {
        if (wanted) {
            types.stream().filter(role).findFirst().ifPresent(wishes::add);
        }
    }

    /** The cheapest first. */
    private static List<Type> unlocked(Realm realm, Stream<Type> types) {
        return types.distinct()
                .filter(type -> WhyNot.unlock(realm.me(), type).isEmpty())
                .sorted(Comparator.comparingInt(Roles::worth))
                .toList();
    }

    private static boolean needsHousing(Realm realm, int factories) {
        int planned = realm.buildings().stream()
                .mapToInt(building -> building.getOrDefault(Housing.class).supply())
                .sum();
        return planned < Rulebook.of(realm.game()).supplyCap()
                && Ledger.supplyUsed(realm.me()) + 2 + 2 * factories > planned;
    }

    private static boolean shouldExpand(Realm realm) {
        boolean full = realm.workers().size()
                >= Math.min(realm.places(), realm.strength().workers());
        return full
                && realm.deposits().size() < realm.strength().deposits()
                && !Sites.spareDeposits(realm).isEmpty();
    }

    /** An upgrade is worth more than soldiers only to a large army. */
    private static boolean isWellArmed(Realm realm) {
        return realm.soldiers().size()
                >= SETTLED
                        + 4
                                * realm.me()
                                        .getOrDefault(Researched.class)
                                        .upgrades()
                                        .size();
    }

    private static Stream<Unit> freeProducers(Realm realm) {
        return realm.buildings().stream()
                .filter(building -> building.has(Produces.class) && !building.has(Production.class));
    }

    private static boolean buy(Realm realm, Type type) {
        if (type.isBuilding()) {
            Optional<Vec> site = Sites.find(realm, type);
            Optional<Unit> builder = site.flatMap(place -> Labour.builder(realm, place));
            builder.ifPresent(worker -> realm.order(List.of(worker), new Build(type, site.orElseThrow())));
            return builder.isPresent();
        }
        List<Unit> able = freeProducers(realm)
                .filter(building -> Offers.products(building).contains(type)
                        && WhyNot.produce(realm.game(), building, type).isEmpty())
                .toList();
        realm.order(able, new Produce(type));
        return !able.isEmpty();
    }
}

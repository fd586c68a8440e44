package dev.sandtable.generate;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.nav.Land;
import dev.sandtable.survey.Fit;
import dev.sandtable.symmetry.Echo;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Puts start locations, camps and resources on a layout's sites. */
final class Settlement {
    private static final int UNITS = 6;
    private static final int PLACES_ROUND_A_SITE = 32;

    /** In metres from a site's middle. Further out, a hall's workers would neither see a deposit nor walk to it. */
    private static final double FURTHEST_DEPOSIT = 12;

    private final Layout layout;
    private final Catalog catalog;
    private final Random random;
    private Level level;

    private Settlement(Level level, Layout layout, Catalog catalog, Random random) {
        this.level = level;
        this.layout = layout;
        this.catalog = catalog;
        this.random = random;
    }

    static Level on(Level level, Layout layout, Cast cast, boolean camps, Catalog catalog, Random random) {
        var settlement = new Settlement(level, layout, catalog, random);
        for (Site site : layout.leadingSites()) {
            if (site.player() != 0) {
                settlement.base(site, cast, camps);
            }
            for (int i = 0; i < site.mines(); i++) {
                settlement.deposit(site, cast.resource());
                if (i == 0) {
                    settlement.deposit(site, cast.secondResource());
                }
            }
        }
        return settlement.level;
    }

    private void base(Site site, Cast cast, boolean camp) {
        Point out = layout.lanes.stream()
                .filter(lane -> lane.getFirst().equals(site.at()))
                .map(lane -> lane.get(1))
                .findFirst()
                .orElse(new Point(level.size() / 2.0, level.size() / 2.0));
        double ahead = site.angleTo(out);
        level = with(entity(Entity.START, site.at(), ahead, site.player()));
        if (!camp) {
            return;
        }
        double hall = halfWidth(cast.hall());
        boolean built = site.radius() >= hall + 7
                && put(entity(cast.hall(), site.at(), Math.rint(ahead / (Math.PI / 2)) * Math.PI / 2, site.player()));
        double rank = built ? hall * Math.sqrt(2) + 1.5 : 3;
        for (int i = 0; i < UNITS; i++) {
            put(entity(
                    cast.unit(),
                    site.toward(ahead + (i - (UNITS - 1) / 2.0) * 1.4 / rank, rank),
                    ahead,
                    site.player()));
        }
    }

    /** Towards the rim, as far from the lanes as may be, and facing in. */
    private void deposit(Site site, String type) {
        double half = halfWidth(type);
        double out = Math.min(site.radius() - half * 1.5 - 0.5, FURTHEST_DEPOSIT);
        List<Point> places = IntStream.range(0, PLACES_ROUND_A_SITE)
                .mapToObj(i -> site.toward(2 * Math.PI * i / PLACES_ROUND_A_SITE, out))
                .map(at -> new Point(Math.rint(at.x()), Math.rint(at.z())))
                .sorted(Comparator.comparingDouble(at -> -layout.fromLane.at(at)))
                .toList();
        for (Point at : places) {
            if (layout.fromLane.at(at) >= half - Layout.LANE + 1
                    && put(entity(type, at, Math.rint(site.angleTo(at) / (Math.PI / 2) + 2) * Math.PI / 2, 0))) {
                return;
            }
        }
    }

    private double halfWidth(String type) {
        return switch (catalog.find(type, Placeable.class).orElse(null)) {
            case BuildingType building ->
                Math.max(building.footprint().width(), building.footprint().depth()) / 2;
            case PropType prop ->
                Math.max(prop.footprint().width(), prop.footprint().depth()) / 2;
            case null, default -> 1;
        };
    }

    private Entity entity(String type, Point at, double angle, int player) {
        return Entity.of(Generator.id(random), type, Point.toMillimetre(at.x()), Point.toMillimetre(at.z()), player)
                .turnedTo(Math.rint(90 - Math.toDegrees(angle)));
    }

    /** Leaves it out unless it fits, and so do the players' things near it. */
    private boolean put(Entity entity) {
        if (entity.type().isEmpty() || !new Area(0, 0, level.size(), level.size()).holds(entity.x(), entity.z())) {
            return false;
        }
        Level next = with(entity);
        Land land = Land.of(next, catalog);
        double reach = halfWidth(entity.type()) * 2 + 4;
        boolean fits = next
                .entities()
                .within(entity.x() - reach, entity.z() - reach, entity.x() + reach, entity.z() + reach)
                .stream()
                .filter(near -> near.player() != 0 || near.id().equals(entity.id()))
                .allMatch(near -> Fit.of(land, near).fits());
        level = fits ? next : level;
        return fits;
    }

    private Level with(Entity entity) {
        return Echo.of(level, level.withEntities(level.entities().with(List.of(entity))));
    }
}

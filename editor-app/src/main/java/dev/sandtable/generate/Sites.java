package dev.sandtable.generate;

import dev.sandtable.level.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses where the bases, the expansions and the crossroads are. */
final class Sites {
    /** Between the edges of two sites, in metres: room for a ramp at each. */
    private static final double GAP = 11;

    private static final int DARTS = 400;

    private final Recipe recipe;
    private final Mirror mirror;
    private final Random random;
    private final Point middle;
    private final double baseRadius;
    private final List<Site> all = new ArrayList<>();

    private Sites(Recipe recipe, Mirror mirror, Random random) {
        this.recipe = recipe;
        this.mirror = mirror;
        this.random = random;
        middle = new Point(recipe.size() / 2.0, recipe.size() / 2.0);
        baseRadius = Math.rint(Math.clamp(recipe.size() * Math.min(0.115, 0.75 / recipe.players()), 7, 22));
    }

    /** Each site is followed by its images, which keep its player. There is at least one that is nobody's base. */
    static List<Site> of(Recipe recipe, Mirror mirror, Random random) {
        var sites = new Sites(recipe, mirror, random);
        List<Site> bases = sites.bases();
        bases.forEach(sites::add);
        bases.forEach(sites::expandFrom);
        var centre = new Site(
                sites.middle,
                Math.rint(sites.baseRadius * 0.7),
                0,
                recipe.resources() > 0.7 ? 1 : 0,
                random.nextDouble() < recipe.cliffs() * 1.2);
        if (random.nextInt(5) < 3 && sites.hasRoom(centre, 0)) {
            sites.add(centre);
        }
        sites.scatter();
        return sites.finish();
    }

    /** Just the bases and a crossroads in the middle, which nothing can come between. */
    static List<Site> star(Recipe recipe, Mirror mirror, Random random) {
        var sites = new Sites(recipe, mirror, random);
        sites.bases().forEach(sites::add);
        return sites.finish();
    }

    private List<Site> finish() {
        if (all.stream().allMatch(site -> site.player() != 0)) {
            add(new Site(middle, 3, 0, 0, false));
        }
        return List.copyOf(all);
    }

    /** Those of one part of the map, evenly spaced on a rounded square, and clear of the mirrors' axes. */
    private List<Site> bases() {
        int parts = recipe.symmetry().turns().size();
        double step = 2 * Math.PI / recipe.players();
        double sway = random.nextDouble(-1, 1);
        double first = switch (recipe.symmetry()) {
            case MIRROR_X -> Math.PI / 2 + step / 2 + (recipe.players() == 2 ? sway * 0.6 : 0);
            case MIRROR_Z, MIRROR_BOTH -> Math.PI + step / 2 + (recipe.players() == 2 ? sway * 0.6 : 0);
            case MIRROR_DIAGONAL -> Math.PI / 4 + step / 2 + (recipe.players() == 2 ? sway * 0.25 : 0);
            case MIRROR_ANTIDIAGONAL -> 3 * Math.PI / 4 + step / 2 + (recipe.players() == 2 ? sway * 0.25 : 0);
            case NONE, ROTATE_2, ROTATE_4 -> Math.PI * (random.nextBoolean() ? 0.75 : 1.25) + sway * 0.3;
        };
        double reach = recipe.size() / 2.0 - recipe.border() - baseRadius - 1 - recipe.size() / 50.0;
        return IntStream.range(0, recipe.players() / parts)
                .mapToObj(i -> {
                    double x = StrictMath.cos(first + i * step);
                    double z = StrictMath.sin(first + i * step);
                    double out = reach / StrictMath.pow(StrictMath.pow(x, 8) + StrictMath.pow(z, 8), 1 / 8.0);
                    return new Site(
                            new Point(Math.rint(middle.x() + x * out), Math.rint(middle.z() + z * out)),
                            baseRadius,
                            i * parts + 1,
                            recipe.resources() > 0.7 ? 2 : recipe.resources() > 0 ? 1 : 0,
                            recipe.cliffs() > 0);
                })
                .toList();
    }

    /** The expansion that a base's only lane leads to. */
    private void expandFrom(Site base) {
        double radius = Math.max(6, Math.rint(baseRadius * 0.6));
        for (int dart = 0; dart < DARTS; dart++) {
            Point at = base.toward(
                    base.angleTo(middle) + random.nextDouble(-1, 1) * Math.min(1.2, 3.6 / recipe.players()),
                    baseRadius + radius + GAP + random.nextDouble(1, 5));
            var site = new Site(
                    new Point(Math.rint(at.x()), Math.rint(at.z())),
                    radius,
                    0,
                    recipe.resources() > 0.15 ? 1 : 0,
                    false);
            if (hasRoom(site, 0)) {
                add(site);
                return;
            }
        }
    }

    private void scatter() {
        double spacing = Math.max(32, recipe.size() / 6.5);
        for (int dart = 0; dart < DARTS; dart++) {
            var at = new Point(random.nextInt(recipe.size()), random.nextInt(recipe.size()));
            List<Point> close = mirror.images(at).stream()
                    .filter(image -> image.distanceTo(at) < spacing * 0.7)
                    .toList();
            // Near an axis it moves on to it, and becomes ground that both sides contest.
            var settled = new Point(
                    close.stream().mapToDouble(Point::x).sum() / close.size(),
                    close.stream().mapToDouble(Point::z).sum() / close.size());
            boolean rich = random.nextDouble() < recipe.resources() * 1.3 - 0.1;
            var site = new Site(
                    settled,
                    rich ? Math.max(6, Math.rint(baseRadius * 0.6)) : 3,
                    0,
                    rich ? 1 : 0,
                    rich && random.nextDouble() < recipe.cliffs());
            if (hasRoom(site, spacing)) {
                add(site);
            }
        }
    }

    private boolean hasRoom(Site site, double spacing) {
        double margin = recipe.border() + Math.max(site.radius() + 2, recipe.size() / 12.0);
        Point at = site.at();
        return Math.min(at.x(), at.z()) >= margin
                && Math.max(at.x(), at.z()) <= recipe.size() - margin
                && Stream.concat(
                                all.stream(), mirror.images(at).stream().skip(1).map(site::movedTo))
                        .allMatch(other ->
                                other.at().distanceTo(at) >= Math.max(spacing, site.radius() + other.radius() + GAP));
    }

    private void add(Site site) {
        mirror.images(site.at()).forEach(image -> all.add(site.movedTo(image)));
    }
}

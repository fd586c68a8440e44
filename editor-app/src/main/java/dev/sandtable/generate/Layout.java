package dev.sandtable.generate;

import dev.sandtable.level.Point;
import dev.sandtable.level.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** The sites and the lanes between them, which everything else keeps clear of. */
final class Layout {
    /** A ramp's middle, and the way down it, one metre long. */
    record Gate(Point at, double eastward, double southward) {}

    /** From a lane's middle to its side, in metres. */
    static final double LANE = 3;

    /** The distances are measured only this far. */
    static final double FAR = 24;

    private static final double LANDING = 5;

    final Mirror mirror;

    /** With all their images. */
    final List<Site> sites;

    /** One of each set that match. */
    final List<List<Point>> lanes = new ArrayList<>();

    final List<Gate> gates = new ArrayList<>();

    /** Metres outside the nearest site, as the next two are outside a plateau and a lane. */
    final Field fromSite;

    final Field fromPlateau;
    final Field fromLane;

    private final Random random;

    Layout(Mirror mirror, List<Site> proposed, Random random) {
        this.random = random;
        this.mirror = mirror;
        fromSite = new Field(mirror.size(), FAR);
        fromPlateau = new Field(mirror.size(), FAR);
        fromLane = new Field(mirror.size(), FAR);
        List<List<Site>> links = links(proposed);
        List<Site> wanted = joined(proposed, links);
        // No road should end in the middle of nowhere.
        while (wanted.removeIf(site -> site.player() == 0
                && site.mines() == 0
                && links.stream().filter(link -> link.contains(site)).count() < 2)) {
            links.removeIf(link -> !wanted.containsAll(link));
        }
        sites = wanted.stream()
                .map(site -> site.player() == 0 && links.stream().anyMatch(link -> grazes(link, site))
                        ? site.lowered()
                        : site)
                .toList();
        var done = new HashSet<Set<Point>>();
        for (List<Site> link : links) {
            Site from = sites.get(wanted.indexOf(link.getFirst()));
            Site to = sites.get(wanted.indexOf(link.getLast()));
            List<Set<Point>> images = mirror.symmetry().turns().stream()
                    .map(turn -> Set.of(mirror.turned(from.at(), turn), mirror.turned(to.at(), turn)))
                    .toList();
            if (done.addAll(images)) {
                lay(from, to, Set.copyOf(images).size() < images.size());
            }
        }
        sites.forEach(this::clear);
    }

    /** One of each set that match. */
    List<Site> leadingSites() {
        var seen = new HashSet<Point>();
        return sites.stream()
                .filter(site -> seen.addAll(mirror.images(site.at())))
                .toList();
    }

    /** Each base leads to the nearest other site. Those join where no third lies between them, which leaves loops to flank by. */
    private static List<List<Site>> links(List<Site> sites) {
        List<Site> open = sites.stream().filter(site -> site.player() == 0).toList();
        List<Site> bases = sites.stream().filter(site -> site.player() != 0).toList();
        var links = new ArrayList<List<Site>>();
        for (Site base : bases) {
            double least =
                    open.stream().mapToDouble(site -> square(base, site)).min().orElseThrow();
            open.stream().filter(site -> square(base, site) == least).forEach(site -> links.add(List.of(base, site)));
        }
        for (int i = 0; i < open.size(); i++) {
            for (Site other : open.subList(0, i)) {
                Site one = open.get(i);
                List<Site> link = List.of(one, other);
                if (open.stream().allMatch(third -> !isBetween(third, one, other))
                        && bases.stream().noneMatch(base -> grazes(link, base))) {
                    links.add(link);
                }
            }
        }
        return links;
    }

    private static boolean isBetween(Site third, Site one, Site other) {
        double whole = square(one, other);
        return Math.max(square(one, third), square(third, other)) < whole
                && square(one, third) + square(third, other) <= 1.12 * whole;
    }

    /** The sites that a base leads to. Drops the links between the others, which lie shut in behind bases. */
    private static List<Site> joined(List<Site> sites, List<List<Site>> links) {
        Set<Site> reached =
                sites.stream().filter(site -> site.player() != 0).collect(Collectors.toCollection(HashSet::new));
        for (int before = 0; before < reached.size(); ) {
            before = reached.size();
            links.stream().filter(link -> !Collections.disjoint(link, reached)).forEach(reached::addAll);
        }
        links.removeIf(link -> !reached.containsAll(link));
        return sites.stream().filter(reached::contains).collect(Collectors.toCollection(ArrayList::new));
    }

    private static double square(Site one, Site other) {
        double x = one.at().x() - other.at().x();
        double z = one.at().z() - other.at().z();
        return x * x + z * z;
    }

    /** Whether a straight lane would run too near a third site to pass a cliff round it. */
    private static boolean grazes(List<Site> link, Site site) {
        double whole = square(link.getFirst(), link.getLast());
        double first = square(link.getFirst(), site);
        double along = first + whole - square(link.getLast(), site);
        double room = site.radius() + LANE + 2;
        return along > 0 && along < 2 * whole && first - along * along / (4 * whole) < room * room;
    }

    /** A lane that is its own image must be straight. */
    private void lay(Site from, Site to, boolean straight) {
        var points = new ArrayList<>(exit(from, to));
        List<Point> entry = exit(to, from).reversed();
        Point start = points.getLast();
        Point end = entry.getFirst();
        double length = Math.sqrt(
                (end.x() - start.x()) * (end.x() - start.x()) + (end.z() - start.z()) * (end.z() - start.z()));
        int steps = straight ? 1 : (int) Math.round(length / 11);
        double bow = random.nextDouble(-0.11, 0.11);
        double twist = random.nextDouble(-0.06, 0.06);
        for (int i = 1; i < steps; i++) {
            double t = (double) i / steps;
            double aside = bow * StrictMath.sin(Math.PI * t) + twist * StrictMath.sin(2 * Math.PI * t);
            points.add(new Point(
                    start.x() + (end.x() - start.x()) * t - (end.z() - start.z()) * aside,
                    start.z() + (end.z() - start.z()) * t + (end.x() - start.x()) * aside));
        }
        points.addAll(entry);
        List<Point> lane = points.stream()
                .map(point -> new Point(Point.toMillimetre(point.x()), Point.toMillimetre(point.z())))
                .toList();
        lanes.add(lane);
        for (Turn turn : mirror.symmetry().turns()) {
            for (int i = 1; i < lane.size(); i++) {
                fromLane.approach(mirror.turned(lane.get(i - 1), turn), mirror.turned(lane.get(i), turn), LANE, FAR);
            }
        }
    }

    /** From a site's middle, by way of a ramp if it is raised. */
    private List<Point> exit(Site site, Site goal) {
        if (!site.raised()) {
            return List.of(site.at());
        }
        double angle = site.gateTo(goal.at());
        Point gate = site.toward(angle, site.radius());
        for (Turn turn : mirror.symmetry().turns()) {
            Point at = mirror.turned(gate, turn);
            Point centre = mirror.turned(site.at(), turn);
            gates.add(new Gate(at, (at.x() - centre.x()) / site.radius(), (at.z() - centre.z()) / site.radius()));
        }
        return List.of(site.at(), site.toward(angle, site.radius() - 1), site.toward(angle, site.radius() + LANDING));
    }

    /** A base's plateau runs back to the edge of the map. */
    private void clear(Site site) {
        fromSite.approach(site.at(), site.at(), site.radius(), FAR);
        if (site.raised()) {
            var middle = new Point(mirror.size() / 2.0, mirror.size() / 2.0);
            Point back = site.player() == 0
                    ? site.at()
                    : site.toward(site.angleTo(middle), -3 * site.radius() - mirror.size() / 8.0);
            fromPlateau.approach(site.at(), back, site.radius(), FAR);
        }
    }
}

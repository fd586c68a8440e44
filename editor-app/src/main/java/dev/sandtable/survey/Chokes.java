package dev.sandtable.survey;

import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Turn;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.nav.Reach;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds choke points. Open areas grow outwards from their roomiest tiles, and two that meet where it is much narrower meet in one. */
final class Chokes {
    private static final double WIDEST = 20;
    /** An area with less clearance than this is a nook, or part of a passage. */
    private static final double ROOMY = 5;
    /** Each side of a choke point has this many times its clearance. */
    private static final double OPENS_OUT = 1.4;

    private final Reach reach;
    private final Symmetry symmetry;
    private final Clearance clearance;
    private final int side;
    /** For each tile, its area from 1; or 0 before its turn, and -1 while it waits. */
    private final int[] areas;
    /** For each area, the one that it has become part of, and its greatest clearance. */
    private final List<Integer> parents = new ArrayList<>(List.of(0));

    private final List<Double> peaks = new ArrayList<>(List.of(0.0));
    private final BitSet frontier = new BitSet();
    private final List<Choke> found = new ArrayList<>();

    private Chokes(Reach reach, Symmetry symmetry, Set<Integer> regions) {
        this.symmetry = symmetry;
        this.reach = reach;
        clearance = new Clearance(reach, regions);
        side = clearance.side;
        areas = new int[side * side];
    }

    /**
     * On the ground that can be walked to from a start, or with no starts on the largest. The narrowest comes first.
     *
     * @param symmetry one that the terrain truly has; ties in the search go by the compass, and would otherwise break it
     */
    static List<Choke> of(Reach reach, Symmetry symmetry, List<Entity> starts) {
        var chokes = new Chokes(
                reach,
                symmetry,
                starts.isEmpty()
                        ? Set.of(reach.largestRegion())
                        : starts.stream()
                                .map(start ->
                                        Foothold.near(reach, start.position()).region())
                                .collect(Collectors.toSet()));
        var levels = new IntStream.Builder[Clearance.MOST * Clearance.MOST + 1];
        Arrays.setAll(levels, _ -> IntStream.builder());
        for (int tile = 0; tile < chokes.areas.length; tile++) {
            levels[chokes.level(tile)].add(tile);
        }
        for (int level = levels.length - 1; level > 0; level--) {
            chokes.flood(levels[level].build().toArray());
        }
        return chokes.found.stream()
                .sorted(Comparator.comparingDouble(Choke::width))
                .toList();
    }

    private int level(int tile) {
        return clearance.squared(tile % side, tile / side);
    }

    /** Takes tiles of one clearance, those beside an area first, so that two areas meet in the middle of an even passage. */
    private void flood(int[] tiles) {
        var queue = new ArrayDeque<Integer>();
        for (int tile : tiles) {
            for (int way = 0; way < 9 && areas[tile] == 0; way++) {
                if (beside(tile, way) >= 0 && areas[beside(tile, way)] > 0) {
                    areas[tile] = -1;
                    queue.add(tile);
                }
            }
        }
        spread(queue);
        for (int tile : tiles) {
            if (areas[tile] == 0) {
                queue.add(tile);
                spread(queue);
            }
        }
    }

    /** One of the nine tiles round and at a tile; -1 if it is closed, or only reached past a closed corner. */
    private int beside(int tile, int way) {
        int x = tile % side + way % 3 - 1;
        int z = tile / side + way / 3 - 1;
        return clearance.squared(x, z) == 0
                        || clearance.squared(x, tile / side) == 0
                        || clearance.squared(tile % side, z) == 0
                ? -1
                : z * side + x;
    }

    private void spread(ArrayDeque<Integer> queue) {
        while (queue.poll() instanceof Integer tile) {
            double room = Math.sqrt(level(tile));
            int own = 0;
            int steepest = -1;
            for (int way = 0; way < 9; way++) {
                int next = beside(tile, way);
                if (next >= 0 && areas[next] > 0 && level(next) > steepest) {
                    steepest = level(next);
                    own = root(areas[next]);
                } else if (next >= 0 && next != tile && areas[next] == 0 && level(next) == level(tile)) {
                    areas[next] = -1;
                    queue.add(next);
                }
            }
            if (own == 0) {
                own = parents.size();
                parents.add(own);
                peaks.add(room);
            }
            areas[tile] = own;
            for (int way = 0; way < 9; way++) {
                int next = beside(tile, way);
                if (next >= 0 && areas[next] > 0 && root(areas[next]) != root(own)) {
                    meet(root(own), root(areas[next]), tile, room);
                }
            }
        }
    }

    private int root(int area) {
        int at = area;
        while (parents.get(at) != at) {
            parents.set(at, parents.get(parents.get(at)));
            at = parents.get(at);
        }
        return at;
    }

    private void meet(int one, int other, int tile, double room) {
        if (Math.min(peaks.get(one), peaks.get(other)) < Math.max(ROOMY, OPENS_OUT * room)) {
            parents.set(other, one);
            peaks.set(one, Math.max(peaks.get(one), peaks.get(other)));
            return;
        }
        // Two areas first touch at the middle of a passage, and then all along a line from there to its sides.
        boolean known =
                IntStream.range(0, 9).map(way -> beside(tile, way)).anyMatch(next -> next >= 0 && frontier.get(next));
        frontier.set(tile);
        if (!known && room <= WIDEST / 2 + 2) {
            for (Turn turn : symmetry.turns()) {
                int x = turn.x(tile % side, tile / side, side - 1);
                int z = turn.z(tile % side, tile / side, side - 1);
                if (clearance.squared(x, z) == level(tile)) {
                    across(new Point(x + 0.5, z + 0.5), room)
                            .filter(choke -> choke.width() > 0 && choke.width() <= WIDEST)
                            .ifPresent(this::add);
                }
            }
        }
    }

    private void add(Choke choke) {
        if (found.stream()
                .noneMatch(near -> near.middle().distanceTo(choke.middle()) < Math.max(3, near.width() / 2))) {
            found.add(choke);
        }
    }

    /** The shortest line between two closed tiles on opposite sides of a place, and of equals the nearest. */
    private Optional<Choke> across(Point middle, double room) {
        var walls = new ArrayList<Point>();
        int span = (int) room + 3;
        for (int z = (int) middle.z() - span; z <= middle.z() + span; z++) {
            for (int x = (int) middle.x() - span; x <= middle.x() + span; x++) {
                if (clearance.squared(x, z) == 0 && middle.distanceTo(new Point(x + 0.5, z + 0.5)) <= room + 2) {
                    walls.add(new Point(x + 0.5, z + 0.5));
                }
            }
        }
        return walls.stream()
                .flatMap(one -> walls.stream()
                        .filter(other ->
                                one.distanceTo(other) > 0.9 * (one.distanceTo(middle) + other.distanceTo(middle)))
                        .map(other -> new Choke(edge(one, other), edge(other, one), 0)))
                .min(Comparator.comparingDouble(line ->
                        line.from().distanceTo(line.to()) + line.middle().distanceTo(middle) / 1000))
                .map(line -> new Choke(line.from(), line.to(), openMetres(line.from(), line.to())));
    }

    /** The point of a tile that faces another. */
    private static Point edge(Point centre, Point other) {
        return new Point(
                centre.x() + Math.signum(other.x() - centre.x()) / 2,
                centre.z() + Math.signum(other.z() - centre.z()) / 2);
    }

    /** A larger unit's centre keeps whole tiles from each side, which are part of the width. */
    private double openMetres(Point from, Point to) {
        int samples = (int) Math.ceil(from.distanceTo(to) * 10);
        long open = IntStream.range(0, samples)
                .mapToDouble(sample -> (sample + 0.5) / samples)
                .filter(share -> reach.map().walking((int) (from.x() + share * (to.x() - from.x())), (int)
                                (from.z() + share * (to.z() - from.z())))
                        == Obstacle.NONE)
                .count();
        return open == 0 ? 0 : MapReport.tenths(from.distanceTo(to) * open / samples + 2 * (reach.size() - 1));
    }
}

package dev.sandtable.nav;

import dev.sandtable.core.Fixed;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Numbers the connected areas that are open to one size of unit. Only the equality of two numbers means anything. */
final class Regions {
    private final Sectors sectors;

    /** The region of each piece of each sector, and 0 for piece 0. */
    private final int[][] numbers;

    /** Pieces, each below its sector's number. */
    private int[] queue = new int[64];

    private int queued;
    private int lastNumber;

    Regions(Sectors sectors, int count) {
        this.sectors = sectors;
        numbers = new int[count][];
        int last = sectors.across - 1;
        sectors.forEach(0, 0, last, last, this::forget);
        sectors.forEach(0, 0, last, last, sector -> renumber(sector, 0));
    }

    static boolean matches(int found, int wanted) {
        return found != 0 && (wanted == NavGrid.ANY_REGION || found == wanted);
    }

    int at(int cellX, int cellZ) {
        int sector = sectors.at(cellX, cellZ);
        return numbers[sector][sectors.piece(sector, Sector.cell(cellX, cellZ))];
    }

    /** The centre of the region's cell that is nearest to a point, or that point if there is none. */
    long nearest(int region, int x, int z) {
        int last = sectors.across - 1;
        int middleX = Math.clamp(x >> (Fixed.BITS + Sector.SHIFT), 0, last);
        int middleZ = Math.clamp(z >> (Fixed.BITS + Sector.SHIFT), 0, last);
        long best = Point.of(x, z);
        long least = Long.MAX_VALUE;
        for (int ring = 0;
                ring <= last && Fixed.square(Math.max(0, ring - 1) * Sector.SIDE * Fixed.ONE) < least;
                ring++) {
            for (int row = Math.max(0, middleZ - ring); row <= Math.min(last, middleZ + ring); row++) {
                int step = Math.abs(row - middleZ) == ring ? 1 : 2 * ring;
                for (int column = middleX - ring; column <= middleX + ring; column += step) {
                    int sector = row << sectors.shift | column;
                    if (column < 0 || column > last || !holds(sector, region)) {
                        continue;
                    }
                    int closest = Sector.cell(within(column, x), within(row, z));
                    if (distance(sector, closest, x, z) < least) {
                        int cell = matches(numbers[sector][sectors.piece(sector, closest)], region)
                                ? closest
                                : nearestIn(sector, region, x, z);
                        if (distance(sector, cell, x, z) < least) {
                            least = distance(sector, cell, x, z);
                            best = sectors.centre(sector, cell);
                        }
                    }
                }
            }
        }
        return best;
    }

    private static int within(int column, int x) {
        return Math.clamp((x >> Fixed.BITS) - column * Sector.SIDE, 0, Sector.SIDE - 1);
    }

    private boolean holds(int sector, int region) {
        for (int number : numbers[sector]) {
            if (matches(number, region)) {
                return true;
            }
        }
        return false;
    }

    private int nearestIn(int sector, int region, int x, int z) {
        int best = 0;
        long least = Long.MAX_VALUE;
        for (int cell = 0; cell < Sector.CELLS; cell++) {
            if (matches(numbers[sector][sectors.piece(sector, cell)], region) && distance(sector, cell, x, z) < least) {
                least = distance(sector, cell, x, z);
                best = cell;
            }
        }
        return best;
    }

    private long distance(int sector, int cell, int x, int z) {
        return Fixed.lengthSquared(
                NavGrid.centre(sectors.cellX(sector, cell)) - x, NavGrid.centre(sectors.cellZ(sector, cell)) - z);
    }

    /**
     * Says, for each piece in the ring of sectors round a rectangle, which others it is joined to without going outside
     * the ring. A change in the rectangle that keeps this answer neither splits nor joins regions beyond it.
     */
    int[] linksRound(int x0, int z0, int x1, int z1) {
        var links = IntStream.builder();
        var groups = new HashMap<Integer, Integer>();
        forEachRound(x0, z0, x1, z1, piece -> {
            group(piece, groups, x0, z0, x1, z1);
            links.add(groups.getOrDefault(piece, piece));
        });
        return links.build().toArray();
    }

    /** @param before what {@link #linksRound} said before the sectors of this rectangle changed */
    void repair(int x0, int z0, int x1, int z1, int[] before) {
        sectors.forEach(x0, z0, x1, z1, this::forget);
        if (Arrays.equals(before, linksRound(x0, z0, x1, z1))) {
            forEachRound(x0, z0, x1, z1, piece -> spread(piece, numbers[piece >> 8][piece & 255], 0));
            sectors.forEach(x0, z0, x1, z1, sector -> renumber(sector, 0));
        } else {
            int stale = lastNumber;
            sectors.forEach(x0 - 1, z0 - 1, x1 + 1, z1 + 1, sector -> renumber(sector, stale));
        }
    }

    private void forEachRound(int x0, int z0, int x1, int z1, IntConsumer action) {
        sectors.forEach(x0 - 1, z0 - 1, x1 + 1, z1 + 1, sector -> {
            for (int piece = 1; piece < numbers[sector].length && !isIn(sector, x0, z0, x1, z1); piece++) {
                action.accept(sector << 8 | piece);
            }
        });
    }

    private boolean isIn(int sector, int x0, int z0, int x1, int z1) {
        return sectors.column(sector) >= x0
                && sectors.column(sector) <= x1
                && sectors.row(sector) >= z0
                && sectors.row(sector) <= z1;
    }

    private void group(int first, Map<Integer, Integer> groups, int x0, int z0, int x1, int z1) {
        IntPredicate joins =
                piece -> isIn(piece >> 8, x0 - 1, z0 - 1, x1 + 1, z1 + 1) && groups.putIfAbsent(piece, first) == null;
        if (joins.test(first)) {
            flood(first, joins);
        }
    }

    private void forget(int sector) {
        numbers[sector] = new int[Pieces.count(sectors.pieces(sector)) + 1];
    }

    /** Gives a new number to each region in a sector whose number is {@code stale} or less. */
    private void renumber(int sector, int stale) {
        for (int piece = 1; piece < numbers[sector].length; piece++) {
            if (numbers[sector][piece] <= stale) {
                numbers[sector][piece] = ++lastNumber;
                spread(sector << 8 | piece, lastNumber, stale);
            }
        }
    }

    private void spread(int first, int number, int stale) {
        flood(first, piece -> {
            boolean joins = numbers[piece >> 8][piece & 255] <= stale;
            if (joins) {
                numbers[piece >> 8][piece & 255] = number;
            }
            return joins;
        });
    }

    /** Offers each neighbour of a piece, and goes on from those that are taken. */
    private void flood(int first, IntPredicate takes) {
        queue[0] = first;
        queued = 1;
        for (int head = 0; head < queued; head++) {
            int sector = queue[head] >> 8;
            for (long left = sectors.portals(sector); left != 0; left &= left - 1) {
                int slot = Long.numberOfTrailingZeros(left);
                if (sectors.piece(sector, Sector.rim(slot)) == (queue[head] & 255)) {
                    int beyond = sectors.beyond(sector, slot);
                    int next = beyond << 8 | sectors.piece(beyond, Sector.rim(slot ^ Sector.FACING));
                    if (takes.test(next)) {
                        queue = queued < queue.length ? queue : Arrays.copyOf(queue, 2 * queued);
                        queue[queued++] = next;
                    }
                }
            }
        }
    }
}

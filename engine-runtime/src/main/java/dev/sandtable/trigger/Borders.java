package dev.sandtable.trigger;

import dev.sandtable.api.Vec;
import dev.sandtable.core.Fixed;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The edges of regions, listed by the cells that they come near. Each is a function of a place that changes sign at the edge,
 * and is no larger than the distance to it. That only rules crossings out: {@link Zone#contains} decides the rest exactly.
 */
final class Borders {
    private static final int MOST_CELLS_A_SIDE = 512;
    private static final int MOST_CELLS_OF_EDGE = 500_000;

    /** An entry is k, a, b and c of k(x² + z²) + ax + bz + c, from its cell's middle, and then its region's position. */
    private static final int WORDS = 5;

    /** A line from (x, z) to (toX, toZ); or, where those are the same, a circle. */
    private record Edge(int zone, double x, double z, double toX, double toZ, double radius) {
        double length() {
            return Math.sqrt((toX - x) * (toX - x) + (toZ - z) * (toZ - z));
        }
    }

    private interface Visitor {
        void visit(int cell, int zone, double k, double a, double b, double c);
    }

    /** Those that the last {@link #clearance} could not rule out, in the level's order. */
    final Zone[] suspects;

    int suspectCount;

    private final Zone[] zones;
    private final int shift;
    private final int side;
    private final int half;

    /** How far beyond itself a cell knows the edges. */
    private final int margin;

    /** Far more than a float's rounding. */
    private final float doubt;

    private final int[] starts;
    private final float[] entries;

    Borders(List<Zone> watched, int metres) {
        zones = watched.toArray(Zone[]::new);
        suspects = new Zone[zones.length];
        List<Edge> edges = IntStream.range(0, zones.length)
                .boxed()
                .flatMap(zone -> edgesOf(zone, watched.get(zone)))
                .toList();
        double length = edges.stream()
                .mapToDouble(edge -> edge.length() + 2 * Math.PI * edge.radius)
                .sum();
        int bits = Fixed.BITS;
        while ((metres * Fixed.ONE) >> bits > MOST_CELLS_A_SIDE
                || (length / (1 << bits) > MOST_CELLS_OF_EDGE && (metres * Fixed.ONE) >> bits > 0)) {
            bits++;
        }
        shift = bits;
        side = edges.isEmpty() ? 0 : ((metres * Fixed.ONE) >> shift) + 1;
        half = 1 << (shift - 1);
        margin = half / 2;
        doubt = half / 4096f;
        starts = new int[side * side + 1];
        edges.forEach(edge -> trace(edge, (cell, _, _, _, _, _) -> starts[cell + 1] += WORDS));
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        float[] written = new float[starts[side * side]];
        int[] next = starts.clone();
        edges.forEach(edge -> trace(edge, (cell, zone, k, a, b, c) -> {
            for (double word : new double[] {k, a, b, c, zone}) {
                written[next[cell]++] = (float) word;
            }
        }));
        entries = written;
    }

    private static Stream<Edge> edgesOf(int number, Zone zone) {
        if (zone.radius() > 0) {
            Vec centre = zone.centre().times(Fixed.ONE);
            return Stream.of(
                    new Edge(number, centre.x(), centre.z(), centre.x(), centre.z(), zone.radius() * Fixed.ONE));
        }
        List<Vec> corners = zone.outline();
        return IntStream.range(0, corners.size()).mapToObj(corner -> {
            Vec from = corners.get(corner).times(Fixed.ONE);
            Vec to = corners.get((corner + 1) % corners.size()).times(Fixed.ONE);
            return new Edge(number, from.x(), from.z(), to.x(), to.z(), 0);
        });
    }

    private void trace(Edge edge, Visitor visitor) {
        double reach = half + margin + doubt;
        double length = edge.length();
        double spread = edge.radius + margin + doubt;
        int right = line(Math.max(edge.x, edge.toX) + spread);
        int bottom = line(Math.max(edge.z, edge.toZ) + spread);
        for (int row = line(Math.min(edge.z, edge.toZ) - spread); row <= bottom; row++) {
            for (int column = line(Math.min(edge.x, edge.toX) - spread); column <= right; column++) {
                double x = (column << shift) + half - edge.x;
                double z = (row << shift) + half - edge.z;
                if (length > 0) {
                    double a = (edge.toZ - edge.z) / length;
                    double b = (edge.x - edge.toX) / length;
                    if (Math.abs(a * x + b * z) <= reach * (Math.abs(a) + Math.abs(b))) {
                        visitor.visit(row * side + column, edge.zone, 0, a, b, a * x + b * z);
                    }
                } else if (Math.abs(Math.sqrt(x * x + z * z) - edge.radius) <= 1.5 * reach) {
                    // d² − r² is (d − r)(d + r), and here d + r is at most 1 / k.
                    double k = 1 / (2 * edge.radius + 3 * reach);
                    visitor.visit(
                            row * side + column,
                            edge.zone,
                            k,
                            2 * k * x,
                            2 * k * z,
                            k * (x * x + z * z - edge.radius * edge.radius));
                }
            }
        }
    }

    private int line(double coordinate) {
        return Math.clamp((long) coordinate >> shift, 0, side - 1);
    }

    /** Whether a step is on the map, and short enough for {@link #clearance}. */
    boolean covers(int oldX, int oldZ, int x, int z) {
        return (x | z) >= 0
                && Math.max(x, z) >> shift < side
                && Math.max(Math.abs(x - oldX), Math.abs(z - oldZ)) <= margin;
    }

    /** Finds the {@link #suspects} of a step, and returns a distance from its end within which there is no edge. */
    float clearance(int oldX, int oldZ, int x, int z) {
        int cell = (z >> shift) * side + (x >> shift);
        int inX = (x & (2 * half - 1)) - half;
        int inZ = (z & (2 * half - 1)) - half;
        float nowX = inX;
        float nowZ = inZ;
        float wasX = inX + oldX - x;
        float wasZ = inZ + oldZ - z;
        float nowSquare = nowX * nowX + nowZ * nowZ;
        float wasSquare = wasX * wasX + wasZ * wasZ;
        int least = half + margin - Math.max(Math.abs(inX), Math.abs(inZ));
        int found = 0;
        float last = -1;
        for (int at = starts[cell], end = starts[cell + 1]; at < end; at += WORDS) {
            float now = entries[at] * nowSquare + entries[at + 1] * nowX + entries[at + 2] * nowZ + entries[at + 3];
            float was = entries[at] * wasSquare + entries[at + 1] * wasX + entries[at + 2] * wasZ + entries[at + 3];
            least = Math.min(least, (int) Math.abs(now));
            // True if the signs differ, or either is in doubt.
            if (now * was <= doubt * Math.abs(now + was) && entries[at + 4] != last) {
                last = entries[at + 4];
                suspects[found++] = zones[(int) last];
            }
        }
        suspectCount = found;
        return Math.max(0, least - doubt);
    }
}

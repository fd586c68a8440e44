package dev.sandtable.ground;

import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * The part of a spline that reaches one chunk, as a value: two versions with equal stretches derive the same.
 *
 * @param ends x and z of both ends of each segment, as in {@link Curve}
 */
record Stretch(Section section, IntBuffer ends) {
    /** Hears of a sample near a segment. The nearest point of the segment lies {@code along / whole} of the way. */
    interface Near {
        void at(int sample, int distance, int segment, long along, long whole);
    }

    /** Visits the samples within reach of each segment, in a square grid whose first sample is at left and top. */
    void sweep(int left, int top, int spacing, int side, Near near) {
        int reach = section.reach();
        for (int segment = 0; segment < ends.limit() / 4; segment++) {
            int ax = ends.get(4 * segment);
            int az = ends.get(4 * segment + 1);
            int bx = ends.get(4 * segment + 2);
            int bz = ends.get(4 * segment + 3);
            if (Math.max(ax, bx) + reach < left || Math.min(ax, bx) - reach > left + side * spacing) {
                continue;
            }
            long dx = bx - (long) ax;
            long dz = bz - (long) az;
            long whole = Math.max(1, dx * dx + dz * dz);
            long length = Math.max(1, Curve.length(dx, dz));
            int lastColumn = Math.min(side - 1, Math.floorDiv(Math.max(ax, bx) + reach - left, spacing));
            int lastRow = Math.min(side - 1, Math.floorDiv(Math.max(az, bz) + reach - top, spacing));
            for (int row = Math.max(0, Math.ceilDiv(Math.min(az, bz) - reach - top, spacing)); row <= lastRow; row++) {
                long z = top + (long) row * spacing - az;
                for (int column = Math.max(0, Math.ceilDiv(Math.min(ax, bx) - reach - left, spacing));
                        column <= lastColumn;
                        column++) {
                    long x = left + (long) column * spacing - ax;
                    long along = Math.clamp(x * dx + z * dz, 0, whole);
                    long distance = along == 0
                            ? Curve.length(x, z)
                            : along == whole ? Curve.length(x - dx, z - dz) : Math.abs(x * dz - z * dx) / length;
                    if (distance < reach) {
                        near.at(row * side + column, (int) distance, segment, along, whole);
                    }
                }
            }
        }
    }

    int distanceTo(int x, int z) {
        return distances(x, z, 1, 1)[0];
    }

    /** Of each sample of such a grid from the line; the reach where it is further. */
    int[] distances(int left, int top, int spacing, int side) {
        int[] distances = new int[side * side];
        Arrays.fill(distances, section.reach());
        sweep(
                left,
                top,
                spacing,
                side,
                (sample, distance, _, _, _) -> distances[sample] = Math.min(distances[sample], distance));
        return distances;
    }
}

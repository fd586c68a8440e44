package dev.sandtable.ground;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Stands a spline's props along it. */
final class Lining {
    private static final int MOST_PIECES = 20_000;

    private final Spline spline;
    private final Curve curve;
    private final List<Entity> props = new ArrayList<>();

    private Lining(Track track) {
        spline = track.spline;
        curve = track.curve;
    }

    static List<Entity> along(Track track) {
        var lining = new Lining(track);
        if (!track.spline.prop().isEmpty() && track.curve.x.length > 1) {
            int out = track.section.half() + Curve.millimetres(track.spline.verge());
            for (int offset : track.spline.kind() == Spline.Kind.WALL ? List.of(0) : List.of(-out, out)) {
                lining.line(offset);
            }
        }
        return List.copyOf(lining.props);
    }

    /** A straight spline has a joint at each corner. */
    private void line(int offset) {
        int last = curve.x.length - 1;
        long[] x = new long[last + 1];
        long[] z = new long[last + 1];
        for (int i = 0; i <= last; i++) {
            long dx = curve.x[Math.min(i + 1, last)] - (long) curve.x[Math.max(i - 1, 0)];
            long dz = curve.z[Math.min(i + 1, last)] - (long) curve.z[Math.max(i - 1, 0)];
            long length = Math.max(1, Curve.length(dx, dz));
            x[i] = curve.x[i] + dz * offset / length;
            z[i] = curve.z[i] - dx * offset / length;
        }
        long[] run = new long[last + 1];
        for (int i = 1; i <= last; i++) {
            run[i] = run[i - 1] + Math.max(1, Curve.length(x[i] - x[i - 1], z[i] - z[i - 1]));
        }
        long spacing = Math.max(Curve.millimetres(spline.spacing()), run[last] / MOST_PIECES);
        int[] corners = spline.curved() ? new int[] {0, last} : curve.knots;
        for (int corner = 1; corner < corners.length; corner++) {
            long start = run[corners[corner - 1]];
            long length = run[corners[corner]] - start;
            long pieces = (length + spacing / 2) / spacing;
            for (long piece = 0; piece < pieces; piece++) {
                long from = start * pieces + length * piece;
                long to = from + length;
                stand(
                        at(x, run, from, pieces),
                        at(z, run, from, pieces),
                        at(x, run, to, pieces),
                        at(z, run, to, pieces),
                        offset);
            }
        }
    }

    /** One coordinate at {@code distance / parts} along the line. Dividing last gives the same from either end. */
    private static long at(long[] values, long[] run, long distance, long parts) {
        int found = Arrays.binarySearch(run, distance / parts);
        int i = Math.min(run.length - 2, found >= 0 ? found : -found - 2);
        long whole = (run[i + 1] - run[i]) * parts;
        long along = distance - run[i] * parts;
        return (values[i] * (whole - along) + values[i + 1] * along) / whole;
    }

    private void stand(long ax, long az, long bx, long bz, int offset) {
        long length = Math.max(1, Curve.length(bx - ax, bz - az));
        long x = (ax + bx) / 2;
        long z = (az + bz) / 2;
        long variety = Curve.millimetres(spline.variety());
        long facing = Fixed.angle((int) (bx - ax), (int) (bz - az)) * 360_000L / Fixed.ONE
                + (offset > 0 ? 270_000 : 90_000)
                + Curve.millimetres(spline.turn());
        long scale = length * 1000 / Curve.millimetres(spline.spacing());
        if (variety > 0) {
            // Odd under every mirror and even under every rotation, as a turn is.
            int hand = Long.signum(x) * Long.signum(z) * Long.signum(Math.abs(x) - Math.abs(z));
            facing += (long) hand * Grain.random(x, z, 1) * 180 * variety / Grain.FULL;
            scale = 1000 + Grain.random(x, z, 2) * variety / (4 * Grain.FULL);
            long aside = Math.min(length / 2, 2 * Curve.METRE)
                    * variety
                    * (offset == 0
                            ? hand * Grain.random(x, z, 3)
                            : Integer.signum(offset) * (Grain.random(x, z, 3) + Grain.FULL) / 2)
                    / (1000 * Grain.FULL);
            x += (bz - az) * aside / length;
            z -= (bx - ax) * aside / length;
        }
        Point at = curve.point(x, z);
        props.add(Entity.of(spline.id().derived(props.size()), spline.prop(), at.x(), at.z(), 0)
                .turnedTo(Math.floorMod(facing, 360_000) / 1000.0)
                .scaledTo(Math.clamp(scale, 50, 20_000) / 1000.0));
    }
}

package dev.sandtable.lab;

import dev.sandtable.level.Chunk;
import dev.sandtable.render.Picture;
import dev.sandtable.render.Tint;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** A heat map: counts for each match, smoothed over neighbouring cells, on a square-root scale. Immutable. */
public final class Heat implements Tint {
    /** What is counted. */
    public enum Kind {
        NONE(""),
        TRAFFIC("Traffic: seconds walked"),
        DEATHS("Deaths");

        private final String counted;

        Kind(String counted) {
            this.counted = counted;
        }
    }

    /** From cold to hot, as 0xAARRGGBB. */
    public static final List<Integer> RAMP = List.of(0x003b1a8c, 0xb07a22b0, 0xd8e03a5c, 0xe8fb9022, 0xf0fff59a);

    private final Kind kind;
    private final Cells cells;
    private final double[] values;
    private final double peak;
    private final Map<Integer, int[]> chunks = new ConcurrentHashMap<>();

    public Heat(Report report, Report.Group group, Kind kind) {
        this.kind = kind;
        cells = report.cells();
        List<Long> counts = kind == Kind.TRAFFIC ? group.traffic() : group.deaths();
        values = new double[cells.count()];
        for (int cell = 0; cell < values.length; cell++) {
            for (int dz = -1; dz <= 1; dz++) {
                for (int dx = -1; dx <= 1; dx++) {
                    double weight = (2 - Math.abs(dx)) * (2 - Math.abs(dz)) / 16.0;
                    values[cell] += weight
                            * counts.get(index(cell % cells.side() + dx, cell / cells.side() + dz))
                            / Math.max(1, group.finished());
                }
            }
        }
        // The few cells that workers tread all match long would leave every other one dark.
        double[] used =
                Arrays.stream(values).filter(value -> value > 0).sorted().toArray();
        peak = used.length == 0 ? 0 : used[(int) (used.length * 0.97)];
    }

    private int index(int column, int row) {
        return Math.clamp(row, 0, cells.side() - 1) * cells.side() + Math.clamp(column, 0, cells.side() - 1);
    }

    public String caption() {
        return kind.counted + " in each " + cells.metres() + " m square, per match";
    }

    /** What the start, the middle and the end of the {@link #RAMP} stand for. */
    public List<String> scale() {
        return peak == 0 ? List.of("none anywhere") : List.of("0", rounded(peak / 4), rounded(peak) + " or more");
    }

    private static String rounded(double value) {
        return new BigDecimal(value, new java.math.MathContext(2))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** With a pixel for each cell. */
    Picture picture() {
        return new Picture(
                cells.side(),
                cells.side(),
                Arrays.stream(values).mapToInt(this::colour).toArray());
    }

    @Override
    public int[] chunk(int chunkX, int chunkZ) {
        return chunks.computeIfAbsent(
                chunkZ << 16 | chunkX,
                _ -> IntStream.range(0, Chunk.AREA)
                        .map(tile -> colour(
                                at(chunkX * Chunk.SIDE + tile % Chunk.SIDE, chunkZ * Chunk.SIDE + tile / Chunk.SIDE)))
                        .toArray());
    }

    private double at(int tileX, int tileZ) {
        double x = (tileX + 0.5) / cells.metres() - 0.5;
        double z = (tileZ + 0.5) / cells.metres() - 0.5;
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(z);
        return between(
                between(values[index(column, row)], values[index(column + 1, row)], x - column),
                between(values[index(column, row + 1)], values[index(column + 1, row + 1)], x - column),
                z - row);
    }

    private int colour(double value) {
        double along = peak == 0 ? 0 : Math.min(0.9999, Math.sqrt(value / peak)) * (RAMP.size() - 1);
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            mixed |= (int) between(
                            (RAMP.get((int) along) >>> shift) & 255,
                            (RAMP.get((int) along + 1) >>> shift) & 255,
                            along % 1)
                    << shift;
        }
        return mixed;
    }

    private static double between(double from, double to, double share) {
        return from + (to - from) * share;
    }
}

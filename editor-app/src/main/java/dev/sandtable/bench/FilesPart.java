package dev.sandtable.bench;

import dev.sandtable.level.Entities;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;

/** Times opening and saving a full map, and compares it with one of sixteen times the area. */
final class FilesPart implements Part {
    private static final double HIVEWE_MILLIS = 4000;
    private static final int RUNS = 3;

    private record Costs(double open, double save, double dab, double heap) {}

    private final int size;
    private final int entities;

    FilesPart(int size, int entities) {
        this.size = size;
        this.entities = entities;
    }

    @Override
    public String name() {
        return "files";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException {
        Costs usual = costs(scratch.resolve("usual"), size, entities);
        int more = Math.min(16 * entities, Entities.MOST);
        Costs huge = costs(scratch.resolve("huge"), 4 * size, more);
        return List.of(
                quick("open", usual.open), quick("save", usual.save),
                scaled("open", "ms", huge.open, usual.open), scaled("save", "ms", huge.save, usual.save),
                scaled("dab64", "ms", huge.dab, usual.dab), scaled("heap", "MB", huge.heap, usual.heap));
    }

    private static Costs costs(Path root, int size, int entities) throws IOException {
        double before = MapSession.heapMegabytes();
        try (var map = new MapSession(root, size, entities)) {
            double heap = MapSession.heapMegabytes() - before;
            double dab = Timing.warmMedian(200, () -> map.dab(MapSession.RAISE, 64));
            return new Costs(
                    Timing.median(DoubleStream.generate(map::open).limit(RUNS).toArray()),
                    Timing.median(DoubleStream.generate(map::save).limit(RUNS).toArray()),
                    dab,
                    heap);
        }
    }

    private static Figure quick(String name, double millis) {
        return new Figure(
                name,
                "ms",
                millis,
                HIVEWE_MILLIS,
                "HiveWE's claim to open a far smaller map",
                "under 1000 ms",
                millis < 1000);
    }

    private Figure scaled(String name, String unit, double huge, double usual) {
        return new Figure(
                name + "On" + 4 * size,
                unit,
                huge,
                usual,
                "the same on " + size + " tiles",
                "at most 16 times the baseline",
                huge <= 16 * usual);
    }
}

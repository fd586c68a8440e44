package dev.sandtable.bench;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.level.Level;
import dev.sandtable.level.Patch;
import dev.sandtable.level.Point;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A {@link MadeMap} open in a workspace, with the edits that the benchmarks time. Times are in milliseconds. */
final class MapSession implements AutoCloseable {
    /** A brush's verb with its own parameters. */
    record Brush(String name, String verb, Fields parameters) {}

    static final Brush RAISE = new Brush("Raise", "terrain.sculpt", Fields.of("amount", 0.5));
    static final Brush PAINT =
            new Brush("Paint", "terrain.paint", Fields.of("ground", "rock").with("strength", 0.5));
    static final List<Brush> BRUSHES = List.of(
            RAISE,
            new Brush("Smooth", "terrain.smooth", Fields.EMPTY),
            new Brush("Flatten", "terrain.flatten", Fields.EMPTY),
            PAINT);

    final Workspace workspace;
    private final Random random = new Random(1);

    MapSession(Path root, int size, int entities) throws IOException {
        workspace = Workspace.open(MadeMap.project(root, size, entities), MadeMap.LEVEL);
    }

    Level level() {
        return workspace.state().document().level();
    }

    /** From the verb's submission until its step is in the history and its patch is known. */
    double time(Action verb) {
        Level before = level();
        return Timing.millis(() -> {
            workspace.call(verb);
            Patch.between(before, level());
        });
    }

    /** A dab of this diameter, wholly on the map, which is then undone. */
    double dab(Brush brush, int width) {
        double millis = time(stroke(brush, width, 0));
        workspace.call(new HistoryVerbs.Undo());
        return millis;
    }

    /** A straight stroke at a random place. */
    Action stroke(Brush brush, int width, int length) {
        double x = width / 2.0 + random.nextDouble(level().size() - width - length);
        double z = width / 2.0 + random.nextDouble(level().size() - width - length);
        List<Point> points = IntStream.rangeClosed(0, length)
                .mapToObj(i -> new Point(x + i * 0.8, z + i * 0.6))
                .toList();
        return Verbs.ALL
                .bind(brush.verb, brush.parameters.with("points", points).with("radius", width / 2.0))
                .orElseThrow();
    }

    double save() {
        workspace.call(stroke(RAISE, 8, 0));
        return Timing.millis(() -> workspace.call(new LevelVerbs.Save(null, false)));
    }

    double open() {
        return Timing.millis(() -> workspace.call(new LevelVerbs.Open(MadeMap.LEVEL)));
    }

    /** What is still in use after a full collection. */
    static double heapMegabytes() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed() / 1e6;
    }

    @Override
    public void close() {
        workspace.close();
    }
}

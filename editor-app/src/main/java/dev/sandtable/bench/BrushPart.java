package dev.sandtable.bench;

import dev.sandtable.asset.Assets;
import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.terrain.SymmetryVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Symmetry;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Picker;
import dev.sandtable.render.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Times brush dabs, undo and selection on a large, full map, and weighs a long history. */
final class BrushPart implements Part {
    private static final double FRAME_MILLIS = 1000.0 / 60;
    private static final int STROKES = 1000;

    private final int size;
    private final int entities;
    private final int runs;

    BrushPart(int size, int entities, int runs) {
        this.size = size;
        this.entities = entities;
        this.runs = runs;
    }

    @Override
    public String name() {
        return "brushes";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException {
        var figures = new ArrayList<Figure>();
        try (var large = new MapSession(scratch.resolve("large"), size, entities);
                var small = new MapSession(scratch.resolve("small"), 128, entities / (size / 128) / (size / 128))) {
            for (MapSession.Brush brush : MapSession.BRUSHES) {
                figures.add(dab(brush, large, small));
                double wide = Timing.warmMedian(runs / 10, () -> large.dab(brush, size / 2));
                figures.add(new Figure(
                        "dab" + size / 2 + brush.name(),
                        "ms",
                        wide,
                        2 * FRAME_MILLIS,
                        "two frames",
                        "under 33 ms",
                        wide < 33));
            }
            figures.add(inAFrame("undo", Timing.warmMedian(runs / 10, () -> {
                large.workspace.call(large.stroke(MapSession.RAISE, size / 2, 0));
                return large.time(new HistoryVerbs.Undo());
            })));
            figures.addAll(selection(large));
            figures.add(history(large));
            large.workspace.call(new SymmetryVerbs.Choose(Symmetry.ROTATE_4));
            small.workspace.call(new SymmetryVerbs.Choose(Symmetry.ROTATE_4));
            double mirrored = Timing.warmMedian(runs, () -> large.dab(MapSession.RAISE, 64));
            figures.add(new Figure(
                    "dab64RaiseFourWays",
                    "ms",
                    mirrored,
                    figures.getFirst().value(),
                    "the same with no symmetry",
                    "under 4 ms",
                    mirrored < 4));
        }
        return figures;
    }

    /** The two maps take turns, so that a busy moment costs both alike. */
    private Figure dab(MapSession.Brush brush, MapSession large, MapSession small) {
        var onLarge = new double[runs];
        var onSmall = new double[runs];
        for (int i = 0; i < 2 * runs; i++) {
            onLarge[i % runs] = large.dab(brush, 64);
            onSmall[i % runs] = small.dab(brush, 64);
        }
        double millis = Timing.median(onLarge);
        double baseline = Timing.median(onSmall);
        return new Figure(
                "dab64" + brush.name(),
                "ms",
                millis,
                baseline,
                "the same on 128 tiles",
                "under 4 ms, and at most 1.5 times the baseline",
                millis < 4 && millis <= 1.5 * baseline);
    }

    private List<Figure> selection(MapSession map) {
        var picker = new Picker();
        var random = new Random(1);
        Document document = map.workspace.state().document();
        Supplier<Scene> view = () -> Scene.of(document.level(), document.catalog(), Assets.EMPTY)
                .withCamera(new Camera(random.nextDouble(size), 0, random.nextDouble(size), 0, 48, 100));
        ToDoubleFunction<Supplier<Stream<Entity>>> select = pick -> Timing.warmMedian(
                runs,
                () -> Timing.millis(() -> map.workspace.call(
                        new EntityVerbs.Select(pick.get().map(Entity::id).toList()))));
        return List.of(
                inAFrame("selectByClick", select.applyAsDouble(() -> {
                    Scene scene = view.get();
                    return picker.at(scene, scene.camera().ray(800, 450, 1600, 900)).stream();
                })),
                inAFrame(
                        "selectByBox",
                        select.applyAsDouble(
                                () -> picker.within(view.get(), new Overlay.Box(0, 0, 1, 1), 16 / 9.0).stream())));
    }

    private static Figure inAFrame(String name, double millis) {
        return new Figure(
                name, "ms", millis, FRAME_MILLIS, "one frame at 60 Hz", "under the baseline", millis < FRAME_MILLIS);
    }

    /** Strokes 16 m wide and 40 m long, of each brush in turn. */
    private static Figure history(MapSession map) {
        map.open();
        double before = MapSession.heapMegabytes();
        for (int i = 0; i < STROKES; i++) {
            map.workspace.call(map.stroke(MapSession.BRUSHES.get(i % MapSession.BRUSHES.size()), 16, 40));
        }
        double grown = MapSession.heapMegabytes() - before;
        return new Figure(
                "history",
                "MB",
                grown,
                before,
                "the heap before the " + STROKES + " strokes",
                "under 200 MB",
                grown < 200);
    }
}

package dev.sandtable.bench;

import dev.sandtable.catalog.Kind;
import dev.sandtable.level.Terrain;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Meter;
import dev.sandtable.render.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The whole of the largest map, with hills, cliffs, water, paint and every kind of the sample's props. */
final class MapPart implements Part {
    private static final int SIZE = Terrain.MAX_SIZE;
    private static final int PROPS = 100_000;

    @Override
    public String name() {
        return "map";
    }

    @Override
    public List<Figure> measure(Path scratch) {
        if (!FrameTimes.measurable()) {
            return List.of();
        }
        Stage stage = Stage.in(scratch);
        Scene scene = stage.scene(MadeMap.level(SIZE, stage.catalog().names(Kind.PROP::equals), PROPS));
        try (var meter = new Meter(FrameTimes.WIDTH, FrameTimes.HEIGHT)) {
            FrameTimes frames = FrameTimes.of(
                    meter,
                    600,
                    frame -> scene.withCamera(whole(frame / 20.0)).withSeconds(frame / FrameTimes.PER_SECOND));
            return List.of(frames.under(16.7, "mapFrame"), frames.cpu("mapCpu"));
        }
    }

    /** As near as shows every corner. */
    private static Camera whole(double yaw) {
        return Stream.iterate(
                        new Camera(SIZE / 2.0, 0, SIZE * 0.56, yaw, 45, SIZE),
                        camera -> camera.withDistance(camera.distance() + 4))
                .filter(camera -> IntStream.range(0, 4)
                        .allMatch(corner -> FrameTimes.shows(camera, (corner & 1) * SIZE, 0, (corner >> 1) * SIZE, 0)))
                .findFirst()
                .orElseThrow();
    }
}

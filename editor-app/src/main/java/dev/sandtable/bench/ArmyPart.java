package dev.sandtable.bench;

import dev.sandtable.catalog.Kind;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.match.Match;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Meter;
import dev.sandtable.render.Scene;
import dev.sandtable.sim.Order;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Two armies of the sample's units that march into battle, and fill the picture from its foot to the distance. */
final class ArmyPart implements Part {
    static final int UNITS = 20_000;
    private static final int SIZE = 512;
    private static final double SPACING = 1.5;

    /** In pixels; more than the camera's sway moves anything. */
    private static final int MARGIN = 20;

    private static final Camera CAMERA = new Camera(SIZE / 2.0, 0, 400, 0, 23, 90);

    @Override
    public String name() {
        return "army";
    }

    @Override
    public List<Figure> measure(Path scratch) {
        if (!FrameTimes.measurable()) {
            return List.of();
        }
        Stage stage = Stage.in(scratch);
        try (var meter = new Meter(FrameTimes.WIDTH, FrameTimes.HEIGHT)) {
            FrameTimes many = FrameTimes.of(meter, 360, battle(stage, UNITS));
            FrameTimes few = FrameTimes.of(meter, 360, battle(stage, UNITS / 10));
            meter.renderer().culling(false);
            FrameTimes plain = FrameTimes.of(meter, 30, battle(stage, UNITS));
            return List.of(
                    many.under(16.7, "armyFrame"),
                    new Figure(
                            "armyAgainstPlain",
                            "ms",
                            many.millis(),
                            plain.millis(),
                            "the same without culling and LOD",
                            "at most a fifth of the baseline",
                            5 * many.millis() <= plain.millis()),
                    new Figure(
                            "armyCpu",
                            "ms",
                            many.cpuMillis(),
                            few.cpuMillis(),
                            "a tenth of the units",
                            "under 2 ms",
                            many.cpuMillis() < 2));
        }
    }

    /** Each scene is a tick later than the one before. */
    static IntFunction<Scene> battle(Stage stage, int count) {
        List<String> types = stage.catalog().names(Kind.UNIT::equals);
        List<Point> places = places();
        List<Entity> units = IntStream.range(0, count)
                .mapToObj(i -> {
                    Point place = places.get(i * (UNITS / count));
                    return Entity.of(
                            new EntityId(i + 1L),
                            types.get(i % types.size()),
                            place.x(),
                            place.z(),
                            place.x() < CAMERA.x() ? 1 : 2);
                })
                .toList();
        Level level = Level.flat(SIZE, "grass").withEntities(Entities.EMPTY.with(units));
        var match = new Match(level, stage.catalog(), 1);
        for (int player : new int[] {1, 2}) {
            long[] ids = units.stream()
                    .filter(unit -> unit.player() == player)
                    .mapToLong(unit -> unit.id().value())
                    .toArray();
            match.submit(Order.attackMove(player, ids, Fixed.of(CAMERA.x()), Fixed.of(CAMERA.z() - 100)));
        }
        Scene scene = stage.scene(level).withMatch(match.views());
        return frame -> {
            match.step(1);
            match.publish();
            double seconds = frame / FrameTimes.PER_SECOND;
            return scene.withCamera(CAMERA.withAngles(0.2 * Math.sin(seconds), CAMERA.pitch())
                            .panned(0.2 * Math.cos(seconds), 0))
                    .withSeconds(seconds);
        };
    }

    /** The nearest places in the picture. */
    private static List<Point> places() {
        int side = (int) (SIZE / SPACING);
        return IntStream.range(0, side * side)
                .mapToObj(i -> new Point(i % side * SPACING, (side - Math.floorDiv(i, side)) * SPACING))
                .filter(place -> FrameTimes.shows(CAMERA, place.x(), 0, place.z(), MARGIN))
                .limit(UNITS)
                .toList();
    }
}

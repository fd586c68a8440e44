package dev.sandtable.bench;

import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.render.Meter;
import dev.sandtable.render.Scene;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** The slowest level of the sample, with its match playing. */
final class SamplePart implements Part {
    @Override
    public String name() {
        return "sample";
    }

    @Override
    public List<Figure> measure(Path scratch) {
        if (!FrameTimes.measurable()) {
            return List.of();
        }
        Stage stage = Stage.in(scratch);
        try (var meter = new Meter(FrameTimes.WIDTH, FrameTimes.HEIGHT)) {
            FrameTimes slowest = stage.project().levelNames().stream()
                    .map(name -> play(meter, stage, stage.project().readLevel(name)))
                    .max(Comparator.comparingDouble(FrameTimes::millis))
                    .orElseThrow();
            return List.of(slowest.under(8, "sampleFrame"), slowest.cpu("sampleCpu"));
        }
    }

    private static FrameTimes play(Meter meter, Stage stage, Level level) {
        var match = new Match(level, stage.catalog(), GameCode.of(stage.project()), 1);
        Scene scene = stage.scene(level).withMatch(match.views());
        return FrameTimes.of(meter, 600, frame -> {
            match.step(1);
            match.publish();
            double seconds = frame / FrameTimes.PER_SECOND;
            return scene.withCamera(Stage.roaming(level, seconds)).withSeconds(seconds);
        });
    }
}

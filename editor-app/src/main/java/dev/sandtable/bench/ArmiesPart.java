package dev.sandtable.bench;

import dev.sandtable.net.link.Line;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Two clients give the same orders in a small match and a huge one, over a perfect line. */
final class ArmiesPart implements Part {
    private final Duration length;

    ArmiesPart(Duration length) {
        this.length = length;
    }

    @Override
    public String name() {
        return "armies";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException, InterruptedException {
        Bout small = Bout.play(2, 500, Line.Quality.PERFECT, length);
        Bout huge = Bout.play(2, 20_000, Line.Quality.PERFECT, length);
        double few = Math.max(small.up(), small.down());
        double many = Math.max(huge.up(), huge.down());
        double[] delays = small.results().stream()
                .flatMap(result -> result.delays().stream())
                .mapToDouble(delay -> delay)
                .toArray();
        double delay = delays.length == 0 ? 0 : Timing.median(delays);
        return List.of(
                new Figure(
                        "trafficWith20000",
                        "bytes a second",
                        many,
                        few,
                        "with 500 units",
                        "within 5% of the baseline, with no desync",
                        Math.abs(many - few) <= 0.05 * few && small.desyncs() + huge.desyncs() == 0),
                new Figure(
                        "orderDelayOnAGoodLine",
                        "ms",
                        delay,
                        0,
                        "the round trip",
                        "a median of 100 to 200 ms",
                        delay >= 100 && delay <= 200));
    }
}

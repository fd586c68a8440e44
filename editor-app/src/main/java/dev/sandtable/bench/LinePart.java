package dev.sandtable.bench;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Player;
import dev.sandtable.net.link.Line;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Eight clients with real matches play through a relay, each over a bad line of its own. */
final class LinePart implements Part {
    private static final Line.Quality BAD = new Line.Quality(150, 30, 0.05);

    private final Duration length;
    private Fields details = Fields.EMPTY;

    LinePart(Duration length) {
        this.length = length;
    }

    @Override
    public String name() {
        return "line";
    }

    @Override
    public Fields details() {
        return details;
    }

    @Override
    public boolean isHeadline() {
        return true;
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException, InterruptedException {
        Bout bout = Bout.play(Player.MOST, 500, BAD, length);
        int desyncs = bout.desyncs();
        double stalled = bout.results().stream()
                .mapToDouble(Contender.Result::stalledShare)
                .max()
                .orElseThrow();
        double meanStalled = bout.results().stream()
                .mapToDouble(Contender.Result::stalledShare)
                .average()
                .orElseThrow();
        double[] delays = bout.results().stream()
                .flatMap(result -> result.delays().stream())
                .mapToDouble(delay -> delay)
                .sorted()
                .toArray();
        double delay = delays.length == 0 ? 0 : Timing.median(delays);
        double bytes = Math.max(bout.up(), bout.down());
        details = Fields.of("desyncs", desyncs)
                .with("stalledShare", stalled)
                .with("bytesPerSecond", bytes)
                .with("orders", delays.length)
                .with("orderDelayMs", delay)
                .with("orderDelayMsP99", delays.length == 0 ? 0 : delays[delays.length * 99 / 100]);
        return List.of(
                new Figure("desyncs", "clients", desyncs, Player.MOST, "all of them", "none", desyncs == 0),
                new Figure(
                        "stalled",
                        "%",
                        100 * stalled,
                        100 * meanStalled,
                        "the mean client",
                        "under 1% for the worst client",
                        stalled < 0.01),
                new Figure(
                        "orderDelay",
                        "ms",
                        delay,
                        BAD.roundTripMillis(),
                        "the round trip",
                        "a median of at most 300 ms",
                        delay > 0 && delay <= 300),
                new Figure(
                        "traffic",
                        "bytes a second",
                        bytes,
                        Math.min(bout.up(), bout.down()),
                        "the quieter direction",
                        "under 4,000",
                        bytes < 4000));
    }
}

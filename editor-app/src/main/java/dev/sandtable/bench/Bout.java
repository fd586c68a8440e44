package dev.sandtable.bench;

import dev.sandtable.core.BadInput;
import dev.sandtable.net.link.Line;
import dev.sandtable.net.relay.Relay;
import dev.sandtable.sim.Sim;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/**
 * A {@link Melee} that has been played through a relay of its own.
 *
 * @param up the busiest player's bytes a second, in whole IP packets, as is {@code down}
 */
record Bout(List<Contender.Result> results, double up, double down) {
    /** A run that takes this much longer than its length has hung. */
    private static final Duration GRACE = Duration.ofSeconds(30);

    static Bout play(int players, int units, Line.Quality quality, Duration length)
            throws IOException, InterruptedException {

        int ticks = (int) length.toSeconds() * Sim.TICKS_PER_SECOND;

        var lines = new ArrayList<Line>();
        try (var relay = Relay.start(Relay.Options.loopback());
                var room = new RoomGuests(Melee.level(units), Melee.TYPES);
                var threads = Executors.newFixedThreadPool(players)) {
            for (int i = 0; i < players; i++) {
                lines.add(Line.to(relay.address(), i));
                room.add(relay.invitation(), lines.getLast().address());
            }
            room.start();
            List<Contender> contenders = room.guests().stream()
                    .map(guest -> new Contender(guest, ticks))
                    .toList();
            lines.forEach(line -> line.set(quality));
            long[] up = lines.stream().mapToLong(Line::bytesUp).toArray();
            long[] down = lines.stream().mapToLong(Line::bytesDown).toArray();
            long start = System.nanoTime();
            List<Future<Contender.Result>> played =
                    threads.invokeAll(contenders, length.plus(GRACE).toSeconds(), TimeUnit.SECONDS);
            double seconds = (System.nanoTime() - start) / 1e9;
            return new Bout(
                    played.stream().map(Bout::resultOf).toList(),
                    IntStream.range(0, players)
                                    .mapToLong(i -> lines.get(i).bytesUp() - up[i])
                                    .max()
                                    .orElseThrow()
                            / seconds,
                    IntStream.range(0, players)
                                    .mapToLong(i -> lines.get(i).bytesDown() - down[i])
                                    .max()
                                    .orElseThrow()
                            / seconds);
        } finally {
            lines.forEach(Line::close);
        }
    }

    private static Contender.Result resultOf(Future<Contender.Result> played) {
        if (played.isCancelled()) {
            throw new BadInput("lockstep", "a client did not finish its match in time", "Run it on a quieter machine");
        } else if (played.state() == Future.State.FAILED) {
            throw new IllegalStateException("A client failed", played.exceptionNow());
        }
        return played.resultNow();
    }

    /** The clients that were stopped, or have a checksum that is not the first client's. */
    int desyncs() {
        return (int) results.stream()
                .filter(result -> !result.finished()
                        || !result.replay()
                                .checks()
                                .equals(results.getFirst().replay().checks()))
                .count();
    }
}

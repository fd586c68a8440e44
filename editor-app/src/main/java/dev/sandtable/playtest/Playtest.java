package dev.sandtable.playtest;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.Colour;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The playtest that is running, if one is, and what is left of the last. Any thread. */
public final class Playtest implements AutoCloseable {
    /**
     * One player.
     *
     * @param side the number of its side in the level
     * @param roundTrip as the player measures it, in milliseconds
     * @param remark why it failed or was dropped
     * @param pid of its process, or 0
     */
    public record Row(
            int side, String name, Colour colour, Stage state, int tick, int roundTrip, String remark, long pid) {}

    /** {@code desync} outlasts its playtest, until the next one starts. */
    public record Status(List<Row> players, Conditions line, Optional<Problem> desync) {
        public boolean isRunning() {
            return !players.isEmpty();
        }
    }

    private final List<Consumer<Status>> listeners = new CopyOnWriteArrayList<>();
    private volatile Status status = new Status(List.of(), Conditions.PERFECT, Optional.empty());
    private @Nullable Rig rig;

    public Status status() {
        return status;
    }

    /** The listener must not block. */
    public void listen(Consumer<Status> listener) {
        listeners.add(listener);
    }

    /** In place of any that is running. With no {@code desktop} to tile, the players have no windows. */
    public synchronized void start(Brief brief, int players, Optional<Tile> desktop) {
        Brief seated = brief.seating(players);
        close();
        rig = new Rig(seated, players, desktop, status.line, this::update);
        publish(new Status(rig.rows(), status.line, Optional.empty()));
    }

    /** For the running playtest, and those to come. */
    public synchronized void setLine(Conditions line) {
        if (rig != null) {
            rig.setLine(line);
        }
        publish(new Status(status.players, line, status.desync));
    }

    public synchronized void kill(int side) {
        running().kill(side);
        update();
    }

    public synchronized void restart(int side) {
        running().restart(side);
        update();
    }

    /** Until every player that can has played {@code tick}. False if that takes longer than {@code patience}. */
    public synchronized boolean await(int tick, Duration patience) throws InterruptedException {
        running();
        long end = System.nanoTime() + patience.toNanos();
        while (status.desync.isEmpty()
                && status.players.stream().noneMatch(row -> row.state == Stage.FAILED)
                && status.players.stream()
                        .anyMatch(row -> row.state.isAlive()
                                && row.state != Stage.DROPPED
                                && row.state != Stage.LEFT
                                && (row.state == Stage.STARTING || row.tick < tick))) {
            if (end - System.nanoTime() <= 0) {
                return false;
            }
            TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
        }
        return true;
    }

    private Rig running() {
        if (rig == null) {
            throw new BadInput("", "no multiplayer match is running", "Start one with multiplayer.start");
        }
        return rig;
    }

    private synchronized void update() {
        if (rig == null) {
            return;
        }
        rig.follow();
        Optional<Problem> desync = rig.desync().or(status::desync);
        if (!desync.equals(status.desync)) {
            Log.error(desync.orElseThrow().toString());
        }
        publish(new Status(rig.rows(), status.line, desync));
        if (status.players.stream().allMatch(row -> row.state == Stage.CLOSED)) {
            close();
        }
    }

    private synchronized void publish(Status next) {
        status = next;
        listeners.forEach(listener -> listener.accept(next));
        notifyAll();
    }

    /** Ends the processes and the relay before it returns. Another playtest can be started. */
    @Override
    public synchronized void close() {
        if (rig != null) {
            rig.close();
            rig = null;
            publish(new Status(List.of(), status.line, status.desync));
        }
    }
}

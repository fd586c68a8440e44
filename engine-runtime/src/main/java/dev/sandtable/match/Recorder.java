package dev.sandtable.match;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps a file up with a match that only goes forward, so that a process that is killed leaves a replay up to the last
 * checksum. Make and close it while nothing else uses the match.
 */
public final class Recorder implements AutoCloseable {
    private final Path file;
    private final Match match;
    private final OutputStream stream;
    private final ReplayWriter writer;

    /** Throws {@link BadInput} if the file cannot be written. */
    public Recorder(Path file, Match match) {
        this.file = file;
        this.match = match;
        try {
            AtomicFile.write(file, new byte[0]);
            // Unlike a channel's stream, this one outlives an interrupt of the match's thread.
            stream = new FileOutputStream(file.toFile());
            writer = new ReplayWriter(stream, match.replay());
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
        match.onCheck(this::append);
    }

    /** Replaces the file with the whole recording. */
    @Override
    public void close() {
        match.onCheck(null);
        try {
            stream.close();
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
        ReplayFile.write(file, match.replay());
    }

    /**
     * Writes the replay of a match whose last tick failed. It goes on through that tick, with its orders, so playing it
     * fails in the same way.
     */
    public static void writeThroughFailure(Path file, Match match) {
        Replay sound = match.replay();
        // The checksum of the present state is left out, since a tick may have stopped halfway.
        var checks = new ArrayList<>(
                sound.checks().subList(0, Math.max(1, sound.checks().size() - 1)));
        checks.add(new Replay.Check(match.tick() + 1, 0));
        ReplayFile.write(
                file,
                new Replay(
                        sound.rules(),
                        sound.code(),
                        sound.level(),
                        sound.catalog(),
                        sound.seed(),
                        sound.origin(),
                        match.orders(),
                        checks,
                        /* cutOff= */ true));
    }

    private void append(List<Replay.Stamped> orders, Replay.Check check) {
        try {
            writer.append(orders, check);
        } catch (IOException e) {
            match.onCheck(null);
            Log.warn(BadInput.io(file, "written", e).getMessage()
                    + " The match goes on, and is written again at its end.");
        }
    }
}

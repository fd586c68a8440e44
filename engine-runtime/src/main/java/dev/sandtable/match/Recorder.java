package dev.sandtable.match;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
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

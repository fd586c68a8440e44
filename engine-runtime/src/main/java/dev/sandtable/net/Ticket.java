package dev.sandtable.net;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.TextFile;
import dev.sandtable.match.Match;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.sim.Sim;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The way back to a seat, kept in a file that only the user can read. Failing to keep it costs only that. */
record Ticket(Invitation room, String token) {
    private static final String FILE = "rejoin.ticket";
    private static final int LIMIT_BYTES = 4096;
    private static final Duration LONGEST_MATCH = Duration.ofSeconds(Match.MOST_TICKS / Sim.TICKS_PER_SECOND);

    static Optional<Ticket> read(Path folder) {
        Path file = folder.resolve(FILE);
        try {
            if (Files.getLastModifiedTime(file).toInstant().plus(LONGEST_MATCH).isBefore(Instant.now())) {
                return Optional.empty();
            }
            List<String> lines = TextFile.read(file, file, LIMIT_BYTES).lines().toList();
            return lines.size() == 2
                    ? Optional.of(new Ticket(Invitation.parse(lines.getFirst()), lines.getLast()))
                    : Optional.empty();
        } catch (IOException | BadInput | IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    void write(Path folder) {
        try {
            Files.createDirectories(folder);
            AtomicFile.writeSecret(folder.resolve(FILE), room.code() + "\n" + token);
        } catch (IOException e) {
            Log.warn(BadInput.io(folder.resolve(FILE), "written", e).problem()
                    + " Until then a game that stops cannot rejoin.");
        }
    }

    /** Leaves the file if it is another seat's by now. */
    void discard(Path folder) {
        try {
            if (read(folder).filter(kept -> kept.token.equals(token)).isPresent()) {
                Files.delete(folder.resolve(FILE));
            }
        } catch (IOException e) {
            Log.warn(BadInput.io(folder.resolve(FILE), "deleted", e).problem().toString());
        }
    }

    @Override
    public String toString() {
        return "Ticket[" + room + "]";
    }
}

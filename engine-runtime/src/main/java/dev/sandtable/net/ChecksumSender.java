package dev.sandtable.net;

import dev.sandtable.match.Match;
import dev.sandtable.net.wire.Message;
import dev.sandtable.sim.NamedState;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Sends a match's checksums, and keeps the states that they were taken of, since a state that has gone wrong cannot be had again by replaying.
 * When the relay halts the match, it writes the replay and a report. Call it on the match's thread.
 */
public final class ChecksumSender {
    private static final int FEWEST_KEPT = 8;
    private static final int MOST_KEPT = 120;
    private static final long MOST_BYTES = 16 << 20;

    /**
     * What was found after a halt.
     *
     * @param summary a sentence or two for the player
     * @param folder which holds {@link #TEXT} and {@link #REPLAY}; empty if they could not be written
     * @param compared whether another's state has come; until it does, the report says that it is missing
     */
    public record Report(String summary, Optional<Path> folder, boolean compared) {
        public static final String TEXT = "report.txt";
        public static final String REPLAY = "match.replay";
    }

    private final Guest guest;
    private final Match match;
    private final Deque<NamedState> kept = new ArrayDeque<>();
    private @Nullable Inquest inquest;
    private boolean examined;

    ChecksumSender(Guest guest, Match match) {
        this.guest = guest;
        this.match = match;
    }

    /** After each tick that is a multiple of {@link Limits#CHECKSUM_TICKS}. */
    void keep() {
        NamedState state = match.namedState();
        kept.add(state);
        long bytes = state.tables().values().stream()
                .mapToLong(rows ->
                        (long) Integer.BYTES * rows.count() * rows.columns().size())
                .sum();
        while (kept.size() > Math.clamp(MOST_BYTES / bytes, FEWEST_KEPT, MOST_KEPT)) {
            kept.remove();
        }
        guest.checked(match.tick(), HexFormat.fromHexDigitsToLong(match.checksum()));
    }

    /** Whenever the guest has changed or the match has moved. A match that is behind the halt should play on up to it. */
    void poll() {
        if (examined || !(guest.state().halt().orElse(null) instanceof Message.Halt halt)) {
            return;
        }
        examined = match.tick() >= halt.tick();
        if (inquest == null || examined) {
            inquest = inquest == null ? new Inquest(guest, halt) : inquest;
            inquest.record(match.replay().upTo(halt.tick()));
        }
        if (examined) {
            inquest.examine(
                    kept.stream().filter(state -> state.tick() == halt.tick()).findFirst(), match.module());
            kept.clear();
        }
    }
}

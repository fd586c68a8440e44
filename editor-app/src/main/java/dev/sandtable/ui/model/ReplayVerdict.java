package dev.sandtable.ui.model;

import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.match.Replay;
import java.util.function.Consumer;

/** Says whether a replay that has been watched to its end was verified. */
final class ReplayVerdict {
    private ReplayVerdict() {}

    static void tell(Replay replay, Fields position, Consumer<String> announce) {
        if (position.get("unverifiable") instanceof String reason) {
            announce.accept("The replay has ended. It cannot be verified: " + reason + ".");
        } else if (position.get("divergedAt") instanceof Long tick) {
            Log.error("The replay DIVERGED at tick " + tick
                    + ". Run `sandtable replay FILE --headless` for the steps that find the cause.");
        } else if (replay.cutOff()) {
            announce.accept("The replay is cut off at tick " + replay.ticks() + ", and verified up to there.");
        } else {
            announce.accept("The replay is verified: all " + replay.checks().size() + " checksums match.");
        }
    }
}

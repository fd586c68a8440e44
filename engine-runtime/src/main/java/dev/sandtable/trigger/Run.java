package dev.sandtable.trigger;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One firing of a trigger, from its event to its end. */
final class Run {
    final Routine root;
    Call top;

    /** As it was raised, until the run first waits. */
    @Nullable
    Record event;

    /** The event's values by name, once there is no record. */
    Map<String, Object> values = Map.of();

    /** The tick at which it goes on; 0 if it is asked in each. */
    int wakes;

    /** In the {@link WaitingRuns} sheet; -1 if it has moved since that was written. */
    int row = -1;

    Run(Routine root) {
        this.root = root;
        top = new Call(this, root, null);
    }
}

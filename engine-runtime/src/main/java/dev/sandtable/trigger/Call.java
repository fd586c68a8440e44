package dev.sandtable.trigger;

import org.jspecify.annotations.Nullable;

/** One routine's part in a {@link Run}. */
final class Call {
    final Run run;
    final Routine routine;
    final @Nullable Call caller;
    final @Nullable Object[] slots;
    /** How many calls lie beneath it. */
    final int depth;

    int next;

    /** The one that it is at. */
    long statement;

    @Nullable
    Object result;

    Call(Run run, Routine routine, @Nullable Call caller) {
        this.run = run;
        this.routine = routine;
        this.caller = caller;
        depth = caller == null ? 0 : caller.depth + 1;
        slots = routine.initial.toArray();
    }

    void reset() {
        next = 0;
        for (int slot = 0; slot < slots.length; slot++) {
            slots[slot] = routine.initial.get(slot);
        }
    }
}

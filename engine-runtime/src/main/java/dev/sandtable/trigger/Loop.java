package dev.sandtable.trigger;

import dev.sandtable.api.Unit;
import java.util.List;

/** How far a loop has got. */
final class Loop {
    final int limit;
    final List<Unit> units;

    /** From 1. */
    int pass;

    /** How many of its units it has picked or passed over. */
    int taken;

    Loop(int limit, List<Unit> units) {
        this.limit = limit;
        this.units = units;
    }
}

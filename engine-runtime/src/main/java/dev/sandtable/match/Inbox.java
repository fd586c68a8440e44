package dev.sandtable.match;

import dev.sandtable.sim.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The orders and edits that wait for a match's next tick. */
final class Inbox {
    /** Their ticks mean nothing yet. */
    private final List<Replay.Stamped> waiting = new ArrayList<>();

    void add(Order order) {
        waiting.add(new Replay.Stamped(0, order));
    }

    /** It replaces an edit that came just before it, unless either keeps units in place. */
    void add(Amendment edit) {
        if (!waiting.isEmpty()
                && waiting.getLast().amendment() instanceof Amendment last
                && last.unmoved().isEmpty()
                && edit.unmoved().isEmpty()) {
            waiting.removeLast();
        }
        waiting.add(new Replay.Stamped(0, edit));
    }

    int size() {
        return waiting.size();
    }

    boolean changesTheMatch() {
        return !waiting.isEmpty()
                && waiting.stream().anyMatch(entry -> entry.order().kind().changesTheMatch());
    }

    Optional<Amendment> lastEdit() {
        for (Replay.Stamped entry : waiting.reversed()) {
            if (entry.amendment() instanceof Amendment edit) {
                return Optional.of(edit);
            }
        }
        return Optional.empty();
    }

    /** Without the edits. */
    List<Replay.Stamped> ordersAt(int tick) {
        return waiting.stream()
                .filter(entry -> entry.amendment() == null)
                .map(entry -> new Replay.Stamped(tick, entry.order()))
                .toList();
    }

    void dropEdits() {
        waiting.removeIf(entry -> entry.amendment() != null);
    }

    void emptyInto(OrderStream stream, int tick) {
        waiting.forEach(entry -> stream.add(new Replay.Stamped(tick, entry.order(), entry.amendment())));
        waiting.clear();
    }
}

package dev.sandtable.history;

import dev.sandtable.core.BadInput;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Every version since the level was opened, and which one is current. Immutable.
 *
 * @param steps oldest first; the first is the level as it was opened
 */
public record History(List<Step> steps, int position) {
    /** Past this many steps the oldest are forgotten. */
    public static final int MOST_STEPS = 2000;

    public static History startingAt(String label, Document document) {
        return new History(List.of(new Step(label, Instant.now(), Source.DISK, document, List.of())), 0);
    }

    public Step current() {
        return steps.get(position);
    }

    /** Throws {@link BadInput} if there is none. */
    public Step step(int index) {
        if (index >= steps.size()) {
            throw new BadInput(
                    "", "there is no step " + index + "; the last is " + (steps.size() - 1), "See history.list");
        }
        return steps.get(index);
    }

    public Document document() {
        return current().document();
    }

    /** Adds a step after the current one, in place of any that were undone. A step that changes nothing is dropped. */
    public History then(String label, Source source, Document next, List<? extends FileChange> files) {
        if (files.isEmpty() && next.equals(document())) {
            return this;
        }
        var kept = new ArrayList<>(steps.subList(Math.max(0, position + 1 - MOST_STEPS), position + 1));
        kept.add(new Step(label, Instant.now(), source, next, List.copyOf(files)));
        return new History(Collections.unmodifiableList(kept), kept.size() - 1);
    }

    /** Stops at either end. */
    public History at(int index) {
        return new History(steps, Math.clamp(index, 0, steps.size() - 1));
    }

    public Optional<String> undoLabel() {
        return position > 0 ? Optional.of(steps.get(position).label()) : Optional.empty();
    }

    public Optional<String> redoLabel() {
        return position + 1 < steps.size() ? Optional.of(steps.get(position + 1).label()) : Optional.empty();
    }
}

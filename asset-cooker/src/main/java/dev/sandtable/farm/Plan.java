package dev.sandtable.farm;

import dev.sandtable.core.Hash;

/** What a run does: {@code hash} names bytes in the vault, which only the kind's {@link Work} reads. */
public record Plan(Hash hash, int batches) {
    /**
     * A batch adds at most six events to a run's history. So a run stays under the 10,240 events at which Temporal warns, and under its limit of
     * 2,000 activities waiting at once, however many jobs there are.
     */
    public static final int MOST_BATCHES = 1500;

    public Plan {
        if (batches < 0 || batches > MOST_BATCHES) {
            throw new IllegalArgumentException("A run cannot have " + batches + " batches");
        }
    }

    /** How many jobs go in a batch: as many as wished, or more if there would be too many batches. */
    public static int batchSize(int jobs, int wished) {
        return Math.max(wished, Math.ceilDiv(jobs, MOST_BATCHES));
    }
}

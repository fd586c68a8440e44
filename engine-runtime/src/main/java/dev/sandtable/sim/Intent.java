package dev.sandtable.sim;

import java.util.List;

/**
 * What a unit means to do. Places are {@code nav.Point}s, and ids are lasting ones or 0.
 *
 * @param tasks the one that it is on, and then those queued; a patrol's legs each come once
 * @param path the corners that it has yet to pass on its present task, without where it stands
 * @param target whom it fights or follows
 * @param cooldownTicks until it may attack again
 */
public record Intent(List<Task> tasks, Way way, List<Long> path, long target, int cooldownTicks) {
    /** In the order of {@link Units}' numbers for them, from 1. */
    public enum Job {
        MOVE,
        ATTACK_MOVE,
        ATTACK,
        GUARD,
        PATROL,
        HOLD,
        FOLLOW,
        SEEK
    }

    /** In the order of {@link Units}' numbers for them. */
    public enum Way {
        NONE,
        STRAIGHT,
        ROUTE,
        WAITING,
        FLOW,
        UNREACHABLE
    }

    public record Task(Job job, long place, long target) {}
}

package dev.sandtable.match;

import dev.sandtable.core.Fixed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The latest hits and deaths of a match, for effects to be drawn from. It is no part of the state. Each type has its
 * own memory, so that a hail of arrows does not wipe out a catapult's craters.
 */
public final class Aftermath {
    /** Events of one sort, oldest first. Places are metres, and facings degrees. */
    public static final class Events {
        public static final int MOST = 256;
        private static final int WORDS = 5;
        private static final Events NONE = new Events();

        private int[] words = {};
        private int first;
        private int count;
        private long changes;

        public int count() {
            return count;
        }

        public int tick(int index) {
            return word(index, 0);
        }

        public float x(int index) {
            return Fixed.toFloat(word(index, 1));
        }

        public float z(int index) {
            return Fixed.toFloat(word(index, 2));
        }

        public float facing(int index) {
            return 360 * Fixed.toFloat(word(index, 3));
        }

        /** As {@link MatchView.Units#y}, of whoever was hit or died. */
        public float y(int index) {
            return Float.intBitsToFloat(word(index, 4));
        }

        private void raiseLast(float y) {
            words[(first + count - 1) % MOST * WORDS + 4] = Float.floatToIntBits(y);
        }

        private int word(int index, int column) {
            return words[(first + index) % MOST * WORDS + column];
        }

        private void add(int tick, int x, int z, int facing) {
            allocate();
            int at = (first + count) % MOST * WORDS;
            words[at] = tick;
            words[at + 1] = x;
            words[at + 2] = z;
            words[at + 3] = facing;
            if (count == MOST) {
                first = (first + 1) % MOST;
            } else {
                count++;
            }
            raiseLast(MatchView.GROUNDED);
            changes++;
        }

        private void copy(Events from) {
            if (changes != from.changes) {
                allocate();
                System.arraycopy(from.words, 0, words, 0, words.length);
                first = from.first;
                count = from.count;
                changes = from.changes;
            }
        }

        private void allocate() {
            if (words.length == 0) {
                words = new int[MOST * WORDS];
            }
        }
    }

    /** The hits, then the deaths, of each type in turn. */
    private final List<Events> all = new ArrayList<>();

    Aftermath() {}

    /** Those dealt by one of {@link MatchView#typeNames}. */
    public Events hits(int type) {
        return read(2 * type);
    }

    public Events deaths(int type) {
        return read(2 * type + 1);
    }

    /** Empties the simulation's queue. */
    void take(dev.sandtable.sim.Events queue, Heights heights, Consumer<dev.sandtable.sim.Events> listener) {
        Events struck = null;
        while (queue.poll()) {
            listener.accept(queue);
            // A hit is as high as the first whom it hurts.
            Events raised = queue.kind() == dev.sandtable.sim.Events.Kind.HURT ? struck : null;
            struck = null;
            switch (queue.kind()) {
                case STRUCK -> {
                    struck = write(2 * queue.type());
                    struck.add(queue.tick(), queue.x(), queue.z(), 0);
                }
                case DIED -> {
                    raised = write(2 * queue.type() + 1);
                    raised.add(queue.tick(), queue.x(), queue.z(), queue.amount());
                }
                case SPAWNED, HURT -> {}
            }
            if (raised != null) {
                raised.raiseLast(heights.of(queue.type(), Fixed.toFloat(queue.x()), Fixed.toFloat(queue.z())));
            }
        }
    }

    /** For a match that has gone back to this tick. */
    void forgetAfter(int tick) {
        for (Events events : all) {
            while (events.count > 0 && events.tick(events.count - 1) > tick) {
                events.count--;
                events.changes++;
            }
        }
    }

    /** {@code from} is the same on each call. */
    void copy(Aftermath from) {
        for (int i = 0; i < from.all.size(); i++) {
            write(i).copy(from.all.get(i));
        }
    }

    private Events read(int index) {
        return index < all.size() ? all.get(index) : Events.NONE;
    }

    private Events write(int index) {
        while (all.size() <= index) {
            all.add(new Events());
        }
        return all.get(index);
    }
}

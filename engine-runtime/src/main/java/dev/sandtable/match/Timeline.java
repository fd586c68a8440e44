package dev.sandtable.match;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is known of a match from its first tick to the furthest that has been played: marks and bookmarks. Any thread. */
public final class Timeline implements AutoCloseable {
    public static final int USUAL_MEGABYTES = 512;

    private final Snapshots snapshots;
    private final Lane[] lanes =
            Stream.generate(Lane::new).limit(TimeMark.Kind.values().length).toArray(Lane[]::new);
    private final SortedMap<Integer, Replay.Bookmark> bookmarks = new TreeMap<>();
    private volatile int first;
    private volatile int reach;
    private volatile int recorded;
    private volatile long changes;
    private volatile boolean stopScout;
    private volatile @Nullable Thread scout;

    /** Follows a match that has not yet been stepped, and has it keep snapshots close enough for quick seeking. */
    public Timeline(Match match, int megabytes) {
        first = match.firstTick();
        reach = match.tick();
        snapshots = match.snapshots();
        limitMemory(megabytes);
        match.observe(new MarkTaker(this, match));
    }

    /** Takes on the length and the bookmarks of the replay that the match is of. */
    public synchronized void open(Replay replay) {
        recorded = replay.ticks();
        replay.bookmarks().forEach(this::put);
    }

    /** Takes on the length and the bookmarks of a match whose orders this one follows. */
    public void succeed(Timeline old) {
        recorded = old.last();
        old.bookmarks().forEach(this::put);
    }

    /** Plays the replay ahead on another thread, for its snapshots, marks and checksums. Call it before the match runs. */
    public void readAhead(Match match, Replay replay) {
        Supplier<Match> twins = match.twins(replay);
        scout = Thread.ofPlatform().name("replay").daemon().start(() -> {
            try {
                Match twin = twins.get();
                twin.observe(new MarkTaker(this, twin));
                Log.muted(() -> {
                    while (!stopScout && twin.tick() < replay.ticks()) {
                        twin.step(1);
                    }
                });
            } catch (BadInput e) {
                Log.warn("The replay cannot be played beyond tick " + reach + ": " + e.problem());
            }
        });
    }

    public boolean isReadingAhead() {
        return scout instanceof Thread thread && thread.isAlive();
    }

    public void limitMemory(int megabytes) {
        snapshots.keepForSeeking((long) megabytes << 20);
    }

    public long snapshotBytes() {
        return snapshots.bytes();
    }

    public int snapshotCount() {
        return snapshots.count();
    }

    public int first() {
        return first;
    }

    /** The furthest tick that has been played, up to which there are marks. */
    public int reach() {
        return reach;
    }

    /** The {@link #reach}, or a replay's end. */
    public int last() {
        return Math.max(reach, recorded);
    }

    /** Grows whenever the marks or the bookmarks change. */
    public long changes() {
        return changes;
    }

    /** In order of tick. */
    public synchronized List<TimeMark> marks(TimeMark.Kind kind) {
        return lanes[kind.ordinal()].marks();
    }

    /** In order of tick. */
    public synchronized List<Replay.Bookmark> bookmarks() {
        return List.copyOf(bookmarks.values());
    }

    /** In place of any at that tick. */
    public synchronized void put(Replay.Bookmark bookmark) {
        bookmarks.put(bookmark.tick(), bookmark);
        changes++;
    }

    public synchronized void remove(Replay.Bookmark bookmark) {
        bookmarks.remove(bookmark.tick());
        changes++;
    }

    /** Only the first to play a tick is heard. */
    synchronized void take(int tick, List<TimeMark> marks) {
        if (tick == reach + 1) {
            reach = tick;
            for (TimeMark mark : marks) {
                lanes[mark.kind().ordinal()].add(mark);
                changes++;
            }
        }
    }

    void cut(int from, int to) {
        close();
        synchronized (this) {
            first = from;
            reach = to;
            recorded = to;
            Arrays.stream(lanes).forEach(lane -> lane.dropAfter(to));
            bookmarks.keySet().removeIf(tick -> tick < from || tick > to);
            changes++;
        }
    }

    /** Stops reading ahead, and waits for the tick that is being read. */
    @Override
    public void close() {
        stopScout = true;
        try {
            if (scout instanceof Thread thread) {
                thread.join();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}

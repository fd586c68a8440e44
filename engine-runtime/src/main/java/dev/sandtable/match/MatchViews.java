package dev.sandtable.match;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Hands the newest {@link MatchView} from the match's thread to any others, through three reused buffers.
 *
 * <p>A reader pins the newest buffer until it closes it, and the match fills one that is neither pinned nor newest. One
 * reader, the renderer, may hold a view for as long as it likes without delaying a tick. Any other should close its
 * view before it returns from the call that acquired it, as the client does.
 */
public final class MatchViews {
    private final MatchView[] buffers = {new MatchView(this), new MatchView(this), new MatchView(this)};
    private MatchView newest = buffers[0];

    private volatile int player;
    private volatile boolean fog = true;
    private volatile Runnable republish = () -> {};

    private volatile @Nullable Amendment era;
    private volatile int switchedTo;

    MatchViews() {}

    void show(Amendment next, int side) {
        era = next;
        switchedTo = side;
    }

    /** The level and types to draw the newest view on. An edit shows here while it waits for its tick. */
    public Amendment era() {
        return Objects.requireNonNull(era);
    }

    /** The player whose side a test order last took, or 0. */
    public int switchedTo() {
        return switchedTo;
    }

    /** Later views hold only what this player knows. They start with everything, as for 0. */
    public void seeAs(int number) {
        player = number;
        republish.run();
    }

    /** As last given to {@link #seeAs}. */
    public int player() {
        return player;
    }

    /** Off, later views hold everything, whoever watches. */
    public void showFog(boolean on) {
        fog = on;
        republish.run();
    }

    /** Whose fog a view shows, or 0. */
    int viewer() {
        return fog ? player : 0;
    }

    /** Lets a match that is paused hear that it should publish again. */
    void onNewViewer(Runnable action) {
        republish = action;
    }

    /** Never waits for a tick. Close the view exactly once. */
    public synchronized MatchView acquire() {
        newest.readers++;
        return newest;
    }

    synchronized void release(MatchView view) {
        if (view.readers == 0) {
            throw new IllegalStateException("This view of the match is already closed");
        }
        view.readers--;
        notifyAll();
    }

    /** A buffer to fill and then {@link #publish}. Waits only while two readers hold two different old views. */
    synchronized MatchView spare() {
        boolean interrupted = false;
        try {
            while (true) {
                for (MatchView view : buffers) {
                    if (view != newest && view.readers == 0) {
                        return view;
                    }
                }
                try {
                    wait();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    synchronized void publish(MatchView view) {
        newest = view;
    }
}

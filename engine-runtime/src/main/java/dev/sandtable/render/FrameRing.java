package dev.sandtable.render;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * The buffers that carry frames from the render thread to one consumer. The collector owns them and nothing frees one,
 * so a buffer stays valid for as long as anything refers to it. A frame that is never handed back is merely not reused.
 */
final class FrameRing {
    /** Three for drafts and three for full frames. */
    private static final int MOST_SPARE = 6;

    private final Deque<Viewport.Frame> spare = new ArrayDeque<>();
    private Viewport.@Nullable Frame newest;

    /** A frame that nobody else holds. Its buffer always has this one size. */
    Viewport.Frame borrow(int width, int height) {
        synchronized (this) {
            // The oldest goes first, which leaves a toolkit the longest to finish painting from it. For the same
            // reason the one handed back last is passed over.
            for (Iterator<Viewport.Frame> frames = spare.iterator(); frames.hasNext(); ) {
                Viewport.Frame frame = frames.next();
                if (frame.width() == width && frame.height() == height && frames.hasNext()) {
                    frames.remove();
                    return frame;
                }
            }
        }
        return new Viewport.Frame(this, ByteBuffer.allocateDirect(width * height * 4), width, height);
    }

    /** Replaces any frame that has not been taken, and says whether there was none. */
    synchronized boolean publish(Viewport.Frame frame) {
        Viewport.Frame missed = newest;
        newest = frame;
        if (missed != null) {
            release(missed);
        }
        return missed == null;
    }

    synchronized Viewport.@Nullable Frame take() {
        Viewport.Frame frame = newest;
        newest = null;
        return frame;
    }

    synchronized void release(Viewport.Frame frame) {
        if (spare.contains(frame)) {
            throw new IllegalStateException("This frame was already handed back");
        }
        spare.addLast(frame);
        if (spare.size() > MOST_SPARE) {
            spare.removeFirst();
        }
    }
}

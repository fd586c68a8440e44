package dev.sandtable.ui.viewport;

import dev.sandtable.render.Viewport;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Shows the renderer's frames without copying them: each buffer of its ring is wrapped once, as a {@link PixelBuffer}. */
final class SharedImage extends ImageView {
    private record Wrapped(ByteBuffer bytes, PixelBuffer<ByteBuffer> buffer, WritableImage image) {}

    private static final int MOST_KEPT = 8;

    private final Deque<Wrapped> wrapped = new ArrayDeque<>();
    private Viewport.@Nullable Frame shown;

    SharedImage() {
        setManaged(false);
    }

    /** Hands the frame before it back to the renderer. */
    void show(Viewport.Frame frame) {
        Wrapped next = wrapped.stream()
                .filter(known -> holds(known, frame))
                .findFirst()
                .orElseGet(() -> wrap(frame));
        next.buffer().updateBuffer(_ -> null);
        setImage(next.image());
        if (shown != null) {
            shown.release();
        }
        shown = frame;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean holds(Wrapped known, Viewport.Frame frame) {
        return known.bytes() == frame.pixels()
                && known.buffer().getWidth() == frame.width()
                && known.buffer().getHeight() == frame.height();
    }

    private Wrapped wrap(Viewport.Frame frame) {
        var buffer =
                new PixelBuffer<>(frame.width(), frame.height(), frame.pixels(), PixelFormat.getByteBgraPreInstance());
        if (wrapped.size() == MOST_KEPT) {
            wrapped.removeFirst();
        }
        wrapped.addLast(new Wrapped(frame.pixels(), buffer, new WritableImage(buffer)));
        return wrapped.getLast();
    }
}

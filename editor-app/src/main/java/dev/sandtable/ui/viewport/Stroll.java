package dev.sandtable.ui.viewport;

import dev.sandtable.level.Entity;
import dev.sandtable.physics.Course;
import dev.sandtable.physics.Walker;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link Walker} on a thread of its own, and hands what it sees to the JavaFX thread. */
final class Stroll implements AutoCloseable {
    private static final double LONGEST_FRAME_SECONDS = 0.25;

    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("physics").daemon().factory());
    private final CompletableFuture<Walker> walker;
    private final Consumer<Throwable> failed;
    private Walker.@Nullable View view;
    private double owed;
    private int pending;
    private boolean closed;

    Stroll(Course course, Entity unit, Consumer<Throwable> failed) {
        this.failed = failed;
        walker = CompletableFuture.supplyAsync(() -> new Walker(course, unit), thread);
    }

    /** Null until the ground round the start is built. */
    Walker.@Nullable View view() {
        return view;
    }

    /** Frames that come while the thread is busy are joined to the next. */
    void frame(Course course, double seconds, Walker.Intent intent) {
        owed = Math.min(owed + seconds, LONGEST_FRAME_SECONDS);
        if (pending == 0) {
            var _ = advance(course, owed, intent);
            owed = 0;
        }
    }

    /** Completes on the JavaFX thread. */
    CompletableFuture<Walker.View> advance(Course course, double seconds, Walker.Intent intent) {
        pending++;
        return CompletableFuture.supplyAsync(
                        () -> {
                            walker.join().follow(course);
                            return walker.join().advance(seconds, intent);
                        },
                        thread)
                .whenCompleteAsync(
                        (next, failure) -> {
                            pending--;
                            if (failure == null) {
                                view = next;
                            } else if (!closed) {
                                failed.accept(Objects.requireNonNullElse(failure.getCause(), failure));
                            }
                        },
                        Platform::runLater);
    }

    @Override
    public void close() {
        closed = true;
        thread.execute(() -> {
            if (!walker.isCompletedExceptionally()) {
                walker.join().close();
            }
        });
        thread.shutdown();
    }
}

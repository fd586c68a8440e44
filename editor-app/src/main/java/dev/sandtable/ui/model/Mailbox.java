package dev.sandtable.ui.model;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Carries values from any thread to the JavaFX thread. Of those that arrive while it is busy, the newest wins. */
public final class Mailbox<T> implements Consumer<T> {
    private final AtomicReference<@Nullable T> newest = new AtomicReference<>();
    private final Consumer<T> reader;

    public Mailbox(Consumer<T> reader) {
        this.reader = reader;
    }

    @Override
    public void accept(T value) {
        if (newest.getAndSet(value) == null) {
            Platform.runLater(() -> reader.accept(Objects.requireNonNull(newest.getAndSet(null))));
        }
    }
}

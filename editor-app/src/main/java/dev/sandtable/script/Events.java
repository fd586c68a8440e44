package dev.sandtable.script;

import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.State;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.call.ClientVerbs;
import dev.sandtable.history.Step;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One connection's notifications. The editor's threads only queue them, and never wait: a thread of its own words and
 * sends them, and what does not fit in the queue is counted and dropped.
 */
final class Events implements AutoCloseable {
    private record Event(String topic, Supplier<Fields> params) {}

    static final int MOST_QUEUED = 1024;

    /** A match pauses and ends by itself, with no verb to tell of it. */
    private static final long POLL_MILLIS = 100;

    private final Workspace workspace;
    private final Consumer<String> out;
    private final BlockingQueue<Event> queue = new ArrayBlockingQueue<>(MOST_QUEUED);
    private final AtomicLong dropped = new AtomicLong();
    private final Consumer<State> listener = this::changed;
    private final Runnable stopLogging;
    private final Thread sender =
            Thread.ofPlatform().name("script events").daemon().unstarted(this::send);
    private volatile Set<ClientVerbs.Topic> topics = Set.of();
    private volatile boolean closed;
    private State last;
    private Fields lastPlay;

    Events(Workspace workspace, Consumer<String> out) {
        this.workspace = workspace;
        this.out = out;
        last = workspace.state();
        lastPlay = play(last);
        stopLogging = Log.listen(entry -> offer(ClientVerbs.Topic.LOG, () -> LogBook.describe(entry)));
    }

    void subscribe(List<ClientVerbs.Topic> wanted) {
        topics = Set.copyOf(wanted);
        if (sender.getState() == Thread.State.NEW) {
            synchronized (this) {
                last = workspace.state();
                lastPlay = play(last);
            }
            workspace.listen(listener);
            sender.start();
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the documents themselves would hold up the document thread.
    private synchronized void changed(State now) {
        State before = last;
        last = now;
        if (now.document() != before.document()
                || now.history().position() != before.history().position()
                || now.dirty() != before.dirty()
                || !now.levelName().equals(before.levelName())) {
            offer(ClientVerbs.Topic.DOCUMENT, () -> document(before, now));
        }
        if (!now.selection().equals(before.selection())) {
            offer(ClientVerbs.Topic.SELECTION, () -> Fields.of("ids", now.selectedIds()));
        }
        checkPlay();
    }

    private synchronized void checkPlay() {
        Fields now = play(last);
        Fields before = lastPlay;
        lastPlay = now;
        boolean running = "running".equals(now.get("state"));
        if (!(running ? now.with("tick", null).equals(before.with("tick", null)) : now.equals(before))) {
            offer(ClientVerbs.Topic.PLAY, () -> now);
        }
    }

    private static Fields document(State before, State now) {
        Step step = now.history().current();
        return Fields.of("level", now.levelName())
                .with("step", step.label())
                .with("source", step.source())
                .with("position", now.history().position())
                .with("dirty", now.dirty())
                .with(
                        "summary",
                        now.levelName().equals(before.levelName())
                                ? dev.sandtable.diff.Difference.between(before.document(), now.document())
                                        .summary()
                                : "The open level is now " + now.levelName());
    }

    private static Fields play(State state) {
        return state.play()
                .map(play -> play.runner().status())
                .map(status -> Fields.of("state", status.ended() ? "ended" : status.paused() ? "paused" : "running")
                        .with("tick", status.tick())
                        .with("speed", status.speed()))
                .orElse(Fields.of("state", "stopped"));
    }

    private void offer(ClientVerbs.Topic topic, Supplier<Fields> params) {
        if (topics.contains(topic) && !queue.offer(new Event(Schema.plain(topic).toString(), params))) {
            dropped.incrementAndGet();
        }
    }

    private void send() {
        try {
            while (!closed || !queue.isEmpty()) {
                if (queue.poll(POLL_MILLIS, TimeUnit.MILLISECONDS) instanceof Event event) {
                    tell(event.topic(), event.params().get());
                } else {
                    checkPlay();
                }
                if (queue.isEmpty() && dropped.get() > 0) {
                    tell("dropped", Fields.of("count", dropped.getAndSet(0)));
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } catch (UncheckedIOException _) {
            topics = Set.of();
        }
    }

    private void tell(String topic, Fields params) {
        out.accept(Fields.of("jsonrpc", "2.0")
                .with("method", "event." + topic)
                .with("params", params)
                .toString());
    }

    /** Sends what is queued first. */
    @Override
    public void close() {
        stopLogging.run();
        workspace.stopListening(listener);
        closed = true;
        try {
            sender.join();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}

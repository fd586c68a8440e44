package dev.sandtable.farm;

import dev.sandtable.core.BadInput;
import dev.sandtable.project.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One visit to a project's farm, which any thread can end without waiting. Nothing of Temporal's or the store's is loaded until it runs. */
public final class Errand {
    /** How long a request that ignores its interrupt is waited for. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(2);

    /** It has a thread of its own, which is interrupted to end it. */
    public interface Job {
        void run(Farm farm) throws InterruptedException;
    }

    private enum End {
        RETURNED,
        LEFT,
        CANCELLED
    }

    private final Project project;
    private final Path ticket;
    private final CompletableFuture<End> end = new CompletableFuture<>();
    private volatile @Nullable Runnable listener;
    private volatile String notice = "";

    /** An errand picks up what an earlier one of its name has left, or cancels that if it is other work. */
    public Errand(Project project, String name) {
        this.project = project;
        ticket = project.workFolder().resolve("farm").resolve(name + ".json");
    }

    public Path ticket() {
        return ticket;
    }

    /** Whether a run was started, and has been neither followed to its end nor cancelled. */
    public boolean isOut() {
        return Files.exists(ticket);
    }

    /** What it is waiting for, if that is not the work itself. It is kept up only for a listener. */
    public String notice() {
        return notice;
    }

    /** Comes before {@link #run}. The listener hears of each new {@link #notice}, on any thread. */
    public void listen(Runnable onNotice) {
        listener = onNotice;
    }

    /** Stops following the run, which goes on. */
    public void leave() {
        end.complete(End.LEFT);
    }

    /** Ends the run on the farm too. */
    public void cancel() {
        end.complete(End.CANCELLED);
    }

    /** Call it once. Throws what the job does, or {@link BadInput} if a cancel cannot reach the farm. */
    public void run(Job job) {
        var failure = new AtomicReference<@Nullable Throwable>();
        if (!end.isDone()) {
            Thread thread = Thread.ofPlatform().name("farm").daemon().start(() -> {
                try (Farm farm = Farm.of(project)) {
                    if (listener != null) {
                        Thread.ofPlatform().name("farm watch").daemon().start(() -> watch(farm));
                    }
                    job.run(farm);
                } catch (InterruptedException | RuntimeException | Error e) {
                    failure.set(e);
                }
                end.complete(End.RETURNED);
            });
            if (end.join() != End.RETURNED) {
                stop(thread);
            }
        }
        if (end.join() == End.CANCELLED && isOut()) {
            tell("Cancelling on the farm…");
            try (Farm farm = Farm.of(project)) {
                farm.cancel(ticket);
            }
        }
        if (end.join() == End.RETURNED && failure.get() instanceof Throwable failed) {
            throw failed instanceof RuntimeException known
                    ? known
                    : new IllegalStateException(failed.toString(), failed);
        }
    }

    private void watch(Farm farm) {
        while (!end.isDone()) {
            String now;
            try {
                now = farm.workers() == 0
                        ? "The farm has no worker. Start `sandtable worker`, of this version of Sandtable."
                        : "";
            } catch (BadInput _) {
                now = "The farm does not answer. The run goes on when it is back.";
            }
            if (!end.isDone() && !now.equals(notice)) {
                tell(now);
            }
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
        }
    }

    private void tell(String now) {
        notice = now;
        if (listener instanceof Runnable heard) {
            heard.run();
        }
    }

    private static void stop(Thread thread) {
        thread.interrupt();
        try {
            thread.join(GRACE);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}

package dev.sandtable.lab;

import dev.sandtable.core.BadInput;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Plays the matches of a study that a folder lacks, and writes the report there. */
public final class Batch {
    private final Study study;
    private final Path folder;
    private final int planned;
    private final Tally tally;
    private volatile boolean cancelled;

    /** @param matches for each value of the sweep */
    public Batch(Study study, int matches, Path folder) {
        this.study = study;
        this.folder = folder;
        planned = study.planned(matches);
        tally = new Tally(study, planned);
    }

    public Study study() {
        return study;
    }

    public int planned() {
        return planned;
    }

    /** Any thread. */
    public int played() {
        return tally.count();
    }

    /** Of the matches so far. Any thread. */
    public Report report() {
        return tally.report();
    }

    /** Any thread. The matches in flight stop within a second of play, and are not kept. */
    public void cancel() {
        cancelled = true;
    }

    /**
     * Returns when all are played or it is cancelled, with the files written. Throws {@link BadInput}, such as {@link OtherStudy}.
     *
     * @param restart whether to drop the results that the folder has
     * @param progress called once the folder's results are read, and then after each match, on that match's thread
     */
    public Report run(boolean restart, int threads, Runnable progress) {
        try (Logbook book = Logbook.open(folder, study.identity(), restart, tally::add)) {
            progress.run();
            var next = new AtomicInteger();
            Runnable work = () -> {
                for (int match = next.incrementAndGet();
                        match <= planned && !cancelled;
                        match = next.incrementAndGet()) {
                    if (!tally.has(match)) {
                        study.trial(match).play(study.module(), () -> cancelled).ifPresent(played -> {
                            book.add(played);
                            tally.add(played);
                            progress.run();
                        });
                    }
                }
            };
            onThreads(Math.min(threads, planned - played()), work);
            Report report = report();
            ReportFiles.write(folder, report, study);
            return report;
        }
    }

    private void onThreads(int threads, Runnable work) {
        var failure = new AtomicReference<@Nullable Throwable>();
        try (ExecutorService pool = Executors.newThreadPerTaskExecutor(
                Thread.ofPlatform().name("lab ", 1).daemon().factory())) {

            for (int i = 0; i < threads; i++) {
                pool.execute(() -> {
                    try {
                        work.run();
                    } catch (RuntimeException | Error e) {
                        failure.compareAndSet(null, e);
                        cancel();
                    }
                });
            }
        }
        if (failure.get() instanceof Throwable failed) {
            throw failed instanceof RuntimeException known
                    ? known
                    : new IllegalStateException(failed.toString(), failed);
        }
    }
}

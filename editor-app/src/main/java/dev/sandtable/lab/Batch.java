package dev.sandtable.lab;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Json;
import dev.sandtable.farm.Errand;
import dev.sandtable.farm.Farm;
import dev.sandtable.farm.Plan;
import dev.sandtable.store.Vault;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays the matches of a study that a folder lacks, and writes the report there. */
public final class Batch {
    private final Study study;
    private final Path folder;
    private final int planned;
    private final ReportBuilder tally;
    private volatile boolean cancelled;

    /** @param matches for each value of the sweep */
    public Batch(Study study, int matches, Path folder) {
        this.study = study;
        this.folder = folder;
        planned = study.planned(matches);
        tally = new ReportBuilder(study, planned);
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
        return fill(restart, progress, keep -> {
            var next = new AtomicInteger();
            onThreads(Math.min(threads, planned - played()), () -> {
                for (int match = next.incrementAndGet();
                        match <= planned && !cancelled;
                        match = next.incrementAndGet()) {
                    if (!tally.has(match)) {
                        study.trial(match)
                                .play(study.module(), () -> cancelled)
                                .map(List::of)
                                .ifPresent(keep);
                    }
                }
            });
        });
    }

    /** As {@link #run}, with a farm's workers. The errand stops it, and {@link #cancel} does not. */
    public Report runOnFarm(Errand errand, boolean restart, Runnable progress) {
        return fill(restart, progress, keep -> {
            if (played() == planned) {
                errand.cancel();
            }
            errand.run(farm -> follow(farm, errand.ticket(), keep));
        });
    }

    private void follow(Farm farm, Path ticket, Consumer<List<Played>> keep) throws InterruptedException {
        Vault vault = farm.vault();
        Farm.Planner planner = () -> {
            var missing = new BitSet();
            IntStream.rangeClosed(1, planned).filter(match -> !tally.has(match)).forEach(missing::set);
            MatchPlan plan = MatchPlan.of(vault.put(StudyFormat.encode(study)), missing);
            return new Plan(vault.put(plan.encode()), plan.batches());
        };
        Farm.Results results = (_, _, result) -> {
            List<Played> news = MatchWork.read(vault.get(result)).stream()
                    .filter(played -> !tally.has(played.match()))
                    .toList();
            if (!news.isEmpty()) {
                // On this thread, an interrupt would close the logbook in the middle of a line.
                try {
                    CompletableFuture.runAsync(() -> keep.accept(news), Thread::startVirtualThread)
                            .join();
                } catch (CompletionException e) {
                    throw e.getCause() instanceof RuntimeException cause ? cause : e;
                }
            }
        };
        Hash identity = Hash.of(Json.write(study.identity()) + planned);
        // A run that is picked up lacks the matches that the folder had then, and may have lost since.
        while (played() < planned) {
            if (!farm.run(ticket, MatchWork.KIND, identity, planner, results)) {
                return;
            }
        }
    }

    /** {@code play} gives each match that the folder lacks to the consumer that it gets. */
    private Report fill(boolean restart, Runnable progress, Consumer<Consumer<List<Played>>> play) {
        try (Logbook book = Logbook.open(folder, study.identity(), restart, tally::add)) {
            progress.run();
            play.accept(matches -> {
                book.add(matches);
                matches.forEach(tally::add);
                progress.run();
            });
            Report report = report();
            ReportFiles.write(folder, report, study);
            if (played() == planned) {
                book.putInOrder();
            }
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

package dev.sandtable.edit;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.history.Document;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.Replay;
import dev.sandtable.match.Timeline;
import dev.sandtable.rerun.Contrast;
import dev.sandtable.rerun.Ghosts;
import dev.sandtable.rerun.Rerun;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The re-run that is under way, and what the last one left of the old match. Document thread only. */
public final class Reruns {
    public record Done(Contrast contrast, Ghosts ghosts) {}

    /** {@code last} is of the match that is running now. */
    public record Status(boolean automatic, Optional<Rerun> running, Optional<Done> last) {}

    /** {@code resumes} if the match was running when it was paused for this. */
    private record Job(Rerun rerun, Timeline timeline, boolean resumes) {}

    private record Recording(Replay start, List<Replay.Stamped> orders, GameModule module, int tick) {}

    private final Desk desk;
    private @Nullable Executor later;
    private @Nullable Job job;
    private Optional<Done> last = Optional.empty();
    private boolean automatic;

    Reruns(Desk desk) {
        this.desk = desk;
    }

    /** Lets re-runs end by themselves; {@code documentThread} runs a task there, and publishes what it did. */
    void watch(Executor documentThread) {
        later = documentThread;
    }

    public Status status() {
        return new Status(automatic, Optional.ofNullable(job).map(Job::rerun), last);
    }

    public void setAutomatic(boolean on) {
        automatic = on;
    }

    /** After the match has been offered an edit. */
    void edited() {
        if (automatic && desk.matches().current().isPresent()) {
            attempt(() -> {
                start();
                if (later == null) {
                    finish();
                }
            });
        }
    }

    /** In place of any that is under way. */
    public void start() {
        MatchRunner runner = desk.matches().runner();
        if (desk.matches().ask(Match::firstTick) > 0) {
            throw new BadInput(
                    "",
                    "this match was loaded or has taken new code, so it has no record of its start",
                    "Restart it, and re-run that");
        }
        Document document = desk.document();
        boolean resumes = !runner.status().paused() || (job != null && job.resumes);
        GameModule code = desk.code().toPlay();
        var next = new Match(
                document.level(), document.catalog(), code, desk.matches().ask(Match::seed));
        runner.setPaused(true);
        Recording old = desk.matches()
                .ask(match -> new Recording(match.replay(), match.orders(), match.module(), match.tick()));
        var twin = new Match(old.start.level(), old.start.catalog(), old.module, old.start.seed());
        twin.follow(old.orders);
        next.follow(
                old.orders.stream().filter(entry -> entry.amendment() == null).toList());
        cancel();
        var timeline = desk.matches().timelineOf(next);
        int length = desk.matches().current().orElseThrow().timeline().last();
        var started = new Job(new Rerun(twin, next, old.tick, length), timeline, resumes);
        job = started;
        if (later != null) {
            var _ = started.rerun
                    .result()
                    .whenCompleteAsync(
                            (_, _) -> {
                                if (started.equals(job)) {
                                    attempt(this::finish);
                                }
                            },
                            later);
        }
    }

    /** Waits for the one that is under way, and puts its match in the old one's place. If it failed, the old one stays. */
    public Contrast finish() {
        Job ended = Objects.requireNonNull(job);
        job = null;
        Rerun.Result result = Workspace.await(ended.rerun.result());
        desk.matches().replace(result.match(), ended.timeline);
        last = Optional.of(new Done(result.contrast(), result.ghosts()));
        desk.updateMatch();
        if (ended.resumes && job == null) {
            desk.matches().resume();
        }
        return result.contrast();
    }

    private static void attempt(Runnable work) {
        try {
            work.run();
        } catch (BadInput e) {
            Log.error("The re-run failed, and the match is as it was: " + e.problem());
        } catch (RuntimeException e) {
            Log.error("The re-run failed unexpectedly: " + e, e);
        }
    }

    public void dismiss() {
        if (job == null) {
            last = Optional.empty();
        } else if (job.resumes) {
            desk.matches().resume();
        }
        cancel();
    }

    /** For when the match ends. */
    void forget() {
        cancel();
        last = Optional.empty();
    }

    private void cancel() {
        if (job != null) {
            job.rerun.cancel();
            job = null;
        }
    }
}

package dev.sandtable.edit;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Kind;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.history.Document;
import dev.sandtable.history.Source;
import dev.sandtable.lab.Lab;
import dev.sandtable.level.Level;
import dev.sandtable.links.Usages;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.Timeline;
import dev.sandtable.playtest.Playtest;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.Project;
import dev.sandtable.recovery.Reports;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** An open project. Every verb runs, in order, on its one document thread. Any thread may call it. */
public final class Workspace implements AutoCloseable {
    /** About how many matches it takes for Java to compile the code that starts one. */
    private static final int REHEARSALS = 5;

    private static final int DEFAULT_SIZE = 128;
    /** Edits to types that come within this time reach a running match together. */
    private static final long GATHER_MILLIS = 150;

    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("document").daemon().factory());
    private final List<Consumer<State>> listeners = new CopyOnWriteArrayList<>();
    private final AtomicLong previews = new AtomicLong();
    private final Desk desk;
    private volatile State state;
    private final CompletableFuture<Boolean> rehearsed = new CompletableFuture<>();
    private volatile CompletableFuture<Boolean> relaxed = CompletableFuture.completedFuture(true);
    private boolean updateDue;

    private Workspace(Store store) {
        desk = new Desk(store);
        state = desk.state();
        desk.playtest().listen(status -> {
            if (!status.desync().equals(state().desync())) {
                later(this::publish);
            }
        });
    }

    /** Throws {@link BadInput} if the level cannot be read. */
    public static Workspace open(Project project, String level) {
        return new Workspace(new Store(project, level));
    }

    /** Opens on a new, unsaved level, for a project whose levels are missing or unreadable. */
    public static Workspace openBlank(Project project) {
        return new Workspace(new Store(
                project,
                FileNames.free("untitled", project.levelNames()),
                catalog -> Level.flat(
                        DEFAULT_SIZE,
                        catalog.names(Kind.GROUND::equals).stream().findFirst().orElse("ground"))));
    }

    public State state() {
        return state;
    }

    /** Holds back work that the first frame does not need, until {@link #relax} or for {@code most}. Comes before all else. */
    public void hurry(Duration most) {
        relaxed = new CompletableFuture<Boolean>().completeOnTimeout(true, most.toMillis(), TimeUnit.MILLISECONDS);
    }

    public void relax() {
        relaxed.complete(true);
    }

    /** Complete, but for a while after {@link #hurry}. */
    public CompletableFuture<?> relaxed() {
        return relaxed;
    }

    /** To watch; verbs drive it. */
    public Lab lab() {
        return desk.lab();
    }

    /** To watch; verbs drive it. */
    public FarmCooking farmCooking() {
        return desk.farmCooking();
    }

    /** To watch; verbs drive it. */
    public Playtest playtest() {
        return desk.playtest();
    }

    /** The listener runs on the document thread, after each verb and preview. */
    public void listen(Consumer<State> listener) {
        listeners.add(listener);
    }

    public void stopListening(Consumer<State> listener) {
        listeners.remove(listener);
    }

    /** Starts cooking the project's art, and compiling its code, as they are saved. The listener runs on the cooker's thread, as does {@code onTypes} when a type's file changes. */
    public void watchArt(Consumer<Art.Status> listener, Runnable onTypes) {
        thread.execute(() -> {
            desk.code().watch(() -> later(this::updateMatch));
            desk.art().watch(desk.document(), listener, onTypes, desk.code()::rebuild);
            Thread.ofPlatform().name("rehearsal").daemon().start(this::rehearse);
            publish();
        });
    }

    /** Starts a match and throws it away, so that the first Play finds its classes loaded and its ground worked out. */
    private void rehearse() {
        try {
            relaxed.join();
            desk.lab().recall(state.project());
            GameModule code = desk.code().built().runnable();
            Document document = state.document();
            long until = System.nanoTime() + Duration.ofSeconds(3).toNanos();
            for (int pass = 0; pass < REHEARSALS && state.play().isEmpty() && System.nanoTime() < until; pass++) {
                Log.muted(() -> {
                    var match = new Match(document.level(), document.catalog(), code, 1);
                    new Timeline(match, Timeline.USUAL_MEGABYTES).close();
                    new MatchRunner(match, 0, () -> {}).close();
                });
            }
        } catch (BadInput _) {
            // Play reports it.
        } finally {
            rehearsed.complete(true);
        }
    }

    /** Completes some time after {@link #watchArt}, when the first Play will be as quick as it can. */
    public CompletableFuture<?> rehearsed() {
        return rehearsed;
    }

    /**
     * Starts to journal unsaved changes, to be noticed by other editors, and to write reports of unexpected failures.
     *
     * @param host what others are told that this is: "editor" or "script"
     * @param onReport gets each report's file, on any thread
     */
    public void safeguard(String host, Consumer<Path> onReport) {
        var reports = new Reports(state.project(), () -> state.history(), onReport);
        thread.execute(() -> {
            desk.keeper().start(host, reports);
            listeners.addFirst(desk.keeper()::note);
            desk.keeper().note(desk.state());
        });
    }

    /** Lets matches run in real time. {@code onTick} runs on the match's thread after each new view. */
    public void watchMatches(Runnable onTick) {
        thread.execute(() -> {
            desk.matches().watch(onTick);
            desk.reruns()
                    .watch(task -> later(() -> {
                        task.run();
                        publish();
                    }));
        });
    }

    /** What refers to what. It reads the disk on the caller's thread, and holds up no verb but those that move files. */
    public Usages usages(Assets cooked) {
        State now = state;
        return desk.art().graph().scan(now.types(), now.document().catalog(), cooked);
    }

    /** Queues a script's verb. */
    public CompletableFuture<Object> submit(Action action) {
        return submit(action, Source.SCRIPT);
    }

    /** Queues a verb. By the time that its future completes, {@link #state} shows what it did. */
    public CompletableFuture<Object> submit(Action action, Source source) {
        var answer = new CompletableFuture<Object>();
        thread.execute(() -> {
            try {
                desk.source(source);
                Object result;
                try (var _ = ProfileVerbs.time(action)) {
                    result = action.run(desk);
                }
                if (!desk.matches().isLive()
                        || desk.matches().lacks(desk.document().level())) {
                    desk.updateMatch();
                } else if (!updateDue && desk.isMatchBehind()) {
                    updateDue = true;
                    CompletableFuture.delayedExecutor(GATHER_MILLIS, TimeUnit.MILLISECONDS, this::later)
                            .execute(this::updateMatch);
                }
                publish();
                answer.complete(result);
            } catch (RuntimeException | Error e) {
                desk.discardPreview();
                publish();
                answer.completeExceptionally(e);
            }
        });
        return answer;
    }

    /** Runs a verb and waits for its answer; throws what it threw. */
    public Object call(Action action) {
        return call(action, Source.SCRIPT);
    }

    public Object call(Action action, Source source) {
        return await(submit(action, source));
    }

    public static <T> T await(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Shows an edit without adding it to the history. Each preview replaces the last, and a late one is skipped. */
    public void preview(Edit edit) {
        long mine = previews.incrementAndGet();
        thread.execute(() -> {
            if (mine == previews.get()) {
                try {
                    desk.preview(edit);
                } catch (BadInput | FieldError _) {
                    desk.discardPreview(); // The commit that ends the gesture reports it.
                } catch (RuntimeException | Error e) {
                    desk.discardPreview();
                    Log.error(edit.label() + " failed unexpectedly, and the level is unchanged: " + e, e);
                }
                publish();
            }
        });
    }

    public void discardPreview() {
        previews.incrementAndGet();
        thread.execute(() -> {
            desk.discardPreview();
            publish();
        });
    }

    private void updateMatch() {
        updateDue = false;
        desk.updateMatch();
        publish();
    }

    private void later(Runnable task) {
        try {
            thread.execute(task);
        } catch (RejectedExecutionException _) {
            // It has been closed, and has no match to update.
        }
    }

    private void publish() {
        desk.art().follow(desk.project());
        State next = desk.state();
        state = next;
        listeners.forEach(listener -> listener.accept(next));
    }

    /** Finishes the queued verbs first. */
    @Override
    public void close() {
        thread.execute(() -> {
            desk.keeper().close();
            desk.lab().close();
            desk.farmCooking().close();
            desk.playtest().close();
            desk.matches().stop();
            desk.art().close();
            desk.code().close();
        });
        thread.close();
    }
}

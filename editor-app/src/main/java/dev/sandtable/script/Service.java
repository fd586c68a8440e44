package dev.sandtable.script;

import dev.sandtable.core.BadInput;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Caller;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.window.WindowAction;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Where scripts' verbs run: a workspace, and the window that shows it if there is one. Any thread. */
public final class Service {
    /** Carries out a verb on the window's thread. */
    public interface Window {
        CompletableFuture<Object> submit(WindowAction verb, Path callersFolder);
    }

    private static final Duration PICTURE_PATIENCE = Duration.ofMinutes(3);

    private final Workspace workspace;
    private final @Nullable Window window;

    /** Scripts take turns, so that the user's next verb waits for one of theirs at most. */
    private final Lock turn = new ReentrantLock(true);

    public Service(Workspace workspace, @Nullable Window window) {
        this.workspace = workspace;
        this.window = window;
        LogBook.keep();
    }

    Workspace workspace() {
        return workspace;
    }

    /** Waits for the answer, and throws what the verb threw. */
    Object call(Action action, Path folder) {
        Object answer;
        turn.lock();
        try {
            answer = await(
                    window != null && action instanceof WindowAction verb
                            ? window.submit(verb, folder)
                            : workspace.submit(new Caller(folder, action)));
        } catch (RejectedExecutionException _) {
            throw new BadInput("", "the project has been closed", "Connect to the one that is open now");
        } finally {
            turn.unlock();
        }
        return answer instanceof WindowAction.Pending(var later)
                ? await(later.orTimeout(PICTURE_PATIENCE.toSeconds(), TimeUnit.SECONDS))
                : answer;
    }

    private static Object await(CompletableFuture<?> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw switch (e.getCause()) {
                case TimeoutException _, CancellationException _ ->
                    new BadInput("", "the viewport did not draw", "See whether it shows a message, and try again");
                case RuntimeException cause -> cause;
                case null, default -> e;
            };
        }
    }
}

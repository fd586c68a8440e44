package dev.sandtable.cli;

import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs a service that Ctrl+C or SIGTERM interrupts, and keeps the JVM until it has tidied up. */
final class UntilStopped {
    private static final int TIDYING_SECONDS = 20;

    interface Service {
        void serve() throws IOException, InterruptedException;
    }

    private UntilStopped() {}

    /** Gives the exit code. */
    static int run(Service service) {
        Thread serving = Thread.currentThread();
        var stopped = new CompletableFuture<Boolean>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!stopped.isDone()) {
                serving.interrupt();
                stopped.completeOnTimeout(false, TIDYING_SECONDS, TimeUnit.SECONDS)
                        .join();
            }
        }));
        try {
            service.serve();
            return 0;
        } catch (InterruptedException _) {
            return 0;
        } catch (IOException e) {
            throw new BadInput("", String.valueOf(e.getMessage()), "Mend that, and give the command again");
        } finally {
            stopped.complete(true);
        }
    }
}

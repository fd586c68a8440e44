package dev.sandtable.cli;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.farm.LocalServers;
import dev.sandtable.farm.Tether;
import dev.sandtable.project.Installation;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/** The servers and the two workers of {@code farm try}. */
final class TrialFarm {
    private static final int WORKERS = 2;

    private TrialFarm() {}

    /** Until it is interrupted. The servers' folder is kept only after a failure, for its logs. */
    static void serve() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("sandtable-farm");
        var workers = new ArrayList<Process>();
        try (var servers = new LocalServers(folder)) {
            try {
                Log.info("Starting SeaweedFS and Temporal in " + folder);
                servers.startStore();
                servers.startTemporal();
                var ended = new CountDownLatch(1);
                var _ = servers.onExit().thenRun(ended::countDown);
                while (workers.size() < WORKERS) {
                    workers.add(startWorker(servers));
                    var _ = workers.getLast().onExit().thenRun(ended::countDown);
                }
                instruct(servers);
                ended.await();
                // Ctrl+C reaches the children too, and one of them may end before this thread is interrupted.
                Thread.sleep(1000);
                throw new BadInput(folder, "a server or a worker has stopped", "The logs there, or above, say why");
            } finally {
                stop(workers);
            }
        } catch (InterruptedException _) {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private static Process startWorker(LocalServers servers) throws IOException {
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / WORKERS);
        var command = new ArrayList<>(List.of(Installation.java().toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of("worker", "--threads", String.valueOf(threads)));
        var builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().keySet().removeIf(LocalServers::isForeign);
        builder.environment().putAll(servers.environment());
        return Tether.start(builder);
    }

    private static void instruct(LocalServers servers) {
        boolean posix = File.separatorChar == '/';
        Log.info("The farm is up, for this machine only. Paste these lines into another terminal:\n");
        System.getenv().keySet().stream()
                .filter(name -> LocalServers.isForeign(name)
                        && name.matches("\\w+")
                        && !servers.environment().containsKey(name))
                .sorted()
                .forEach(name -> System.out.println(posix ? "unset " + name : "set " + name + "="));
        new TreeMap<>(servers.environment())
                .forEach((name, value) -> System.out.println((posix ? "export " : "set ") + name + "=" + value));
        Log.info(
                "\nThen give `sandtable cook --farm` or `sandtable simulate --farm`. Ctrl+C stops it and deletes its data.");
    }

    private static void stop(List<Process> workers) throws InterruptedException {
        // Process.destroy would also close the tether, which kills at once.
        workers.forEach(worker -> worker.toHandle().destroy());
        for (Process worker : workers) {
            if (!worker.waitFor(5, TimeUnit.SECONDS)) {
                worker.destroyForcibly();
            }
        }
    }
}

package dev.sandtable.bench;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.farm.LocalServers;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Times a first cook on two cores, and on a farm of two one-core workers whose store is empty. Neither fills a shared cache. */
final class FarmPart implements Part {
    private static final double TARGET = 0.7;
    private static final int WORKERS = 2;
    private static final Cores BOTH = new Cores(0, WORKERS);
    private static final int MOST_EMPTY_BATCHES = 200;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Class<?> main;
    private final int assets;
    private Fields details = Fields.EMPTY;

    FarmPart(Class<?> main, int assets) {
        this.main = main;
        this.assets = assets;
    }

    @Override
    public String name() {
        return "farm";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException, InterruptedException {
        Path first = StudioProject.write(scratch.resolve("first"), assets);

        List<String> client = BOTH.hold(CookProcess.launcher(main));
        CookProcess local = CookProcess.run(client, first, BOTH.hold(Map.of()));
        CookProcess farmed;
        double dispatchMs;
        var workers = new ArrayList<Process>();
        try (var servers = new LocalServers(scratch.resolve("servers"))) {
            servers.startStore();
            servers.startTemporal();
            var environment = new HashMap<>(servers.environment());
            environment.put("SANDTABLE_STORE_WRITE", "false");
            try {
                for (int core = 0; core < WORKERS; core++) {
                    workers.add(startWorker(new Cores(core, 1), environment, logOf(scratch, core)));
                }
                for (int core = 0; core < WORKERS; core++) {
                    awaitJoining(workers.get(core), logOf(scratch, core));
                }
                Path clone = StudioProject.copy(first, scratch.resolve("clone"));
                farmed = CookProcess.run(client, clone, BOTH.hold(environment), "--farm");
                dispatchMs = dispatchMs(clone, environment);
            } finally {
                workers.forEach(Process::destroy);
                workers.forEach(worker -> worker.onExit().join());
            }
        }
        double efficiency = local.seconds() / farmed.seconds();
        boolean identical = farmed.digest().equals(local.digest());
        details = Fields.of("farmEfficiency", efficiency)
                .with("identical", identical)
                .with("jobMs", jobMs(farmed))
                .with("localJobMs", jobMs(local))
                .with("dispatchMs", dispatchMs)
                .with("pinned", Cores.arePinned());
        return List.of(
                new Figure(
                        "farmCook",
                        "s",
                        farmed.seconds(),
                        local.seconds(),
                        "a local cook of the same " + assets + " assets on two cores",
                        "at least 70% of the baseline's throughput, and the same digest",
                        efficiency >= TARGET && identical),
                new Figure(
                        "farmDispatch",
                        "ms",
                        dispatchMs,
                        jobMs(farmed),
                        "one core's time for a job on the farm",
                        "a batch is dispatched in less time than a job takes",
                        dispatchMs < jobMs(farmed)));
    }

    private static double jobMs(CookProcess cook) {
        return cook.seconds() * 1000 * WORKERS / cook.count("cooked");
    }

    private static Path logOf(Path scratch, int worker) {
        return scratch.resolve("worker" + worker + ".log");
    }

    private Process startWorker(Cores core, Map<String, String> environment, Path log) throws IOException {
        var builder = new ProcessBuilder(new ArrayList<>(core.hold(CookProcess.launcher(main))))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.command().add("worker");
        CookProcess.point(builder, core.hold(environment));
        return builder.start();
    }

    private static void awaitJoining(Process worker, Path log) throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (!Files.readString(log).contains("Working for")) {
            if (!worker.isAlive() || System.nanoTime() - start > PATIENCE.toNanos()) {
                throw failure("a worker did not start", log);
            }
            Thread.sleep(50);
        }
    }

    private double dispatchMs(Path project, Map<String, String> environment) throws IOException, InterruptedException {
        Path out = project.resolve("dispatch.txt");
        Path errors = project.resolve("errors.txt");
        var builder = new ProcessBuilder(
                        Installation.java().toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dsandtable.home=" + Installation.home(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        DispatchProbe.class.getName(),
                        project.toString(),
                        String.valueOf(Math.min(assets, MOST_EMPTY_BATCHES)))
                .redirectOutput(out.toFile())
                .redirectError(errors.toFile());
        CookProcess.point(builder, environment);
        Process probe = builder.start();
        try {
            if (probe.waitFor() != 0) {
                throw failure("the empty batches did not run", errors);
            }
            return Double.parseDouble(Files.readString(out).strip());
        } finally {
            probe.destroyForcibly();
        }
    }

    private static BadInput failure(String cause, Path log) throws IOException {
        return new BadInput("", "%s (%.400s)".formatted(cause, Files.readString(log)), "Run `sandtable doctor`");
    }

    @Override
    public boolean isHeadline() {
        return true;
    }

    @Override
    public Fields details() {
        return details;
    }
}

package dev.sandtable.cli;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.farm.CookWork;
import dev.sandtable.farm.FarmWorker;
import dev.sandtable.farm.Work;
import dev.sandtable.lab.MatchWork;
import dev.sandtable.project.FarmSettings;
import dev.sandtable.project.StoreSettings;
import dev.sandtable.store.SharedStore;
import dev.sandtable.store.Vault;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "worker",
        description = "Cook and simulate for a farm, until it is stopped. It runs the game code of whoever submits.",
        sortOptions = false)
final class WorkerCommand implements Callable<Integer> {
    private final Map<String, String> variables = new HashMap<>(System.getenv());

    @Option(
            names = "--threads",
            order = 6,
            paramLabel = "N",
            description = "Batches at once. Default: one for each processor.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--farm",
            order = 0,
            paramLabel = "HOST:PORT",
            description = "The Temporal server. Default: TEMPORAL_ADDRESS.")
    void farm(String address) {
        variables.put("TEMPORAL_ADDRESS", address);
    }

    @Option(
            names = "--namespace",
            order = 1,
            paramLabel = "NAME",
            description = "Default: TEMPORAL_NAMESPACE, or default.")
    void namespace(String name) {
        variables.put("TEMPORAL_NAMESPACE", name);
    }

    @Option(
            names = "--tls",
            order = 2,
            description = "Connect over TLS. Default: TEMPORAL_TLS, or on with credentials.")
    void tls(boolean on) {
        variables.put("TEMPORAL_TLS", String.valueOf(on));
    }

    @Option(
            names = "--store",
            order = 3,
            paramLabel = "PLACE",
            description = "A folder, or s3://BUCKET/PREFIX. Default: SANDTABLE_STORE.")
    void store(String location) {
        variables.put("SANDTABLE_STORE", location);
    }

    @Option(
            names = "--endpoint",
            order = 4,
            paramLabel = "URL",
            description = "An S3-compatible server. Default: AWS_ENDPOINT_URL_S3.")
    void endpoint(String url) {
        variables.put("AWS_ENDPOINT_URL_S3", url);
    }

    @Option(
            names = "--region",
            order = 5,
            paramLabel = "NAME",
            description = "The bucket's region. Default: AWS_REGION.")
    void region(String name) {
        variables.put("AWS_REGION", name);
    }

    @Override
    public Integer call() {
        FarmSettings farm = FarmSettings.NONE.under(variables);
        StoreSettings settings = StoreSettings.NONE.under(variables);
        if (farm.address().isEmpty()) {
            throw new BadInput("", "the worker has no farm", "Give --farm HOST:PORT, or set TEMPORAL_ADDRESS");
        } else if (settings.location().isEmpty()) {
            throw new BadInput("", "the worker has no store", "Give --store, or set SANDTABLE_STORE");
        } else if (threads < 1) {
            throw new BadInput("--threads", "it is less than 1", "Give how many batches may run at once");
        }
        return UntilStopped.run(() -> {
            try (SharedStore store = SharedStore.open(settings, Path.of(""))) {
                var vault = new Vault(store);
                try (var cooking = new CookWork(vault)) {
                    cooking.warmUp();
                    List<Work> works = List.of(cooking, new MatchWork(vault));
                    try (var _ = FarmWorker.join(farm, vault, works, threads, WorkerCommand::report)) {
                        report("Working for %s on %s, %d at once, with the store %s"
                                .formatted(farm.address(), FarmWorker.queue(), threads, store));
                        Thread.sleep(Long.MAX_VALUE);
                    }
                }
            }
        });
    }

    private static void report(String line) {
        Log.info(Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + line);
    }
}

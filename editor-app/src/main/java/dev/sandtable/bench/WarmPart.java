package dev.sandtable.bench;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.farm.LocalServers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Times the first cook of a fresh clone, with no store and with a real one that holds every result. */
final class WarmPart implements Part {
    private static final int TARGET = 10;

    private final Class<?> main;
    private final int assets;
    private Fields details = Fields.EMPTY;

    WarmPart(Class<?> main, int assets) {
        this.main = main;
        this.assets = assets;
    }

    @Override
    public String name() {
        return "warm";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException, InterruptedException {
        Path first = StudioProject.write(scratch.resolve("first"), assets);

        CookProcess cold = CookProcess.run(main, first, Map.of());
        CookProcess upload;
        CookProcess warm;
        try (var servers = new LocalServers(scratch.resolve("servers"))) {
            servers.startStore();
            var environment = new HashMap<>(servers.environment());
            upload = CookProcess.run(main, first, environment);
            environment.put("SANDTABLE_STORE_WRITE", "false");
            // Copied only now, so that both cooks find sources that have just been written, whatever the system has
            // paged out since.
            warm = CookProcess.run(main, StudioProject.copy(first, scratch.resolve("clone")), environment);
        }
        double speedup = cold.seconds() / warm.seconds();
        boolean same = warm.digest().equals(cold.digest());
        details = Fields.of("warmSpeedup", speedup)
                .with("warmIdentical", same)
                .with("warmStore", warm.report().get("store"))
                .with("uploadSeconds", upload.seconds());
        return List.of(
                new Figure(
                        "warmCook",
                        "s",
                        warm.seconds(),
                        cold.seconds(),
                        "a cold cook of the same " + assets + " assets",
                        "at least " + TARGET + " times faster than the baseline",
                        speedup >= TARGET),
                new Figure(
                        "warmCooked",
                        "assets",
                        (double) warm.count("cooked"),
                        (double) cold.count("cooked"),
                        "the cold cook",
                        "none, and the same digest",
                        warm.count("cooked") == 0 && same));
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

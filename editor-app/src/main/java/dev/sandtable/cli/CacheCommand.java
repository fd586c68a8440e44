package dev.sandtable.cli;

import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.Receipts;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Json;
import dev.sandtable.project.Project;
import dev.sandtable.project.StoreSettings;
import dev.sandtable.store.Inventory;
import dev.sandtable.store.SharedStore;
import dev.sandtable.store.SharedStore.Entry;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "cache",
        description = "Look after the team's shared cache.",
        subcommands = {CacheCommand.Stats.class, CacheCommand.Prune.class})
final class CacheCommand {
    public record Amount(int entries, long bytes) {
        static Amount of(List<Entry> entries) {
            return new Amount(entries.size(), Inventory.bytes(entries));
        }

        String text() {
            return String.format(
                    Locale.ROOT, "%,d %s, %,.1f MB", entries, entries == 1 ? "entry" : "entries", bytes / 1e6);
        }
    }

    abstract static class OnStore implements Runnable {
        @Parameters(
                arity = "0..1",
                paramLabel = "PROJECT",
                description = "A project's folder. Default: this one if it is a project, else the sample.")
        private @Nullable Path folder;

        @Option(names = "--json", description = "Print the result as JSON.")
        boolean json;

        abstract void run(Project project, SharedStore store, StoreSettings settings) throws IOException;

        @Override
        public void run() {
            Project project = ProjectOptions.open(folder);
            StoreSettings settings = project.settings().store().under(System.getenv());
            try (SharedStore store = SharedStore.open(settings, project.root())) {
                run(project, store, settings);
            } catch (IOException e) {
                throw new BadInput(
                        settings.location(), SharedStore.cause(e), "Check the store and [store] in sandtable.toml");
            }
        }
    }

    @Command(name = "stats", description = "Say what the store holds.")
    static final class Stats extends OnStore {
        public record Report(
                String location, boolean write, Amount results, Amount uses, Amount farm, String oldestUse) {}

        @Override
        void run(Project project, SharedStore store, StoreSettings settings) throws IOException {
            Inventory held = Inventory.of(store);
            var report = new Report(
                    settings.location(),
                    settings.write(),
                    Amount.of(held.results()),
                    Amount.of(held.uses()),
                    Amount.of(held.farm()),
                    held.all().stream()
                            .findFirst()
                            .map(entry -> entry.written()
                                    .truncatedTo(ChronoUnit.SECONDS)
                                    .toString())
                            .orElse(""));
            if (json) {
                System.out.println(Json.write(report));
                return;
            }
            System.out.println(report.location + (report.write ? " (read and write)" : " (read only)"));
            System.out.println("Cooked results  " + report.results.text());
            System.out.println("Lists of uses   " + report.uses.text());
            System.out.println("Farm blobs      " + report.farm.text());
            if (!report.oldestUse.isEmpty()) {
                System.out.println("Oldest use      " + report.oldestUse);
            }
        }
    }

    @Command(name = "prune", description = "Delete the store's entries that no cook or run has used for a while.")
    static final class Prune extends OnStore {
        public record Pruned(boolean dryRun, Amount deleted, Amount kept) {}

        private static final Map<String, Long> SECONDS = Map.of("h", 3600L, "d", 86_400L, "w", 604_800L);
        private static final Map<String, Long> BYTES = Map.of(
                "kb",
                1_000L,
                "mb",
                1_000_000L,
                "gb",
                1_000_000_000L,
                "tb",
                1_000_000_000_000L,
                "kib",
                1L << 10,
                "mib",
                1L << 20,
                "gib",
                1L << 30,
                "tib",
                1L << 40);

        @Option(names = "--older-than", required = true, paramLabel = "AGE", description = "Such as 12h, 30d or 8w.")
        private String age = "";

        @Option(
                names = "--max-size",
                paramLabel = "SIZE",
                description = "Then delete the least recently used until the rest fits, such as 500MB or 20GB.")
        private @Nullable String size;

        @Option(names = "--dry-run", description = "Say what would be deleted, and delete nothing.")
        private boolean dryRun;

        @Override
        void run(Project project, SharedStore store, StoreSettings settings) throws IOException {
            var idle = Duration.ofSeconds(quantity("--older-than", age, SECONDS, "12h, 30d or 8w"));
            long most = size == null ? Long.MAX_VALUE : quantity("--max-size", size, BYTES, "500MB or 20GB");
            if (!dryRun && !settings.write()) {
                throw new BadInput(
                        settings.location(),
                        "this machine may only read the store",
                        "Set SANDTABLE_STORE_WRITE=true, or add --dry-run");
            }
            Inventory held = Inventory.of(store);
            List<Entry> surplus = held.surplus(Instant.now(), idle, most);
            if (!dryRun) {
                store.delete(surplus.stream().map(Entry::name).toList());
                Receipts.discard(Cooker.cacheOf(project), settings);
            }
            Amount all = Amount.of(held.all());
            Amount gone = Amount.of(surplus);
            var report = new Pruned(dryRun, gone, new Amount(all.entries - gone.entries, all.bytes - gone.bytes));
            System.out.println(
                    json
                            ? Json.write(report)
                            : (dryRun ? "Would delete " : "Deleted ")
                                    + gone.text()
                                    + (dryRun ? "; would keep " : "; kept ")
                                    + report.kept.text());
        }

        private static long quantity(String option, String text, Map<String, Long> units, String examples) {
            Matcher parts = Pattern.compile("(\\d+(?:\\.\\d+)?) ?([a-z]+)")
                    .matcher(text.strip().toLowerCase(Locale.ROOT));
            if (parts.matches() && units.get(parts.group(2)) instanceof Long unit) {
                return (long) (Double.parseDouble(parts.group(1)) * unit);
            }
            throw new BadInput(
                    option, "\"" + text + "\" is not understood", "Give a number and its unit, such as " + examples);
        }
    }
}

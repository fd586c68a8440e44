package dev.sandtable.cli;

import dev.sandtable.core.BadInput;
import dev.sandtable.farm.Farm;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "farm", description = "See or cancel a project's runs on its farm, or try a farm on this machine.")
final class FarmCommand {
    private static final String PROJECT = "A project's folder. Default: this one if it is a project, else the sample.";

    @Command(name = "status", description = "Say how far each run has come.")
    void status(@Parameters(arity = "0..1", paramLabel = "PROJECT", description = PROJECT) @Nullable Path folder) {
        forEachRun(
                folder,
                (farm, ticket) -> farm.progress(ticket).map(FarmCommand::words).orElse("its ticket is damaged"));
    }

    @Command(name = "cancel", description = "End every run, and forget those that have ended.")
    void cancel(@Parameters(arity = "0..1", paramLabel = "PROJECT", description = PROJECT) @Nullable Path folder) {
        forEachRun(folder, (farm, ticket) -> farm.cancel(ticket) ? "cancelled" : "it was not running");
    }

    @Command(name = "try", description = "Run a store, Temporal and two workers on this machine, until Ctrl+C.")
    int trial() {
        return UntilStopped.run(TrialFarm::serve);
    }

    private static void forEachRun(@Nullable Path folder, BiFunction<Farm, Path, String> action) {
        Project project = ProjectOptions.open(folder);
        List<Path> tickets = tickets(project.workFolder().resolve("farm"));
        if (tickets.isEmpty()) {
            System.out.println("This project has no run on a farm.");
            return;
        }
        try (Farm farm = Farm.of(project)) {
            for (Path ticket : tickets) {
                String name = String.valueOf(ticket.getFileName()).replaceFirst("\\.json$", "");
                System.out.println(name + ": " + action.apply(farm, ticket));
            }
        }
    }

    private static List<Path> tickets(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw BadInput.io(folder, "read", e);
        }
    }

    private static String words(Farm.Progress progress) {
        return switch (progress.state()) {
            case RUNNING ->
                "running, %d of %d batches done, %d %s of this version"
                        .formatted(
                                progress.done(),
                                progress.batches(),
                                progress.workers(),
                                progress.workers() == 1 ? "worker" : "workers");
            case COMPLETE -> "complete. Give its command again to take the results";
            case FAILED -> "failed (" + progress.failure() + ")";
            case GONE -> "cancelled, or too old for the server to remember";
        };
    }
}

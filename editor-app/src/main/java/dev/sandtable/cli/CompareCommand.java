package dev.sandtable.cli;

import dev.sandtable.core.schema.Json;
import dev.sandtable.match.Comparison;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "compare", description = "Name the first tick, unit and field in which two state dumps differ.")
final class CompareCommand implements Callable<Integer> {
    private static final int DIFFERENT = 2;

    @Parameters(index = "0", paramLabel = "FIRST", description = "A file that `replay --dump` wrote.")
    private Path first = Path.of("");

    @Parameters(index = "1", paramLabel = "SECOND", description = "The same ticks from another machine or version.")
    private Path second = Path.of("");

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        Comparison comparison = Comparison.of(first, second);
        if (json) {
            System.out.println(Json.write(comparison));
        } else {
            comparison.report(first.toString(), second.toString()).forEach(System.out::println);
        }
        return comparison.differences().isEmpty() ? 0 : DIFFERENT;
    }
}

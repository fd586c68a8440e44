package dev.sandtable.cli;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Json;
import dev.sandtable.project.Project;
import dev.sandtable.survey.MapReport;
import dev.sandtable.survey.MapTables;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "survey",
        description =
                "Report how fair a map is, without playing: walks, resources, choke points and symmetry. Exits 1 on a finding.")
final class SurveyCommand implements Callable<Integer> {
    @Mixin
    private ProjectOptions options = new ProjectOptions();

    @Option(
            names = "--unit",
            paramLabel = "TYPE",
            description = "Whose size and speed count. Default: the unit that the level has most of.")
    private @Nullable String unit;

    @Option(
            names = "--reach",
            paramLabel = "METRES",
            description = "The longest walk to a deposit that counts as a start's own. Default: 60.")
    private double reach = MapReport.USUAL_REACH;

    @Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        if (!(reach >= 1 && reach <= 4096)) {
            throw new BadInput("", "--reach is " + reach, "Give 1 to 4096 metres");
        }
        Project project = options.open();
        MapReport report =
                MapReport.of(project.readLevel(options.levelName(project)), project.readCatalog(), unit, reach);
        if (json) {
            System.out.println(Json.write(report));
        } else {
            new MapTables(report).all().forEach(SurveyCommand::print);
            System.out.println(report.symmetry().summary());
            (report.findings().isEmpty() ? List.of(MapTables.FAIR) : report.findings()).forEach(System.out::println);
        }
        return report.findings().isEmpty() ? 0 : 1;
    }

    private static void print(MapTables.Table table) {
        System.out.println(table.title());
        for (List<String> row : table.rows()) {
            System.out.println(IntStream.range(0, row.size())
                    .mapToObj(column -> ("  %-"
                                    + table.rows().stream()
                                            .mapToInt(any -> any.get(column).length())
                                            .max()
                                            .orElseThrow()
                                    + "s")
                            .formatted(row.get(column)))
                    .collect(Collectors.joining())
                    .stripTrailing());
        }
        System.out.println();
    }
}

package dev.sandtable.cli;

import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.check.SurveyVerbs;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "List all that is wrong with a project's levels, types and art. Exits 1 on an error.")
final class CheckCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "PROJECT",
            description = "A project's folder. Default: this one if it is a project, else the sample.")
    private @Nullable Path folder;

    @Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        SurveyVerbs.Check.Report report = check();
        if (json) {
            System.out.println(Json.write(report));
        } else {
            report.problems()
                    .forEach(
                            problem -> System.out.println(Schema.plain(problem.severity()) + ": " + problem.message()));
            System.out.println(counted(report.errors(), "error") + ", " + counted(report.warnings(), "warning"));
        }
        return report.errors() == 0 ? 0 : 1;
    }

    /** Opens no saved level, so that one that cannot be read is listed with the rest. */
    private SurveyVerbs.Check.Report check() {
        try (Workspace workspace = Workspace.openBlank(ProjectOptions.open(folder))) {
            return (SurveyVerbs.Check.Report) workspace.call(new SurveyVerbs.Check(/* saved= */ true));
        }
    }

    private static String counted(int count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }
}

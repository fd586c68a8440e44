package dev.sandtable.bench;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.project.Installation;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Packages a new sample project with nothing in any cache, and again after each of some changes to one level. */
final class PackagePart implements Part {
    private static final int CHANGES = 3;
    private static final double MOST_MEGABYTES = 60;

    private final Class<?> main;

    PackagePart(Class<?> main) {
        this.main = main;
    }

    @Override
    public String name() {
        return "sample";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException, InterruptedException {
        Project project = NewProject.create(scratch.resolve("sample"), NewProject.Template.SAMPLE);
        double first = seconds(project, scratch);
        var again = new double[CHANGES];
        for (int i = 0; i < CHANGES; i++) {
            String name = project.settings().startLevel();
            Level level = project.readLevel(name);
            Entity some = level.entities().stream()
                    .filter(entity -> entity.player() > 0)
                    .findFirst()
                    .orElseThrow();
            project.writeLevel(name, level.withEntities(level.entities().with(List.of(some.named("changed " + i)))));
            again[i] = seconds(project, scratch);
        }
        var answer = (Fields) Json.parse(Files.readString(scratch.resolve("answer.json")));
        double megabytes = Files.size(Path.of(String.valueOf(answer.get("archive")))) / 1e6;
        double median = Timing.median(again);
        return List.of(
                new Figure(
                        "packageAgain",
                        "s",
                        median,
                        first,
                        "the first time",
                        "at most a fifth of the baseline",
                        median <= first / 5),
                new Figure(
                        "archive",
                        "MB",
                        megabytes,
                        MOST_MEGABYTES,
                        "the limit",
                        "under the baseline",
                        megabytes < MOST_MEGABYTES));
    }

    private double seconds(Project project, Path scratch) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(Installation.java().toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        // The launchers stop at the first compiler for this command.
        command.addAll(List.of(
                "-XX:TieredStopAtLevel=1",
                "-Dsandtable.cache=" + scratch.resolve("cache"),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(
                "package",
                project.root().toString(),
                "--json",
                "--out",
                scratch.resolve("out").toString()));
        Path said = scratch.resolve("errors.txt");
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectOutput(scratch.resolve("answer.json").toFile())
                .redirectError(said.toFile())
                .start();
        try {
            if (process.waitFor() != 0) {
                throw new BadInput(
                        "",
                        "the sample did not package (" + Files.readString(said).strip() + ")",
                        "Run `sandtable doctor`");
            }
            return (System.nanoTime() - start) / 1e9;
        } finally {
            process.destroy();
        }
    }
}

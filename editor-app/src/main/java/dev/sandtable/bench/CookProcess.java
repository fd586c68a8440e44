package dev.sandtable.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.farm.LocalServers;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One whole {@code sandtable cook}, from the start of its process to its end, with the JSON that it printed. */
record CookProcess(double seconds, Fields report) {
    /** What starts {@code sandtable} as this process was started. */
    static List<String> launcher(Class<?> main) {
        // Only the shell launcher sets this, and it has its own way to start a cook.
        if (System.getProperty("sandtable.warmStart") != null) {
            return List.of(Installation.home().resolve("sandtable").toString());
        }
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        return command;
    }

    /** The cook sees no store or farm but those in {@code environment}. Throws {@link BadInput} if it fails. */
    static CookProcess run(Class<?> main, Path root, Map<String, String> environment, String... options)
            throws IOException, InterruptedException {
        return run(launcher(main), root, environment, options);
    }

    /** Has a child see no store or farm but those in {@code environment}. */
    static void point(ProcessBuilder builder, Map<String, String> environment) {
        builder.environment()
                .keySet()
                .removeIf(name -> LocalServers.isForeign(name) || name.startsWith("SANDTABLE_STORE"));
        builder.environment().putAll(environment);
    }

    static CookProcess run(List<String> launcher, Path root, Map<String, String> environment, String... options)
            throws IOException, InterruptedException {
        Path out = root.resolve("report.json");
        Path errors = root.resolve("errors.txt");
        var builder = new ProcessBuilder(new ArrayList<>(launcher))
                .directory(root.toFile())
                .redirectOutput(out.toFile())
                .redirectError(errors.toFile());
        builder.command().addAll(List.of("cook", "--json"));
        builder.command().addAll(List.of(options));
        point(builder, environment);
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            if (process.waitFor() != 0) {
                String said = Files.readString(errors, UTF_8) + Files.readString(out, UTF_8);
                throw new BadInput(
                        "",
                        "the generated project did not cook (" + said.substring(0, Math.min(said.length(), 400)) + ")",
                        "Run `sandtable doctor`");
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            return new CookProcess(seconds, (Fields) Json.parse(Files.readString(out, UTF_8)));
        } finally {
            process.destroyForcibly();
        }
    }

    long count(String name) {
        return (Long) Objects.requireNonNull(report.get(name));
    }

    String digest() {
        return (String) Objects.requireNonNull(report.get("digest"));
    }
}

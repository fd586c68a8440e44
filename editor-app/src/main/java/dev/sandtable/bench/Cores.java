package dev.sandtable.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Holds a command, and the JVMs that it starts, to some of the processors that this process may use. */
record Cores(int first, int count) {
    /** Java sizes its pools by this on every system. */
    Map<String, String> hold(Map<String, String> environment) {
        var held = new HashMap<>(environment);
        held.put("JAVA_TOOL_OPTIONS", "-XX:ActiveProcessorCount=" + count);
        return held;
    }

    /** Behind {@code taskset}, if there is one. */
    List<String> hold(List<String> command) throws IOException {
        List<Integer> allowed = allowed();
        if (allowed.isEmpty()) {
            return command;
        }
        String chosen = IntStream.range(first, first + count)
                .mapToObj(core -> allowed.get(core % allowed.size()).toString())
                .collect(Collectors.joining(","));
        return Stream.concat(Stream.of("taskset", "-c", chosen), command.stream())
                .toList();
    }

    static boolean arePinned() throws IOException {
        return !allowed().isEmpty();
    }

    private static List<Integer> allowed() throws IOException {
        Path status = Path.of("/proc/self/status");
        boolean taskset = Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .anyMatch(folder -> new File(folder, "taskset").canExecute());
        if (!taskset || !Files.exists(status)) {
            return List.of();
        }
        return Files.readAllLines(status).stream()
                .filter(line -> line.startsWith("Cpus_allowed_list:"))
                .flatMap(line ->
                        Stream.of(line.substring(line.indexOf(':') + 1).strip().split(",")))
                .map(range -> Stream.of(range.split("-")).map(Integer::valueOf).toList())
                .flatMap(ends ->
                        IntStream.rangeClosed(ends.getFirst(), ends.getLast()).boxed())
                .toList();
    }
}

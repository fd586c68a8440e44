package dev.sandtable.bench;

import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;

/** Times the editor from the start of its launcher until the sample is on screen with its art. It needs a display. */
final class EditorStartPart implements Part {
    private static final double TARGET_SECONDS = 3;
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private record Start(double seconds, double cpuSeconds) {}

    private final Path launcher;
    private final Path peer;
    private final int runs;

    /** {@code peer} is the script that times Godot, which need not be there. */
    EditorStartPart(Path launcher, Path peer, int runs) {
        this.launcher = launcher.toAbsolutePath();
        this.peer = peer;
        this.runs = runs;
    }

    @Override
    public String name() {
        return "editor";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException, InterruptedException {
        if (!Files.isExecutable(launcher)) {
            throw new BadInput(launcher, "this is not a program", "Give the `sandtable` command of an editor");
        }
        String sample = scratch.resolve("sample").toString();
        firstLine(scratch, launcher.toString(), "new", sample);
        Start first = start(scratch, sample);
        // A checkout makes its class cache after a first start. This waits for that.
        Path setup = launcher.toRealPath().resolveSibling("installer/setup.sh");
        if (Files.isExecutable(setup)) {
            firstLine(scratch, setup.toString(), "warm");
        }
        var starts = new ArrayList<Start>();
        for (int run = 0; run < runs; run++) {
            starts.add(start(scratch, sample));
        }
        double seconds = median(starts, Start::seconds);
        double cpu = median(starts, Start::cpuSeconds);
        String uncooked = "the first start, which cooks";
        var figures = new ArrayList<>(List.of(
                new Figure("start", "s", seconds, first.seconds, uncooked, "under 3 s", seconds < TARGET_SECONDS),
                new Figure(
                        "startCpu",
                        "s",
                        cpu,
                        first.cpuSeconds,
                        uncooked,
                        "under 3 s of two cores",
                        cpu < 2 * TARGET_SECONDS)));
        if (Files.isExecutable(peer)) {
            double godot = Double.parseDouble(firstLine(scratch, peer.toString(), "--reopen"));
            figures.add(new Figure(
                    "startBesideGodot",
                    "s",
                    seconds,
                    godot,
                    "Godot opening a project again",
                    "at most half the baseline",
                    seconds <= godot / 2));
        }
        return figures;
    }

    private static double median(List<Start> starts, ToDoubleFunction<Start> figure) {
        return Timing.median(starts.stream().mapToDouble(figure).toArray());
    }

    private Start start(Path scratch, String sample) throws IOException, InterruptedException {
        long began = System.nanoTime();
        Process editor = launch(scratch, launcher.toString(), sample, "--quit-when-shown");
        editor.inputReader(StandardCharsets.UTF_8).readLine();
        var start = new Start(
                (System.nanoTime() - began) / 1e9,
                editor.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1e3);
        finish(scratch, editor, launcher.toString());
        return start;
    }

    private static String firstLine(Path scratch, String... command) throws IOException, InterruptedException {
        Process process = launch(scratch, command);
        List<String> lines = process.inputReader(StandardCharsets.UTF_8).lines().toList();
        finish(scratch, process, command[0]);
        return lines.isEmpty() ? "" : lines.getFirst();
    }

    /** With settings of its own, so that the user's recent projects and layout stay out of it. */
    private static Process launch(Path scratch, String... command) throws IOException {
        var builder = new ProcessBuilder(command)
                .redirectError(scratch.resolve("errors.txt").toFile());
        builder.environment().put("XDG_CONFIG_HOME", scratch.resolve("settings").toString());
        Process process = builder.start();
        CompletableFuture.delayedExecutor(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .execute(process::destroyForcibly);
        return process;
    }

    private static void finish(Path scratch, Process process, String program) throws IOException, InterruptedException {
        if (process.waitFor() != 0) {
            String said = ("exit code " + process.exitValue() + " " + Files.readString(scratch.resolve("errors.txt")))
                    .strip();
            throw new BadInput(
                    program,
                    "it failed (" + said.substring(0, Math.min(said.length(), 400)) + ")",
                    "Mend that and measure again");
        }
    }
}

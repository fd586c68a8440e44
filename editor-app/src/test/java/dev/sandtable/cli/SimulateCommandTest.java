package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.lab.Duel;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SimulateCommandTest {
    private static final int MATCHES = 300;

    @TempDir
    Path root;

    private String[] command(String out, String... options) {
        return Finished.java(Stream.concat(
                        Stream.of(
                                Main.class.getName(),
                                "simulate",
                                "--matches",
                                "" + MATCHES,
                                "--minutes",
                                "1",
                                "--out",
                                out),
                        Stream.of(options))
                .toArray(String[]::new));
    }

    private String interrupt(Consumer<ProcessHandle> stop) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command("broken", "--threads", "1"))
                .directory(root.toFile())
                .redirectErrorStream(true)
                .start();
        try (BufferedReader lines = process.inputReader()) {
            assertThat(lines.lines().filter(line -> line.endsWith(" left")).findFirst())
                    .isPresent();
            stop.accept(process.toHandle());
            String rest = lines.lines().collect(Collectors.joining("\n"));
            process.waitFor();
            return rest;
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRunThatIsInterruptedAndThenKilledEndsAsOneThatWasNot() throws IOException, InterruptedException {
        Duel.in(root);
        assertThat(interrupt(ProcessHandle::destroy)).contains("Give the same command to go on");
        assertThat(root.resolve("broken/report.html")).content().contains("Stopped after");
        interrupt(ProcessHandle::destroyForcibly);
        Finished resumed = Finished.run(root, Map.of(), "", command("broken", "--json"));
        Finished straight = Finished.run(root, Map.of(), "", command("straight", "--json"));

        assertThat(resumed.exit()).isZero();
        assertThat(resumed.err()).startsWith("Resuming: ");
        assertThat((List<?>) ((Fields) Json.parse(resumed.out())).get("matches"))
                .hasSize(MATCHES);
        assertThat(resumed.out()).isEqualTo(straight.out());
        assertThat(root.resolve("broken/curves.csv")).hasSameBinaryContentAs(root.resolve("straight/curves.csv"));
    }
}

package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.farm.LocalServers;
import dev.sandtable.lab.Duel;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@Timeout(400)
@DisabledOnOs(OS.WINDOWS)
class SimulateOnFarmTest {
    @TempDir
    Path top;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void stopAll() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }

    private static String[] simulate(String options) {
        return Finished.java(
                (Main.class.getName() + " simulate game --matches 150 --minutes 1 --sweep sword.damage=5,15 " + options)
                        .split(" "));
    }

    private Process start(LocalServers servers, String... command) throws IOException {
        var builder = new ProcessBuilder(command).directory(top.toFile()).redirectErrorStream(true);
        builder.environment().putAll(servers.environment());
        started.add(builder.start());
        return started.getLast();
    }

    private Process worker(LocalServers servers) throws IOException {
        Process worker = start(servers, Finished.java(Main.class.getName(), "worker", "--threads", "1"));
        Thread.startVirtualThread(() -> worker.inputReader().lines().forEach(_ -> {}));
        return worker;
    }

    private static String stopAfterAMatch(Process client, Consumer<ProcessHandle> stop) throws IOException {
        try (BufferedReader lines = client.inputReader()) {
            assertThat(lines.lines().filter(line -> line.endsWith(" left")).findFirst())
                    .isPresent();
            stop.accept(client.toHandle());
            String rest = lines.lines().collect(Collectors.joining("\n"));
            client.onExit().join();
            return rest;
        }
    }

    @Test
    void aRunOutlastsCtrlCAndKillsOfItsClientAndWorkerAndEndsAsALocalOne() throws Exception {
        Duel.in(top.resolve("game"));
        try (var servers = new LocalServers(top.resolve("servers"))) {
            servers.startStore();
            servers.startTemporal();
            Process worker = worker(servers);
            assertThat(stopAfterAMatch(start(servers, simulate("--farm --out farm")), client -> {
                        worker.toHandle().destroyForcibly();
                        client.destroy();
                    }))
                    .contains("The farm plays on");
            assertThat(Finished.run(
                                    top,
                                    servers.environment(),
                                    "",
                                    Finished.java(Main.class.getName(), "farm", "status", "game"))
                            .out())
                    .contains("simulate", "of 300");
            Process second = start(servers, simulate("--farm --out farm"));
            worker(servers);
            stopAfterAMatch(second, ProcessHandle::destroyForcibly);

            Finished farmed = Finished.run(top, servers.environment(), "", simulate("--farm --out farm --json"));
            Finished local = Finished.run(top, Map.of(), "", simulate("--out local --json"));

            assertThat(farmed.exit()).as(farmed.err()).isZero();
            assertThat(farmed.err()).contains("Resuming: ", "Picking up");
            assertThat(farmed.out()).isEqualTo(local.out());
            try (Stream<Path> files = Files.list(top.resolve("local"))) {
                assertThat(files)
                        .hasSize(9)
                        .allSatisfy(file -> assertThat(top.resolve("farm").resolve(file.getFileName()))
                                .hasSameBinaryContentAs(file));
            }
            assertThat(top.resolve("game/.sandtable/farm")).isEmptyDirectory();
        }
    }
}

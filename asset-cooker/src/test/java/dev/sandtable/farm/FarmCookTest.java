package dev.sandtable.farm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.Log;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Memory;
import dev.sandtable.project.Project;
import dev.sandtable.project.StoreSettings;
import dev.sandtable.store.SharedStore;
import dev.sandtable.store.Vault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(600)
class FarmCookTest {
    @TempDir
    Path folder;

    private StoreSettings store;
    private Vault vault;

    @BeforeEach
    void openAnEmptyStore() throws Exception {
        store = Servers.newStore();
        vault = new Vault(SharedStore.open(store, folder));
    }

    @AfterEach
    void closeTheStore() {
        vault.store().close();
    }

    @Test
    void aCancelEndsTheRunAndAnInterruptLeavesItToBePickedUp() throws Exception {
        Project project = project("farmed", false);
        TestFiles.write(project.root().resolve("assets/a.png"), TestFiles.swatch(1));
        Path ticket = FarmCook.ticketOf(project);

        var cancelled = new FarmCook(project);
        var first = new FutureTask<>(() -> cancelled.run(FarmCook.Progress.NONE));
        Thread.ofPlatform().start(first);
        awaitRun(ticket);
        cancelled.cancel();
        assertThat(first.get()).isEmpty();
        assertThat(ticket).doesNotExist();

        Thread second =
                Thread.ofPlatform().start(new FutureTask<>(() -> new FarmCook(project).run(FarmCook.Progress.NONE)));
        awaitRun(ticket);
        second.interrupt();
        second.join();

        var stages = new CopyOnWriteArrayList<FarmCook.Stage>();
        try (var _ = worker()) {
            CookResult result = new FarmCook(project)
                    .run((stage, _, _) -> stages.add(stage))
                    .orElseThrow();
            assertThat(result.failed()).isEmpty();
            assertThat(result.cooked()).isPositive();
        }
        assertThat(stages).contains(FarmCook.Stage.COOKING).doesNotContain(FarmCook.Stage.UPLOADING);
        assertThat(ticket).doesNotExist();
    }

    @Test
    @Tag("slow")
    void theSampleAndTheCorpusCookAsTheyDoLocallyAndReachTheSharedCache() throws Exception {
        Project farmed = withArt(project("farmed", true));
        var log = new CopyOnWriteArrayList<String>();
        Runnable stop = Log.listen(entry -> log.add(entry.text()));
        CookResult remote;
        try (var _ = worker();
                var _ = worker()) {
            remote = new FarmCook(farmed).run(FarmCook.Progress.NONE).orElseThrow();
        } finally {
            stop.run();
        }
        Project alone = withArt(project("alone", false));
        CookResult local;
        try (var cooker = new Cooker(SourceTree.of(alone), alone.workFolder())) {
            local = cooker.cookAll(Cooker.Progress.NONE);
        }

        assertThat(remote.cooked()).isEqualTo(local.cooked()).isGreaterThan(300);
        assertThat(remote.digest()).isEqualTo(local.digest());
        assertThat(remote.failures()).isEqualTo(local.failures()).isNotEmpty();
        assertThat(remote.warnings()).isEqualTo(local.warnings()).isNotEmpty();
        assertThat(log).noneMatch(line -> line.contains("cooked here"));
        assertThat(Cooker.cacheOf(farmed).resolve("importer.log"))
                .as("a local importer's log")
                .doesNotExist();

        CookResult clone;
        // Failures are not shared, so the bad assets go to the farm.
        try (var _ = worker()) {
            clone = new FarmCook(alone).run(FarmCook.Progress.NONE).orElseThrow();
        }
        assertThat(clone.cooked()).isZero();
        assertThat(clone.digest()).isEqualTo(local.digest());
    }

    private FarmWorker worker() throws Exception {
        return new FarmWorker(Servers.farm(), vault, List.of(new CookWork(vault)), 2);
    }

    private static void awaitRun(Path ticket) throws Exception {
        try (var temporal = new Temporal(Servers.farm(), Map.of())) {
            while (!Files.exists(ticket)
                    || !new Follower(
                                    temporal,
                                    Memory.recall(ticket, Farm.Ticket.class).workflow())
                            .exists()) {
                Thread.sleep(20);
            }
        }
    }

    private Project project(String name, boolean write) throws Exception {
        TestFiles.write(folder.resolve(name).resolve("sandtable.toml"), """
                version = 1
                name = "Farmed"
                startLevel = "none"
                store = { location = "%s", endpoint = "%s", write = %s }
                farm = { address = "%s" }
                """.formatted(
                store.location(), store.endpoint(), write, Servers.farm().address()));
        return Project.open(folder.resolve(name));
    }

    private static Project withArt(Project project) throws IOException {
        Path assets = project.root().resolve("assets");
        copy(Installation.sample().resolve("assets"), assets);
        for (String part : List.of("art/characters", "art/medieval", "gltf", "png", "audio", "fonts")) {
            copy(TestFiles.corpus().resolve(part), assets.resolve("corpus").resolve(part));
        }
        return project;
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            files.filter(Files::isRegularFile)
                    .forEach(file -> TestFiles.write(to.resolve(from.relativize(file)), TestFiles.read(file)));
        }
    }
}

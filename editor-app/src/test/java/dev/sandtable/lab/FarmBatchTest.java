package dev.sandtable.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Rules;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.Hash;
import dev.sandtable.edit.TestProject;
import dev.sandtable.farm.Errand;
import dev.sandtable.farm.Farm;
import dev.sandtable.farm.FarmWorker;
import dev.sandtable.farm.LocalServers;
import dev.sandtable.farm.Plan;
import dev.sandtable.farm.Work;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.project.Project;
import dev.sandtable.store.SharedStore;
import dev.sandtable.store.Vault;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class FarmBatchTest {
    private static final Settings USUAL = new Settings(1, List.of(), 0.5, "");

    @TempDir
    static Path root;

    private static LocalServers servers;
    private static Project project;
    private static Catalog catalog;
    private static GameModule module;
    private static Vault vault;

    @TempDir
    Path out;

    private final List<Integer> batchesRun = new CopyOnWriteArrayList<>();

    @BeforeAll
    static void startTheFarm() throws Exception {
        servers = new LocalServers(root.resolve("servers"));
        servers.startTemporal();
        project = Duel.onFarm(root.resolve("game"), servers.farm());
        // The soldier takes its health from a template, as a sweep of that must reach it on a worker too.
        TestProject.write(
                project.root().resolve("data/person.toml"), "kind = \"unit\"\nabstract = true\nhealth = 30\n");
        TestProject.write(
                project.root().resolve("data/soldier.toml"), "extends = \"person\"\nweapon = \"sword\"\nspeed = 6\n");
        TestProject.write(project.root().resolve("data/gremlin.toml"), "kind = \"unit\"\n");
        catalog = project.readCatalog();
        module = GameCode.of(project);
        vault = new Vault(SharedStore.open(project.settings().store(), project.root()));
    }

    @AfterAll
    static void stopTheFarm() {
        servers.close();
    }

    private static Study study(Settings settings) {
        return new Study(Duel.HOSTILE, Duel.level(0), catalog, module, settings);
    }

    private FarmWorker worker() {
        var matches = new MatchWork(vault);
        Work counted = new Work() {
            @Override
            public String kind() {
                return matches.kind();
            }

            @Override
            public byte[] run(Hash plan, int batch) throws IOException, InterruptedException {
                batchesRun.add(batch);
                return matches.run(plan, batch);
            }
        };
        return new FarmWorker(servers.farm(), vault, List.of(counted), 2);
    }

    private Errand errand() {
        return new Errand(project, out.getFileName().toString());
    }

    private static boolean isRunning(Errand errand) {
        try (Farm farm = Farm.of(project)) {
            return farm.progress(errand.ticket())
                    .filter(now -> now.state() == Farm.State.RUNNING)
                    .isPresent();
        }
    }

    private void assertSameAsLocal(Study study, int matches, Path folder) {
        new Batch(study, matches, out.resolve("local")).run(false, 4, () -> {});
        Stream.concat(ReportFiles.NAMES.stream(), Stream.of(Logbook.FILE))
                .forEach(name -> assertThat(folder.resolve(name))
                        .hasSameBinaryContentAs(out.resolve("local").resolve(name)));
    }

    @Test
    void aSweepWithFaultsIsLeftAndPickedUpAndEveryFileIsAsALocalRuns() throws IOException {
        Study study = study(new Settings(1, List.of(), 0.5, "person.health=10,90"));
        Path folder = out.resolve("farm");
        new Batch(study, 1, folder).run(false, 1, () -> {});
        try (var _ = worker()) {
            var first = new Batch(study, 6, folder);
            Errand left = errand();
            first.runOnFarm(left, false, () -> {
                if (first.played() >= 4) {
                    left.leave();
                }
            });
            Report report = new Batch(study, 6, folder).runOnFarm(errand(), false, () -> {});

            assertThat(report.groups()).allMatch(group -> group.faults() > 0 && group.finished() > 0);
            assertThat(report.groups().getFirst().lengths().median())
                    .isLessThan(report.groups().getLast().lengths().median());
        }
        assertThat(batchesRun).hasSize(10).doesNotHaveDuplicates();
        assertThat(errand().isOut()).isFalse();
        assertSameAsLocal(study, 6, folder);
    }

    @Test
    @Tag("slow")
    void aRunThatIsPickedUpAfterItsFolderWasEmptiedPlaysWhatItsPlanLacked() {
        Study study = study(USUAL);
        Path folder = out.resolve("farm");
        new Batch(study, 3, folder).run(false, 1, () -> {});
        Errand left = errand();
        var first = CompletableFuture.runAsync(() -> new Batch(study, 8, folder).runOnFarm(left, false, () -> {}));
        while (!isRunning(left)) {
            assertThat(first).isNotDone();
            LockSupport.parkNanos(10_000_000);
        }
        left.leave();
        first.join();
        try (var _ = worker()) {
            new Batch(study, 8, folder).runOnFarm(errand(), /* restart= */ true, () -> {});
        }
        assertThat(batchesRun).containsExactlyInAnyOrder(0, 1, 2, 3, 4, 0, 1, 2);
        assertSameAsLocal(study, 8, folder);
    }

    @Test
    @Tag("slow")
    @Timeout(900)
    void moreMatchesThanARunHasBatchesAreEachPlayedOnce() {
        int matches = Integer.getInteger("sandtable.matches", Plan.MOST_BATCHES + 1);
        Study study = study(new Settings(1, List.of(), 0.1, ""));
        try (var _ = worker()) {
            new Batch(study, matches, out.resolve("farm")).runOnFarm(errand(), false, () -> {});
        }
        assertThat(batchesRun).hasSizeLessThanOrEqualTo(Plan.MOST_BATCHES);
        assertSameAsLocal(study, matches, out.resolve("farm"));
    }

    @Test
    void theLargestStudyFitsARunInSmallBatches() {
        var all = new BitSet();
        all.set(1, Study.MOST_MATCHES + 1);
        MatchPlan plan = MatchPlan.decode(MatchPlan.of(Hash.of("study"), all).encode());

        assertThat(plan.encode()).hasSizeLessThan(20_000);
        assertThat(plan.batches()).isEqualTo(1493).isLessThanOrEqualTo(Plan.MOST_BATCHES);
        assertThat(plan.batch(1)).hasSize(67).startsWith(68);
        assertThat(plan.batch(1492)).hasSize(36).endsWith(Study.MOST_MATCHES);
    }

    @Test
    void aWorkerKeepsTheLastStudiesAndLetsTheClassesOfOlderOnesGo() throws Exception {
        var work = new MatchWork(vault);
        var studies = new ArrayList<Hash>();
        var loaders = new ArrayList<WeakReference<ClassLoader>>();
        for (int seed = 0; seed <= MatchWork.STUDIES_KEPT; seed++) {
            Hash study = vault.put(StudyFormat.encode(study(new Settings(seed, List.of(), 0.1, ""))));
            studies.add(study);
            work.run(
                    vault.put(
                            MatchPlan.of(study, BitSet.valueOf(new byte[] {2})).encode()),
                    0);
            loaders.add(new WeakReference<>(
                    work.study(study).module().make(Rules.class).getClass().getClassLoader()));
        }
        for (int tries = 0; tries < 20 && !loaders.getFirst().refersTo(null); tries++) {
            System.gc();
        }
        assertThat(loaders).extracting(loader -> loader.refersTo(null)).containsExactly(true, false, false, false);
        assertThat(work.study(studies.getLast())
                        .module()
                        .make(Rules.class)
                        .getClass()
                        .getClassLoader())
                .isSameAs(loaders.getLast().get());
    }
}

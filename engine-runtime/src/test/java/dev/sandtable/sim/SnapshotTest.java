package dev.sandtable.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotTest {
    private static final Turmoil TURMOIL = new Turmoil(1, 192, 600);
    private static final int TICKS_AFTER = 60;

    /** Restores the snapshot in each file, and prints the checksum of every tick after it. */
    static final class Resumer {
        public static void main(String[] files) throws IOException {
            for (String file : files) {
                IntBuffer stored =
                        ByteBuffer.wrap(Files.readAllBytes(Path.of(file))).asIntBuffer();
                int tick = stored.get();
                var words = new int[stored.remaining()];
                stored.get(words);
                var sim = new Sim(TURMOIL.scenario, 99);
                sim.restore(new Sim.Snapshot(tick, words));
                for (int i = 0; i < TICKS_AFTER; i++) {
                    TURMOIL.tick(sim);
                    System.out.println(stamp(sim));
                }
            }
        }
    }

    private static String stamp(Sim sim) {
        return sim.ticks() + " " + sim.checksum();
    }

    private static String pending(Sim sim) {
        PathJob job = sim.state.pathJob;
        return job.count == 0 || job.stage[0] != PathJob.SEARCHING
                ? "no search"
                : job.flowing[0] == 0 ? "route" : "flow";
    }

    @Test
    void aSnapshotOfEachTickContinuesIdenticallyInASimWithAnotherPast() {
        var straight = new Sim(TURMOIL.scenario, 1);
        var twin = new Sim(TURMOIL.scenario, 2);
        Set<String> met = new HashSet<>();
        while (straight.ticks() < 300) {
            met.add(pending(straight));
            twin.restore(straight.snapshot());
            TURMOIL.tick(straight);
            TURMOIL.tick(twin);
            assertThat(stamp(twin)).isEqualTo(stamp(straight));
            TURMOIL.tick(twin);
        }

        assertThat(met).contains("route", "flow");
    }

    @Test
    @Tag("slow")
    void snapshotsWithSearchesPendingSpawnedUnitsAndAnEditedMapContinueInAFreshProcess(@TempDir Path folder)
            throws IOException, InterruptedException {
        var sim = new Sim(TURMOIL.scenario, 1);
        var stamps = new ArrayList<String>();
        Map<String, Sim.Snapshot> snapshots = new TreeMap<>();
        for (int until = 3000; sim.ticks() < until; ) {
            TURMOIL.tick(sim);
            stamps.add(stamp(sim));
            Globals match = sim.state.globals;
            if (sim.ticks() > 120
                    && Makers.sheet(sim.state).count() > 0
                    && sim.state.heap.length(match.edits[0]) > 0
                    && !snapshots.containsKey(pending(sim))) {
                snapshots.put(pending(sim), sim.snapshot());
                until = snapshots.size() == 3 ? sim.ticks() + TICKS_AFTER : until;
            }
        }
        assertThat(snapshots).containsKeys("route", "flow", "no search");
        var files = new ArrayList<String>();
        var expected = new ArrayList<String>();
        for (Sim.Snapshot snapshot : snapshots.values()) {
            var bytes = ByteBuffer.allocate(Integer.BYTES * (1 + snapshot.words().length));
            bytes.asIntBuffer().put(snapshot.tick()).put(snapshot.words());
            files.add(Files.write(folder.resolve("tick " + snapshot.tick()), bytes.array())
                    .toString());
            expected.addAll(stamps.subList(snapshot.tick(), snapshot.tick() + TICKS_AFTER));
        }

        assertThat(Jvm.local()
                        .with("-XX:TieredStopAtLevel=1", "-Dsandtable.workers=2")
                        .run(Resumer.class, files.toArray(String[]::new)))
                .isEqualTo(expected);
    }

    @Test
    @Tag("slow")
    void longMatchesOnManyMapsSurviveRestoresAndMoreWorkers() {
        try (var workers = Workers.exactly(2)) {
            for (int seed = 2; seed < 10; seed++) {
                var turmoil = new Turmoil(seed, 64 + 32 * (seed % 3), 150 * seed);
                var straight = new Sim(turmoil.scenario, seed);
                var twin = new Sim(turmoil.scenario, seed, workers);
                while (straight.ticks() < 2000) {
                    if (straight.ticks() % 83 == 0) {
                        twin = new Sim(turmoil.scenario, 0, workers);
                        twin.restore(straight.snapshot());
                    }
                    turmoil.tick(straight);
                    turmoil.tick(twin);
                    assertThat(stamp(twin)).as("seed %d", seed).isEqualTo(stamp(straight));
                }
            }
        }
    }
}

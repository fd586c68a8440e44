package dev.sandtable.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunLogTest {
    @TempDir
    Path folder;

    private static Log.Entry entry(String text) {
        return new Log.Entry(Instant.EPOCH, Log.Severity.INFO, text, null);
    }

    @Test
    void aFullLogStillTakesACrash() throws IOException {
        try (var log = new RunLog(folder, Instant.EPOCH, 1)) {
            for (int i = 0; i < 3000; i++) {
                log.add(entry("x".repeat(1000)));
            }
            log.insist(entry("the end"));

            assertThat(Files.size(log.files().getFirst())).isLessThan(RunLog.MOST_BYTES + 2000);
            assertThat(log.files().getFirst()).content().endsWith("the end\n");
        }
    }

    @Test
    void onlyTheNewestRunsAreKeptAndOtherFilesAreLeft() throws IOException {
        Path mine = Files.writeString(folder.resolve("notes.log"), "mine");
        for (int run = 0; run < 2 * RunLog.RUNS_KEPT; run++) {
            try (var log = new RunLog(folder, Instant.ofEpochSecond(run), 100 - run)) {
                assertThat(log.sweep()).isEmpty();
            }
        }

        assertThat(folder.toFile().list()).hasSize(RunLog.RUNS_KEPT + 1).contains("1970-01-01T000010Z-90.log");
        assertThat(mine).exists();
    }

    @Test
    void aRunThatNeverClosedIsReportedOnceWithJavasReport() throws IOException {
        Files.createFile(folder.resolve("1970-01-01T000000Z-7.running"));
        Path text = Files.createFile(folder.resolve("1970-01-01T000000Z-7.log"));
        Path report = Files.createFile(folder.resolve("native-7.log"));

        try (var log = new RunLog(folder, Instant.ofEpochSecond(5), 8)) {
            assertThat(log.sweep()).containsExactly(text, report);
            assertThat(log.sweep()).isEmpty();
        }
    }

    @Test
    void aFolderThatCannotBeMadeCostsOnlyTheFiles() throws IOException {
        try (var log = new RunLog(Files.createFile(folder.resolve("file")).resolve("logs"), Instant.EPOCH, 1)) {
            log.insist(entry("lost"));

            assertThat(log.sweep()).isEmpty();
            assertThat(log.files()).isEmpty();
            assertThat(log.replay()).isEmpty();
        }
    }
}

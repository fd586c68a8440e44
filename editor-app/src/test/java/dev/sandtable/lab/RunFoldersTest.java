package dev.sandtable.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunFoldersTest {
    @Test
    void theOldestRunsGoButNotTheOneAskedForOrAnotherFolder(@TempDir Path lab) throws IOException {
        for (int run = 0; run < RunFolders.KEPT + 2; run++) {
            Path folder = Files.createDirectory(lab.resolve("run" + run));
            Files.writeString(folder.resolve("results.log"), "");
            Files.setLastModifiedTime(folder, FileTime.fromMillis(10_000L * (run + 1)));
        }
        Files.setLastModifiedTime(Files.createDirectory(lab.resolve("notes")), FileTime.fromMillis(0));

        assertThat(RunFolders.makeRoomFor("run0", lab)).isNotEmptyDirectory();

        assertThat(lab.toFile().list())
                .hasSize(RunFolders.KEPT + 1)
                .contains("notes")
                .doesNotContain("run1", "run2");
    }
}

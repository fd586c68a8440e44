package dev.sandtable.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupsTest {
    @TempDir
    Path root;

    private List<String> afterSaves(Backups backups, int saves) throws IOException {
        Path file = root.resolve("data/tree.toml");
        for (int i = 0; i < saves; i++) {
            backups.keep(List.of(Files.writeString(file, "%010d".formatted(i))));
        }
        var kept = new ArrayList<String>();
        for (Backups.Backup backup : backups.list()) {
            kept.add(Files.readString(backups.pathOf(backup)));
        }
        return kept;
    }

    @Test
    void theNewestAreKeptWithinTheCount() throws IOException {
        assertThat(afterSaves(new Backups(TestProject.in(root)), 25))
                .hasSize(Backups.MOST_OF_A_FILE)
                .startsWith("0000000024")
                .endsWith("0000000005");
    }

    @Test
    void theNewestAreKeptWithinTheBytesAndOneAlways() throws IOException {
        Project project = TestProject.in(root);
        assertThat(afterSaves(new Backups(project, 25), 5)).containsExactly("0000000004", "0000000003");
        assertThat(afterSaves(new Backups(project, 1), 2)).containsExactly("0000000001");
    }

    @Test
    void strayFilesStopNothingAndAreLeftAlone() throws IOException {
        var backups = new Backups(TestProject.in(root));
        Path folder = root.resolve(".sandtable/backups");
        TestProject.write(folder.resolve("data"), "in the way");
        assertThat(afterSaves(backups, 1)).hasSize(1);
        List<Path> strays = Stream.of(
                        ".DS_Store",
                        "data/tree.toml/notes.txt",
                        "data/tree.toml/99999999-999999-999.bak",
                        "data/tree.toml/20200101-000000-000.bak/inner")
                .map(folder::resolve)
                .toList();
        strays.forEach(stray -> TestProject.write(stray, "stray"));

        assertThat(afterSaves(backups, 22)).hasSize(Backups.MOST_OF_A_FILE).startsWith("0000000021");
        assertThat(strays).allSatisfy(stray -> assertThat(stray).hasContent("stray"));
    }
}

package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.project.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SalvageWindowTest {
    @Test
    void aDamagedStartLevelIsOfferedWithoutItsChunkAndThePlaceIsShown(@TempDir Path root) throws Exception {
        Project project = TestProject.in(root);
        Path file = project.levelFile("one");
        Files.writeString(file, Files.readString(file).replace("\nend", "\nheight 2 0 broken\nend"));
        try (EditorDriver editor = EditorDriver.open(project)) {
            editor.find("Line 7: the height chunk at x 64 to 96, z 0 to 32 is damaged");
            editor.click("Open without it");

            editor.await("the place", () -> editor.viewport().view().toString().startsWith("{\"x\":80,\"z\":16"));
            assertThat(editor.state().levelName()).isEqualTo("one");
            assertThat(editor.state().dirty()).isTrue();
        }
    }
}

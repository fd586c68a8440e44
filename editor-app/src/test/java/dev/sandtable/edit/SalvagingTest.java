package dev.sandtable.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Terrain;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SalvagingTest {
    @TempDir
    Path root;

    @Test
    void aSalvagedLevelIsUnsavedAndItsFileOutlivesTheSave() throws IOException {
        Project project = TestProject.in(root);
        Path file = project.levelFile("two");
        try (Workspace workspace = Workspace.open(project, "one")) {
            TestProject.call(workspace, "terrain.sculpt", "{'points':[[16,16],[48,16]],'radius':4,'amount':2}");
            TestProject.call(workspace, "level.save", "{'as':'two'}");
            Layer sculpted = workspace.state().document().level().terrain().heights();
            TestProject.call(workspace, "level.open", "{'name':'one'}");
            byte[] damaged = Files.readAllBytes(file);
            damaged[Files.readString(file).indexOf("height 1 0 ") + 20] = (byte) 0xFF;
            Files.write(file, damaged);

            assertThatThrownBy(() -> TestProject.call(workspace, "level.open", "{'name':'two'}"))
                    .hasMessageContainingAll(
                            "levels/two.level:8: the height chunk at x 32 to 64, z 0 to 32", "salvage");
            var answer = (Fields) TestProject.call(workspace, "level.open", "{'name':'two','salvage':true}");
            TestProject.call(workspace, "project.refresh", "{}");

            assertThat(answer.toString()).contains("\"line\":8", "\"area\":[32,0,32,32]");
            assertThat(workspace.state().dirty()).isTrue();
            assertThat(file).hasBinaryContent(damaged);

            TestProject.call(workspace, "level.save", "{}");

            Layer saved = project.readLevel("two").terrain().heights();
            assertThat(saved.get(16, 16)).isEqualTo(sculpted.get(16, 16)).isGreaterThan(Terrain.MID_HEIGHT);
            assertThat(saved.get(48, 16)).isEqualTo(Terrain.MID_HEIGHT);
            assertThat(root.resolve(String.valueOf(answer.get("original")))).hasBinaryContent(damaged);
            assertThat(project.levelNames()).containsExactly("one", "two");
        }
    }

    @Test
    void aFileThatChangesAgainAfterItsSalvageIsNotWrittenOver() throws IOException {
        Project project = TestProject.in(root);
        Path file = project.levelFile("one");
        String sound = Files.readString(file);
        Files.writeString(file, sound.replace("\nend", "\nheight 0 0 first\nend"));
        try (Workspace workspace = Workspace.openBlank(project)) {
            workspace.call(new LevelVerbs.Open("one", true));
            Files.writeString(file, sound.replace("\nend", "\nheight 0 0 second\nend"));

            assertThatThrownBy(() -> TestProject.call(workspace, "level.save", "{}"))
                    .isInstanceOf(ChangedOutside.class);
        }
    }
}

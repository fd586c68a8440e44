package dev.sandtable.edit.play;

import static dev.sandtable.edit.TestProject.call;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.Workspace;
import dev.sandtable.lab.Duel;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class LabVerbsTest {
    @TempDir
    Path root;

    @Test
    void theLabPlaysTheUnsavedLevelAndAMatchOfItVerifiesAfterLaterEdits() {
        try (Workspace workspace = Workspace.open(Duel.in(root), "one")) {
            assertThatThrownBy(() -> call(workspace, "lab.open", "{'match':1}"))
                    .hasMessageContaining("has not been run");
            for (int z = 12; z < 20; z++) {
                call(workspace, "entity.place", "{'type':'soldier','x':5,'z':" + z + ",'player':1}");
            }
            var status = (Fields) call(workspace, "lab.run", "{'matches':6,'minutes':0.5}");
            assertThat(Json.write(status)).contains("\"running\":false", "\"played\":6", "\"favoured\":[1]");
            assertThat(Path.of(String.valueOf(status.get("folder")), "report.html"))
                    .exists();

            call(workspace, "edit.undo", "{}");
            call(workspace, "lab.open", "{'match':2}");
            var row = workspace.lab().status().report().orElseThrow().matches().get(1);
            var end = (Fields) call(workspace, "play.seek", "{'tick':" + row.ticks() + "}");
            assertThat(end.get("checksum")).isEqualTo(row.checksums().getLast());
            assertThat(end.asMap()).doesNotContainKeys("divergedAt", "unverifiable");
            assertThatThrownBy(() -> call(workspace, "lab.open", "{'match':7}"))
                    .hasMessageContaining("has not played match 7");
            assertThatThrownBy(() -> call(workspace, "lab.show", "{'value':'3'}"))
                    .hasMessageContaining("no sweep");
        }
    }
}

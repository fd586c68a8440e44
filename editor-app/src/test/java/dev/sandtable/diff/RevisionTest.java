package dev.sandtable.diff;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.edit.TestProject;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RevisionTest {
    @Test
    void aMachineWithoutGitIsToldToInstallIt(@TempDir Path root) {
        Project project = TestProject.in(root);
        assertThatThrownBy(() -> new Revision(root.resolve("git").toString(), project, Revision.LAST))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("Install git");
    }
}

package dev.sandtable.edit;

import dev.sandtable.level.Level;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a {@link TestProject} with its level open. */
abstract class OpenWorkspace {
    @TempDir
    Path root;

    Workspace workspace;

    @BeforeEach
    void openWorkspace() {
        workspace = Workspace.open(TestProject.in(root), "one");
    }

    @AfterEach
    void closeWorkspace() {
        workspace.close();
    }

    Object call(String verb, String parameters) {
        return TestProject.call(workspace, verb, parameters);
    }

    Level level() {
        return workspace.state().document().level();
    }
}

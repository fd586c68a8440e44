package dev.sandtable.edit;

import dev.sandtable.level.Level;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a {@link TestProject} with its level open. */
public abstract class OpenWorkspace {
    @TempDir
    public Path root;

    public Workspace workspace;

    @BeforeEach
    void openWorkspace() {
        workspace = Workspace.open(TestProject.in(root), "one");
    }

    @AfterEach
    void closeWorkspace() {
        workspace.close();
    }

    public Object call(String verb, String parameters) {
        return TestProject.call(workspace, verb, parameters);
    }

    public Level level() {
        return workspace.state().document().level();
    }
}

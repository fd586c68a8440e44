package dev.sandtable.edit;

import dev.sandtable.level.Level;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a {@link TestProject} with its level open. */
public abstract class OpenWorkspace {
    @TempDir
    public Path root;

    public Project project;
    public Workspace workspace;

    /** Writes what the project needs beyond the usual, before it is opened. */
    protected void addFiles() throws IOException {}

    @BeforeEach
    void openWorkspace() throws IOException {
        project = TestProject.in(root);
        addFiles();
        workspace = Workspace.open(project, "one");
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

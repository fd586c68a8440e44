package dev.sandtable.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.level.Level;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** A small project with no art: one type of each kind, and a flat level named "one". */
public final class TestProject {
    private TestProject() {}

    public static Project in(Path root) {
        write(root.resolve("sandtable.toml"), "version = 1\nname = \"Test\"\nstartLevel = \"one\"\n");
        write(root.resolve("data/soldier.toml"), "# On foot.\nkind = \"unit\"\nweapon = \"sword\"\n");
        write(root.resolve("data/sword.toml"), "kind = \"weapon\"\n");
        write(root.resolve("data/hut.toml"), "kind = \"building\"\n[footprint]\nwidth = 2\ndepth = 3\n");
        write(root.resolve("data/tree.toml"), "kind = \"prop\"\n");
        for (String ground : List.of("grass", "dirt", "sand", "rock")) {
            write(root.resolve("data/" + ground + ".toml"), "kind = \"ground\"\n");
        }
        Project project = Project.open(root);
        project.writeLevel("one", Level.flat(96, "grass"));
        return project;
    }

    public static Path corpus(String path) {
        Path file =
                Installation.home().resolve("../shared/corpus").resolve(path).normalize();
        assertThat(file)
                .as("The test corpus must lie beside the checkout, in ../shared/corpus")
                .exists();
        return file;
    }

    /** Runs a verb by name; the parameters are JSON with single quotes. */
    public static Object call(Workspace workspace, String verb, String parameters) {
        return Schema.plain(workspace.call(Verbs.ALL
                .bind(verb, (Fields) Json.parse(parameters.replace('\'', '"')))
                .orElseThrow()));
    }

    public static void write(Path file, String text) {
        try {
            AtomicFile.write(file, text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

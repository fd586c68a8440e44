package dev.sandtable.formats;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Files as each version of each format was written. None of them may ever be changed. */
final class Fixtures {
    static final Path FOLDER = Installation.home().resolve("fixtures");
    static final Project PROJECT = Project.open(FOLDER.resolve("project-1"));

    private Fixtures() {}

    /** Opening a project writes in it, so tests that do more than read take a copy. */
    static Project copyTo(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(PROJECT.root())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                AtomicFile.write(root.resolve(PROJECT.relative(file)), Files.readAllBytes(file));
            }
        }
        return Project.open(root);
    }
}

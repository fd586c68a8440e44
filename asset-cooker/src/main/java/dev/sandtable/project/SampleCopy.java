package dev.sandtable.project;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import dev.sandtable.core.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.stream.Stream;

/** The sample as a project to work in. An installed one is read-only, so each user gets a copy. */
public final class SampleCopy {
    private SampleCopy() {}

    /** In a checkout this is the sample itself. */
    public static Project open() {
        if (!Installation.isInstalled()) {
            return Project.open(Installation.sample());
        }
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        return in(
                Path.of(home, "Sandtable"),
                Installation.home().resolve(Installation.WARM).resolve("cache"));
    }

    /** Makes the copy under {@code folder} unless it is there, with {@code cooked} as its cache. */
    static Project in(Path folder, Path cooked) {
        String name = Project.open(Installation.sample()).settings().name();
        Path root = folder.resolve(name);
        if (Files.exists(root)) {
            return Project.open(root);
        }
        try {
            // Made aside, so that a start that is cut short, or a second one, never finds half of it.
            Path aside = Files.createTempDirectory(Files.createDirectories(folder), ".copying-");
            try {
                Project draft = NewProject.create(aside.resolve(name), NewProject.Template.SAMPLE);
                copyFiles(cooked, draft.workFolder().resolve("cache"));
                Files.move(draft.root(), root, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                FileTree.delete(aside);
            }
        } catch (IOException e) {
            if (!Project.isProject(root)) {
                throw BadInput.io(root, "made", e);
            }
        }
        Project project = Project.open(root);
        Trust.TRUSTED.remember(project);
        Log.info("Your copy of the sample is in " + root + ".");
        return project;
    }

    private static void copyFiles(Path from, Path to) throws IOException {
        try (Stream<Path> tree = Files.walk(from)) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                NewProject.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }
}

package dev.sandtable.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Teaches git about a project: which files to ignore, which are binary, and how to merge levels. */
public final class GitSetup {
    private static final String DRIVER = "merge.sandtable.driver";
    private static final String ATTRIBUTES = ".gitattributes";
    private static final String IGNORE = ".gitignore";

    private static final String WORKFLOW = ".github/workflows/game.yml";

    private static final String IGNORED = """
            # What Sandtable can make again, or keeps for one machine: its cache, journal and backups, and packaged games.
            /.sandtable/
            /build/
            /.idea/workspace.xml
            """;

    private static final String LEVELS = """
            # Levels merge through Sandtable. Run `sandtable git` once in each clone.
            *.level text eol=lf merge=sandtable diff=sandtable
            """;

    private static final String TEXT = """
            *.stamp text eol=lf
            *.toml text eol=lf
            *.java text eol=lf

            # Git must never convert or merge these.
            """;

    private static final String BINARY =
            "bin blend fbx flac glb jpeg jpg mp3 ogg otf png psd r16 raw replay tga ttf wav webp";

    private GitSetup() {}

    static void writeFiles(Path root) throws IOException {
        AtomicFile.write(root.resolve(IGNORE), IGNORED.getBytes(UTF_8));
        AtomicFile.write(root.resolve(ATTRIBUTES), attributes().getBytes(UTF_8));
        // The same text for every project, so that no title can become YAML or shell syntax.
        try (InputStream text = Objects.requireNonNull(GitSetup.class.getResourceAsStream("workflows/game.yml"))) {
            AtomicFile.write(root.resolve(WORKFLOW), text.readAllBytes());
        }
    }

    /** Whether the project is in a repository that would merge its levels line by line. False if git cannot tell. */
    public static boolean isDue(Project project) {
        try {
            return Git.in(project.root())
                    .filter(git -> git.run("config", "--get", DRIVER).isEmpty() || !mergesLevels(git))
                    .isPresent();
        } catch (BadInput _) {
            return false;
        }
    }

    /** As {@link #register(Project, Path)}, with this Sandtable. */
    public static List<String> register(Project project) {
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        return register(project, Installation.home().resolve(windows ? "sandtable.cmd" : "sandtable"));
    }

    /**
     * Names the launcher as the merge and diff driver in the repository's own configuration, and adds what the project's two git
     * files lack. Gives the files that it changed, which should be committed.
     */
    public static List<String> register(Project project, Path launcher) {
        Git git = Git.in(project.root())
                .orElseThrow(() -> new BadInput(
                        project.root(), "it is not in a git repository", "Run `git init` there, then try again"));
        // Git gives commands to a POSIX shell, on Windows too, after expanding % in a merge driver's.
        String quoted = launcher.toString().replace(File.separatorChar, '/').replace("'", "'\\''");
        git.run("config", "--local", "merge.sandtable.name", "Sandtable levels");
        git.run(
                "config",
                "--local",
                "--replace-all",
                DRIVER,
                "'" + quoted.replace("%", "%%") + "' merge %O %A %B --name %P");
        git.run("config", "--local", "--replace-all", "diff.sandtable.command", "'" + quoted + "' diff --git --");
        var changed = new ArrayList<String>();
        if (!mergesLevels(git)) {
            Path file = project.root().resolve(ATTRIBUTES);
            append(file, Files.exists(file) ? LEVELS : attributes());
            changed.add(ATTRIBUTES);
        }
        if (git.run("check-ignore", "--no-index", ".sandtable/cache").isEmpty()) {
            append(project.root().resolve(IGNORE), IGNORED);
            changed.add(IGNORE);
        }
        return changed;
    }

    /** What to tell the designer after {@link #register}. */
    public static String report(List<?> changed) {
        return "Git now merges this project's levels through Sandtable."
                + (changed.isEmpty()
                        ? ""
                        : changed.stream().map(String::valueOf).collect(Collectors.joining(" and ", " Commit ", ".")));
    }

    private static boolean mergesLevels(Git git) {
        return git.run("check-attr", "merge", "levels/any.level")
                .orElse("")
                .strip()
                .endsWith(": sandtable");
    }

    private static String attributes() {
        return LEVELS + TEXT + BINARY.replaceAll("(\\w+) ?", "*.$1 binary\n");
    }

    private static void append(Path file, String lines) {
        try {
            var text = new ByteArrayOutputStream();
            if (Files.exists(file)) {
                text.write(Files.readAllBytes(file));
                text.write('\n');
            }
            text.write(lines.getBytes(UTF_8));
            AtomicFile.write(file, text.toByteArray());
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }
}

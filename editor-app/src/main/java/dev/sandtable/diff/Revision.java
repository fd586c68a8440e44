package dev.sandtable.diff;

import dev.sandtable.catalog.Lineage;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.TextFile;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.history.Document;
import dev.sandtable.level.LevelFile;
import dev.sandtable.project.Git;
import dev.sandtable.project.Project;
import dev.sandtable.project.ProjectSettings;
import dev.sandtable.project.TomlFile;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A commit of the git repository that holds a project. All failures are {@link BadInput}. */
public final class Revision {
    public static final String LAST = "HEAD";

    private final Git git;
    private final Project project;
    private final String name;
    private final String commit;

    Revision(String program, Project project, String name) {
        git = new Git(program, project.root());
        this.project = project;
        this.name = name;
        if (name.isBlank() || name.startsWith("-") || name.chars().anyMatch(letter -> letter < ' ' || letter == '"')) {
            throw unknown();
        }
        Git.Answer home = git.ask("", "rev-parse", "--git-dir");
        if (home.exit() != 0 && home.err().contains("not a git repository")) {
            throw new BadInput(
                    "",
                    "this project is not in a git repository, so there is no commit to compare with",
                    "Run `git init` in " + project.root() + ", and commit it");
        }
        git.succeeded(home);
        Git.Answer found = git.ask("", "rev-parse", "--verify", "--quiet", name + "^{commit}");
        commit = found.text().strip();
        if (found.exit() != 0 || !commit.matches("\\p{XDigit}+")) {
            throw name.equals(LAST)
                    ? new BadInput("", "this project's repository has no commit yet", "Commit the project first")
                    : unknown();
        }
    }

    /** {@code name} is anything that git takes for a commit, such as {@code HEAD~2}, a branch or a tag. */
    public static Revision of(Project project, String name) {
        return new Revision("git", project, name);
    }

    /** "HEAD (3f2a91c)". */
    public String title() {
        return commit.startsWith(name) ? name : name + " (" + commit.substring(0, 7) + ")";
    }

    /** A level, the types and the settings as they were committed. A type that cannot be read is left out, as when a project opens. */
    public Document document(String level) {
        String levelFile = project.relative(project.levelFile(level));
        Map<String, byte[]> files = read(levelFile);
        if (!(files.get(levelFile) instanceof byte[] text)) {
            throw new BadInput(
                    levelFile,
                    "it is not in " + title() + ", so there is nothing to compare it with",
                    "Save the level and commit it first");
        }
        var types = new TreeMap<String, Fields>();
        files.forEach((path, content) -> {
            if (path.startsWith("data/")) {
                try {
                    types.putIfAbsent(
                            path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.')),
                            TomlFile.parse(content, shown(path)).fields());
                } catch (BadInput e) {
                    Log.warn(e.problem().toString());
                }
            }
        });
        return new Document(
                LevelFile.read(TextFile.of(text, shown(levelFile), LevelFile.LIMIT_BYTES), shown(levelFile)),
                new Lineage(types).catalog(),
                files.get(Project.SETTINGS_FILE) instanceof byte[] settings
                        ? TomlFile.parse(settings, shown(Project.SETTINGS_FILE)).bind(ProjectSettings.class)
                        : project.settings());
    }

    private String shown(String path) {
        return name + ":" + path;
    }

    /** By their paths from the project's root, which may lie below the repository's. */
    private Map<String, byte[]> read(String levelFile) {
        var blobs = new TreeMap<String, String>();
        Matcher entry = Pattern.compile("100\\d+ blob (\\p{XDigit}+)\t([^\\x00]+)")
                .matcher(git.succeeded(git.ask(
                                "", "ls-tree", "-r", "-z", commit, "--", "levels", "data", Project.SETTINGS_FILE))
                        .text());
        while (entry.find()) {
            String path = entry.group(2);
            boolean type =
                    path.startsWith("data/") && path.toLowerCase(Locale.ROOT).endsWith(".toml") && !path.contains("/.");
            if (type || path.equals(levelFile) || path.equals(Project.SETTINGS_FILE)) {
                blobs.put(path, entry.group(1));
            }
        }
        byte[] out = git.succeeded(git.ask(
                        blobs.values().stream().map(id -> id + "\n").collect(Collectors.joining()),
                        "cat-file",
                        "--batch=%(objectsize)"))
                .out();
        var files = new TreeMap<String, byte[]>();
        int at = 0;
        for (String path : blobs.keySet()) {
            int size = 0;
            for (; out[at] != '\n'; at++) {
                if (!Character.isDigit(out[at])) {
                    throw new BadInput(
                            shown(path), "the repository lacks its content", "Run `git fsck`, or fetch it again");
                }
                size = size * 10 + out[at] - '0';
            }
            files.put(path, Arrays.copyOfRange(out, at + 1, at + 1 + size));
            at += size + 2;
        }
        return files;
    }

    private BadInput unknown() {
        return new BadInput(
                "", "git knows no commit " + Json.write(name), "Give a branch, a tag or a commit that `git log` lists");
    }
}

package dev.sandtable.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.prefab.Prefabs;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** A project folder, with its settings as they were when it was opened. All failures are {@link BadInput}. */
public record Project(Path root, ProjectSettings settings) {
    public static final String SETTINGS_FILE = "sandtable.toml";

    private static final String LEVEL_SUFFIX = ".level";

    /** Read first, since a newer project may have other fields. */
    private record Versioned(int version) {}

    public static boolean isProject(Path folder) {
        return Files.isRegularFile(folder.resolve(SETTINGS_FILE));
    }

    /** Takes the folder or its {@code sandtable.toml}. Writes nothing. */
    public static Project open(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        Path root = absolute.endsWith(SETTINGS_FILE) ? absolute.resolve("..").normalize() : absolute;
        if (!isProject(root)) {
            throw new BadInput(
                    path,
                    Files.isDirectory(root) ? "this folder has no " + SETTINGS_FILE : "there is no such folder",
                    "Give a project's folder, or make one with `sandtable new DIR`");
        }
        Path file = root.resolve(SETTINGS_FILE);
        TomlFile toml = TomlFile.read(file, file);
        int version = toml.bind(Versioned.class).version();
        if (version > ProjectSettings.VERSIONS.current()) {
            throw ProjectSettings.VERSIONS.unknown(version, file, toml.lineOf(List.of("version")));
        }
        if (toml.current().get("store") instanceof Fields store
                && StoreSettings.stray(store).orElse(null) instanceof FieldError stray) {
            throw new BadInput(toml.problem(stray.under("store")));
        }
        return new Project(root, toml.bind(ProjectSettings.class));
    }

    public Path assets() {
        return root.resolve("assets");
    }

    /** Holds the cache, the journal, backups and all else that git ignores. It may not exist yet. */
    public Path workFolder() {
        return root.resolve(".sandtable");
    }

    /** A file's path from the root, with forward slashes. */
    public String relative(Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    /** The Java files under {@code src/}, in order. */
    public List<Path> sourceFiles() {
        return filesUnder("src", ".java", Integer.MAX_VALUE);
    }

    public List<Path> typeFiles() {
        return filesUnder("data", TypeFiles.SUFFIX, Integer.MAX_VALUE);
    }

    public TypeFiles readTypes() {
        return TypeFiles.read(this);
    }

    /** The catalog, for commands that must not go on with a type missing: the first broken type is thrown. */
    public Catalog readCatalog() {
        TypeFiles types = readTypes();
        if (!types.errors().isEmpty()) {
            throw new BadInput(types.errors().getFirst());
        }
        types.warnings().forEach(warning -> Log.warn(warning.toString()));
        types.files()
                .forEach((name, file) -> types.catalog()
                        .entry(name)
                        .flatMap(type -> types.catalog().weaponFault(type, relative(file)))
                        .ifPresent(fault -> Log.warn(fault.toString())));
        return types.catalog();
    }

    /** In order. */
    public List<String> levelNames() {
        return filesUnder("levels", LEVEL_SUFFIX, 1).stream()
                .map(file -> stem(file, LEVEL_SUFFIX))
                .toList();
    }

    public Path levelFile(String name) {
        FileNames.fault(name).ifPresent(fault -> {
            throw new BadInput(name, fault, "Give a level's name, without its folder");
        });
        Path usual = root.resolve("levels").resolve(name + LEVEL_SUFFIX);
        return Files.exists(usual)
                ? usual
                : filesUnder("levels", LEVEL_SUFFIX, 1).stream()
                        .filter(file -> stem(file, LEVEL_SUFFIX).equals(name))
                        .findFirst()
                        .orElse(usual);
    }

    /** As the editor would show it: its prefab instances follow any change made since it was saved. */
    public Level readLevelToPlay(String name, Catalog catalog) {
        return Prefabs.followed(FormerNames.replaced(readLevel(name), catalog), catalog);
    }

    public Level readLevel(String name) {
        Path file = levelFile(name);
        List<String> names = levelNames();
        if (!names.contains(name)) {
            throw new BadInput(
                    relative(file),
                    "there is no such level"
                            + (name.equals(settings.startLevel())
                                    ? ", though startLevel in " + SETTINGS_FILE + " names it"
                                    : ""),
                    Spelling.hint(name, names));
        }
        return LevelFile.read(LevelFile.textOf(file, relative(file)), relative(file));
    }

    public void writeLevel(String name, Level level) {
        write(levelFile(name), LevelFile.write(level));
    }

    /** What {@code sandtable.toml} would hold with these settings. */
    public String settingsText(ProjectSettings next) {
        Path file = root.resolve(SETTINGS_FILE);
        Fields fields = Schema.brief(next);
        boolean keepEmptyTable =
                next.input().isEmpty() && TomlFile.read(file, file).fields().get("input") != null;
        return tomlText(file, keepEmptyTable ? fields.with("input", Fields.EMPTY) : fields);
    }

    /** Makes a TOML file hold {@code fields}, keeping the comments and order of what is there. */
    public void writeToml(Path file, Fields fields) {
        write(file, tomlText(file, fields));
    }

    /** What {@link #writeToml} would write. */
    public String tomlText(Path file, Fields fields) {
        return Files.exists(file)
                ? TomlText.update(TomlFile.read(file, relative(file)), fields)
                : TomlText.write(fields);
    }

    private void write(Path file, String text) {
        try {
            AtomicFile.write(file, text.getBytes(UTF_8));
        } catch (IOException e) {
            throw BadInput.io(relative(file), "written", e);
        }
    }

    /** In order, without hidden files, such as the "._" twins that macOS leaves. */
    List<Path> filesUnder(String folder, String suffix, int depth) {
        Path start = root.resolve(folder);
        if (!Files.isDirectory(start)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(start, depth, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(suffix)
                            && !relative(file).contains("/."))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw BadInput.io(folder, "read", e);
        } catch (UncheckedIOException e) {
            throw BadInput.io(folder, "read", Objects.requireNonNull(e.getCause()));
        }
    }

    static String stem(Path file, String suffix) {
        String name = String.valueOf(file.getFileName());
        return name.substring(0, name.length() - suffix.length());
    }
}

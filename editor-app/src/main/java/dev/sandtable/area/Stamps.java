package dev.sandtable.area;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.TextFile;
import dev.sandtable.core.Versions;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Area;
import dev.sandtable.level.DamagedChunks;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Turn;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A project's saved clippings, each {@code stamps/NAME.stamp}: a version, an outline with its layers, and then a level
 * that holds nothing else. Throws {@link BadInput} that names the file.
 */
public record Stamps(Project project) {
    record Head(List<Point> outline, List<Part> layers) {}

    private static final String MAGIC = "sandtable-stamp";
    /** A step takes the whole text, and leaves the level in it to the level's own steps. */
    public static final Versions<String> VERSIONS = Versions.first("stamp");

    private static final String EXTENSION = ".stamp";
    private static final Pattern HEAD = Pattern.compile("\\s*" + MAGIC + "\\h+(\\d{1,9})\\s+(?:area\\h+(.*))?");

    /** In order. */
    public List<String> names() {
        if (!Files.isDirectory(folder())) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder())) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(EXTENSION))
                    .map(name -> name.substring(0, name.length() - EXTENSION.length()))
                    .filter(name -> FileNames.fault(name).isEmpty())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw BadInput.io(project.relative(folder()), "read", e);
        }
    }

    public void save(String name, Clipping clipping, boolean overwrite) {
        FileNames.requireNew(
                name,
                names().stream()
                        .filter(taken -> !overwrite || !taken.equals(name))
                        .toList());
        Area bounds = clipping.region().bounds();
        Terrain terrain = clipping.source().terrain();
        var paste = new Paste(clipping, 0, 0, Turn.NONE, Paste.Options.EXACT, new EntityId(1));
        Level blank = Level.flat(
                Math.max(Terrain.MIN_SIZE, Math.max(bounds.width(), bounds.depth())),
                terrain.grounds().getFirst());
        var head = new Head(paste.outline(), clipping.parts().stream().sorted().toList());
        String text = MAGIC + " " + VERSIONS.current() + "\narea " + Schema.full(head) + "\n"
                + LevelFile.write(paste.onto(blank.withTerrain(blank.terrain().withRules(terrain.rules()))));
        try {
            AtomicFile.write(file(name), text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw BadInput.io(project.relative(file(name)), "written", e);
        }
    }

    public Clipping read(String name) {
        Object shown = project.relative(existing(name));
        String stored = LevelFile.textOf(file(name), shown);
        String text = VERSIONS.from(Integer.parseInt(headOf(stored, shown).group(1)), shown, 1)
                .apply(stored);
        Matcher start = headOf(text, shown);
        Level level;
        try {
            // The head's line ends stay, so that a fault's line number is the file's.
            level = LevelFile.read(start.group().replaceAll("[^\\r\\n]+", " ") + text.substring(start.end()), shown);
        } catch (DamagedChunks e) {
            throw new BadInput(shown, e.problem().line(), e.problem().cause(), "Restore the file from version control");
        }
        try {
            Head head = Schema.of(Head.class)
                    .bind(
                            Json.parse(Objects.requireNonNullElse(start.group(2), "")) instanceof Fields fields
                                    ? fields
                                    : Fields.EMPTY);
            return new Clipping(level, Region.of(head.outline(), level.size()), Set.copyOf(head.layers()));
        } catch (IllegalArgumentException | FieldError | BadInput _) {
            throw new BadInput(shown, 2, "its \"area\" line is damaged", "Restore the file from version control");
        }
    }

    private static Matcher headOf(String text, Object shown) {
        Matcher head = HEAD.matcher(text);
        if (!head.lookingAt()) {
            throw TextFile.conflictIn(text, shown)
                    .orElseGet(() ->
                            new BadInput(shown, 1, "it is not a Sandtable stamp", "Check that it is the right file"));
        }
        return head;
    }

    public void delete(String name) {
        try {
            Files.delete(existing(name));
        } catch (IOException e) {
            throw BadInput.io(project.relative(file(name)), "deleted", e);
        }
    }

    private Path existing(String name) {
        if (!names().contains(name)) {
            throw new BadInput("", "there is no stamp \"" + name + "\"", Spelling.hint(name, names()));
        }
        return file(name);
    }

    private Path file(String name) {
        return folder().resolve(name + EXTENSION);
    }

    private Path folder() {
        return project.root().resolve("stamps");
    }
}

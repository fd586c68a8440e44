package dev.sandtable.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.catalog.GroundType;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Level;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Makes a project folder from the sample game, or from nothing. */
public final class NewProject {
    /** What a new project starts with. */
    public enum Template {
        /** The sample game's types, levels and art. */
        SAMPLE,
        /** The sample's types and levels, drawn with placeholder shapes and tinted ground. */
        NO_ART,
        /** One flat level and one plain ground type. */
        EMPTY
    }

    /** What git or a file manager puts in a folder that its owner still thinks of as empty. */
    private static final Set<String> CLUTTER = Set.of(".git", ".DS_Store", "Thumbs.db", "desktop.ini");

    private static final List<String> ART_OF_A_LOOK = List.of(
            "model",
            "teamMask",
            "attachments",
            "shaders",
            "spinners",
            "aimNode",
            "construction",
            "damaged",
            "rubble",
            "corpse");
    private static final String EMPTY_LEVEL = "main";
    private static final int EMPTY_LEVEL_TILES = 96;

    private NewProject() {}

    /**
     * Fills {@code folder}, which must be absent or empty, and names the game after it. On any failure it throws
     * {@link BadInput} and leaves the folder absent or empty, as it was.
     */
    public static Project create(Path folder, Template template) {
        Path root = folder.toAbsolutePath().normalize();
        boolean existed = Files.exists(root);
        try {
            if (existed && !Files.isDirectory(root)) {
                throw new BadInput(folder, "a file has this name", "Give a new or empty folder");
            }
            if (existed && !contents(root).isEmpty()) {
                throw new BadInput(folder, "this folder is not empty", "Give a new or empty folder");
            }
            if (!existed) {
                Files.createDirectories(root);
            }
            try {
                fill(root, template);
                IdeFiles.writeSettings(root);
                Project project = Project.open(root);
                IdeFiles.refreshApi(project);
                Trust.TRUSTED.remember(project);
                return project;
            } catch (IOException | BadInput e) {
                for (Path made : existed ? contents(root) : List.of(root)) {
                    FileTree.delete(made);
                }
                throw e;
            }
        } catch (IOException e) {
            throw BadInput.io(folder, "made", e);
        }
    }

    private static void fill(Path root, Template template) throws IOException {
        GitSetup.writeFiles(root);
        Files.createDirectory(root.resolve("assets"));
        String name = String.valueOf(root.getFileName());
        if (template == Template.EMPTY) {
            fillEmpty(root, name);
            return;
        }
        Project sample = Project.open(Installation.sample());
        for (String part : template == Template.SAMPLE
                ? List.of("data", "levels", "src", "assets")
                : List.of("data", "levels", "src")) {
            for (Path file : sample.filesUnder(part, "", Integer.MAX_VALUE)) {
                copy(file, root.resolve(sample.relative(file)));
            }
        }
        Path settings = root.resolve(Project.SETTINGS_FILE);
        copy(sample.root().resolve(Project.SETTINGS_FILE), settings);
        Project project = Project.open(root);
        project.writeToml(settings, TomlFile.read(settings, settings).fields().with("name", name));
        if (template == Template.NO_ART) {
            TypeFiles types = project.readTypes();
            for (TypeEntry type : types.catalog().all().values()) {
                project.writeToml(Objects.requireNonNull(types.files().get(type.name())), withoutArt(type, sample));
            }
            for (String levelName : project.levelNames()) {
                Level level = project.readLevel(levelName);
                Fields about = Schema.full(level.settings().about()).with("preview", null);
                project.writeLevel(
                        levelName, level.withSettings(level.settings().with("about", about)));
            }
        }
    }

    private static void fillEmpty(Path root, String name) throws IOException {
        Fields settings = Fields.of("version", (long) ProjectSettings.VERSIONS.current())
                .with("name", name)
                .with("startLevel", EMPTY_LEVEL);
        AtomicFile.write(
                root.resolve(Project.SETTINGS_FILE), TomlText.write(settings).getBytes(UTF_8));
        Project project = Project.open(root);
        TypeEntry ground = TypeEntry.of("plain", Fields.of("kind", "ground").with("tint", "#748c54"));
        project.writeToml(project.readTypes().fileOf(project, ground), ground.own());
        project.writeLevel(EMPTY_LEVEL, Level.flat(EMPTY_LEVEL_TILES, ground.name()));
    }

    /** Leaves permissions behind, since an installed sample may be read-only. */
    static void copy(Path source, Path target) throws IOException {
        Files.createDirectories(Objects.requireNonNull(target.getParent()));
        Files.write(target, Files.readAllBytes(source));
    }

    private static Fields withoutArt(TypeEntry type, Project sample) throws IOException {
        Fields fields = type.own().with("icon", null);
        if (type.value() instanceof Placeable && fields.get("look") instanceof Fields look) {
            for (String field : ART_OF_A_LOOK) {
                look = look.with(field, null);
            }
            return fields.with("look", look);
        }
        if (type.kind() == Kind.SKIN) {
            return Fields.of("kind", Kind.SKIN.word());
        }
        if (type.kind() == Kind.SOUND) {
            return fields.with("files", null);
        }
        if (type.value() instanceof GroundType ground && !ground.albedo().isEmpty()) {
            String tint = meanColour(sample.root().resolve(ground.albedo()));
            return fields.with("albedo", null)
                    .with("normal", null)
                    .with("height", null)
                    .with("tint", tint);
        }
        return fields;
    }

    private static String meanColour(Path texture) throws IOException {
        BufferedImage image = ImageIO.read(texture.toFile());
        if (image == null) {
            throw new BadInput(texture, "it is not a picture", "Restore the sample's files");
        }
        int[] texels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return "#%02x%02x%02x".formatted(meanByte(texels, 16), meanByte(texels, 8), meanByte(texels, 0));
    }

    private static long meanByte(int[] texels, int shift) {
        return Arrays.stream(texels).mapToLong(texel -> (texel >> shift) & 0xff).sum() / texels.length;
    }

    private static List<Path> contents(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !CLUTTER.contains(String.valueOf(entry.getFileName())))
                    .toList();
        }
    }
}

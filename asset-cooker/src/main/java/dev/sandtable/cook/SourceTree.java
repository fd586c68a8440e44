package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The files that a cook can see: a folder, with the engine's shaders showing through under {@code shaders/}. */
public record SourceTree(Path root, Path engineShaders) {
    /** The folders whose files are cooked without being asked for. */
    public static final List<AssetPath> TOPS = List.of(new AssetPath("assets"), new AssetPath("shaders"));

    private static final long MAX_FILE_BYTES = 1L << 30;
    private static final boolean SPELLING_IS_EXACT = "Linux".equals(System.getProperty("os.name"));

    public static SourceTree of(Project project) {
        return new SourceTree(project.root(), Installation.shaders());
    }

    /** Hidden files, and the temporary files and backups that editors leave. */
    public static boolean isIgnored(String name) {
        return name.startsWith(".") || name.startsWith("~") || name.endsWith("~");
    }

    /** The path of a file or folder in the tree, whether it exists or not. Empty for the root and what is outside. */
    public Optional<AssetPath> pathOf(Path file) {
        boolean engine = file.startsWith(engineShaders);
        if (!engine && (!file.startsWith(root) || file.equals(root))) {
            return Optional.empty();
        }
        String relative =
                (engine ? engineShaders : root).relativize(file).toString().replace(File.separatorChar, '/');
        return Optional.of(new AssetPath(engine ? "shaders" + (relative.isEmpty() ? "" : "/") + relative : relative));
    }

    /** The regular file at exactly this spelling. */
    public Optional<Path> locate(AssetPath path) {
        Optional<Path> own = exactly(root, path.text());
        return own.isPresent() ? own : inShaders(path).flatMap(rest -> exactly(engineShaders, rest));
    }

    /** Whether the file at a path has this stamp. Where it can, it asks the file system once and not twice. */
    boolean stillHas(AssetPath path, Stamp stamp) {
        return (SPELLING_IS_EXACT && inShaders(path).isEmpty() ? Optional.of(root.resolve(path.text())) : locate(path))
                .filter(file -> Stamp.of(file).vouchesFor(stamp))
                .isPresent();
    }

    /** The keys of the cookable files at or under a path; none if it is outside {@link #TOPS}. */
    public SortedSet<AssetKey> keysUnder(AssetPath start) {
        var keys = new TreeSet<AssetKey>();
        eachUnder(start, path -> AssetFiles.keyOf(path).ifPresent(keys::add));
        return keys;
    }

    /** Cookable or not. A shader that overrides the engine's comes twice. */
    void eachUnder(AssetPath start, Consumer<AssetPath> found) {
        List<String> names = List.of(start.text().split("/", -1));
        if (TOPS.contains(new AssetPath(names.getFirst())) && names.stream().noneMatch(SourceTree::isIgnored)) {
            Stream.concat(Stream.of(root.resolve(start.text())), inShaders(start).map(engineShaders::resolve).stream())
                    .forEach(folder -> walk(folder, file -> pathOf(file).ifPresent(found)));
        }
    }

    static byte[] read(Path file, AssetPath shown) {
        try {
            checkSize(Files.size(file), shown);
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw BadInput.io(shown, "read", e);
        }
    }

    static void checkSize(long bytes, AssetPath shown) {
        if (bytes > MAX_FILE_BYTES) {
            throw new BadInput(shown, "it is larger than the limit of 1 GiB", "Export it smaller");
        }
    }

    private static Optional<String> inShaders(AssetPath path) {
        String text = path.text();
        return text.startsWith("shaders/")
                ? Optional.of(text.substring("shaders/".length()))
                : text.equals("shaders") ? Optional.of("") : Optional.empty();
    }

    // Windows and macOS would open "Props/a.png" for "props/a.png", and the build would then break elsewhere.
    private static Optional<Path> exactly(Path base, String relative) {
        try {
            Path file = base.resolve(relative);
            boolean exact = Files.isRegularFile(file)
                    && (SPELLING_IS_EXACT
                            || file.toRealPath(LinkOption.NOFOLLOW_LINKS)
                                    .toString()
                                    .endsWith(relative.replace('/', File.separatorChar)));
            return exact ? Optional.of(file) : Optional.empty();
        } catch (IOException | InvalidPathException _) {
            return Optional.empty();
        }
    }

    private static void walk(Path start, Consumer<Path> found) {
        var visitor = new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return isIgnored(String.valueOf(folder.getFileName()))
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile() && !isIgnored(String.valueOf(file.getFileName()))) {
                    found.accept(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                if (!(failure instanceof NoSuchFileException || failure instanceof FileSystemLoopException)) {
                    Log.warn(BadInput.io(file, "read", failure).problem().toString());
                }
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
        } catch (IOException e) {
            throw BadInput.io(start, "read", e);
        }
    }
}

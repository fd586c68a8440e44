package dev.sandtable.links;

import dev.sandtable.api.Default;
import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.project.Memory;
import dev.sandtable.project.Project;
import dev.sandtable.project.TypeFiles;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the references among a project's files, each again only when it has changed. It remembers the content of what is
 * in use, across restarts too, and so recognises a file that was moved outside the editor. Any thread.
 */
public final class AssetGraph {
    /** A file as it was last seen. */
    record Seen(String path, long size, long modified, String hash) {}

    record Remembered(@Default("[]") List<Seen> files) {}

    private record Read(long size, long modified, List<AssetPath> links) {}

    private final Project project;
    private final Path memory;
    private final Map<AssetPath, Read> reads = new HashMap<>();
    private final Map<Hash, List<AssetPath>> texturesByModel = new HashMap<>();
    private @Nullable Map<AssetPath, Seen> seen;

    public AssetGraph(Project project) {
        this.project = project;
        memory = project.workFolder().resolve("contents.json");
    }

    /**
     * Looks at every file under {@code assets/}.
     *
     * @param catalog the types as they are being edited
     * @param cooked tells what the models use whose files cannot be read for it
     */
    public synchronized Usages scan(TypeFiles saved, Catalog catalog, Assets cooked) {
        NavigableMap<AssetPath, BasicFileAttributes> files = list();
        reads.keySet().retainAll(files.keySet());
        var links = new HashMap<AssetPath, List<AssetPath>>();
        files.forEach((path, attributes) ->
                links.put(path, Links.canHaveLinks(path) ? linksIn(path, attributes) : texturesOf(path, cooked)));
        saved.files()
                .forEach((name, file) -> saved.catalog()
                        .entry(name)
                        .ifPresent(type -> links.put(new AssetPath(project.relative(file)), pathsOf(type))));
        links.values().removeIf(List::isEmpty);

        var used = new TreeSet<AssetPath>();
        links.values().forEach(used::addAll);
        catalog.entries().forEach(type -> used.addAll(pathsOf(type)));
        Map<AssetPath, Seen> before = seen != null ? seen : recall();
        var now = new TreeMap<AssetPath, Seen>();
        Stream.concat(used.stream(), links.keySet().stream())
                .filter(files::containsKey)
                .forEach(path -> see(path, files, before, now));

        var found = new TreeMap<AssetPath, AssetPath>();
        var missing = new TreeSet<>(used);
        missing.removeAll(files.keySet());
        Function<AssetPath, Optional<AssetPath>> locate = path -> files.containsKey(path)
                ? Optional.of(path)
                : Optional.ofNullable(before.get(path)).flatMap(old -> twinOf(old, files, before, now));
        missing.forEach(path -> locate.apply(path).ifPresent(twin -> found.put(path, twin)));
        // A file that moved alone looks for its parts in the wrong folder.
        links.forEach((user, targets) -> {
            if (Links.canHaveLinks(user)
                    && now.containsKey(user)
                    && targets.stream().anyMatch(missing::contains)) {
                formerPlace(Objects.requireNonNull(now.get(user)), files.keySet(), before)
                        .ifPresent(former -> {
                            now.put(former, before.get(former));
                            targets.stream()
                                    .filter(missing::contains)
                                    .forEach(target -> former.sibling(Links.relative(user, target))
                                            .flatMap(locate)
                                            .ifPresent(twin -> found.putIfAbsent(target, twin)));
                        });
            }
        });
        missing.stream().filter(before::containsKey).forEach(path -> now.put(path, before.get(path)));
        seen = now;
        if (!now.equals(before)) {
            Memory.keep(memory, new Remembered(List.copyOf(now.values())));
        }
        return new Usages(new TreeSet<>(files.keySet()), links, found);
    }

    private static List<AssetPath> pathsOf(TypeEntry type) {
        return type.assets().stream()
                .flatMap(text -> AssetPath.parse(text).stream())
                .distinct()
                .toList();
    }

    private List<AssetPath> linksIn(AssetPath path, BasicFileAttributes attributes) {
        Read read = reads.get(path);
        if (read == null || read.size() != attributes.size() || read.modified() != modified(attributes)) {
            read = new Read(
                    attributes.size(),
                    modified(attributes),
                    Links.in(Relocation.fileOf(project, path), path).stream()
                            .distinct()
                            .toList());
            reads.put(path, read);
        }
        return read.links();
    }

    private List<AssetPath> texturesOf(AssetPath path, Assets cooked) {
        var key = new AssetKey(path, Usage.MODEL);
        return cooked.hash(key)
                .map(hash -> texturesByModel.computeIfAbsent(
                        hash,
                        _ -> cooked.model(key).orElseThrow().textureKeys().stream()
                                .filter(texture -> texture.image() == AssetKey.WHOLE_FILE)
                                .map(AssetKey::path)
                                .distinct()
                                .toList()))
                .orElse(List.of());
    }

    /** Hashes a file, unless it is as it was. */
    private Optional<Seen> see(
            AssetPath path,
            Map<AssetPath, BasicFileAttributes> files,
            Map<AssetPath, Seen> before,
            Map<AssetPath, Seen> now) {
        BasicFileAttributes attributes = Objects.requireNonNull(files.get(path));
        Seen known = now.getOrDefault(path, before.get(path));
        try {
            if (known == null || known.size() != attributes.size() || known.modified() != modified(attributes)) {
                if (attributes.size() > 1 << 30) {
                    return Optional.empty();
                }
                known = new Seen(
                        path.text(),
                        attributes.size(),
                        modified(attributes),
                        Hash.of(Files.readAllBytes(Relocation.fileOf(project, path)))
                                .hex());
            }
            now.put(path, known);
            return Optional.of(known);
        } catch (IOException _) {
            return Optional.empty(); // It is on the move, and the next scan will find it.
        }
    }

    /** Packs hold equal files in many folders, so of those the one whose path ends most alike wins. */
    private Optional<AssetPath> twinOf(
            Seen old,
            NavigableMap<AssetPath, BasicFileAttributes> files,
            Map<AssetPath, Seen> before,
            Map<AssetPath, Seen> now) {
        return files.entrySet().stream()
                .filter(file -> file.getValue().size() == old.size())
                .map(Map.Entry::getKey)
                .filter(path -> see(path, files, before, now)
                        .filter(file -> file.hash().equals(old.hash()))
                        .isPresent())
                .max(Comparator.comparingInt(path -> sharedEnding(path.text(), old.path())));
    }

    private static Optional<AssetPath> formerPlace(Seen file, Set<AssetPath> present, Map<AssetPath, Seen> before) {
        return before.entrySet().stream()
                .filter(old -> old.getValue().hash().equals(file.hash()) && !present.contains(old.getKey()))
                .map(Map.Entry::getKey)
                .max(Comparator.comparingInt(path -> sharedEnding(path.text(), file.path())));
    }

    private static int sharedEnding(String first, String second) {
        int shared = 0;
        while (shared < Math.min(first.length(), second.length())
                && first.charAt(first.length() - 1 - shared) == second.charAt(second.length() - 1 - shared)) {
            shared++;
        }
        return shared;
    }

    private Map<AssetPath, Seen> recall() {
        var recalled = new TreeMap<AssetPath, Seen>();
        Memory.recall(memory, Remembered.class)
                .files()
                .forEach(file -> AssetPath.parse(file.path()).ifPresent(path -> recalled.put(path, file)));
        return recalled;
    }

    private static long modified(BasicFileAttributes attributes) {
        return attributes.lastModifiedTime().to(TimeUnit.MICROSECONDS);
    }

    private NavigableMap<AssetPath, BasicFileAttributes> list() {
        var files = new TreeMap<AssetPath, BasicFileAttributes>();
        var visitor = new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return SourceTree.isIgnored(String.valueOf(folder.getFileName()))
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile() && !SourceTree.isIgnored(String.valueOf(file.getFileName()))) {
                    files.put(new AssetPath(project.relative(file)), attributes);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                return FileVisitResult.CONTINUE; // The cooker reports what cannot be read.
            }
        };
        try {
            Files.walkFileTree(project.assets(), Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
        } catch (IOException e) {
            throw BadInput.io("assets", "read", e);
        }
        return files;
    }
}

package dev.sandtable.links;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.history.FileChange;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/**
 * Moves files and leads references to their new places. It holds no content, so it can still be undone after the files
 * have been saved again.
 *
 * @param relinks for each file that refers to others, by its path before the moves: what each reference should name
 */
public record Relocation(Map<AssetPath, AssetPath> moves, Map<AssetPath, Map<AssetPath, AssetPath>> relinks)
        implements FileChange {
    private interface Undo {
        void run() throws IOException;
    }

    @Override
    public void apply(Project project) {
        moves.forEach((from, to) -> {
            if (!Files.exists(fileOf(project, from))) {
                throw new BadInput(from, "it is no longer there", "Put it back first");
            } else if (Files.exists(fileOf(project, to)) && !isSameFile(project, from, to)) {
                throw new BadInput(
                        to, "a file of that name is in the way", "Choose another name, or move that one first");
            }
        });
        var done = new ArrayDeque<Undo>();
        AssetPath current = null;
        try {
            for (var relink : relinks.entrySet()) {
                current = relink.getKey();
                rewrite(fileOf(project, current), current, relink.getValue(), done);
            }
            for (var move : moves.entrySet()) {
                current = move.getKey();
                Path from = fileOf(project, current);
                Path to = fileOf(project, move.getValue());
                move(project, from, to);
                done.push(() -> move(project, to, from));
            }
        } catch (IOException e) {
            takeBack(done);
            throw BadInput.io(String.valueOf(current), "changed", e);
        } catch (BadInput e) {
            takeBack(done);
            throw e;
        }
    }

    private void rewrite(Path file, AssetPath path, Map<AssetPath, AssetPath> targets, Deque<Undo> done)
            throws IOException {
        if (Files.exists(file)) {
            byte[] before = Files.readAllBytes(file);
            byte[] after = Links.rewritten(file, path, moved(path), targets);
            if (!Arrays.equals(before, after)) {
                AtomicFile.write(file, after);
                done.push(() -> AtomicFile.write(file, before));
            }
        }
    }

    private static void takeBack(Deque<Undo> done) {
        for (Undo undo : done) {
            try {
                undo.run();
            } catch (IOException e) {
                Log.error("A half-done move could not be taken back: " + e);
            }
        }
    }

    /** Goes through another name, since some systems take a change of capitals alone for no move at all. */
    private static void move(Project project, Path from, Path to) throws IOException {
        Path parked = Files.move(from, project.root().resolve("." + UUID.randomUUID() + ".moving"));
        try {
            for (Path folder = from.getParent();
                    folder != null && folder.startsWith(project.assets()) && !folder.equals(project.assets());
                    folder = folder.getParent()) {
                String[] left = folder.toFile().list();
                if (left == null || left.length > 0 || Files.isSymbolicLink(folder)) {
                    break;
                }
                Files.delete(folder);
            }
            Files.move(parked, withFolder(to));
        } catch (IOException e) {
            Files.move(parked, withFolder(from));
            throw e;
        }
    }

    private static Path withFolder(Path file) throws IOException {
        Path folder = Objects.requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return file;
    }

    private static boolean isSameFile(Project project, AssetPath first, AssetPath second) {
        try {
            return first.text().equalsIgnoreCase(second.text())
                    && Files.isSameFile(fileOf(project, first), fileOf(project, second));
        } catch (IOException _) {
            return false;
        }
    }

    static Path fileOf(Project project, AssetPath path) {
        return project.root().resolve(path.text());
    }

    private AssetPath moved(AssetPath path) {
        return moves.getOrDefault(path, path);
    }

    @Override
    public Relocation reversed() {
        var back = new LinkedHashMap<AssetPath, Map<AssetPath, AssetPath>>();
        relinks.forEach((file, targets) -> back.put(moved(file), inverse(targets)));
        return new Relocation(inverse(moves), back);
    }

    private static Map<AssetPath, AssetPath> inverse(Map<AssetPath, AssetPath> map) {
        var inverse = new LinkedHashMap<AssetPath, AssetPath>();
        map.forEach((from, to) -> inverse.put(to, from));
        return inverse;
    }

    @Override
    public Catalog savedTypes(Catalog before) {
        Catalog after = before;
        for (var relink : relinks.entrySet()) {
            Optional<TypeEntry> type = relink.getKey().text().startsWith("data/")
                    ? before.entry(relink.getKey().stem())
                    : Optional.empty();
            after = type.isPresent() ? after.with(led(type.get(), relink.getValue())) : after;
        }
        return after;
    }

    /** Every type, with each path that {@code targets} lists replaced. */
    public static Catalog led(Catalog catalog, Map<AssetPath, AssetPath> targets) {
        return Catalog.of(
                catalog.all().values().stream().map(type -> led(type, targets)).toList());
    }

    private static TypeEntry led(TypeEntry type, Map<AssetPath, AssetPath> targets) {
        return TypeEntry.of(type.name(), led(type.own(), targets), led(type.fields(), targets));
    }

    public static Fields led(Fields fields, Map<AssetPath, AssetPath> targets) {
        return Links.mapPaths(fields, path -> targets.getOrDefault(path, path));
    }
}

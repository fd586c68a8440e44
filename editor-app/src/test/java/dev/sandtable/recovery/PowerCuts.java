package dev.sandtable.recovery;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Follows what has been synced under a folder, and collects what a power cut before any operation could leave. A file's
 * bytes last once the file is synced, and its name once its folder is.
 */
public final class PowerCuts implements FaultyDisk.Listener {
    /** Files by their paths from the folder, with a character for each byte. */
    public record Image(Map<String, String> files) {
        public Path writeTo(Path folder) throws IOException {
            for (var file : files.entrySet()) {
                Path path = folder.resolve(file.getKey());
                Files.createDirectories(path.getParent());
                Files.writeString(path, file.getValue(), StandardCharsets.ISO_8859_1);
            }
            return folder;
        }
    }

    private static final class Inode {
        String synced = "";
        String written = "";
    }

    private final Path root;
    private final Set<Image> images = new LinkedHashSet<>();
    private Map<Object, Inode> inodes = Map.of();
    private Map<Path, Inode> names = Map.of();
    private final Map<Path, Inode> syncedNames = new HashMap<>();

    /** What is there now counts as synced. */
    public PowerCuts(Path root) throws IOException {
        this.root = root;
        look();
        names.values().forEach(inode -> inode.synced = inode.written);
        syncedNames.putAll(names);
    }

    @Override
    public synchronized void before(String operation, Path file) throws IOException {
        if (Set.of("read", "open", "list", "close").contains(operation)) {
            return;
        }
        look();
        images.add(image(syncedNames, inode -> inode.synced));
        images.add(image(names, inode -> inode.synced));
        images.add(image(names, inode -> inode.written));
        images.add(image(
                syncedNames,
                inode -> inode.synced + "\0".repeat(Math.max(0, inode.written.length() - inode.synced.length()))));
        if (operation.equals("sync") && Files.isDirectory(file)) {
            syncedNames.keySet().removeIf(name -> file.equals(name.getParent()));
            names.forEach((name, inode) -> {
                if (file.equals(name.getParent())) {
                    syncedNames.put(name, inode);
                }
            });
        } else if (operation.equals("sync") && names.get(file) instanceof Inode inode) {
            inode.synced = inode.written;
        }
    }

    /** With unsynced bytes dropped, kept or zeroed, and unsynced renames dropped or kept. */
    public synchronized List<Image> images() {
        return List.copyOf(images);
    }

    /** What is sure to last now. */
    public synchronized Image synced() {
        return image(syncedNames, inode -> inode.synced);
    }

    private void look() throws IOException {
        var found = new HashMap<Object, Inode>();
        names = new HashMap<>();
        try (Stream<Path> all = Files.walk(root)) {
            for (Path path : all.toList()) {
                BasicFileAttributes about = Files.readAttributes(path, BasicFileAttributes.class);
                Inode inode = inodes.getOrDefault(about.fileKey(), new Inode());
                inode.written = about.isDirectory() ? "" : Files.readString(path, StandardCharsets.ISO_8859_1);
                found.put(about.fileKey(), inode);
                names.put(path, inode);
            }
        }
        inodes = found;
    }

    private Image image(Map<Path, Inode> listed, Function<Inode, String> bytes) {
        var files = new TreeMap<String, String>();
        listed.forEach((path, inode) -> {
            if (!Files.isDirectory(path)
                    && Stream.iterate(path, above -> !above.equals(root), Path::getParent)
                            .allMatch(listed::containsKey)) {
                files.put(root.relativize(path).toString(), bytes.apply(inode));
            }
        });
        return new Image(files);
    }
}
